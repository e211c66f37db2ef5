"""The tally of the draws to each of a hand's 32 holds, by subset of the hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import repeat
from math import comb
from operator import add, mul

from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import KEY_OF_RANK, Key
from fairdraw.engine.subsets import exclude_discards
from fairdraw.engine.tallies import Tallies
from fairdraw.engine.totals import totals_of
from fairdraw.poker.cards import SUITS, Card, suit_of
from fairdraw.poker.decks import Deck

_EVERY_SUIT = frozenset(range(len(SUITS)))


def from_whole_deck(hand: Sequence[Card], tallies: Tallies) -> list[Row]:
    """Return each hold's tally: the totals that all hands share, less the hands with a discard."""
    known = totals_of(tallies)
    rows = []
    for key, suits in _keys_and_suits(hand, tallies.deck):
        total = known.by_rank[key]
        if suits:
            total += len(suits) * known.flush_correction[key]
        rows.append(total)
    exclude_discards(rows)
    return rows


def from_short_deck(hand: Sequence[Card], tallies: Tallies, dead: frozenset[Card]) -> list[Row]:
    """Return each hold's tally when some cards are dead.

    Totals for such a deck would serve one question, so this counts by rank directly.
    """
    deck = tallies.deck
    live = [card for card in range(deck.size) if card not in dead and card not in hand]
    dealt_ranks = {deck.rank(card) for card in hand}

    whole_stock = _Stock(map(deck.rank, live), dealt_ranks, tallies.by_rank)
    stock_in_suit = []
    for suit in range(len(SUITS)):
        ranks = [deck.rank(card) for card in live if suit in _flush_suits(card, deck)]
        stock_in_suit.append(_Stock(ranks, dealt_ranks, tallies.flush_correction))

    rows = []
    for hold, (key, suits) in enumerate(_keys_and_suits(hand, deck)):
        drawn = 5 - hold.bit_count()
        tally = whole_stock.tally(key, drawn)
        for suit in suits:
            tally += stock_in_suit[suit].tally(key, drawn)
        rows.append(tally)
    return rows


def _flush_suits(card: Card, deck: Deck) -> frozenset[int]:
    return _EVERY_SUIT if card in deck.wild_cards else frozenset([suit_of(card)])


def _keys_and_suits(hand: Sequence[Card], deck: Deck) -> list[tuple[Key, frozenset[int]]]:
    """For each subset, its key and the suits in which it could become a flush."""
    subsets = [(0, _EVERY_SUIT)]
    for card in hand:  # the subsets with this card come after all those without it
        own_key, own_suits = KEY_OF_RANK[deck.rank(card)], _flush_suits(card, deck)
        subsets += [(key + own_key, suits & own_suits) for key, suits in subsets]
    return subsets


class _Stock:
    """Cards to draw from, known by rank alone.

    Holds differ only in the ranks that were dealt, so they share the sums over all other ranks.
    """

    def __init__(self, ranks: Iterable[int], dealt_ranks: set[int], hands: dict[Key, Row]) -> None:
        left = Counter(ranks)
        self._dealt_draws = _draws({rank: left[rank] for rank in left if rank in dealt_ranks})
        self._other_draws = _draws({rank: left[rank] for rank in left if rank not in dealt_ranks})
        self._hands = hands
        self._sums: dict[Key, Row] = {}

    def tally(self, held: Key, drawn: int) -> Row:
        """The tally of every draw of `drawn` cards to the cards held."""
        tally = 0
        for of_dealt_ranks in range(drawn + 1):
            for key, ways in self._dealt_draws[of_dealt_ranks].items():
                tally += ways * self._with_other_ranks(held + key, drawn - of_dealt_ranks)
        return tally

    def _with_other_ranks(self, key: Key, lacking: int) -> Row:
        if key not in self._sums:
            # The sum of ways × tally over the draws, in maps because it is the innermost loop.
            draws = self._other_draws[lacking]
            final_keys = map(add, draws.keys(), repeat(key))
            tallies = map(self._hands.__getitem__, final_keys)
            self._sums[key] = sum(map(mul, draws.values(), tallies))
        return self._sums[key]


def _draws(left_by_rank: dict[int, int]) -> list[dict[Key, int]]:
    """By number of cards: the keys that can be drawn, and in how many ways.

    >>> _draws({0: 3, 1: 1})[2]  # two deuces of three, or a deuce and the three
    {2: 3, 6: 3}
    """
    draws: list[dict[Key, int]] = [{0: 1}, {}, {}, {}, {}, {}]
    for rank, left in left_by_rank.items():
        for size in reversed(range(5)):  # the largest first, so that no draw takes a rank twice
            for taken in range(1, min(left, 5 - size) + 1):
                more, choices = taken * KEY_OF_RANK[rank], comb(left, taken)
                larger = {key + more: ways * choices for key, ways in draws[size].items()}
                draws[size + taken].update(larger)
    return draws
