"""All the deals of one shape, laid out with a lane for each choice of ranks."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import comb
from operator import add

from fairdraw.engine.lanes import Lanes, Row
from fairdraw.engine.patterns import suit_patterns
from fairdraw.engine.shapes import KEY_OF_RANK, Key, Shape, shapes
from fairdraw.engine.subsets import SUBSETS, Subset
from fairdraw.poker.decks import WILD, Deck


class Deals:
    """Nothing here depends on the pays, so one layout serves every table for its deck."""

    def __init__(self, shape: Shape, deck: Deck) -> None:
        self.lanes = Lanes(len(shape.keys))
        self.wild_cards: Subset = (1 << shape.wilds) - 1
        wild_ways = comb(len(deck.wild_cards), shape.wilds)
        patterns = suit_patterns(shape.wilds, shape.groups)
        self.patterns = {pattern: ways * wild_ways for pattern, ways in patterns.items()}
        self.flush_draws = {cards for pattern in patterns for cards in pattern}
        self.work = len(shape.keys) * (len(patterns) + len(SUBSETS))

        # Subsets that differ only in which card of a rank they hold share a column of keys.
        group_keys = [
            [KEY_OF_RANK[rank] for rank in ranks] for ranks in zip(*shape.ranks, strict=True)
        ]
        group_keys.insert(0, [KEY_OF_RANK[WILD]] * len(shape.keys))
        self._keys: dict[tuple[int, ...], list[Key]] = {(): [0] * len(shape.keys)}
        self._columns: list[tuple[int, ...]] = [()]
        for group, size in enumerate((shape.wilds, *shape.groups)):
            for _ in range(size):
                for column in self._columns.copy():
                    self._columns.append(larger := (*column, group))
                    if larger not in self._keys:
                        self._keys[larger] = list(map(add, self._keys[column], group_keys[group]))

    def gather(self, totals: Mapping[Key, int], subsets: set[Subset]) -> list[Row]:
        """For each of `subsets`, a row of its totals in every deal. Other rows are zero."""
        rows = {
            column: self.lanes.pack(list(map(totals.__getitem__, self._keys[column])))
            for column in {self._columns[subset] for subset in subsets}
        }
        return [rows.get(column, 0) for column in self._columns]

    def scatter(self, rows: list[Row], weights: dict[Key, int]) -> None:
        """The reverse of `gather`: add each lane of each subset's row to the weight of its key."""
        merged: dict[tuple[int, ...], Row] = defaultdict(int)
        for column, row in zip(self._columns, rows, strict=True):
            merged[column] += row
        for column, row in merged.items():
            if row:
                for key, weight in zip(self._keys[column], self.lanes.unpack(row), strict=True):
                    if weight:
                        weights[key] += weight


@lru_cache(maxsize=1)
def all_deals(deck: Deck) -> list[Deals]:
    return [Deals(shape, deck) for shape in shapes(deck, 5)]
