"""The learned ranking: a cold model, then the bank, then the editors' decisions."""
