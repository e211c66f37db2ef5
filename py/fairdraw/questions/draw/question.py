"""A draw question, and the options that it is read from."""

from dataclasses import replace
from typing import NamedTuple

from fairdraw.engine.holds import House, rank_holds
from fairdraw.engine.work import Work
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.goals.warnings import sentences
from fairdraw.odds import DrawOdds
from fairdraw.poker.cards import JOKER, Card
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.reading.cards import named
from fairdraw.reading.goals import GOAL, read_goal_for_a_hand
from fairdraw.reading.hands import Cards, deck_cards, read_held
from fairdraw.reading.option_types import Switch, Text, WholeNumber
from fairdraw.reading.options import EXPLAIN, Option, Options, if_readable

HAND = Option("hand", Cards(), "five cards")
DEAD = Option("dead", Cards(max_length=2000), "cards known to be out of the deck", default=())
MAX_DISCARDS = Option("max-discards", WholeNumber(0, 5), "the house limit on the draw", default=5)
FOUR_WITH_ACE = Option(
    "four-with-ace", Switch(), "despite that limit, four may be drawn to an ace", default=False
)
HOLD = Option("hold", Text("CARDS"), "a hold to compare with the best, or none")

KEYWORDS = (HAND, *GOAL, DEAD, MAX_DISCARDS, FOUR_WITH_ACE)
OPTIONS = (*KEYWORDS, HOLD, EXPLAIN)


class DrawQuestion(NamedTuple):
    hand: tuple[Card, ...]
    goal: Goal
    house: House
    hold: tuple[Card, ...] | None

    @property
    def table(self) -> PayTable:
        return self.goal.counting_table

    def planned(self) -> Work["DrawQuestion"]:
        """Return the question, with its goal ready for this deal."""
        return self._replace(goal=(yield from self.goal.planned()).for_this_deal())

    def solve(self) -> DrawOdds:
        odds = rank_holds(self.hand, self.table, self.house)
        return replace(odds, warnings=sentences(self.goal.hold_warnings(self.hand, odds.holds[0])))


def read_draw(options: Options) -> DrawQuestion:
    goal = read_goal_for_a_hand(options)
    deck = goal.table.deck
    hand = hand_given(options, deck)
    _check_joker(hand, deck, HAND.name)
    if len(hand) != 5:
        raise InputError(f"A hand has five cards; this has {len(hand)}.", HAND.name)
    return DrawQuestion(hand, goal, _house(options, deck, hand), hold_given(options, hand, deck))


def hand_given(options: Options, deck: Deck) -> tuple[Card, ...]:
    """Return the hand's cards, however many there are so far."""
    dead = if_readable(lambda: dead_given(options, deck, ()))
    return deck_cards(options[HAND], HAND.name, deck, dead or ())


def dead_given(options: Options, deck: Deck, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    return deck_cards(options.get(DEAD) or (), DEAD.name, deck, hand)


def hold_given(options: Options, hand: tuple[Card, ...], deck: Deck) -> tuple[Card, ...] | None:
    return read_held(options[HOLD], HOLD.name, hand, deck) if HOLD in options else None


def _house(options: Options, deck: Deck, hand: tuple[Card, ...]) -> House:
    dead = dead_given(options, deck, hand)
    _check_joker(dead, deck, DEAD.name)
    if len(dead) > (limit := deck.size - 10):
        cause = f"That is {len(dead)} dead cards; the limit is {limit}, which leaves 5 to draw."
        raise InputError(cause, DEAD.name)
    for card in hand:
        if card in dead:
            raise InputError(f"{named(card)} is in the hand, so it cannot be dead.", DEAD.name)
    return House(frozenset(dead), options[MAX_DISCARDS], options[FOUR_WITH_ACE])


def _check_joker(cards: tuple[Card, ...], deck: Deck, option: str) -> None:
    if JOKER in cards and JOKER not in deck.wild_cards:
        raise InputError("This deck has no joker. Set the wild cards to joker to add one.", option)
