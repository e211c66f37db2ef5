"""What each five-card hand adds to a count, under one pay table.

A tally is a row of lanes: the total pay, then a count for each outcome. Hands are tallied by rank
as if none were a flush, and a second table corrects for those that are.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from fairdraw.engine.lanes import Lanes, Row, first_lane, in_lane
from fairdraw.engine.shapes import Key, Shape, shapes
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import FinalHand, suited, unsuited_hands
from fairdraw.poker.paytable import Outcome, PayTable


class Tallies(NamedTuple):
    outcomes: list[Outcome]
    lanes: Lanes
    by_rank: dict[Key, Row]
    flush_correction: dict[Key, Row]


def units_in(tally: Row) -> int:
    return first_lane(tally)


@lru_cache(maxsize=4)
def hand_tallies(table: PayTable) -> Tallies:
    outcomes, tally = _by_kind(table)
    by_rank: dict[Key, Row] = {}
    correction: dict[Key, Row] = {}
    for shape, hands, kinds in _final_hands(table.deck):
        by_rank.update(zip(shape.keys, map(tally.__getitem__, hands), strict=True))
        if shape.can_be_suited:
            change = {hand: tally[suited(hand)] - tally[hand] for hand in kinds}
            correction.update(zip(shape.keys, map(change.__getitem__, hands), strict=True))
    return Tallies(outcomes, Lanes(1 + len(outcomes)), by_rank, correction)


def _by_kind(table: PayTable) -> tuple[list[Outcome], dict[FinalHand, Row]]:
    """The outcomes, in the order of their lanes, and the tally of one hand of each kind."""
    every_kind: set[FinalHand] = set()
    for shape, _, kinds in _final_hands(table.deck):
        every_kind.update(kinds, map(suited, kinds) if shape.can_be_suited else ())
    outcome_of = {hand: table.outcome(hand) for hand in every_kind}
    order = list(table.labels())
    outcomes = sorted(set(outcome_of.values()), key=lambda o: (order.index(o.name), -o.pay))
    rows = {outcome: outcome.pay + in_lane(lane, 1) for lane, outcome in enumerate(outcomes, 1)}
    return outcomes, {hand: rows[outcome] for hand, outcome in outcome_of.items()}


@cache
def _final_hands(deck: Deck) -> list[tuple[Shape, list[FinalHand], set[FinalHand]]]:
    """Each shape, the hand for each of its keys, and the few distinct kinds among those."""
    hands = [unsuited_hands(shape.wilds, shape.groups, shape.ranks) for shape in shapes(deck, 5)]
    return list(zip(shapes(deck, 5), hands, map(set, hands), strict=True))
