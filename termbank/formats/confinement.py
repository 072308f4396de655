"""Reading a file in a process of its own, with limited memory and processor time.

A few bytes can make a parser fill a billion cells or inflate a stream without end, and the parsers in C and
Rust abort when memory runs out. There are too many such ways to check for each, so only that process ends.
"""

import atexit
import gc
import math
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, TypeVar

from termbank.errors import UserError
from termbank.formats.files import File
from termbank.formats.limits import MAX_MEMORY_BYTES, MB, SECONDS_PER_MB

Result = TypeVar("Result")

# Starting a process takes longer than reading most files. One that has been busy is ended, for its memory.
_idle: list[Popen[bytes]] = []
_BUSY_SECONDS = 2


def confined(reader: Callable[..., Result], file: File, *arguments: object) -> Result:
    """`reader(file, *arguments)`. The reader must be importable, and must not use the database."""
    seconds = SECONDS_PER_MB * math.ceil(len(file.data) / MB or 1)
    process, started = _take(), time.monotonic()
    assert process.stdin and process.stdout
    try:
        pickle.dump((seconds, reader, (file, *arguments)), process.stdin)
        process.stdin.flush()
        result: Result
        result, error = pickle.load(process.stdout)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        process.wait()
        _end(process)
        raise _refusal(file.name, -process.returncode, seconds) from None
    except BaseException:
        _end(process)
        raise
    if time.monotonic() - started < _BUSY_SECONDS:
        _idle.append(process)
    else:
        _end(process)
    if error:
        raise error
    return result


def _take() -> Popen[bytes]:
    with suppress(IndexError):
        while (process := _idle.pop()).poll() is not None:
            _end(process)
        return process
    # -P keeps the working folder, where the user's files lie, from being searched for modules.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)


def _end(process: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), process:
        process.kill()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _end(_idle.pop())


def _refusal(name: str, ended_by: int, seconds: int) -> UserError:
    if sys.platform == "linux" and ended_by == signal.SIGXCPU:
        return UserError(f"{name} takes more than the limit of {seconds:,} seconds to read.")
    return UserError(
        f"{name} is damaged, or needs more than the limit of {MAX_MEMORY_BYTES // MB:,} MB of memory "
        "to read. Split it, or in a workbook delete what lies outside the table."
    )


def _restrict(seconds: int) -> None:
    """Other systems lack these limits, or do not enforce them."""
    if sys.platform == "linux":
        import resource

        for kind, limit in (
            (resource.RLIMIT_AS, MAX_MEMORY_BYTES),
            (resource.RLIMIT_CPU, math.ceil(time.process_time()) + seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (limit if hard == resource.RLIM_INFINITY else min(limit, hard), hard))


def _outcome(reader: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return reader(*arguments), None
    except UserError as error:
        return None, error
    except MemoryError:
        os._exit(1)
    except Exception:
        return None, RuntimeError(f"A reader failed:\n{traceback.format_exc()}")


def _serve() -> None:
    """Until the parent closes the pipe, or dies."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not come between the answers
    gc.set_threshold(200_000)  # a large file's records would be walked again and again
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        seconds, reader, arguments = pickle.load(requests)
        _restrict(seconds)
        pickle.dump(_outcome(reader, arguments), answers)
        answers.flush()


if __name__ == "__main__":
    _serve()
