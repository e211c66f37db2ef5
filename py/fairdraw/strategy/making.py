"""A table's charts at every length that is worth having."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from fairdraw.engine.batches import value_of_a_coin
from fairdraw.engine.work import Work, part, remembered
from fairdraw.poker.decks import TWO_JOKERS
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.chart import Chart, rule_of
from fairdraw.strategy.keeps import Keep, Terms
from fairdraw.strategy.ledger import Groups, Ledger, Numbers
from fairdraw.strategy.shortening import Draft, drafts
from fairdraw.strategy.survey import ledgers
from fairdraw.strategy.words import sort_key, worded

FEWEST_LINES, MOST_LINES = 10, 80
POCKET_COST = Fraction(1, 1000)  # a tenth of a point

Length = int | Literal["pocket", "full"]

_FULL_LINES, _FULL_LINES_WITH_TWO_JOKERS = 50, 60
_WORTH_A_LINE = 5e-7  # of the game's return: the least that each further line must win


class Rung(NamedTuple):
    length: int
    cost: Fraction  # per coin, against perfect play
    drafts: tuple[Draft, ...]  # one for each section


class Ladder:
    """Each rung is longer than the last, and gives up less."""

    def __init__(self, terms: Terms, sections: Sequence[Ledger], rungs: Sequence[Rung]) -> None:
        self.terms, self.rungs, self._sections = terms, rungs, sections
        self.chart = cache(self._chart)

    def rung(self, length: Length) -> Rung:
        if length == "pocket":
            full = self.rung("full")
            return next(rung for rung in self.rungs if rung.cost <= POCKET_COST or rung == full)
        if length == "full":
            length = _FULL_LINES_WITH_TWO_JOKERS if self.terms.deck == TWO_JOKERS else _FULL_LINES
        return [rung for rung in self.rungs if rung.length <= length][-1]

    def _chart(self, rung: Rung) -> Chart:
        sections = zip(self._sections, rung.drafts, strict=True)
        lines = [line for ledger, draft in sections for line in _in_natural_order(ledger, draft)]
        as_worded = [worded(tuple(line), self.terms).keeps for line in lines]
        return Chart(self.terms, tuple(rule_of(line, self.terms) for line in as_worded))


@remembered(8)
def ladder(table: PayTable) -> Work[Ladder]:
    terms, sections = Terms.of(table), list((yield from part(ledgers(table), 0, 0.7)).values())
    share = 0.3 / len(sections)
    by_length: dict[int, tuple[Draft, ...]] = {0: ()}
    for at, ledger in enumerate(sections):
        found = yield from part(drafts(ledger, terms), 0.7 + at * share, 0.7 + (at + 1) * share)
        ledger.forget_worth()
        longer = [(*others, draft) for others in by_length.values() for draft in found]
        by_length = {sum(d.length for d in each): each for each in sorted(longer, key=_worth)}

    perfect, rungs = sum(ledger.perfect for ledger in sections), list[Rung]()
    coin = value_of_a_coin(table.deck)
    for length, chosen in sorted(by_length.items()):
        rung = Rung(length, Fraction(perfect - _worth(chosen), coin), chosen)
        if length <= MOST_LINES and (
            not rungs or _is_worth_its_lines(rung, rungs[-1], perfect / coin)
        ):
            if length <= FEWEST_LINES:
                rungs.clear()
            rungs.append(rung)
    return Ladder(terms, sections, rungs)


def _is_worth_its_lines(rung: Rung, shorter: Rung, perfect: float) -> bool:
    return shorter.cost - rung.cost > (rung.length - shorter.length) * _WORTH_A_LINE * perfect


def _worth(chosen: Sequence[Draft]) -> int:
    return sum(draft.worth for draft in chosen)


def _in_natural_order(ledger: Ledger, draft: Draft) -> Iterator[list[Keep]]:
    """The strongest first, both of lines and within them, wherever that changes no play."""

    def strength(line: Numbers) -> float:
        return max(ledger.mean_worth[keep] for keep in line)

    groups = ledger.all_groups
    for line in [*_freely_sorted(ledger, draft.lines[:-1], groups, strength), draft.lines[-1]]:
        yield [ledger.keeps[keep] for keep in _tidied(ledger, line, groups)]
        groups &= ~ledger.offering(line)


def _tidied(ledger: Ledger, line: Numbers, groups: Groups) -> Iterator[int]:
    """Keeps are numbered from the highest cards down."""
    for _, clause in groupby(line, key=lambda keep: sort_key(ledger.keeps[keep])):
        keeps = [(keep,) for keep in clause]
        for (keep,) in _freely_sorted(ledger, keeps, groups, lambda each: -each[0]):
            yield keep
            groups &= ~ledger.offered[keep]


def _freely_sorted(
    ledger: Ledger, lines: Sequence[Numbers], groups: Groups, strength: Callable[[Numbers], float]
) -> Iterator[Numbers]:
    """A line may pass another if it fits none of the deals which that one plays."""
    offering, playing = {line: ledger.offering(line) for line in lines}, {}
    for line in lines:
        playing[line] = groups & offering[line]
        groups ^= playing[line]
    left = list(lines)
    while left:
        free, above = [], 0
        for line in left:
            if not above & offering[line]:
                free.append(line)
            above |= playing[line]
        strongest = max(free, key=strength)
        left.remove(strongest)
        yield strongest
