"""Run two steps at once. numpy releases the interpreter's lock, so they can use two cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

First = TypeVar("First")
Second = TypeVar("Second")


def both(first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    with ThreadPoolExecutor(1) as helper:
        pending = helper.submit(second)
        return first(), pending.result()
