"""Every set of cards with its suits left out, filed by shape: no pair, one pair and so on."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, repeat
from typing import NamedTuple

from fairdraw.poker.cards import Card
from fairdraw.poker.decks import MOST_WILD_KINDS, WILD, Deck

# How many cards of each rank, as one base-5 digit per rank. Adding keys puts cards together.
Key = int
KEY_OF_RANK: tuple[Key, ...] = tuple(5**rank for rank in range(WILD + MOST_WILD_KINDS))

# The rank of each wild card among some cards, the highest first.
WildRanks = tuple[int, ...]


class Shape(NamedTuple):
    """The two lists run in step, with an entry for each way to give the groups ranks."""

    wild_ranks: WildRanks
    groups: tuple[int, ...]
    ranks: list[tuple[int, ...]]
    keys: list[Key]

    @property
    def wilds(self) -> int:
        """Return the number of wild cards."""
        return len(self.wild_ranks)

    @property
    def can_be_suited(self) -> bool:
        """Return whether the natural cards are all of different ranks."""
        return not self.groups or self.groups[0] == 1

    def cards(self, ranks: tuple[int, ...]) -> list[int]:
        """Return the rank of each natural card, given those of the groups."""
        return [rank for rank, size in zip(ranks, self.groups, strict=True) for _ in range(size)]

    def wild_cards(self, deck: Deck) -> list[Card]:
        """Return a card of the deck for each of the wild ranks."""
        left = {rank: list(cards) for rank, cards in deck.wild_kinds.items()}
        return [left[rank].pop() for rank in self.wild_ranks]


@cache
def shapes(deck: Deck, cards: int) -> list[Shape]:
    """Return every shape that this many cards of the deck can have."""
    return [
        _shape(wild_ranks, groups, deck)
        for wilds in range(cards + 1)
        for wild_ranks in wild_choices(deck, wilds)
        for groups in _partitions(cards - wilds, largest=4)
    ]


@cache
def wild_choices(deck: Deck, wilds: int) -> list[WildRanks]:
    """Return the different ways to have this many of the deck's wild cards.

    >>> from fairdraw.poker.decks import DEUCES, DEUCES_AND_JOKER
    >>> wild_choices(DEUCES, 2), wild_choices(DEUCES_AND_JOKER, 2)
    ([(13, 13)], [(14, 13), (13, 13)])
    """
    ranks = sorted(map(deck.rank, deck.wild_cards), reverse=True)
    return list(dict.fromkeys(combinations(ranks, wilds)))


def _partitions(cards: int, largest: int) -> Iterator[tuple[int, ...]]:
    """
    >>> list(_partitions(4, largest=3))
    [(1, 1, 1, 1), (2, 1, 1), (2, 2), (3, 1)]
    """
    if not cards:
        yield ()
    for size in range(1, min(cards, largest) + 1):
        yield from ((size, *rest) for rest in _partitions(cards - size, size))


def _shape(wild_ranks: WildRanks, groups: tuple[int, ...], deck: Deck) -> Shape:
    ranks, keys = _choices(groups, deck.natural_ranks)
    wild_key = sum(KEY_OF_RANK[rank] for rank in wild_ranks)
    return Shape(wild_ranks, groups, ranks, [key + wild_key for key in keys] if wild_key else keys)


@cache
def _choices(groups: tuple[int, ...], available: range) -> tuple[list[tuple[int, ...]], list[Key]]:
    """Ranks for the groups, high to low among groups of one size, and the key of each choice."""
    if not groups:
        return [()], [0]
    # Choose for the larger groups, then choose the smallest together from the ranks left.
    size = groups[-1]
    count = groups.count(size)
    larger_ranks, larger_keys = _choices(groups[:-count], available)
    ranks: list[tuple[int, ...]] = []
    keys: list[Key] = []
    for taken, key in zip(larger_ranks, larger_keys, strict=True):
        free = [rank for rank in reversed(available) if rank not in taken]
        free_keys = [size * KEY_OF_RANK[rank] for rank in free]
        ranks += [taken + more for more in combinations(free, count)]
        keys += map(sum, combinations(free_keys, count), repeat(key))  # each sum starts at `key`
    return ranks, keys
