"""What goes to the log, which is standard error."""

import logging
import re
import time
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.encoding import escape_uri_path

LEVELS = ("debug", "info", "warning", "error")
SLOW_SECONDS = 2

logger = logging.getLogger("termbank.requests")

_SECRET_LINK = re.compile(r"(/(?:signin|password)/)[\w:.~%-]{16,}")


class Formatter(logging.Formatter):
    """Leaves out the secrets in sign-in and password links, whoever logs their address."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"\1SECRET", super().format(record))


def configuration(level: str) -> dict[str, Any]:
    quiet = ("axes", "django", "django_tasks", "django_tasks_db", "waitress.queue")
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": Formatter, "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        # With debug off, Django would only mail errors to admins.
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"termbank": {"level": level.upper()}, **{name: {"level": "ERROR"} for name in quiet}},
    }


def log_requests(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """One line for a request, without its query or body, where a draft's words may be."""

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.monotonic()
        response = respond(request)
        seconds = time.monotonic() - started
        routine = request.method in ("GET", "HEAD") and response.status_code < 400 and seconds < SLOW_SECONDS
        level = logging.DEBUG if routine else logging.INFO
        if logger.isEnabledFor(level):
            # After a fault, finding the user might ask a database that is the trouble.
            user = getattr(request, "user", None) if response.status_code < 500 else None
            name = user.get_username() if user and user.is_authenticated else "-"
            fields = (request.META.get("REMOTE_ADDR"), name, request.method, escape_uri_path(request.path))
            logger.log(level, "%s %s %s %s %d %.0f ms", *fields, response.status_code, 1000 * seconds)
        return response

    return middleware
