"""What real games pay, as evidence against a reading."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import TypeVar

from fairdraw.goals.money import FULL_BET
from fairdraw.poker.decks import DECKS
from fairdraw.poker.families import Family
from fairdraw.poker.lines import ROYAL_FLUSH, Line, whole
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.paytable import Pay
from fairdraw.poker.presets import FAMILIES

T = TypeVar("T")

WHOLE_TABLE = 7  # lines, at least; no machine has fewer than nine

# The top prize is short below five coins, and grows on a progressive's meter.
_JACKPOT, _LEAST_JACKPOT, _PAST_ANY_JACKPOT = 800, 250, 3000


class UsualPays:
    """The least and the most that some families pay for each line."""

    def __init__(self, families: Iterable[Family]) -> None:
        self._pays: dict[Line, list[Pay]] = {}
        for family in families:
            for line, *pays in zip(family.lines, *(p.pays for p in family.presets), strict=True):
                self._pays.setdefault(line, []).extend(pays)

    def limits(self, line: Line) -> tuple[Pay, Pay] | None:
        """Return None for a line that no preset has. "Four 5s to kings" is four of a kind."""
        is_the_rest = line.is_by_rank and len(line.ranks) > 6
        line = whole(line.hand_type) if is_the_rest else line
        pays = self._pays.get(line) or usual_pays()._pays.get(line)
        return (min(pays), max(pays)) if pays else None

    def allows(self, line: Line, pay: Pay) -> bool:
        """Return whether some machine might pay that: three quarters of the usual, to double."""
        return self._is_within(line, pay, Fraction(3, 4), 2)

    def expects(self, line: Line, pay: Pay) -> bool:
        """Return whether that is close to what these families do pay."""
        return bool(self.limits(line)) and self._is_within(line, pay, 0.85, 1.25)

    def is_for(self, bet: int, line: Line, number: Fraction) -> bool:
        """Return whether a number is what the line pays for that bet, and not for the other."""
        other = 1 if bet == FULL_BET else FULL_BET
        is_whole = not number % bet or number >= _JACKPOT  # a meter may stand at anything
        return (
            is_whole and self.expects(line, number / bet) and not self.expects(line, number / other)
        )

    def misfits(self, pays: Iterable[tuple[Line, Pay]]) -> set[int]:
        """Return the places of the pays that no machine would have."""
        return {at for at, (line, pay) in enumerate(pays) if not self.allows(line, pay)}

    def _is_within(self, line: Line, pay: Pay, low: float | Fraction, high: float) -> bool:
        least, most = self.limits(line) or (pay, pay)
        if line == ROYAL_FLUSH or least >= _JACKPOT:
            return min(low * least, _LEAST_JACKPOT) <= pay < _PAST_ANY_JACKPOT
        return low * least <= pay <= high * most


@cache
def _usual_pays(ids: tuple[str, ...]) -> UsualPays:
    return UsualPays(family for family in FAMILIES if family.id in ids or not ids)


def usual_pays(families: Iterable[Family] = ()) -> UsualPays:
    """Return the usual pays of these families, or else of all."""
    return _usual_pays(tuple(family.id for family in families))


def families_with(lines: Collection[Line]) -> list[Family]:
    """Return the families that have just these lines."""
    general = {deck: in_general_form(dict.fromkeys(lines, 1), deck) for deck in DECKS.values()}
    return [family for family in FAMILIES if general[family.deck].keys() == set(family.lines)]


def nearest_families(families: Sequence[Family], pays: Mapping[Line, Pay]) -> list[Family]:
    """Return the families in which the fewest of these pays would be strange."""

    def surprises(family: Family) -> int:
        general, usual = in_general_form(dict(pays), family.deck), usual_pays([family])
        return sum(not usual.expects(line, pay) for line, pay in general.items())

    fewest = min(map(surprises, families), default=0)
    return [family for family in families if surprises(family) == fewest]


def least_contradicted(readings: Sequence[T], misfits: Callable[[T], set[int]]) -> list[T]:
    """Return the readings left once any is struck out that has another's misfits and more.

    >>> least_contradicted(["a", "b", "c"], {"a": {1}, "b": {1, 2}, "c": {3}}.get)
    ['a', 'c']
    """
    found = [frozenset(misfits(reading)) for reading in readings]
    kinds = set(found)
    return [r for r, own in zip(readings, found, strict=True) if not any(k < own for k in kinds)]
