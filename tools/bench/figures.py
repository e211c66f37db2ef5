"""Timing, and printing a figure beside its target."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Case(NamedTuple):
    label: str
    measure: Callable[[], float]  # seconds
    target: float = 0  # the largest allowed ratio to the yardstick, if there is one


def seconds(work: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def compare(title: str, yardstick: Case, cases: list[Case], rounds: int) -> None:
    """Each round times the yardstick and every case, so a machine's slow spells hit both."""
    heading(title)
    runs = [[case.measure() for case in (yardstick, *cases)] for _ in range(rounds)]
    show_time(yardstick.label, median(run[0] for run in runs))
    for at, case in enumerate(cases, 1):
        ratio = median(run[at] / run[0] for run in runs)
        target = _ratio(case.target) if case.target else ""
        time = _milliseconds(median(run[at] for run in runs))
        _show(case.label, time, _ratio(ratio), target, ratio <= case.target)


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def show_time(label: str, time: float) -> None:
    _show(label, _milliseconds(time))


def show_limit(label: str, time: float, target: float) -> None:
    """For what a person perceives, which no yardstick scales."""
    _show(label, _milliseconds(time), "", _milliseconds(target), time <= target)


def show_size(label: str, size: float, target: float) -> None:
    unit, name = (1e6, "MB") if target >= 1e6 else (1e3, "kB")
    _show(label, f"{size / unit:,.2f} {name}", "", f"{target / unit:g} {name}", size <= target)


def _show(label: str, figure: str, ratio: str = "", target: str = "", met: bool = True) -> None:
    verdict = f"{'met' if met else 'MISSED'}: at most {target}" if target else ""
    print(f"  {label:46}{figure:>12}{ratio:>10}  {verdict}".rstrip(), flush=True)


def _milliseconds(time: float) -> str:
    return f"{1000 * time:,.{2 if time < 0.01 else 0}f} ms"


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio > 0.1 else f"1/{1 / ratio:,.0f}"
