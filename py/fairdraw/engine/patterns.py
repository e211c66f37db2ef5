"""The ways that suits can fall on a shape, with ways that differ only in suit names merged."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from fairdraw.engine.subsets import Subset
from fairdraw.poker.cards import SUITS

# A flush draw for each suit: that suit's own cards, and the wild cards.
Pattern = tuple[Subset, ...]

# For one suit, whether it has a card in each group.
_InGroups = tuple[bool, ...]


@cache
def suit_patterns(wilds: int, groups: tuple[int, ...]) -> dict[Pattern, int]:
    """Return each pattern, with how many ways to give the natural cards suits it stands for.

    Cards are numbered as `in_tie_order` sorts them: the wild cards, then group by group.

    >>> len(suit_patterns(0, (2, 1, 1, 1))), sum(suit_patterns(0, (2, 1, 1, 1)).values())
    (20, 384)
    """
    ways: Counter[tuple[_InGroups, ...]] = Counter()
    for by_group in product(*map(_choices_of_suits, groups)):
        by_suit = zip(*by_group, strict=True) if groups else [()] * len(SUITS)
        ways[tuple(sorted(by_suit, reverse=True))] += 1  # sorting forgets the suits' names
    return {_pattern(suits, wilds, groups): number for suits, number in ways.items()}


def _choices_of_suits(size: int) -> list[list[bool]]:
    """Each way to give a group its suits, as whether it has each suit."""
    return [[suit in chosen for suit in SUITS] for chosen in combinations(SUITS, size)]


def _pattern(suits: tuple[_InGroups, ...], wilds: int, groups: tuple[int, ...]) -> Pattern:
    wild_cards = (1 << wilds) - 1
    flush_draws = [wild_cards] * len(suits)
    place = wilds
    for group in range(len(groups)):
        for suit, in_groups in enumerate(suits):
            if in_groups[group]:
                flush_draws[suit] |= 1 << place
                place += 1
    return tuple(flush_draws)
