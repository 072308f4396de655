"""The year: its cycle, agenda, approval and readiness."""
