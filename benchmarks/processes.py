"""Run the programs that are measured."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks.paths import ROOT


def run(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> None:
    """Silent unless the command fails."""
    done = subprocess.run(
        command, cwd=ROOT, env={**os.environ, **(environment or {})}, capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(f"{shlex.join(map(str, command))} failed:\n{done.stderr.strip()}")
