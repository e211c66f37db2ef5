"""For any cards of a whole deck, a tally of all the five-card hands that contain them.

Adding each other card in turn to a set reaches every such hand once per card that the set lacks,
so the totals of four cards follow from those of five, and so on down. Most hands tally like the
rest of their shape, so that usual part is summed once per shape and only the remainder per hand.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache

from fairdraw.engine.lanes import Row
from fairdraw.engine.shapes import KEY_OF_RANK, Key, Shape, shapes
from fairdraw.engine.tallies import Tallies, hand_tallies
from fairdraw.poker.cards import SUITS
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.paytable import PayTable

Usual = Callable[[int, tuple[int, ...]], Row]  # by the number of wild cards and the groups


@lru_cache(maxsize=4)
def totals(table: PayTable) -> Tallies:
    hands = hand_tallies(table)
    return hands._replace(
        by_rank=_summed(hands.by_rank, table.deck, copies=len(SUITS)),
        flush_correction=_summed(hands.flush_correction, table.deck, copies=1),
    )


def _summed(hands: dict[Key, Row], deck: Deck, copies: int) -> dict[Key, Row]:
    """`copies` of each rank are in play: four in the deck, or one in a suit."""
    possible = [
        [shape for shape in shapes(deck, size) if max(shape.groups, default=0) <= copies]
        for size in range(6)
    ]
    # Any hand would do. Ranks run from high to low, so this is low and, like most, no straight.
    typical = {(s.wilds, s.groups): hands[s.keys[len(s.keys) * 3 // 4]] for s in possible[5]}
    usual = _usual_totals(typical, deck, copies)
    summed = dict(hands)
    passed_down: dict[Key, Row] = defaultdict(int)
    for size in range(5, -1, -1):
        for shape in possible[size]:
            base = usual(shape.wilds, shape.groups)
            sets = zip(shape.keys, shape.ranks, strict=True)
            if size == 5:
                unusual = [(k, r, hands[k] - base) for k, r in sets if hands[k] != base]
            else:
                unusual = [
                    (k, r, passed_down[k] // (5 - size)) for k, r in sets if k in passed_down
                ]
                summed |= dict.fromkeys(shape.keys, base)
                summed |= {key: base + remainder for key, _, remainder in unusual}
            _pass_down(shape, unusual, passed_down, copies, len(deck.wild_cards))
    return summed


def _usual_totals(
    typical: dict[tuple[int, tuple[int, ...]], Row], deck: Deck, copies: int
) -> Usual:
    """What the totals would be if every hand were typical of its shape."""

    @cache
    def usual(wilds: int, groups: tuple[int, ...]) -> Row:
        lacking = 5 - wilds - sum(groups)
        if not lacking:
            return typical[wilds, groups]
        new_ranks = len(deck.natural_ranks) - len(groups)
        total = new_ranks * copies * usual(wilds, (*groups, 1))
        if wilds_left := len(deck.wild_cards) - wilds:
            total += wilds_left * usual(wilds + 1, groups)
        for at, size in enumerate(groups):
            if size < copies:
                larger = sorted((*groups[:at], size + 1, *groups[at + 1 :]), reverse=True)
                total += (copies - size) * usual(wilds, tuple(larger))
        return total // lacking

    return usual


def _pass_down(
    shape: Shape,
    unusual: list[tuple[Key, tuple[int, ...], Row]],
    passed_down: dict[Key, Row],
    copies: int,
    wild_cards: int,
) -> None:
    """Credit each set's remainder to the sets one card smaller, once per card that could join."""
    for group, size in enumerate(shape.groups):
        ways = copies - size + 1
        for key, ranks, remainder in unusual:
            passed_down[key - KEY_OF_RANK[ranks[group]]] += ways * remainder
    for key, _, remainder in unusual if shape.wilds else ():
        passed_down[key - KEY_OF_RANK[WILD]] += (wild_cards - shape.wilds + 1) * remainder
