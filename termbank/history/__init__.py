"""Change sets: who changed what, when and why."""
