"""TermBase eXchange, ISO 30042."""
