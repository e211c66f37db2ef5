"""Why one hold beats another, in a player's words. None of it needs a chart."""

from fractions import Fraction
from functools import lru_cache
from typing import TypedDict

from fairdraw.engine.subsets import Subset, cards_held
from fairdraw.odds import Hold
from fairdraw.poker.paytable import PayTable
from fairdraw.questions.practice.drawing import hand_name, paying_lines
from fairdraw.questions.practice.marking import HoldLosses
from fairdraw.questions.practice.seeded import Hand
from fairdraw.questions.practice.stakes import Stakes
from fairdraw.strategy.hold_codes import HoldCode, code_of
from fairdraw.strategy.hold_types import DrawTo, DrawType, Variant, hold_types_of
from fairdraw.strategy.words import describe
from fairdraw.wording import fixed, one_in

_SIZES = {3: "Three", 4: "Four"}
_DRAWS = {
    DrawTo.ROYAL: "a royal flush",
    DrawTo.STRAIGHT_FLUSH: "a straight flush",
    DrawTo.FLUSH: "a flush",
    DrawTo.STRAIGHT: "a straight",
}
_RARE = Fraction(1, 20)  # from here down, decimals would only crowd a phone
_MINOR = 5  # a second line that gains this many times less than the first is left out


class Difference(TypedDict):
    """How often each of two holds makes one line."""

    label: str
    yours: str
    better: str


class Contrast(TypedDict):
    cost: str
    lines: list[Difference]


def hold_name(hand: Hand, hold: Subset, table: PayTable) -> str:
    """Return any hold in a few words, however poor it is."""
    code = code_of(cards_held(hand, hold), table.deck)
    if code.size == 5:
        return f"All five: {hand_name(hand, table).lower()}"
    return _code_name(code, _variant_of(table))


def contrast(
    deal: HoldLosses, hold: Subset, better: Subset, table: PayTable, stakes: Stakes
) -> Contrast:
    """Return what a hold gives up, and the one or two lines from which the other gains most."""
    yours, other = deal.holds[hold], deal.holds[better]
    if yours.value >= other.value:
        return {"cost": "", "lines": []}

    def gain(name: str, units: int) -> int:
        more = other.paying.get(name, 0) * yours.draws - yours.paying.get(name, 0) * other.draws
        return units * more

    gains = [(gain(each.line.name, table.aim(each)), each.line) for each in paying_lines(table)]
    gains.sort(key=lambda each: -each[0])
    return {
        "cost": stakes.cost(other.value - yours.value),
        "lines": [
            {"label": n.label, "yours": _often(yours, n.name), "better": _often(other, n.name)}
            for own, n in gains[:2]
            if _MINOR * own >= gains[0][0]
        ],
    }


def _often(hold: Hold, line: str) -> str:
    chance = Fraction(hold.paying.get(line, 0), hold.draws)
    if chance in (0, 1):
        return "always" if chance else "never"
    return one_in(chance) if chance > _RARE else f"1 in {fixed(1 / chance, 0)}"


_variant_of = lru_cache(maxsize=2)(Variant.of)


@lru_cache(maxsize=4096)
def _code_name(code: HoldCode, variant: Variant) -> str:
    kind = next(iter(hold_types_of(code, variant)), None)
    if kind is None:
        is_paired = len(set(code.ranks)) < len(code.ranks)
        return "A pair with two other cards" if is_paired else f"{_SIZES[code.size]} odd cards"
    if not isinstance(kind, DrawType):
        return describe((kind,), variant)
    if kind.draw_to is DrawTo.STRAIGHT and kind.naturals == 4:
        return f"Four to {'an inside' if kind.gaps else 'an open-ended'} straight"
    return f"{_SIZES[code.size]} to {_DRAWS[kind.draw_to]}"
