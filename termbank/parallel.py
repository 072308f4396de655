"""Per-document work, spread over the cores."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

BATCH_SIZE = 2_000_000
"""About a second's work, in characters of plain text."""
FEWEST_BATCHES = 4
"""Starting processes takes longer than fewer batches do."""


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
    """The results in order. `function` must be importable, and must not use the database."""
    rest = iter(work)
    first = list(islice(rest, FEWEST_BATCHES))
    task = partial(function, **options)
    if len(first) < FEWEST_BATCHES:
        return map(task, first)
    from joblib import Parallel, delayed

    results: Iterator[Result] = Parallel(n_jobs=-1, return_as="generator", batch_size=1)(
        map(delayed(task), chain(first, rest))
    )
    return results
