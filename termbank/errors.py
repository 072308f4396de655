"""Failures that a user can understand and put right. `str(error)` is the message to show."""

import errno
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from http import HTTPStatus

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


class LockedOut(UserError):
    """Too many wrong passwords."""

    status = 429


class Unavailable(UserError):
    """Trying again may do."""

    status = 503


class DiskFull(UserError):
    status = 507

    def __init__(self) -> None:
        super().__init__("The disk is full, so this was not saved. Nothing else is harmed. Free some space.")


def explain(error: BaseException | None) -> UserError | None:
    """The failure as a user can understand it, or None if it is a fault of ours."""
    if _out_of_space(error):
        return DiskFull()
    if isinstance(error, BrokenExecutor):
        return Unavailable("A process that read the documents was stopped, perhaps for lack of memory.")
    if isinstance(error, ExtractionError):
        return UserError(str(error))
    return error if isinstance(error, UserError) else None


def error_body(status: int, message: str, fields: dict[str, list[str]] | None = None) -> dict[str, object]:
    """The one shape of a failure in JSON."""
    code = "content_too_large" if status == 413 else HTTPStatus(status).name.lower()  # Python renamed it
    return {"error": {"code": code, "message": message, "fields": fields or {}}}


@contextmanager
def user_errors() -> Iterator[None]:
    """Raise what can be explained as a UserError, so that callers catch one kind."""
    try:
        yield
    except Exception as error:
        if (explained := explain(error)) and explained is not error:
            raise explained from error
        raise


def _out_of_space(error: BaseException | None) -> bool:
    """Django and the file libraries wrap the first error in their own."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")
        or getattr(error, "sqlstate", None) == "53100"  # PostgreSQL's disk_full
        or _out_of_space(error.__cause__ or error.__context__)
    )
