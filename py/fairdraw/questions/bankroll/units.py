"""Switching a trip's length between hands, hours and coin-in."""

from fractions import Fraction
from math import ceil
from typing import Literal, TypedDict

from fairdraw.errors import Changes
from fairdraw.questions.bankroll.trip import COIN_IN, HANDS, HOURS, Trip, read_trip
from fairdraw.reading.options import PACE, Options, if_readable
from fairdraw.wording import trimmed

Unit = Literal["hands", "hours", "coin-in"]

# Nobody plans a trip of fewer hands than this, or of so many hours.
_DIVIDE = 100


class UnitEdit(TypedDict):
    """The page has moved this text to the new unit's option."""

    kind: Literal["unit"]
    was: Unit
    unit: Unit
    text: str


def convert_length(options: Options, edit: UnitEdit) -> Changes:
    """Return the trip's length in a new unit, unless its number was typed for that unit."""
    was, unit, text = edit["was"], edit["unit"], edit["text"]
    pace = if_readable(lambda: options[PACE])
    if not pace or options.typed.get(unit) != text:
        return {}
    trip = if_readable(lambda: read_trip(options.changed({unit: None})))
    hands, as_new = (_hands(options.changed({own: text}), own, trip) for own in (was, unit))
    if not hands or (as_new and (hands >= _DIVIDE * pace if was == "hours" else hands < _DIVIDE)):
        return {}
    if unit == "hours":
        lengths = (round(Fraction(hands, pace), places) for places in (2, 4, 6))
        return {unit: trimmed(next(each for each in lengths if round(each * pace) == hands), 6)}
    if unit == "hands":
        return {unit: f"{hands:,}"}
    return {unit: trimmed(hands * trip.stake, 2)} if trip else {}


def _hands(options: Options, unit: Unit, trip: Trip | None) -> int | None:
    def read() -> int | None:
        if unit == "coin-in":
            return ceil(options[COIN_IN].value / trip.stake) if trip else None
        return round(options[HOURS] * options[PACE]) if unit == "hours" else options[HANDS]

    return if_readable(read)
