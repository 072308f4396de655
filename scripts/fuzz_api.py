"""Run Schemathesis against a server of its own, on loopback, with a throwaway home.

Usage: .venv/bin/python scripts/fuzz_api.py [OPTIONS of `schemathesis run`]
It uses SQLite, or through scripts/with-postgres a throwaway PostgreSQL.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template

import django
from django.db import connection

BIN, SCRIPTS = Path(sys.executable).parent, Path(__file__).resolve().parent


@contextmanager
def server() -> Iterator[str]:
    """Its address. Its log, with the cause of any server error, goes to standard error."""
    command = [BIN / "termbank", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.findall(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()


def configuration() -> str:
    """Furnish a bank, and name its ids to Schemathesis."""
    from termbank.accounts.credentials import create_token
    from termbank.accounts.services import create_user
    from tests.furnishing import furnish

    # An admin of every bank, whom no request can demote or shut out.
    admin = create_user(username="admin", password="only for fuzzing", admin=True)
    furnished = furnish("it", admin, create_user(username="editor"))
    ids = {name.replace(" ", "_"): value for name, value in furnished.items()}
    template = Template((SCRIPTS / "fuzz_api.toml").read_text())
    return template.substitute(ids, secret=create_token(user=admin)[1], spare=create_token(user=admin)[0].pk)


def main() -> int:
    sys.path.append(str(SCRIPTS.parent))
    for name in [name for name in os.environ if name.startswith("TERMBANK_")]:
        del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="termbank-fuzz-") as home:
        os.environ.update(TERMBANK_HOME=home, TERMBANK_LOG="error", NO_PROXY="127.0.0.1")
        os.environ["DJANGO_SETTINGS_MODULE"] = "termbank.config.settings"
        django.setup()
        if connection.introspection.table_names():
            sys.exit("This database is in use. Unset DATABASE_URL, or run through scripts/with-postgres.")
        with server() as address:
            Path(home, "schemathesis.toml").write_text(configuration())
            command = [BIN / "schemathesis", "run", f"{address}/api/schema/", *sys.argv[1:]]
            # Deletions come last, or they would leave the other operations little to work on.
            passes = ("--exclude-method=DELETE", "--include-method=DELETE")
            return max(subprocess.call([*command, methods], cwd=home) for methods in passes)


if __name__ == "__main__":
    sys.exit(main())
