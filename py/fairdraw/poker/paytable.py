"""What a final hand is paid. A target is a pay table of ones."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import CATEGORIES, FinalHand, Line, strongest_first

# Pays are whole numbers of ten-thousandths of a coin. These two limits keep every total in a lane.
COIN = 10_000
MAX_PAY = 1_000_000 * COIN

NOTHING = "nothing"


class Outcome(NamedTuple):
    """What draws are counted under."""

    name: str
    pay: int


class PayTable(NamedTuple):
    deck: Deck
    pays: tuple[tuple[Line, int], ...]  # the strongest line first
    by_category: bool = False  # count draws by what they are, not by the line that pays them

    @classmethod
    def of(cls, deck: Deck, pays: Mapping[Line, int]) -> "PayTable":
        return cls(deck, tuple((line, pays[line]) for line in strongest_first(pays)))

    def outcome(self, hand: FinalHand) -> Outcome:
        """A hand is paid once: by its highest-paying line, the stronger where two pay alike."""
        name, best = NOTHING, -1
        for line, pay in self.pays:
            if pay > best and line.made_by(hand):
                name, best = line.name, pay
        return Outcome(category(hand) if self.by_category else name, max(best, 0))

    def labels(self) -> dict[str, str]:
        """The name and label of each outcome, the strongest first."""
        lines = CATEGORIES if self.by_category else [line for line, _ in self.pays]
        return {line.name: line.label for line in lines} | {NOTHING: "Nothing"}


def category(hand: FinalHand) -> str:
    for line in CATEGORIES:
        if line.made_by(hand):
            return line.name
    return NOTHING


def in_coins(pay: int) -> Fraction:
    return Fraction(pay, COIN)
