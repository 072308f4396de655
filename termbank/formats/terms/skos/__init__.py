"""SKOS concept schemes."""
