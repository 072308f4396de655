"""Failures that a user can understand and put right. `str(error)` is the message to show."""

from collections.abc import Iterator
from contextlib import contextmanager

from extraction.errors import ExtractionError


class UserError(Exception):
    """The request cannot be met as it stands. `status` is its HTTP status."""

    status = 400


class Conflict(UserError):
    """Someone else got there first."""

    status = 409


class NotFound(UserError):
    """The thing does not exist, or this user may not know that it does."""

    status = 404


class Forbidden(UserError):
    """The user's role is too low."""

    status = 403


@contextmanager
def user_errors() -> Iterator[None]:
    """Turn the extraction library's refusals into ours, so that callers catch one kind."""
    try:
        yield
    except ExtractionError as error:
        raise UserError(str(error)) from error
