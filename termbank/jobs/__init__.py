"""Background work, with progress, cancelling and recovery."""
