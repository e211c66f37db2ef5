"""The 32 subsets of five cards, as bit masks, and the rule that breaks ties between holds."""

from collections.abc import Sequence
from functools import cache

from fairdraw.poker.cards import Card, suit_of
from fairdraw.poker.decks import WILD, Deck

Subset = int
ALL: Subset = 0b11111
SUBSETS = range(ALL + 1)

# Of holds with equal value, the one later in this list is played: standing pat if that is among
# them, else the one that draws most, else the one with the earlier cards in tie order.
BY_PREFERENCE = sorted(
    SUBSETS, key=lambda held: (held == ALL, -held.bit_count(), f"{held:05b}"[::-1])
)


def in_tie_order(hand: Sequence[Card], deck: Deck) -> list[Card]:
    """Wild cards, then larger groups, then higher ranks; within a rank, by the suit's other cards.

    It ignores the order of typing and the names of suits, so equivalent deals are played alike.
    """
    ranks = [deck.rank(card) for card in hand]
    standing = [(rank == WILD, ranks.count(rank), rank) for rank in ranks]
    suits: list[list[tuple[bool, int, int]]] = [[], [], [], []]
    for place, card in sorted(zip(standing, hand, strict=True), reverse=True):
        if card not in deck.wild_cards:
            suits[suit_of(card)].append(place)
    order = {c: (place, suits[suit_of(c)], c) for place, c in zip(standing, hand, strict=True)}
    return sorted(hand, key=order.__getitem__, reverse=True)


@cache
def subsets_of(cards: Subset) -> list[Subset]:
    return [subset for subset in SUBSETS if subset & cards == subset]


def exclude_discards(totals: list[int], cards: Subset = ALL) -> None:
    """Turn totals of hands that contain each subset into totals that contain no more of `cards`.

    This is a Möbius transform: 80 subtractions for five cards.
    """
    for without, with_card in _one_card_apart(cards):
        totals[without] -= totals[with_card]


def weigh_totals(weights: list[int], cards: Subset = ALL) -> None:
    """The transpose of `exclude_discards`: weights on holds become weights on totals."""
    for without, with_card in _one_card_apart(cards):
        weights[with_card] -= weights[without]


@cache
def _one_card_apart(cards: Subset) -> list[tuple[Subset, Subset]]:
    bits = [1 << place for place in range(5) if cards >> place & 1]
    return [(subset, subset | bit) for bit in bits for subset in subsets_of(cards ^ bit)]
