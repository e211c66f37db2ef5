"""The deals where a chart does worse than another way of playing."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import compress
from math import comb
from typing import NamedTuple

from fairdraw.engine.batches import Batch, value_of_a_coin
from fairdraw.engine.choosing import hold_scoring, merits
from fairdraw.engine.subsets import cards_held
from fairdraw.poker.cards import Card
from fairdraw.poker.decks import Deck
from fairdraw.strategy.pricing import Played


class Deal(NamedTuple):
    hand: tuple[Card, ...]
    played: tuple[Card, ...]
    better: tuple[Card, ...]


class Slip(NamedTuple):
    """One lane's deals."""

    loss: int  # in each
    batch: Batch
    lane: int
    score: int
    rival_score: int

    def deal(self, deck: Deck) -> Deal:
        hand = self.batch.hand(self.lane, deck)
        played, better = hold_scoring(self.score), hold_scoring(self.rival_score)
        return Deal(tuple(hand), cards_held(hand, played), cards_held(hand, better))


def perfectly(batch: Batch) -> Played:
    return Played(batch, batch.best, merits(batch.deals, batch.best))


def slips(played: Played, rival: Played) -> Iterator[Slip]:
    """The loss is negative where the rival does worse."""
    if rival.values == played.values:
        return
    lanes = played.batch.deals.lanes
    losses = lanes.unpack(rival.values - played.values)
    scores, rival_scores = lanes.unpack(played.scores), lanes.unpack(rival.scores)
    for lane in compress(range(lanes.count), losses):
        yield Slip(losses[lane], played.batch, lane, scores[lane], rival_scores[lane])


def chance_of(found: Sequence[Slip], deck: Deck) -> Fraction:
    return Fraction(sum(slip.batch.ways for slip in found), comb(deck.size, 5))


def cost_of(found: Sequence[Slip], deck: Deck) -> Fraction:
    """Per coin bet, over the whole game."""
    return Fraction(sum(slip.batch.ways * slip.loss for slip in found), value_of_a_coin(deck))


def worst(found: Sequence[Slip]) -> Slip:
    return max(found, key=lambda slip: slip.loss)
