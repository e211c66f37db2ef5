"""The ways that suits can fall on a shape, with ways that differ only in suit names merged."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from fairdraw.engine.subsets import Subset

# The cards that could go into a flush of each suit: that suit's own, and the wild cards.
Pattern = tuple[Subset, ...]


@cache
def suit_patterns(wilds: int, groups: tuple[int, ...]) -> dict[Pattern, int]:
    """Each pattern, with the number of ways to give the natural cards suits that it stands for.

    Cards are numbered as `in_tie_order` sorts them: the wild cards, then group by group.

    >>> len(suit_patterns(0, (2, 1, 1, 1))), sum(suit_patterns(0, (2, 1, 1, 1)).values())
    (20, 384)
    """
    suits_by_group = [
        [[suit in chosen for suit in range(4)] for chosen in combinations(range(4), size)]
        for size in groups
    ]
    classes = Counter(
        tuple(sorted(zip(*choice, strict=True), reverse=True))
        for choice in product(*suits_by_group)
    )
    return {_pattern(suits, wilds, groups): ways for suits, ways in classes.items()}


def _pattern(suits: tuple[tuple[bool, ...], ...], wilds: int, groups: tuple[int, ...]) -> Pattern:
    """`suits` says, for each suit, whether it has a card in each group."""
    pattern = [(1 << wilds) - 1] * len(suits)
    card = wilds
    for group in range(len(groups)):
        for suit, in_group in enumerate(suits):
            if in_group[group]:
                pattern[suit] |= 1 << card
                card += 1
    return tuple(pattern)
