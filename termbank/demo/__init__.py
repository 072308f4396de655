"""The sample bank and its loader."""
