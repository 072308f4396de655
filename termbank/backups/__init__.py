"""Backups: one zip with the database, as SQLite whatever the server uses, and the original documents."""
