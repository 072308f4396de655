"""Documents and the file store."""
