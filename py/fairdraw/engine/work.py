"""Slow work that reports its progress, so that a caller can pause it or drop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# It yields the share done, from 0 to 1, and returns its result.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    """Run the work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
