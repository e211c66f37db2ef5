"""All the deals of one shape, laid out with a lane for each choice of ranks.

A deal's five places hold the wild cards first, then the groups in order. Within one lane, a
subset of those places has one key; across the lanes, it has a list of keys.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from math import comb, prod

from fairdraw.engine.lanes import Lanes, Row
from fairdraw.engine.patterns import suit_patterns
from fairdraw.engine.shapes import KEY_OF_RANK, Key, Shape, shapes
from fairdraw.engine.subsets import SUBSETS, Subset, places_in
from fairdraw.poker.decks import Deck

# A subset named by the group of each card in it: (0, 2) is a card of the first group and one of the
# third. Subsets that differ only in which card of a pair they hold are then one, with one key.
# A wild card's group is minus its rank.
GroupSubset = tuple[int, ...]


class Deals:
    """Nothing here depends on the pays, so one layout serves every table for its deck."""

    def __init__(self, shape: Shape, deck: Deck) -> None:
        self.shape = shape
        self.lanes = Lanes(len(shape.keys))
        self.wild_cards: Subset = (1 << shape.wilds) - 1

        # Each pattern, with how many deals it stands for in every lane.
        kinds = deck.wild_kinds.items()
        wild_ways = prod(comb(len(cards), shape.wild_ranks.count(rank)) for rank, cards in kinds)
        patterns = suit_patterns(shape.wilds, shape.groups)
        self.patterns = {pattern: ways * wild_ways for pattern, ways in patterns.items()}

        self._groups_of = _group_subsets(shape)
        self._keys_by_groups: dict[GroupSubset, list[Key]] = {(): [0] * len(shape.keys)}

    def lay_out(self) -> None:
        """Work out every subset's keys at once. Otherwise each waits until it is needed."""
        for groups in self._groups_of:
            self._keys(groups)

    def keys_of(self, subset: Subset) -> list[Key]:
        """Return a subset's key in each lane."""
        return self._keys(self._groups_of[subset])

    def gatherer(self, numbers: Mapping[Key, int]) -> Callable[[Subset], Row]:
        """Return a function from a subset to a row: in each lane, the number for its key."""

        @cache
        def row_of(groups: GroupSubset) -> Row:
            return self.lanes.pack([numbers[key] for key in self._keys(groups)])

        return lambda subset: row_of(self._groups_of[subset])

    def scatter(self, rows: list[Row], numbers: dict[Key, int]) -> None:
        """The reverse of gathering: add each lane of each subset's row to its key's number."""
        by_groups: dict[GroupSubset, Row] = defaultdict(int)
        for groups, row in zip(self._groups_of, rows, strict=True):
            by_groups[groups] += row
        for groups, row in by_groups.items():
            if row:
                for key, number in zip(self._keys(groups), self.lanes.unpack(row), strict=True):
                    if number:
                        numbers[key] += number

    def _keys(self, groups: GroupSubset) -> list[Key]:
        """Return the key of those cards in each lane."""
        if groups not in self._keys_by_groups:
            if len(groups) == 1:
                keys = self._keys_of_one_card(groups[0])
            else:
                pairs = zip(self._keys(groups[:-1]), self._keys(groups[-1:]), strict=True)
                keys = [others + last for others, last in pairs]
            self._keys_by_groups[groups] = keys
        return self._keys_by_groups[groups]

    def _keys_of_one_card(self, group: int) -> list[Key]:
        if group < 0:
            return [KEY_OF_RANK[-group]] * len(self.shape.keys)
        return [KEY_OF_RANK[ranks[group]] for ranks in self.shape.ranks]


def _group_subsets(shape: Shape) -> list[GroupSubset]:
    """Return each of the 32 subsets, named by its cards' groups."""
    group_at = [-rank for rank in shape.wild_ranks]
    for group, size in enumerate(shape.groups):
        group_at += [group] * size
    return [tuple(group_at[place] for place in places_in(subset)) for subset in SUBSETS]


@lru_cache(maxsize=2)
def all_deals(deck: Deck) -> list[Deals]:
    """Return the deck's deals, laid out shape by shape."""
    return [Deals(shape, deck) for shape in shapes(deck, 5)]
