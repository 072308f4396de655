"""The folder that holds an installation's state."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_dir


def open_home() -> Path:
    """TERMBANK_HOME, created on first use and private to its owner."""
    home = Path(os.environ.get("TERMBANK_HOME") or user_data_dir("termbank", appauthor=False))
    home = home.expanduser().resolve()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The folder may have been there already, open to others.
    for name in ("originals", "cache"):
        (home / name).mkdir(mode=0o700, exist_ok=True)
    return home


def sqlite_database(home: Path) -> dict[str, Any]:
    """Settings for the default database, whose file is private too."""
    path = home / "termbank.sqlite3"
    if not path.exists():
        path.touch(mode=0o600)
    options = {
        # A deferred transaction that later writes fails at once if another writer is active.
        "transaction_mode": "IMMEDIATE",
        # Seconds that a writer waits its turn: far longer than the largest import or approval writes for.
        "timeout": 600,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-64000",
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


def secret_key(home: Path) -> str:
    """The installation's secret, generated once with mode 600."""
    path = home / "secret-key"
    if not path.exists():
        # Linking a finished file means that processes which start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=home) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            path.hardlink_to(draft.name)
    return path.read_text()
