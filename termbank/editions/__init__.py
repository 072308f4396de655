"""Published editions, and comparing them."""
