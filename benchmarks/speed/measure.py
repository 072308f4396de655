"""Time whole processes, and find the data that they run on."""

import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import psutil

from benchmarks.paths import CACHE, shared
from benchmarks.processes import run

TERMBANK = Path(sys.executable).with_name("termbank")


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    """The most memory that the process and its children held together."""


def large(name: str) -> Path:
    folder = CACHE / "large" / name
    if not folder.exists():
        with tarfile.open(shared() / "large" / f"{name}.tar.xz") as archive:
            archive.extractall(folder.parent, filter="data")
    return folder


def warm(folder: Path) -> Path:
    """Read a folder once, so that whoever is timed first does not pay for the disk."""
    for path in folder.rglob("*.txt"):
        path.read_bytes()
    return folder


def cost(action: Callable[[], object]) -> Cost:
    peak, stop = [0], Event()

    def watch() -> None:
        while not stop.wait(0.2):
            with suppress(psutil.Error):
                peak.append(
                    sum(child.memory_info().rss for child in psutil.Process().children(recursive=True))
                )

    Thread(target=watch).start()
    started = time.perf_counter()
    try:
        action()
    finally:
        stop.set()
    return Cost(time.perf_counter() - started, max(peak) / 1e9)


def termbank(*arguments: str | Path, environment: Mapping[str, str] | None = None) -> Cost:
    return cost(lambda: run([TERMBANK, *arguments], environment))


def start(*arguments: str, environment: Mapping[str, str]) -> "subprocess.Popen[str]":
    return subprocess.Popen([TERMBANK, *arguments], env=environment, stdout=subprocess.PIPE, text=True)
