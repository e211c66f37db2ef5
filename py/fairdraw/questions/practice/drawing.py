"""The draw itself: the hand that a hold ends with, and the line that pays it."""

from collections.abc import Sequence
from functools import lru_cache

from fairdraw.engine.shapes import KEY_OF_RANK
from fairdraw.engine.subsets import Subset, cards_held
from fairdraw.poker.cards import Card, suit_of
from fairdraw.poker.decks import Deck
from fairdraw.poker.hands import final_hand
from fairdraw.poker.lines import NOTHING, category
from fairdraw.poker.paytable import Outcome, PayTable
from fairdraw.questions.practice.seeded import Hand

UNPAID = -1
_ANY_SUIT = 0b1111


def paying_lines(table: PayTable) -> list[Outcome]:
    """Return the table's lines that pay anything."""
    return [entry for entry in table.entries if entry.units]


def after_the_draw(hand: Hand, hold: Subset, coming: Hand) -> Hand:
    """Return the hand with its discards filled from left to right.

    >>> after_the_draw((1, 2, 3, 4, 5), 0b01010, (6, 7, 8, 9, 10))
    (6, 2, 7, 4, 8)
    """
    cards = iter(coming)
    return tuple(card if hold >> at & 1 else next(cards) for at, card in enumerate(hand))


def hand_name(hand: Hand, table: PayTable) -> str:
    """Return the line that pays a hand, or else what it is."""
    final = final_hand(hand, table.deck)
    paid = table.outcome(final)
    line = paid.line if paid.units else category(final)
    return "High card" if line == NOTHING else line.label


class MultiPlayDraw:
    """All the plays of one deal. A hundred make 3,200 hands, so those alike are judged once."""

    def __init__(self, hand: Hand, plays: Sequence[Hand], table: PayTable) -> None:
        self._hand, self._plays, self._table = hand, plays, table
        self._drawn = [[_summed(cards[:n], table.deck) for cards in plays] for n in range(6)]

    def lines(self, hold: Subset) -> list[int]:
        """Return each play's place among the `paying_lines`, or `UNPAID`."""
        held, known, found = cards_held(self._hand, hold), _known_lines(self._table), []
        held_ranks, held_suits = _summed(held, self._table.deck)
        for cards, (ranks, suits) in zip(self._plays, self._drawn[5 - len(held)], strict=True):
            key = held_ranks + ranks, held_suits & suits > 0
            if key not in known:
                known[key] = self._line_of((*held, *cards)[:5])
            found.append(known[key])
        return found

    def _line_of(self, hand: Hand) -> int:
        paid = self._table.outcome(final_hand(hand, self._table.deck))
        return paying_lines(self._table).index(paid) if paid.units else UNPAID


@lru_cache(maxsize=2)
def _known_lines(table: PayTable) -> dict[tuple[int, bool], int]:
    return {}


def _summed(cards: Sequence[Card], deck: Deck) -> tuple[int, int]:
    """A key for the ranks, and a bit for each suit that all the cards can be."""
    ranks, suits = 0, _ANY_SUIT
    for card in cards:
        ranks += KEY_OF_RANK[deck.rank(card)]
        if card not in deck.wild_cards:
            suits &= 1 << suit_of(card)
    return ranks, suits
