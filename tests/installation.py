"""Termbank as its admin runs it: real processes, with a home of their own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import requests
from django.db import connection

ROOT = Path(__file__).parent.parent
TERMBANK = Path(sys.executable).with_name("termbank")


class Installation:
    """On SQLite unless DATABASE_URL is among the variables. `prefix` goes before each command."""

    def __init__(self, home, prefix=(), **variables):
        self.home, self.prefix = home, prefix
        self.environment = os.environ | {"TERMBANK_HOME": str(home), "DATABASE_URL": ""}
        for name in ("DJANGO_SETTINGS_MODULE", "TERMBANK_LOG"):
            self.environment.pop(name, None)
        self.environment |= variables

    @classmethod
    def on_test_database(cls, home, **variables):
        """For a test with `transactional_db`, which can then read what the processes wrote."""
        name = connection.settings_dict["NAME"]
        if connection.vendor == "sqlite":
            (home / "termbank.sqlite3").symlink_to(name)
            return cls(home, **variables)
        return cls(home, DATABASE_URL=f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}", **variables)

    def start(self, *arguments, **options):
        command = [*self.prefix, TERMBANK, *map(str, arguments)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.environment, encoding="utf-8", **pipes | options)

    def __call__(self, *arguments):
        process = self.start(*arguments)
        output, errors = process.communicate()
        assert process.returncode == 0, errors
        return output

    def error(self, *arguments):
        process = self.start(*arguments)
        _, errors = process.communicate()
        assert (process.returncode, len(errors.splitlines())) == (1, 1), errors
        return errors

    @contextmanager
    def serving(self, command="serve", log=None):
        """The server's process, with its `address`. `log` is a file for its standard error."""
        with self.start(command, "--port", "0", stderr=log) as server:
            try:
                server.address = re.findall(r"http://127[\d.:]+", server.stdout.readline())[0]
                yield server
            finally:
                server.terminate()


class Session(requests.Session):
    """A client of one local server."""

    def __init__(self, address, token=""):
        super().__init__()
        self.address, self.trust_env = address, False
        if token:
            self.headers["Authorization"] = f"Bearer {token.strip()}"

    def request(self, method, url, **options):
        return super().request(method, self.address + url if url.startswith("/") else url, **options)

    def succeed(self, method, url, **options):
        response = self.request(method, url, **options)
        assert response.ok, response.text
        return response.json()


def signin_link(server):
    """What a server prints next, until an admin has a password."""
    return server.stdout.readline().split()[-1]
