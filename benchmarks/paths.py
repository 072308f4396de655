"""Where the benchmarks read and write."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "benchmarks" / ".cache"


def shared() -> Path:
    folder = os.environ.get("TERMBANK_SHARED", "")
    if not folder or not Path(folder, "gold").is_dir():
        raise SystemExit("Set TERMBANK_SHARED to the folder that holds gold/ and tools/score.py.")
    return Path(folder).resolve()
