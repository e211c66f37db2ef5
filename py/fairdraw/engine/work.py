"""Slow work that reports its progress, so that a caller can pause it or drop it."""

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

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


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """The work as one stretch of a larger one."""
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + done * (end - start)


def quietly(work: Work[T]) -> Generator[None, None, T]:
    """For work that is usually too quick to show a bar for, but must still pause."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield None


def steps_at(pauses: Iterable[None], done: float) -> Work[None]:
    """For work that can pause, but cannot tell how far it has got."""
    for _ in pauses:
        yield done


def remembered(most: int) -> Callable[[Callable[[K], Work[T]]], Callable[[K], Work[T]]]:
    """Like lru_cache, for work. The last to be dropped half done is taken up where it stopped."""

    def decorate(start: Callable[[K], Work[T]]) -> Callable[[K], Work[T]]:
        results: dict[K, T] = {}
        under_way: dict[K, Work[T]] = {}

        def recall(key: K) -> Work[T]:
            while key not in results:
                work = under_way.pop(key, None) or start(key)
                under_way.clear()
                try:
                    done = next(work)
                except StopIteration as stop:
                    results[key] = stop.value
                else:
                    under_way[key] = work
                    yield done
            results[key] = results.pop(key)
            if len(results) > most:
                del results[next(iter(results))]  # the one that has gone unused longest
            return results[key]

        return recall

    return decorate
