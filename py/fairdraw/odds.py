"""The engine's answers: the odds of a hold, of a hand and of a whole game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import takewhile

from fairdraw.poker.cards import shown
from fairdraw.results import Cell, Result, ResultTable
from fairdraw.wording import amount, counted, percent, trimmed

_HOLDS_SHOWN = 8


@dataclass(frozen=True)
class Hold(Result):
    """One way to play a hand."""

    cards: tuple[str, ...]
    """The cards kept, in the order typed."""
    draws: int
    """How many equally likely draws can follow."""
    value: Fraction
    """The chance of the target, or the expected pay per coin."""
    counts: Mapping[str, int]
    """Draws by final hand; in a game, by the line that pays them."""
    paying: Mapping[str, int]
    """Those of `counts` that make the target, or pay something."""
    winning_cards: tuple[str, ...] = field(default=(), compare=False)
    """If it draws one card: those that make the target, or pay something."""
    pay: Fraction | None = None
    """Where a hand also earns something for the next deal: the part of `value` that is paid now."""

    def _entries(self) -> Mapping[str, object]:
        split = {} if self.pay is None else {"pay": self.pay, "next": self.value - self.pay}
        whole = {"hold": self.cards, "draws": self.draws, "value": self.value}
        return {**whole, "counts": self.counts, **split}

    def _table(self) -> ResultTable:
        rows: list[Sequence[Cell]] = [
            (line, f"{count:,}", percent(Fraction(count, self.draws)))
            for line, count in self.counts.items()
        ]
        if self.winning_cards:
            rows.append(("winning cards", self.winning_cards, ""))
        caption = f"Holding {shown(self.cards) or 'nothing'} is worth {self.value}"
        return ResultTable(caption, ("Final hand", "Draws", "Chance"), rows)


@dataclass(frozen=True)
class DrawOdds(Result):
    """Every allowed hold of a hand, best first."""

    hand: tuple[str, ...]
    holds: tuple[Hold, ...]
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __repr__(self) -> str:
        best = " or ".join(" ".join(hold.cards) or "nothing" for hold in self.best[:3])
        hand, value = " ".join(self.hand), self.holds[0].value
        return f"<DrawOdds {hand}: the best of {len(self.holds)} holds is {best}, at {value}>"

    @property
    def best(self) -> tuple[Hold, ...]:
        """The best hold, with any that tie it."""
        return tuple(takewhile(lambda hold: hold.value == self.holds[0].value, self.holds))

    def _entries(self) -> Mapping[str, object]:
        return {"hand": self.hand, "holds": self.holds, "warnings": self.warnings}

    def _table(self) -> ResultTable:
        holds = self.holds[:_HOLDS_SHOWN]
        caption = f"{shown(self.hand)}: the best {len(holds)} of {counted(len(self.holds), 'hold')}"
        rows = [(h.cards, amount(h.value, 4), str(h.value), f"{h.draws:,}") for h in holds]
        return ResultTable(caption, ("Hold", "Value", "Exact", "Draws"), rows)


@dataclass(frozen=True)
class LineOdds:
    """How often perfect play ends on one line."""

    line: str
    pay: Fraction
    combinations: int
    chance: Fraction


@dataclass(frozen=True)
class GameOdds(Result):
    """What a game is worth per coin bet. The last of `lines` is "nothing"."""

    lines: tuple[LineOdds, ...]
    warnings: tuple[str, ...] = field(default=(), compare=False)
    mean_factor: Fraction = Fraction(1)
    """What a feature makes of a line's pay on average, counting its multipliers and its cost."""
    mean_square_factor: Fraction = Fraction(1)
    covariance: Fraction = Fraction()
    """Between one deal's result and the next's. `variance` counts it, as a long run does."""
    _best_return: Callable[[], float] | None = field(default=None, repr=False, compare=False)
    name: str = field(default="", repr=False, compare=False)
    multipliers: Mapping[str, int] | None = field(default=None, repr=False, compare=False)
    """In Ultimate X, what each line earns for the next deal."""
    showing_gain: Fraction | None = field(default=None, repr=False, compare=False)
    """In Ultimate X, the money to be had by playing off the multipliers showing."""
    break_even: Mapping[str, Fraction | None] = field(
        default_factory=dict, repr=False, compare=False
    )
    """If asked for: the least "royal" that returns 100% and, given a coin, the least "meter"."""

    @cached_property
    def best_return(self) -> float | None:
        """In Ultimate X, the return of play that follows the multipliers showing."""
        return self._best_return() if self._best_return else None

    @property
    def combinations(self) -> int:
        """Deals times the least common multiple of the numbers of draws."""
        return sum(line.combinations for line in self.lines)

    @property
    def expected_return(self) -> Fraction:
        return self.mean_factor * sum(line.chance * line.pay for line in self.lines)

    def overall_return(self, line: LineOdds) -> Fraction:
        """Return one line's part of the return."""
        return self.mean_factor * line.pay * line.chance

    @property
    def house_edge(self) -> Fraction:
        return 1 - self.expected_return

    @property
    def variance(self) -> Fraction:
        square = sum(line.chance * line.pay**2 for line in self.lines)
        return self.mean_square_factor * square - self.expected_return**2 + 2 * self.covariance

    @property
    def hit_frequency(self) -> Fraction:
        """The chance of being paid anything."""
        return sum((line.chance for line in self.lines if line.pay), Fraction())

    def _entries(self) -> Mapping[str, object]:
        entries: dict[str, object] = {
            "name": self.name,
            "return": self.expected_return,
            "house_edge": self.house_edge,
            "variance": self.variance,
            "hit_frequency": self.hit_frequency,
            "combinations": self.combinations,
            "lines": [vars(line) for line in self.lines],
            "warnings": self.warnings,
        }
        if self.multipliers is not None:
            entries |= {"best_return": self.best_return, "multipliers": self.multipliers}
        if self.showing_gain is not None:
            entries["showing_gain"] = self.showing_gain
        return entries | {f"break_even_{name}": pay for name, pay in self.break_even.items()}

    def _table(self) -> ResultTable:
        rows = [
            (n.line, trimmed(n.pay), percent(n.chance, 4), percent(self.overall_return(n), 4))
            for n in self.lines
        ]
        caption = f"A return of {percent(self.expected_return, 4)}"
        return ResultTable(caption, ("Line", "Pay", "Chance", "Return"), rows)
