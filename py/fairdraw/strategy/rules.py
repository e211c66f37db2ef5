"""Rules about the discards: "prefer A-Q to suited Q-10 if you would throw a card of that suit".

A discard cannot be drawn again, so it can tip a close choice. A rule belongs to one line.

facts   a bit for each rank that the line's hold throws, and for each way in which a hold's own
        discards would have helped it
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache

from fairdraw.engine.shapes import KEY_OF_RANK, Key
from fairdraw.engine.subsets import ALL, BY_PREFERENCE, Subset, places_in
from fairdraw.poker.cards import RANKS, Card, suit_of
from fairdraw.poker.decks import WILD, Deck
from fairdraw.poker.hands import fits_a_straight
from fairdraw.strategy.hold_codes import HoldCode
from fairdraw.strategy.hold_types import HoldType

Facts = int
ByPlace = tuple[int, ...]  # the rank, or else the suit, at each of a deal's five places

MOST_RULES = 20  # in a chart

ANY_RANK: Facts = (1 << len(RANKS)) - 1
_NO_SUIT = -1  # of a wild card
_PLACES = [places_in(subset) for subset in range(ALL + 1)]


class Penalty(IntEnum):
    """A kind of penalty card: a discard that would have helped a hold."""

    SUIT = 0
    TWO_OF_THE_SUIT = 1
    STRAIGHT = 2
    TWO_TO_THE_STRAIGHT = 3
    PAIR = 4

    def bit(self, of_the_better: bool = False) -> Facts:
        """Return this fact, about the line's hold or about the rule's."""
        return 1 << (len(RANKS) + self + len(Penalty) * of_the_better)


FACT_COUNT = len(RANKS) + 2 * len(Penalty)


@dataclass(frozen=True)
class DiscardCondition:
    needs: tuple[Facts, ...] = ()  # some fact of each must be true
    bans: Facts = 0  # and none of these

    def is_met(self, facts: Facts) -> bool:
        return not facts & self.bans and all(facts & need for need in self.needs)


@dataclass(frozen=True)
class Rule:
    """In place of a `played` hold, take the first `better` one that meets the condition."""

    text: str
    played: frozenset[HoldCode]
    better: tuple[HoldCode, ...]
    condition: DiscardCondition
    hold_types: tuple[tuple[HoldType, ...], tuple[HoldType, ...]] = field(default=((), ()))
    """The same two as they are named, unless the rule comes from a file."""

    @cached_property
    def _played(self) -> set[tuple[Key, bool]]:
        return {(code.key, code.suited) for code in self.played}

    @cached_property
    def _order(self) -> dict[tuple[Key, bool], int]:
        return {(code.key, code.suited): at for at, code in reversed([*enumerate(self.better)])}

    @cached_property
    def _holds(self) -> list[Subset]:
        sizes = {code.size for code in self.better}
        return [hold for hold in reversed(BY_PREFERENCE) if hold.bit_count() in sizes]

    def hold_in(self, ranks: ByPlace, suits: ByPlace, held: Subset) -> Subset | None:
        """Return what to hold in place of `held`, or None if the rule does not apply."""
        keys, suited = _keys(ranks), _suited(suits)
        if (keys[held], suited[held]) not in self._played:
            return None
        best, first = None, len(self.better)
        for hold in self._holds:
            at = self._order.get((keys[hold], suited[hold]), first)
            is_rival = at < first and hold != held
            if is_rival and self.condition.is_met(facts_of(ranks, suits, held, hold)):
                best, first = hold, at
        return best


def overruling(
    rules: Sequence[Rule], ranks: ByPlace, suits: ByPlace, held: Subset
) -> tuple[Rule, Subset] | None:
    """Return the first of a line's rules that applies to a deal, and what it holds."""
    for rule in rules:
        if (hold := rule.hold_in(ranks, suits, held)) is not None:
            return rule, hold
    return None


def ranks_and_suits(hand: Sequence[Card], deck: Deck) -> tuple[ByPlace, ByPlace]:
    """Return the hand's ranks, with `WILD` for any wild card, and its suits."""
    suits = (_NO_SUIT if card in deck.wild_cards else suit_of(card) for card in hand)
    return tuple([min(deck.rank(card), WILD) for card in hand]), tuple(suits)


def facts_of(ranks: ByPlace, suits: ByPlace, played: Subset, better: Subset) -> Facts:
    """Return what a rule may ask about a deal, for these two of its holds."""
    own = _rank_facts(ranks, played) | _suit_facts(suits, played)
    other = _rank_facts(ranks, better) | _suit_facts(suits, better)
    return own | (other & ~ANY_RANK) << len(Penalty)


@lru_cache(maxsize=1 << 16)
def _rank_facts(ranks: ByPlace, hold: Subset) -> Facts:
    held = tuple([ranks[at] for at in _PLACES[hold]])
    thrown = [ranks[at] for at in _PLACES[ALL ^ hold] if ranks[at] != WILD]
    fitting = len([rank for rank in thrown if rank in _straight_ranks(held)])
    facts = sum({1 << rank for rank in thrown})
    facts |= Penalty.STRAIGHT.bit() * (fitting > 0) | Penalty.TWO_TO_THE_STRAIGHT.bit() * (
        fitting > 1
    )
    return facts | Penalty.PAIR.bit() * (not set(held).isdisjoint(thrown))


@cache
def _suit_facts(suits: ByPlace, hold: Subset) -> Facts:
    held = {suits[at] for at in _PLACES[hold]} - {_NO_SUIT}
    count = [suits[at] for at in _PLACES[ALL ^ hold]].count(*held) if len(held) == 1 else 0
    return Penalty.SUIT.bit() * (count > 0) | Penalty.TWO_OF_THE_SUIT.bit() * (count > 1)


@cache
def _straight_ranks(held: ByPlace) -> frozenset[int]:
    """The other ranks that fit in one straight with the natural cards held."""
    naturals = [rank for rank in held if rank != WILD]
    if not naturals or len(set(naturals)) < len(naturals):
        return frozenset()
    others = (rank for rank in range(len(RANKS)) if rank not in naturals)
    return frozenset(r for r in others if fits_a_straight(tuple(sorted([r, *naturals])[::-1])))


@lru_cache(maxsize=1 << 13)
def _keys(ranks: ByPlace) -> list[Key]:
    keys = [0]
    for rank in ranks:
        keys += [key + KEY_OF_RANK[rank] for key in keys]
    return keys


@cache
def _suited(suits: ByPlace) -> list[bool]:
    held = ([suits[at] for at in places if suits[at] != _NO_SUIT] for places in _PLACES)
    return [len(own) > 1 and len(set(own)) == 1 for own in held]
