"""A comparison in words, with return plotted against swing."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import TypedDict

from fairdraw.goals.goal import Machine
from fairdraw.goals.money import QUARTER
from fairdraw.payloads import Report, Table, Text, number_columns, statement, text_column
from fairdraw.plots import Frame, Plot, Scale
from fairdraw.questions.compare.api import MachineOdds, machine_warnings
from fairdraw.questions.compare.machines import MAX_MACHINES, Entry
from fairdraw.reading.machines import written_machine
from fairdraw.wording import MINUS, amount, counted, fixed, percent, square_root, trimmed

RankedMachines = list[tuple[Entry, MachineOdds]]


class ShownMachine(TypedDict):
    name: str
    details: str
    worth: str
    hourly: str
    variance: str
    options: dict[str, str]


class CompareReport(Report):
    machines: list[ShownMachine]
    waiting: list[str]  # the names of those not yet solved
    plot: Plot | None


def compare_report(
    solved: RankedMachines, waiting: list[Entry], problems: list[str], pace: int
) -> CompareReport:
    """Return the report on the machines that are solved so far."""
    machines = counted(len(solved) + len(waiting), "machine")
    if waiting:
        machines = f"{len(solved)} of {machines} so far"
    ways = {own.machine.words.best_play: 0 for own, _ in solved}
    question = f"{machines}, with {' or '.join(sorted(ways))}"
    return {
        "question": question,
        "statement": _statement(question, [entry.machine for entry, _ in solved], pace),
        "headline": _headline(solved, is_final=not waiting),
        "notes": [_note(solved, pace)],
        "warnings": [{"text": text} for text in (*problems, *machine_warnings(solved))],
        "table": _table(solved),
        "small_print": [*{text: 0 for own, _ in solved for text in own.machine.small_print}],
        "is_partial": bool(waiting),
        "machines": [_shown(*both) for both in solved],
        "waiting": [entry.name for entry in waiting],
        "plot": _plot([each for _, each in solved]) if len(solved) > 1 else None,
    }


def _statement(question: str, machines: list[Machine], pace: int) -> str:
    """A coin that they all share is given once."""
    rates = f"{counted(pace, 'deal')} an hour"
    if len({machine.coin for machine in machines}) == 1:
        coin = machines[0].coin or QUARTER
        rates += f" and {coin.written(coin.value)} coins"
        machines = [replace(machine, coin=None) for machine in machines]
    each = "; ".join(map(_stated, machines))
    return statement(f"{question}, at {rates}: {each}")


@lru_cache(maxsize=2 * MAX_MACHINES)  # a keystroke changes only one
def _stated(machine: Machine) -> str:
    stated = machine.stated(with_cashback=True)
    return f"{machine.name}, which is {stated}" if machine.name else stated


def _headline(solved: RankedMachines, is_final: bool) -> Text:
    best, *others = (each for _, each in solved)
    place = "returns"
    if others:
        place = (
            "ties for best, at" if others[0].with_cashback == best.with_cashback else "is best, at"
        )
    ending = " with cashback." if best.cashback else "."
    opening = f"{best.name} {place} " if is_final else f"So far, {best.name} {place} "
    return [opening, {"figure": percent(best.with_cashback)}, ending]


def _note(solved: RankedMachines, pace: int) -> str:
    unit = "hand" if all(own.machine.plays == 1 for own, _ in solved) else "deal"
    opening = f"At {counted(pace, unit)} an hour, it {_hourly(*solved[0])}"
    entry, cheapest = min(solved, key=lambda both: both[1].hourly_cost)
    if cheapest.hourly_cost < solved[0][1].hourly_cost:
        return f"{opening}. At its own stake, {cheapest.name} {_hourly(entry, cheapest)}."
    if solved[-1][1].with_cashback < solved[0][1].with_cashback:
        return f"{opening}. The last, {solved[-1][1].name}, {_hourly(*solved[-1])}."
    return f"{opening}."


def _money(entry: Entry, sum_of_money: Fraction) -> str:
    return (entry.machine.coin or QUARTER).sign + fixed(abs(sum_of_money), 2)


def _hourly(entry: Entry, each: MachineOdds) -> str:
    return (
        f"{'wins' if each.hourly_cost < 0 else 'costs'} {_money(entry, each.hourly_cost)} an hour"
    )


def _stake(entry: Entry) -> str:
    coin = entry.machine.coin or QUARTER
    return coin.written(coin.bet * entry.machine.deal_cost)


def _shown(entry: Entry, each: MachineOdds) -> ShownMachine:
    details = [f"{_stake(entry)} a {'hand' if entry.machine.plays == 1 else 'deal'}"]
    if entry.name.lower() != entry.machine.full_title.lower():
        details.insert(0, entry.machine.full_title)
    if each.cashback:
        details.append(
            f"{percent(each.expected_return)} + {trimmed(100 * each.cashback)}% cashback"
        )
    return {
        "name": each.name,
        "details": " · ".join(details),
        "worth": percent(each.with_cashback),
        "hourly": _hourly(entry, each),
        "variance": amount(each.variance, 1),
        "options": written_machine(entry.machine),
    }


def _table(solved: RankedMachines) -> Table:
    figures = ("With cashback", "Cost an hour", "Variance", "Return", "Bet")
    return {
        "caption": "The machines, best first",
        "columns": [text_column("Machine"), *number_columns(*figures)],
        "rows": [
            [
                each.name,
                percent(each.with_cashback, 4),
                (MINUS if each.hourly_cost < 0 else "") + _money(entry, each.hourly_cost),
                amount(each.variance, 2),
                percent(each.expected_return, 4),
                _stake(entry),
            ]
            for entry, each in solved
        ],
    }


def _plot(machines: list[MachineOdds]) -> Plot:
    points = [(float(square_root(m.variance)), float(100 * m.with_cashback)) for m in machines]
    swings, returns = zip(*points, strict=True)
    frame = Frame(
        Scale.linear(max(0, min(swings) - 0.2), max(swings) + 0.2),
        Scale.linear(min(returns) - 0.1, max(returns) + 0.1),
    )
    return {
        "description": "Each machine’s return against its swing, numbered as in the list.",
        "x": frame.x.axis("Swing: the standard deviation of a hand, in bets", lambda t: f"{t:g}"),
        "y": frame.y.axis("Return with cashback", lambda tick: f"{tick:g}%"),
        "style": "dots",
        "points": [],
        "marks": [frame.mark(*point, str(at + 1), not at) for at, point in enumerate(points)],
    }
