"""For any cards of a whole deck, a tally of all the five-card hands that contain them.

Adding each other card in turn to a set reaches every such hand once per card that the set lacks,
so the totals of four cards follow from those of five, and so on down.

Most hands tally like the rest of their shape. So each total is split in two: the usual part, which
is what it would be if every hand did, and a remainder. The usual part is summed once per shape,
and most remainders are zero.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import KEY_OF_RANK, Key, Shape, WildRanks, shapes
from fairdraw.engine.tallies import Tallies, hand_tallies
from fairdraw.poker.cards import SUITS
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable

# A set of cards whose total is not the usual one: its key, its groups' ranks and its remainder.
_Unusual = tuple[Key, tuple[int, ...], Row]

_SAMPLE_STEP = 16


def totals(table: PayTable) -> Tallies:
    """Return the totals of a pay table's hands."""
    return totals_of(hand_tallies(table))


@lru_cache(maxsize=4)
def totals_of(hands: Tallies) -> Tallies:
    """Return, by the key of up to five cards, the tally of all the hands that contain them."""
    return replace(
        hands,
        by_rank=_summed(hands.by_rank, hands.deck, copies=len(SUITS)),
        flush_correction=_summed(hands.flush_correction, hands.deck, copies=1),
    )


def _summed(hands: dict[Key, Row], deck: Deck, copies: int) -> dict[Key, Row]:
    """`copies` of each rank are in play: four in the deck, or one in a suit."""
    usual_total = _usual_totals(hands, deck, copies)
    summed = dict(hands)
    passed_down: dict[Key, Row] = defaultdict(int)

    for shape in _possible_shapes(deck, 5, copies):
        usual = usual_total(shape.wild_ranks, shape.groups)
        unusual = [
            (key, ranks, hands[key] - usual)
            for key, ranks in zip(shape.keys, shape.ranks, strict=True)
            if hands[key] != usual
        ]
        _pass_down(unusual, passed_down, shape, deck, copies)

    for lacking in range(1, 6):
        for shape in _possible_shapes(deck, 5 - lacking, copies):
            usual = usual_total(shape.wild_ranks, shape.groups)
            unusual = [
                (key, ranks, passed_down[key] // lacking)
                for key, ranks in zip(shape.keys, shape.ranks, strict=True)
                if key in passed_down
            ]
            summed.update(dict.fromkeys(shape.keys, usual))
            for key, _, remainder in unusual:
                summed[key] = usual + remainder
            _pass_down(unusual, passed_down, shape, deck, copies)
    return summed


def _possible_shapes(deck: Deck, cards: int, copies: int) -> list[Shape]:
    return [shape for shape in shapes(deck, cards) if max(shape.groups, default=0) <= copies]


def _commonest_tally(shape: Shape, hands: dict[Key, Row]) -> Row:
    """Any tally would give the same totals. A common one is quicker, and a sample finds one."""
    sample = Counter(hands[key] for key in shape.keys[::_SAMPLE_STEP])
    return max(sample, key=sample.__getitem__)


def _usual_totals(
    hands: dict[Key, Row], deck: Deck, copies: int
) -> Callable[[WildRanks, tuple[int, ...]], Row]:
    """A function from a shape's wild cards and groups to the usual part of its totals."""
    commonest = {
        (shape.wild_ranks, shape.groups): _commonest_tally(shape, hands)
        for shape in _possible_shapes(deck, 5, copies)
    }

    @cache
    def usual_total(wilds: WildRanks, groups: tuple[int, ...]) -> Row:
        lacking = 5 - len(wilds) - sum(groups)
        if not lacking:
            return commonest[wilds, groups]

        # The next card is of a new rank, or is wild, or joins one of the groups.
        new_ranks = len(deck.natural_ranks) - len(groups)
        total = new_ranks * copies * usual_total(wilds, (*groups, 1))
        for rank, cards in deck.wild_kinds.items():
            if left := len(cards) - wilds.count(rank):
                total += left * usual_total(tuple(sorted((*wilds, rank), reverse=True)), groups)
        for group, size in enumerate(groups):
            if size < copies:
                total += (copies - size) * usual_total(wilds, _grown(groups, group))
        return total // lacking

    return usual_total


def _grown(groups: tuple[int, ...], group: int) -> tuple[int, ...]:
    """
    >>> _grown((2, 1, 1), 2)
    (2, 2, 1)
    """
    sizes = list(groups)
    sizes[group] += 1
    return tuple(sorted(sizes, reverse=True))


def _pass_down(
    unusual: list[_Unusual], passed_down: dict[Key, Row], shape: Shape, deck: Deck, copies: int
) -> None:
    """Credit each set's remainder to the sets one card smaller, once per card that could join."""
    for size in set(shape.groups):
        ways = copies - (size - 1)
        groups = [group for group, its_size in enumerate(shape.groups) if its_size == size]
        for key, ranks, remainder in unusual:
            credit = ways * remainder
            for group in groups:
                passed_down[key - KEY_OF_RANK[ranks[group]]] += credit
    for rank in set(shape.wild_ranks):
        ways = len(deck.wild_kinds[rank]) - (shape.wild_ranks.count(rank) - 1)
        for key, _, remainder in unusual:
            passed_down[key - KEY_OF_RANK[rank]] += ways * remainder
