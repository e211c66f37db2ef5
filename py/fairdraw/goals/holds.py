"""Holds in words, for every question that ranks them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypedDict

from fairdraw.engine.holds import House
from fairdraw.payloads import Piece, Text
from fairdraw.poker.cards import codes
from fairdraw.wording import counted, listed_pieces

NUMBER_WORDS = ("none", "one", "two", "three", "four", "five")


class HoldBar(TypedDict):
    cards: Sequence[str]
    best: bool
    size: float  # as a share of the best hold's value


def held(cards: Sequence[str], none: str = "nothing") -> Piece:
    """Return some kept cards as a piece of a sentence."""
    return {"cards": cards} if cards else none


def hold_bars(holds: Sequence[tuple[Sequence[str], Fraction]]) -> list[HoldBar]:
    """Return a bar for each hold, given its cards and its value, the best first."""
    best = holds[0][1]
    return [
        {"cards": cards, "best": value == best, "size": round(float(value) / float(best or 1), 3)}
        for cards, value in holds
    ]


def places(values: Sequence[Fraction]) -> list[str]:
    """Return the rank of each of some falling values. Equal ones share a rank, and are marked.

    >>> places([Fraction(2), Fraction(2), Fraction(1)])
    ['1=', '1=', '3']
    """
    numbers = [1]
    for at in range(1, len(values)):
        numbers.append(numbers[-1] if values[at] == values[at - 1] else at + 1)
    return [f"{number}=" if numbers.count(number) > 1 else str(number) for number in numbers]


def tie_note(best: Sequence[Sequence[str]]) -> list[Piece]:
    """Return a sentence on the holds that are as good as the first."""
    others = [held(cards) for cards in best[1:]]
    if len(others) > 3:
        others[2:] = [f"{len(others) - 2} more"]
    names = listed_pieces(others, "or")
    return [f"{len(best)} holds tie for best: holding ", *names, " is exactly as good."]


def house_rules(house: House, unseen: int) -> Iterator[Text]:
    """Yield a note on the dead cards and one on the limit, where there are any."""
    dead, max_discards, four_with_ace = house
    if dead:
        cards = codes(sorted(dead, reverse=True))
        yield ["Out of the deck: ", {"cards": cards}, f", which leaves {unseen} cards."]
    if max_discards < 5:
        ace = ", or four to an ace" if four_with_ace and max_discards < 4 else ""
        limit = f"at most {counted(max_discards, 'discard')}" if max_discards else "no discards"
        yield f"The house allows {limit}{ace}."
