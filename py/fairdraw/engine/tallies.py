"""What each five-card hand adds to a count, under one pay table.

A tally is a row of lanes: the units aimed at, which are usually those paid, then a count for each
outcome. Hands are tallied by rank as if none were a flush, and a second table corrects for those
that are.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from fairdraw.engine.lanes import Lanes, Row, first_lane, in_lane
from fairdraw.engine.shapes import Key, Shape, shapes
from fairdraw.poker.decks import Deck
from fairdraw.poker.hands import FinalHand, suited, unsuited_hands, with_the_bug, with_wild_cards
from fairdraw.poker.paytable import Outcome, PayTable, Units


@dataclass(frozen=True, eq=False)
class Tallies:
    deck: Deck
    outcomes: list[Outcome]  # in the order of their lanes
    lanes: Lanes
    by_rank: dict[Key, Row]
    flush_correction: dict[Key, Row]


class _ShapeHands(NamedTuple):
    shape: Shape
    hands: list[FinalHand]  # the few that differ
    numbers: list[int]  # for each of the shape's keys, which of those it makes


def units_in(tally: Row) -> Units:
    """Return the units that a tally's hands are paid in all."""
    return first_lane(tally)


@lru_cache(maxsize=4)
def hand_tallies(table: PayTable) -> Tallies:
    """Return the tally of each five-card hand, by its key."""
    outcomes, tally_of = _tally_of_each_hand(table)
    by_rank: dict[Key, Row] = {}
    flush_correction: dict[Key, Row] = {}
    for shape, hands, numbers in _final_hands(table.deck):
        tallies = [tally_of[hand] for hand in hands]
        by_rank.update(zip(shape.keys, [tallies[number] for number in numbers], strict=True))
        if shape.can_be_suited:
            corrections = [tally_of[suited(hand)] - tally_of[hand] for hand in hands]
            by_key = [corrections[number] for number in numbers]
            flush_correction.update(zip(shape.keys, by_key, strict=True))
    return Tallies(table.deck, outcomes, Lanes(1 + len(outcomes)), by_rank, flush_correction)


@lru_cache(maxsize=4)
def flushes_never_hurt(table: PayTable) -> bool:
    """Return whether every hand is worth at least as much suited. Only odd aims make it false."""
    hands = _every_hand(table.deck) if table.aims else []
    worth = {hand: table.aim(table.outcome(hand)) for hand in hands}
    return all(worth.get(suited(hand), own) >= own for hand, own in worth.items())


def _tally_of_each_hand(table: PayTable) -> tuple[list[Outcome], dict[FinalHand, Row]]:
    """The outcomes, the strongest first, and the tally of every distinct final hand."""
    hands_with: dict[Outcome, list[FinalHand]] = {}
    for hand in _every_hand(table.deck):
        hands_with.setdefault(table.outcome(hand), []).append(hand)
    outcomes = sorted(hands_with, key=lambda each: (each.line.strength, each.units), reverse=True)

    tally_of: dict[FinalHand, Row] = {}
    for lane, outcome in enumerate(outcomes, start=1):
        tally = in_lane(0, table.aim(outcome)) + in_lane(lane, 1)
        tally_of.update(dict.fromkeys(hands_with[outcome], tally))
    return outcomes, tally_of


def _every_hand(deck: Deck) -> list[FinalHand]:
    every_hand: list[FinalHand] = []
    for shape, hands, _ in _final_hands(deck):
        every_hand += hands
        if shape.can_be_suited:
            every_hand += map(suited, hands)
    return every_hand


@cache
def _final_hands(deck: Deck) -> list[_ShapeHands]:
    return [
        _hands_with_the_bug(shape) if deck.is_bug and shape.wilds else _hands_of(shape, deck)
        for shape in shapes(deck, 5)
    ]


def _hands_of(shape: Shape, deck: Deck) -> _ShapeHands:
    hands, numbers = unsuited_hands(shape.wilds, shape.groups, shape.ranks)
    wild_cards = shape.wild_cards(deck)
    return _ShapeHands(shape, [with_wild_cards(hand, wild_cards) for hand in hands], numbers)


def _hands_with_the_bug(shape: Shape) -> _ShapeHands:
    hands = [with_the_bug(shape.cards(ranks)) for ranks in shape.ranks]
    number_of = {hand: number for number, hand in enumerate(dict.fromkeys(hands))}
    return _ShapeHands(shape, list(number_of), [number_of[hand] for hand in hands])
