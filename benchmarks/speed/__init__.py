"""How fast Termbank is, beside its peers and at the scale of a national bank."""
