import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.db import connection


def test_a_new_home_is_migrated_and_private_and_stats_loads_no_numpy(tmp_path):
    script = (
        "import sys; from termbank.cli import main\n"
        "for command in 'create', 'stats': main([command, 'ml'], standalone_mode=False)\n"
        "assert 'numpy' not in sys.modules"
    )
    environment = os.environ | {"TERMBANK_HOME": str(tmp_path), "DATABASE_URL": ""}
    del environment["DJANGO_SETTINGS_MODULE"]
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "Concepts: 0\n"), result.stderr
    assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")
def test_processes_that_start_together_share_an_empty_database(transactional_db, tmp_path):
    url = urlsplit(os.environ["DATABASE_URL"])._replace(path="/test_first_use").geturl()
    environment = os.environ | {"TERMBANK_HOME": str(tmp_path), "DATABASE_URL": url}
    del environment["DJANGO_SETTINGS_MODULE"]
    command = [Path(sys.executable).with_name("termbank"), "create"]
    with connection.cursor() as cursor:
        cursor.execute("CREATE DATABASE test_first_use")
        try:
            started = [subprocess.Popen([*command, slug], env=environment) for slug in ("one", "two")]
            assert [process.wait() for process in started] == [0, 0]
        finally:
            cursor.execute("DROP DATABASE test_first_use WITH (FORCE)")
