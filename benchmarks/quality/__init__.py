"""How good the ranking is, beside the papers' methods and the peers."""
