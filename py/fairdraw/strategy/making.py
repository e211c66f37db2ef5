"""Making a pay table's charts, at every length that is worth having.

Each section is shortened on its own. For each total length, the best drafts are then put together.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from fairdraw.engine.batches import value_of_a_coin
from fairdraw.engine.work import Work, part, remembered
from fairdraw.poker.paytable import PayTable
from fairdraw.strategy.chart import Chart, line_of_types
from fairdraw.strategy.hold_types import Variant
from fairdraw.strategy.narrowing import LineTypes, narrowed
from fairdraw.strategy.section_values import Buckets, SectionValues, TypeIds
from fairdraw.strategy.sections import sections_of
from fairdraw.strategy.shortening import Draft, drafts
from fairdraw.strategy.words import wilds_title

FEWEST_LINES, FULL_LINES, MOST_LINES = 10, 70, 80
MOST_CHARS = 70  # in a line, with its section's title
POCKET_COST = Fraction(1, 1000)  # a tenth of a point

Level = Literal["pocket", "full", "expert"]
LEVELS: tuple[Level, ...] = ("pocket", "full", "expert")
Length = int | Level

_WORTH_A_LINE = 1e-8  # of the game's return: the least that each further line must win


class Candidate(NamedTuple):
    """The best chart that was found of one length, before it is put into words."""

    length: int
    cost: Fraction  # per coin, against perfect play
    hidden: Fraction  # what it would lose if each line's holds were taken in the opposite order
    drafts: tuple[Draft, ...]  # one for each section

    @property
    def is_good_enough_for_pocket(self) -> bool:
        return self.cost <= POCKET_COST and self.hidden <= POCKET_COST / 5


class ChartSeries:
    """One pay table's candidates. Each is longer than the last, and gives up or hides less."""

    def __init__(
        self, variant: Variant, sections: Sequence[SectionValues], candidates: Sequence[Candidate]
    ) -> None:
        self.variant, self.candidates, self._sections = variant, candidates, sections
        self.chart = cache(self._chart)

    def select(self, length: Length) -> Candidate:
        """Return a level's candidate, or the longest within a number of lines."""
        if length == "pocket":
            full = self.select("full")
            return next(c for c in self.candidates if c.is_good_enough_for_pocket or c == full)
        if isinstance(length, str):
            length = FULL_LINES
        return [candidate for candidate in self.candidates if candidate.length <= length][-1]

    def _chart(self, candidate: Candidate) -> Chart:
        lines, variant = list[LineTypes](), self.variant
        for section, draft in zip(self._sections, candidate.drafts, strict=True):
            most_chars = _most_chars(section, self._sections, variant)
            lines += narrowed(section, _strongest_first(section, draft), variant, most_chars)
        return Chart(variant, tuple(line_of_types(line, variant) for line in lines))


@remembered(8)
def make_charts(table: PayTable) -> Work[ChartSeries]:
    """Return the series of charts for a pay table."""
    variant = Variant.of(table)
    sections = yield from part(sections_of(table), 0, 0.7)
    share = 0.3 / len(sections)
    by_length: dict[int, tuple[Draft, ...]] = {0: ()}
    for at, section in enumerate(sections):
        work = drafts(section, variant, _most_chars(section, sections, variant))
        found = yield from part(work, 0.7 + at * share, 0.7 + (at + 1) * share)
        section.drop_bucket_values()
        longer = [(*others, draft) for others in by_length.values() for draft in found]
        by_length = {sum(d.length for d in each): each for each in sorted(longer, key=_merit)}

    perfect_value = sum(section.perfect_value for section in sections)
    candidates: list[Candidate] = []
    coin = value_of_a_coin(table.deck)
    for length, chosen in sorted(by_length.items()):
        cost = Fraction(perfect_value - sum(draft.value for draft in chosen), coin)
        candidate = Candidate(length, cost, Fraction(sum(d.hidden for d in chosen), coin), chosen)
        if length <= MOST_LINES and (
            not candidates or _is_worth_its_lines(candidate, candidates[-1], perfect_value / coin)
        ):
            if length <= FEWEST_LINES:
                candidates.clear()
            candidates.append(candidate)
    return ChartSeries(variant, sections, candidates)


def _is_worth_its_lines(candidate: Candidate, shorter: Candidate, perfect_return: float) -> bool:
    extra_lines = candidate.length - shorter.length
    gain = shorter.cost + shorter.hidden - candidate.cost - candidate.hidden
    return gain > extra_lines * _WORTH_A_LINE * perfect_return


def _merit(chosen: Sequence[Draft]) -> int:
    return sum([draft.value - draft.hidden for draft in chosen])


def _most_chars(section: SectionValues, sections: Sequence[SectionValues], variant: Variant) -> int:
    every = {each.hold_types[0].wilds for each in sections}
    title = wilds_title(section.hold_types[0].wilds, every, variant.deck)
    return MOST_CHARS - len(title and f"{title}: ")


def _strongest_first(section: SectionValues, draft: Draft) -> list[TypeIds]:
    """Return the lines with the strongest first, wherever that changes no play."""

    def strength(line: TypeIds) -> float:
        return max(section.mean_value[type_id] for type_id in line)

    *lines, fallback = draft.lines
    return [*_sorted_where_free(section, lines, section.all_buckets, strength), fallback]


def _sorted_where_free(
    section: SectionValues,
    lines: Sequence[TypeIds],
    buckets: Buckets,
    strength: Callable[[TypeIds], float],
) -> Iterator[TypeIds]:
    """Yield the lines by strength. One may pass another if it fits no deal which that one plays."""
    offering, playing = {line: section.offering(line) for line in lines}, {}
    for line in lines:
        playing[line] = buckets & offering[line]
        buckets ^= playing[line]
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
