"""Extraction runs, the queue of candidates, and decisions."""
