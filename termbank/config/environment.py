"""The environment variables, checked. docs/deployment.md describes them."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url

from termbank.config import logs
from termbank.config.home import sqlite_database
from termbank.errors import UserError


def _get(name: str) -> str:
    return os.environ.get(name, "").strip()


def public_url() -> SplitResult | None:
    """Where people reach the app, if that is not where it listens."""
    if not (text := _get("TERMBANK_URL")):
        return None
    url = urlsplit(text.lower().rstrip("/"))
    if url.scheme not in ("http", "https") or not url.hostname or url.path:
        raise UserError(
            f"TERMBANK_URL must be like https://terms.example.org, with no path, but is “{text}”."
        )
    # Browsers leave the usual port out of the origin that they send.
    return url._replace(netloc=url.netloc.removesuffix(":443" if url.scheme == "https" else ":80"))


def hosts() -> list[str]:
    from django.http.request import split_domain_port

    named = _get("TERMBANK_HOSTS").replace(",", " ").split()
    if url := public_url():
        named.append(split_domain_port(url.netloc)[0])
    return ["localhost", "127.0.0.1", "[::1]", *named]


def proxy() -> str | None:
    """The one address whose word is taken for a client's address and scheme."""
    return _get("TERMBANK_PROXY") or ("127.0.0.1" if public_url() else None)


def log_level() -> str:
    level = _get("TERMBANK_LOG").lower() or "warning"
    if level not in logs.LEVELS:
        raise UserError(f"TERMBANK_LOG must be one of {', '.join(logs.LEVELS)}, but is “{level}”.")
    return level


def database(home: Path) -> dict[str, Any]:
    if not (url := _get("DATABASE_URL")):
        return sqlite_database(home)
    # The messages do not repeat the value, which may hold a password.
    shape = "DATABASE_URL must be like postgresql://USER:PASSWORD@HOST/NAME, with symbols percent-encoded."
    try:
        parsed = dj_database_url.parse(url)
    except ValueError:
        raise UserError(shape) from None
    if parsed.get("ENGINE") != "django.db.backends.postgresql":
        raise UserError(shape)
    if not find_spec("psycopg"):
        raise UserError("DATABASE_URL is set, but the driver is not installed. Add the extra “postgres”.")
    return dict(parsed)
