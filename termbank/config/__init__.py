"""Settings, the root URLs and start-up."""
