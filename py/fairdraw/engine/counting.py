"""The tally of the draws to each of a hand's 32 holds, by subset of the hand."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import repeat
from math import comb
from operator import add, mul

from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import KEY_OF_RANK, Key
from fairdraw.engine.subsets import exclude_discards
from fairdraw.engine.tallies import hand_tallies
from fairdraw.engine.totals import totals
from fairdraw.poker.cards import SUITS, Card, suit_of
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.paytable import PayTable


def from_whole_deck(hand: Sequence[Card], table: PayTable) -> list[Row]:
    """Look up the totals that every hand shares, then take out the hands with a discard."""
    known = totals(table)
    rows = [
        known.by_rank[key] + (len(suits) * known.flush_correction[key] if suits else 0)
        for key, suits in _subsets(hand, table.deck)
    ]
    exclude_discards(rows)
    return rows


def from_short_deck(hand: Sequence[Card], table: PayTable, dead: frozenset[Card]) -> list[Row]:
    """Totals for a deck with dead cards would serve one question, so count by rank directly."""
    deck, tallies = table.deck, hand_tallies(table)
    live = [card for card in range(deck.size) if card not in dead and card not in hand]
    held = {deck.rank(card) for card in hand}

    def counter(hands: dict[Key, Row], cards: list[Card]) -> Callable[[Key, int], Row]:
        return _draw_counter(hands, Counter(map(deck.rank, cards)), held)

    by_rank = counter(tallies.by_rank, live)
    by_suit = [
        counter(tallies.flush_correction, [c for c in live if suit in _flush_suits(c, deck)])
        for suit in range(len(SUITS))
    ]
    return [
        sum(count(key, 5 - subset.bit_count()) for count in (by_rank, *(by_suit[s] for s in suits)))
        for subset, (key, suits) in enumerate(_subsets(hand, deck))
    ]


def _flush_suits(card: Card, deck: Deck) -> set[int]:
    return set(range(len(SUITS))) if deck.rank(card) == WILD else {suit_of(card)}


def _subsets(hand: Sequence[Card], deck: Deck) -> Iterator[tuple[Key, set[int]]]:
    """Each subset's ranks, and the suits in which it could become a flush."""
    keys, suits = [0], [set(range(len(SUITS)))]
    for card in hand:
        rank_key, own = KEY_OF_RANK[deck.rank(card)], _flush_suits(card, deck)
        keys += [key + rank_key for key in keys]
        suits += [others & own for others in suits]
    return zip(keys, suits, strict=True)


def _draw_counter(
    hands: dict[Key, Row], stock: Counter[int], held: set[int]
) -> Callable[[Key, int], Row]:
    """A function that tallies every draw of some size, from `stock`, to the cards of a key.

    Holds differ only in the ranks of the hand, so they share the sums over all other ranks.
    """
    own = _draws({rank: left for rank, left in stock.items() if rank in held})
    other = _draws({rank: left for rank, left in stock.items() if rank not in held})

    @cache
    def with_other_ranks(key: Key, size: int) -> Row:
        finals = map(hands.__getitem__, map(add, other[size], repeat(key)))
        return sum(map(mul, other[size].values(), finals))

    return lambda key, size: sum(
        ways * with_other_ranks(key + more, size - taken)
        for taken in range(size + 1)
        for more, ways in own[taken].items()
    )


def _draws(stock: dict[int, int]) -> list[dict[Key, int]]:
    """By number of cards: the ranks that can be drawn, and in how many ways."""
    draws: list[dict[Key, int]] = [{0: 1}, {}, {}, {}, {}, {}]
    for rank, left in stock.items():
        for size in range(4, -1, -1):
            for taken in range(1, min(left, 5 - size) + 1):
                more, ways = taken * KEY_OF_RANK[rank], comb(left, taken)
                draws[size + taken] |= {key + more: ways * n for key, n in draws[size].items()}
    return draws
