"""Term extraction: plain data in, plain data out."""
