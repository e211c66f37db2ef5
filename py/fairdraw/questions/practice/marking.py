"""What every hold of one deal would cost."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from fairdraw.engine.holds import House, rank_holds
from fairdraw.engine.subsets import SUBSETS, Subset, cards_held
from fairdraw.goals.goal import Goal
from fairdraw.odds import Hold
from fairdraw.payloads import Text
from fairdraw.poker.cards import Card, codes
from fairdraw.questions.practice.seeded import Hand
from fairdraw.questions.practice.stakes import Stakes
from fairdraw.wording import listed_pieces


class HoldLosses(NamedTuple):
    """A hold is the places that it keeps, as bits, in the order dealt."""

    hand: Hand
    value: Fraction
    best: list[Subset]  # by the tie rule
    losses: list[Fraction]  # of each hold
    holds: list[Hold]

    def cards(self, hold: Subset) -> tuple[str, ...]:
        return codes(cards_held(self.hand, hold))

    def hold_of(self, held: Collection[Card]) -> Subset:
        return sum(1 << self.hand.index(card) for card in held)

    def in_words(self, hold: Subset) -> Text:
        return [{"cards": self.cards(hold)}] if hold else ["nothing"]

    def best_in_words(self, most: int = 3) -> Text:
        holds = [piece for hold in self.best[:most] for piece in self.in_words(hold)]
        others = len(self.best) - most
        return listed_pieces([*holds, f"{others} more"] if others > 0 else holds, "or")


def hold_losses(hand: Hand, goal: Goal) -> HoldLosses:
    """Return a hand with its best holds, and what each other hold loses."""
    odds = rank_holds(hand, goal.table, House())
    if goal.multipliers_now:  # so that a loss of one costs the same money whatever is showing
        weight = sum(goal.multipliers_now) / Stakes.of(goal).wins
        odds = replace(odds, holds=tuple(replace(h, value=weight * h.value) for h in odds.holds))
    value, by_cards = odds.holds[0].value, {hold.cards: hold for hold in odds.holds}
    kept = [codes(cards_held(hand, hold)) for hold in SUBSETS]
    best = dict.fromkeys(kept.index(hold.cards) for hold in odds.best)  # two jokers are alike
    holds = [by_cards[cards] for cards in kept]
    return HoldLosses(hand, value, list(best), [value - hold.value for hold in holds], holds)
