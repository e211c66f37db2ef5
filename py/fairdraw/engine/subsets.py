"""The 32 subsets of five cards, as bit masks, and the rule that breaks ties between holds."""

from collections.abc import Sequence
from functools import cache

from fairdraw.poker.cards import SUITS, Card, suit_of
from fairdraw.poker.decks import WILD, Deck

Subset = int
ALL: Subset = 0b11111
SUBSETS = range(ALL + 1)


def places_in(subset: Subset) -> list[int]:
    """Return the places of a subset's cards.

    >>> places_in(0b01101)
    [0, 2, 3]
    """
    return [place for place in range(5) if subset & (1 << place)]


def cards_held(hand: Sequence[Card], hold: Subset) -> tuple[Card, ...]:
    """Return the cards of the hand that a hold keeps."""
    return tuple(hand[place] for place in places_in(hold))


def _preference(hold: Subset) -> tuple[bool, int, list[int]]:
    """Standing pat; failing that, drawing most; failing that, keeping the earlier cards."""
    return hold == ALL, -hold.bit_count(), [-place for place in places_in(hold)]


# The tie rule: of holds with equal value, the one later in this list is played.
BY_PREFERENCE = sorted(SUBSETS, key=_preference)


def in_tie_order(hand: Sequence[Card], deck: Deck) -> list[Card]:
    """Return the hand in the order that breaks ties between holds.

    That is wild cards, then larger groups, then higher ranks; within a rank, by the suit's other
    cards. It ignores the order of typing and the names of suits, so equivalent deals are played
    alike.
    """
    ranks = [deck.rank(card) for card in hand]
    order = {
        card: (rank >= WILD, ranks.count(rank) if rank < WILD else 0, rank)
        for card, rank in zip(hand, ranks, strict=True)
    }

    orders_in_suit: list[list[tuple[bool, int, int]]] = [[] for _ in SUITS]
    for card in sorted(hand, key=order.__getitem__, reverse=True):
        if card not in deck.wild_cards:
            orders_in_suit[suit_of(card)].append(order[card])

    return sorted(
        hand,
        key=lambda card: (order[card], orders_in_suit[suit_of(card)], card),
        reverse=True,
    )


@cache
def subsets_of(cards: Subset) -> list[Subset]:
    """Return every subset of these cards, from none to all."""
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
    """Each subset of `cards` with the same plus one card, taking the cards one at a time."""
    pairs = []
    for place in places_in(cards):
        card = 1 << place
        pairs += [(subset, subset | card) for subset in subsets_of(cards ^ card)]
    return pairs
