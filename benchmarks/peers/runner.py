"""Install the peers and run their scripts."""

import hashlib
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

from benchmarks.paths import CACHE
from benchmarks.peers.catalogue import PEERS, PIPELINES
from benchmarks.processes import run

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "requirements.txt"
ENVIRONMENT = CACHE / "peers"
PYTHON = ENVIRONMENT / "bin" / "python"
PIPELINE_FOLDER = CACHE / "pipelines"


def install() -> None:
    """Make the peers' environment, unless it has the pinned versions already."""
    installed, wanted = ENVIRONMENT / REQUIREMENTS.name, REQUIREMENTS.read_text()
    if installed.exists() and installed.read_text() == wanted:
        return
    print(f"Installing the peers into {ENVIRONMENT}", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=True)
    run([PYTHON, "-m", "pip", "install", "--requirement", REQUIREMENTS])
    installed.write_text(wanted)


def check_pipeline(language: str) -> None:
    """jate needs a spaCy pipeline, and those are not on PyPI."""
    name = PIPELINES.get(language)
    if not name or (PIPELINE_FOLDER / name).is_dir():
        return
    if subprocess.run([PYTHON, "-m", "pip", "show", name], capture_output=True).returncode:
        raise SystemExit(f"jate needs a spaCy pipeline. Run: {PYTHON} -m spacy download {name}")


def run_peer(peer: str, texts: Path, language: str, output: Path, algorithms: Sequence[str]) -> None:
    """One whole process, which writes `output`/ALGORITHM.csv for each algorithm."""
    run(
        [PYTHON, "-m", f"benchmarks.peers.run_{peer}", texts, language, output, *algorithms],
        # A fixed hash seed keeps tied terms in the same order from run to run.
        {"PYTHONPATH": str(PIPELINE_FOLDER), "PYTHONHASHSEED": "0"},
    )


def rankings(peer: str, texts: Path, language: str) -> dict[str, Path]:
    """A ranked CSV for each of the peer's algorithms, kept until the texts, pins or scripts change."""
    algorithms = PEERS[peer].algorithms
    sources = [REQUIREMENTS, HERE / "script.py", HERE / f"run_{peer}.py", *sorted(texts.rglob("*.txt"))]
    digest = hashlib.sha256(repr((language, PIPELINES.get(language), algorithms)).encode())
    for source in sources:
        digest.update(source.read_bytes())
    output = CACHE / "peer-rankings" / f"{peer}-{digest.hexdigest()[:16]}"
    if not output.exists():
        unfinished = output.with_suffix(".part")
        run_peer(peer, texts, language, unfinished, algorithms)
        unfinished.rename(output)
    return {algorithm: output / f"{algorithm}.csv" for algorithm in algorithms}
