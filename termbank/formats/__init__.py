"""Term files and documents as plain records. Nothing here imports Django."""
