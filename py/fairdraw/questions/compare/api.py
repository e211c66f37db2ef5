"""A comparison, for Python programs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fairdraw.engine.play import play_once
from fairdraw.engine.work import Work, finish
from fairdraw.errors import InputError
from fairdraw.goals.money import QUARTER
from fairdraw.keywords import python_function
from fairdraw.questions.compare.machines import GAMES, MAX_MACHINES, OPTIONS, Entry, read_entries
from fairdraw.reading.options import PACE, Options
from fairdraw.results import Result, ResultTable
from fairdraw.wording import amount, percent


@dataclass(frozen=True)
class MachineOdds:
    """Shares are of each coin bet."""

    name: str
    expected_return: Fraction
    cashback: Fraction
    variance: Fraction
    hourly_cost: Fraction
    """In money, after cashback. It is negative where the player gains."""
    with_cashback: Fraction = field(init=False, repr=False)  # a field, so that a DataFrame has it

    def __post_init__(self) -> None:
        object.__setattr__(self, "with_cashback", self.expected_return + self.cashback)


@dataclass(frozen=True)
class Comparison(Result):
    """The best first, cashback counted. A machine that cannot be read is named in `warnings`."""

    machines: tuple[MachineOdds, ...]
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def _entries(self) -> Mapping[str, object]:
        machines = [
            {
                "name": each.name,
                "return": each.expected_return,
                "cashback": each.cashback,
                "with_cashback": each.with_cashback,
                "variance": each.variance,
                "hourly_cost": each.hourly_cost,
            }
            for each in self.machines
        ]
        return {"machines": machines, "warnings": self.warnings}

    def _table(self) -> ResultTable:
        rows = [(m.name, percent(m.with_cashback, 4), amount(m.variance, 2)) for m in self.machines]
        labels = ("Machine", "With cashback", "Variance")
        return ResultTable("The machines, best first", labels, rows)


@python_function(OPTIONS, subject=GAMES, required=[GAMES])
def compare_games(options: Options) -> Comparison:
    """Return some machines side by side, the best first.

    >>> [each.name for each in compare_games(["JoB | cashback=0.3 | name=Bar", "NSUD"]).machines]
    ['Bar', 'Not So Ugly Deuces']
    """
    return result_of(options)


def result_of(options: Options) -> Comparison:
    """Return the comparison that the options give."""
    entries, problems = readable_entries(options)
    pace = options[PACE]
    solved = best_first((entry, finish(machine_odds(entry, pace))) for entry in entries)
    return Comparison(tuple(each for _, each in solved), (*problems, *machine_warnings(solved)))


def readable_entries(options: Options) -> tuple[list[Entry], list[str]]:
    """Return the machines that can be read, and what is wrong with the others."""
    if (count := len(options[GAMES])) > MAX_MACHINES:
        raise InputError(f"That is {count:,} machines; the limit is {MAX_MACHINES}.", GAMES.name)
    entries, errors = read_entries(options)
    for error in errors.values():
        if error.choices:
            raise error
    problems = [error.message for error in errors.values()]
    if not entries:
        raise InputError(" ".join(problems) or "Add a machine to compare.", GAMES.name)
    return entries, problems


def machine_odds(entry: Entry, pace: int) -> Work[MachineOdds]:
    """Return one machine's return, variance and hourly cost."""
    machine = yield from entry.machine.planned()
    odds = machine.overall_odds((yield from play_once(machine.table)))
    a_deal = (machine.coin or QUARTER).bet * machine.deal_cost
    hourly = (odds.house_edge - machine.cashback) * a_deal * pace
    return MachineOdds(entry.name, odds.expected_return, machine.cashback, odds.variance, hourly)


def best_first(solved: Iterable[tuple[Entry, MachineOdds]]) -> list[tuple[Entry, MachineOdds]]:
    """Return the machines in order of their return with cashback, the highest first."""
    return sorted(solved, key=lambda both: -both[1].with_cashback)


def machine_warnings(solved: Iterable[tuple[Entry, MachineOdds]]) -> list[str]:
    """Return every machine's warnings, each under its machine's name."""
    return [
        f"{each.name}: {warning['text']}"
        for entry, each in solved
        for warning in entry.machine.warnings(each.expected_return)
    ]
