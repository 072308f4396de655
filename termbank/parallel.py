"""Per-document work, spread over the cores, or over the Dask cluster that TERMBANK_DASK names."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from termbank.errors import UserError

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH_SIZE = 2_000_000
"""About a second's work, in characters of plain text."""
FEWEST_BATCHES = 4
"""Starting processes takes longer than fewer batches do."""

_clients: dict[str, Any] = {}


def batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    total = 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= BATCH_SIZE:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def map_batches(function: Callable[..., Result], work: Iterable[Item], **options: object) -> Iterator[Result]:
    """The results in order. `function` must be importable, and must use neither database nor file store."""
    rest, task = iter(work), partial(function, **options)
    first = list(islice(rest, FEWEST_BATCHES))
    address = os.environ.get("TERMBANK_DASK", "")
    if address:
        return _cluster(address).map(task, [*first, *rest])  # Dask refuses an iterator
    # A new process enters the working folder, which after `sudo -u` may be closed to its user.
    if len(first) < FEWEST_BATCHES or not os.access(Path.cwd(), os.X_OK):
        return map(task, chain(first, rest))
    return _processes().map(task, chain(first, rest))


def _processes() -> Executor:
    from loky import get_reusable_executor

    # Idle processes end after a few seconds, and give their dictionaries' memory back.
    executor: Executor = get_reusable_executor(timeout=5)
    return executor


def _cluster(address: str) -> Executor:
    try:
        from distributed import Client
    except ImportError as error:
        raise UserError("TERMBANK_DASK is set, but Dask is not installed. Add the extra “dask”.") from error
    if address not in _clients or _clients[address].status != "running":
        try:
            _clients[address] = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise UserError(f"Cannot reach the Dask scheduler at {address}.") from error
    executor: Executor = _clients[address].get_executor(pure=False)
    return executor
