"""Term files into the bank, and out of it."""
