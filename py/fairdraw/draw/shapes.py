"""Every five-card hand with its suits left out, filed by shape: no pair, one pair and so on."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from fairdraw.draw.deck import WILD, Deck
from fairdraw.draw.lines import FinalHand, unsuited_hand

# How many cards of each rank, as one octal digit per rank. Adding keys puts cards together.
Key = int
KEY_OF_RANK: tuple[Key, ...] = tuple(8**rank for rank in range(WILD + 1))


class Shape(NamedTuple):
    """The three lists run in step, with an entry for each way to give the groups ranks."""

    wilds: int
    groups: tuple[int, ...]
    ranks: list[tuple[int, ...]]
    keys: list[Key]
    hands: list[FinalHand]

    @property
    def can_be_suited(self) -> bool:
        return self.groups[0] == 1


@cache
def shapes(deck: Deck) -> list[Shape]:
    return [
        _shape(wilds, groups, deck)
        for wilds in range(len(deck.wild_cards) + 1)
        for groups in _partitions(5 - wilds, largest=4)
    ]


def _partitions(cards: int, largest: int) -> Iterator[tuple[int, ...]]:
    if not cards:
        yield ()
    for size in range(1, min(cards, largest) + 1):
        yield from ((size, *rest) for rest in _partitions(cards - size, size))


def _shape(wilds: int, groups: tuple[int, ...], deck: Deck) -> Shape:
    ranks: list[tuple[int, ...]] = [()]
    keys = [wilds * KEY_OF_RANK[WILD]]
    for size, count in Counter(groups).items():
        fewer, ranks, keys = zip(ranks, keys, strict=True), [], []
        for taken, key in fewer:
            free = [rank for rank in reversed(deck.natural_ranks) if rank not in taken]
            free_keys = [size * KEY_OF_RANK[rank] for rank in free]
            ranks += [taken + more for more in combinations(free, count)]
            keys += [sum(more, key) for more in combinations(free_keys, count)]
    return Shape(wilds, groups, ranks, keys, [unsuited_hand(wilds, groups, r) for r in ranks])
