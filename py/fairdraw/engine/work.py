"""Slow work that reports its progress, so that a caller can pause it or drop it."""

from collections.abc import Callable, Generator, Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# It yields the share done, from 0 to 1, and returns its result.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    """Return the work's result, once it has been run to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """Return the work's result, reporting its progress as one stretch of a larger work's."""
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + done * (end - start)


def quietly(work: Work[T]) -> Generator[None, None, T]:
    """Return the work's result, with its pauses but no progress, for work too quick for a bar."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield None


def steps_at(pauses: Iterable[None], done: float) -> Work[None]:
    """Yield the same progress at each pause, for work that cannot tell how far it has got."""
    for _ in pauses:
        yield done


def remembered(most: int) -> Callable[[Callable[[K], Work[T]]], Callable[[K], Work[T]]]:
    """Return a decorator like lru_cache, for work.

    The last work to be dropped half done is taken up where it stopped.
    """

    def decorate(start: Callable[[K], Work[T]]) -> Callable[[K], Work[T]]:
        tasks: dict[K, _Task[T]] = {}

        def recall(key: K) -> Work[T]:
            task = tasks.pop(key, None)
            for other in [other for other, each in tasks.items() if not each.results]:
                del tasks[other]
            tasks[key] = task = task or _Task(start(key))
            if len(tasks) > most:
                del tasks[next(iter(tasks))]  # the one that has gone unused longest
            while not task.results:
                try:
                    done = next(task.work)
                except StopIteration as stop:
                    task.results.append(stop.value)
                except BaseException:
                    tasks.pop(key, None)
                    raise
                else:
                    yield done
            return task.results[0]

        return recall

    return decorate


class _Task(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self.work = work
        self.results: list[T] = []  # one, once it is done
