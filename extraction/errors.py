"""The one error that extraction raises on purpose."""


class ExtractionError(ValueError):
    """Input that cannot be analysed. The message names the cause and is fit for a user."""
