"""The processes that run background jobs."""
