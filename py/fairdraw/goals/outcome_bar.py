"""The chance of each kind of final hand, as the parts of one bar."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypedDict

from fairdraw.poker.cards import rank_shown
from fairdraw.poker.lines import HandType, Line
from fairdraw.poker.rankings import Ranking
from fairdraw.wording import percent

# A label and a short one for each part of a bar, from the best. Rarer hands join the first.
_HIGH = {
    HandType.FOUR_OF_A_KIND: ("Four of a kind or better", "Quads"),
    HandType.FULL_HOUSE: ("Full house", "Full"),
    HandType.FLUSH: ("Flush", "Flush"),
    HandType.STRAIGHT: ("Straight", "Straight"),
    HandType.THREE_OF_A_KIND: ("Three of a kind", "Trips"),
    HandType.TWO_PAIR: ("Two pair", "2 pair"),
    HandType.PAIR: ("Pair", "Pair"),
    HandType.NOTHING: ("High card", "High card"),
}
_NO_LOW = ("Pair or worse", "Pair +")
_LOWEST_TOP = 4  # no five ranks have a lower place for their highest


class OutcomeShare(TypedDict):
    label: str
    short: str
    chance: str
    size: float
    shade: float  # from 0 for the best hands to 1 for the worst


def outcome_shares(weights: Mapping[Line, int], ranking: Ranking) -> list[OutcomeShare]:
    """Return the chance of each kind of hand, the best first."""
    merged: dict[tuple[float, str, str], int] = {}
    for line, weight in weights.items():
        part = _low_part(line, ranking) if ranking.is_low else _high_part(line)
        merged[part] = merged.get(part, 0) + weight
    total = sum(merged.values())
    return [
        {
            "label": label,
            "short": short,
            "chance": percent(Fraction(weight, total)),
            "size": round(weight / total, 4),
            "shade": round(shade, 2),
        }
        for (shade, label, short), weight in sorted(merged.items())
        if weight
    ]


def _high_part(line: Line) -> tuple[float, str, str]:
    hand_type = line.hand_type if line.hand_type in _HIGH else HandType.FOUR_OF_A_KIND
    return list(_HIGH).index(hand_type) / (len(_HIGH) - 1), *_HIGH[hand_type]


def _low_part(line: Line, ranking: Ranking) -> tuple[float, str, str]:
    if not line.ranks:
        return 1, *_NO_LOW
    [top] = line.ranks
    shade = (ranking.place[top] - _LOWEST_TOP) / (len(ranking.order) - _LOWEST_TOP)
    return shade, line.label, rank_shown(top)
