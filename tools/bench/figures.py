"""Timing, and printing a figure beside its target."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def show(label: str, figure: str, ratio: str = "", target: str = "", met: bool = True) -> None:
    verdict = f"{'met' if met else 'MISSED'}: at most {target}" if target else ""
    print(f"  {label:46}{figure:>12}{ratio:>10}  {verdict}".rstrip(), flush=True)


def show_time(label: str, time: float, yardstick: float = 0, target: float = 0) -> None:
    figure = f"{1000 * time:,.{2 if time < 0.01 else 0}f} ms"
    if yardstick:
        ratio = time / yardstick
        show(label, figure, _ratio(ratio), _ratio(target), ratio <= target)
    else:
        show(label, figure)


def show_size(label: str, size: float, target: float) -> None:
    unit, name = (1e6, "MB") if target >= 1e6 else (1e3, "kB")
    show(label, f"{size / unit:,.2f} {name}", "", f"{target / unit:g} {name}", size <= target)


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio > 0.1 else f"1/{1 / ratio:,.0f}"
