"""Bare numbers: all of a game's pays, as in `800-50-25-9-6-4-3-2-1`, or a shorthand, as in `8/5`.

Every way to lay them on a family's lines is proposed, and what real games pay strikes most out.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.goals.money import FULL_BET
from fairdraw.poker.families import Family, Game
from fairdraw.poker.lines import Line, strongest_first, whole
from fairdraw.poker.paytable import Pay
from fairdraw.reading.cells import respelt
from fairdraw.reading.numbers import CURRENCY, NUMBER, plainly
from fairdraw.reading.pays.evidence import least_contradicted, usual_pays
from fairdraw.reading.pays.figures import (
    SPACES_GROUP_THOUSANDS,
    Figure,
    bet_in_words,
    read_figure,
)
from fairdraw.wording import listed, quoted

_ITEM = r"[^\s,;:/|\-–—]+"
_SHORTEST_RUN = 4
_MOST_TIMES_OFF = 4  # further from the usual pays, numbers are no shorthand

# The ways to part some text into numbers. A comma or a space may part two, or group digits.
Partings = Sequence[Sequence[Figure]]


class Layout(NamedTuple):
    """One way to lay numbers on a family's lines."""

    family: Family
    figures: dict[Line, Figure]  # in the order typed
    coins: int
    order: str  # of a whole list, in words; empty for a shorthand

    @property
    def pays(self) -> dict[Line, Fraction]:
        """Per coin. Money says nothing, since the coin is not known here."""
        figures = self.figures.items()
        return {line: f.readings[-1] / self.coins for line, f in figures if not f.currency}

    def agreement(self, game: Game) -> int:
        """Return how many of these pays are that game's."""
        return len(self.pays.items() & game.pays().items())

    def presets(self) -> list[Game]:
        """Return the family's presets that have all of these pays."""
        return [game for game in self.family.games() if self.agreement(game) == len(self.pays)]

    def misfits(self) -> set[int]:
        """Return the places of the numbers that no game of the family would pay."""
        first, pays = self.family.games()[0].pays(), self.pays
        found = usual_pays([self.family]).misfits(pays.items())
        for at, (line, pay) in enumerate(pays.items()):  # plain fours never match a bonus
            bonuses = (
                x for x in first if x != line and x.is_by_rank and whole(x.hand_type) == line
            )
            if any(pay >= pays.get(bonus, first[bonus]) for bonus in bonuses):
                found.add(at)
        return found

    def novelties(self) -> set[int]:
        """Return the places of the numbers that none of the family's presets pays."""
        known = set().union(*(game.pays().items() for game in self.family.games()))
        return {at for at, pair in enumerate(self.pays.items()) if pair not in known}

    def in_words(self) -> str:
        if self.order:
            return f"pays {bet_in_words(self.coins)}, {self.order}"
        lines = listed([line.phrase for line in self.figures])
        return f"the {'five-coin ' if self.coins == FULL_BET else ''}pays for {lines}"


def partings(text: str) -> Partings:
    """Return the ways to part text into numbers.

    >>> [[figure.text for figure in way] for way in partings("4,000-250")]
    [['4,000', '250']]
    """
    if re.search(r"(^|[,;/|-]\s*)-|\s-\d|\N{MINUS SIGN}", text):
        raise InputError(f"Pays cannot be negative, as in {quoted(text)}.", "pays")
    spaces_group = respelt(text, SPACES_GROUP_THOUSANDS)
    grouped = rf"{CURRENCY}?{NUMBER}(?![^\s,;:/|\-–—])|{_ITEM}"
    ways = [re.findall(_ITEM, text), re.findall(grouped, text), re.findall(grouped, spaces_group)]
    sound = [tuple(way) for way in ways if not any(re.match(r"0\d", item) for item in way)]
    return [list(map(read_figure, way)) for way in dict.fromkeys(sound or [tuple(ways[1])])]


def layouts(ways: Partings, families: Sequence[Family], is_a_name: bool = False) -> list[Layout]:
    """Return the layouts that the evidence leaves. A shorthand needs to be for one family."""
    if bad := [figure.text for figure in ways[-1] if not figure.readings]:
        raise InputError(f"{quoted(bad[0])} is not a pay such as 6 or 2.5.", "pays")
    found: list[Layout] = []
    for family in families:
        for figures in (way for way in ways if all(figure.readings for figure in way)):
            if len(figures) == len(family.lines):
                found += _whole_lists(figures, family)
            elif len(families) == 1:
                found += _shorthands(figures, family, is_a_name)
    if not found and len(families) > 1:
        raise InputError("Choose the game that those pays are for, or name each line.", "pays")
    if not found:
        [family], count = families, len(ways[-1])
        has = f"has {len(family.lines)} pays, as in {written_pays(family.games()[0])}"
        cause = f"{family.name} {has}; this has {count}, which fit no run of them."
        raise InputError(cause, "pays")
    return [each for each in found if each.presets()] or least_contradicted(
        least_contradicted(found, Layout.misfits), Layout.novelties
    )


def written_pays(game: Game) -> str:
    """Return all of a game's pays as a bare list."""
    return "-".join(map(plainly, game.preset.pays))


def _whole_lists(figures: Sequence[Figure], family: Family) -> list[Layout]:
    numbers, preset = [figure.readings[-1] for figure in figures], family.games()[0].pays()
    if numbers[0] == numbers[-1] and numbers != numbers[::-1]:
        raise InputError("Both ends pay alike, so the order is unclear. Name the lines.", "pays")
    is_rising = numbers[0] < numbers[-1]
    figures = figures[::-1] if is_rising else figures
    orders = {
        "from the lowest hand up" if is_rising else "from the royal down": list(preset),
        "in order of size": sorted(preset, key=lambda line: -preset[line]),
        "in order of the hands": strongest_first(preset),
    }
    # For five coins the least pay is the bet, and divides all but the top prize.
    is_for_five = min(numbers) == FULL_BET and not any(n % FULL_BET for n in numbers[1:-1])
    usual, *others = (
        Layout(family, dict(zip(lines, figures, strict=True)), FULL_BET if is_for_five else 1, how)
        for how, lines in orders.items()
    )
    return [other for other in others if other.misfits() < usual.misfits()] or [usual]


def _shorthands(figures: Sequence[Figure], family: Family, is_a_name: bool) -> Iterator[Layout]:
    count, usual = len(figures), usual_pays([family])
    bets = [1] if any(figure.number % FULL_BET for figure in figures) else [1, FULL_BET]

    def is_near(line: Line, pay: Pay) -> bool:
        least, most = usual.limits(line) or (pay, pay)
        return least <= pay * _MOST_TIMES_OFF and pay <= most * _MOST_TIMES_OFF

    # A name may also quote any run of the lines, in either direction.
    starts = range(len(family.lines) - count + 1) if is_a_name and count >= _SHORTEST_RUN else ()
    runs = [family.lines[at : at + count][::step] for at in starts for step in (1, -1)]
    for lines in (lines for lines in (*family.shorthands, *runs) if len(lines) == count):
        for bet in bets:
            layout = Layout(family, dict(zip(lines, figures, strict=True)), bet, "")
            is_possible = is_near if lines in family.shorthands else usual.expects
            if all(is_possible(line, pay) for line, pay in layout.pays.items()):
                yield layout
