"""Term files into the bank."""
