"""A draw question, read from its options."""

from typing import NamedTuple

from fairdraw.engine.holds import DrawOdds, House, rank_holds
from fairdraw.errors import InputError
from fairdraw.poker.cards import JOKER, Card
from fairdraw.poker.decks import Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.reading.cards import named, read_cards
from fairdraw.reading.goal import Goal, read_goal
from fairdraw.reading.options import Options


class DrawQuestion(NamedTuple):
    hand: tuple[Card, ...]
    goal: Goal
    house: House
    hold: tuple[Card, ...] | None

    @property
    def table(self) -> PayTable:
        return self.goal.table._replace(by_category=self.goal.is_target)

    def solve(self) -> DrawOdds:
        return rank_holds(self.hand, self.table, self.house)


def read_draw(options: Options) -> DrawQuestion:
    hand = read_cards(options.text("hand"), "hand")
    goal = read_goal(options)
    _check_joker(hand, goal.table.deck, "hand")
    if len(hand) != 5:
        raise InputError(f"A hand has five cards; this has {len(hand)}.", "hand")
    house = read_house(options, goal.table.deck)
    for card in hand:
        if card in house.dead:
            raise InputError(f"{named(card)} is in the hand, so it cannot be dead.", "dead")
    hold = read_hold(options)
    for card in hold or ():
        if card not in hand:
            raise InputError(f"{named(card)} cannot be held: it is not in the hand.", "hold")
    return DrawQuestion(hand, goal, house, hold)


def read_house(options: Options, deck: Deck) -> House:
    dead = read_cards(options.text("dead"), "dead")
    _check_joker(dead, deck, "dead")
    if len(dead) > (limit := deck.size - 10):
        raise InputError(
            f"That is {len(dead)} dead cards; the limit is {limit}, which leaves 5 to draw.", "dead"
        )
    limit = options.number("max-discards", 0, 5)
    return House(frozenset(dead), limit, options.switch("four-with-ace"))


def read_hold(options: Options) -> tuple[Card, ...] | None:
    text = options.text("hold")
    if text.strip().lower() in ("none", "nothing"):
        return ()
    return read_cards(text, "hold") if text else None


def _check_joker(cards: tuple[Card, ...], deck: Deck, option: str) -> None:
    if JOKER in cards and JOKER not in deck.wild_cards:
        raise InputError("This deck has no joker. Set the wild cards to joker to add one.", option)
