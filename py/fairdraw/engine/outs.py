"""The cards that win, for a hold that draws one."""

from collections.abc import Collection, Sequence
from functools import cache

from fairdraw.engine.shapes import KEY_OF_RANK
from fairdraw.engine.tallies import Tallies, units_in
from fairdraw.poker.cards import CODES, Card, suit_of
from fairdraw.poker.decks import WILD, Deck


def winning_cards(kept: Sequence[Card], seen: Collection[Card], known: Tallies) -> tuple[str, ...]:
    """Return the unseen cards that make four kept cards a paying hand, the highest first."""
    deck, suits = known.deck, {suit_of(card) for card in kept if card not in known.deck.wild_cards}
    key = sum(KEY_OF_RANK[deck.rank(card)] for card in kept)
    winning: list[Card] = []
    for rank, cards in _cards_by_rank(deck).items():
        whole = key + KEY_OF_RANK[rank]
        plain = units_in(known.by_rank.get(whole, 0))
        if len(suits) > 1:
            winning += cards if plain else ()
        else:
            suited = plain + units_in(known.flush_correction.get(whole, 0))
            winning += [
                card
                for card in cards
                if (suited if rank >= WILD or suits <= {suit_of(card)} else plain)
            ]
    return tuple([CODES[card] for card in sorted(winning, reverse=True) if card not in seen])


@cache
def _cards_by_rank(deck: Deck) -> dict[int, list[Card]]:
    by_rank: dict[int, list[Card]] = {}
    for card in range(deck.size):
        by_rank.setdefault(deck.rank(card), []).append(card)
    return by_rank
