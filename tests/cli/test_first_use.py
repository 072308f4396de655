import os
import subprocess
import sys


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
