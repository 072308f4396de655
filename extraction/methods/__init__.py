"""Ways to score candidates. A score of 0 means that the method does not propose the candidate."""
