"""Concepts, their terms and the terms' components."""
