"""The product's settings, in a temporary home."""

import atexit
import os
import shutil
import tempfile

os.environ["TERMBANK_HOME"] = tempfile.mkdtemp(prefix="termbank-test-")
atexit.register(shutil.rmtree, os.environ["TERMBANK_HOME"], ignore_errors=True)

from termbank.config.settings import *  # noqa: E402, F403
from termbank.config.settings import DATABASES, TERMBANK_HOME  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # In a file, so that a live server's threads and a worker each get a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": str(TERMBANK_HOME / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
