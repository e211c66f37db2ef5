"""A chart, and how it plays one hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from fairdraw.engine.subsets import BY_PREFERENCE, cards_held, in_tie_order
from fairdraw.poker.cards import Card
from fairdraw.strategy.codes import Code, code_of
from fairdraw.strategy.keeps import Keep, Terms, codes_in
from fairdraw.strategy.words import worded


class Rule(NamedTuple):
    """One line of a chart."""

    text: str
    holds: tuple[Code, ...]
    keeps: tuple[Keep, ...] = ()  # none, if it comes from a file

    @property
    def wilds(self) -> int:
        """The section that it stands in."""
        return self.keeps[0].wilds if self.keeps else 0

    @property
    def is_ending(self) -> bool:
        """Each section ends by holding its wild cards alone, so no deal falls into the next."""
        return self.keeps == (Code(self.wilds),)


@lru_cache(maxsize=256)  # an edit leaves every other line as it was
def rule_of(keeps: tuple[Keep, ...], terms: Terms) -> Rule:
    holds = dict.fromkeys(code for keep in keeps for code in codes_in(keep, terms))
    return Rule(worded(keeps, terms).text, tuple(holds), keeps)


class Choice(NamedTuple):
    held: tuple[Card, ...]
    place: int  # of the rule; past the last, if none fits


@dataclass(frozen=True)
class Chart:
    terms: Terms
    rules: tuple[Rule, ...]

    @cached_property
    def standing(self) -> dict[Code, tuple[int, int]]:
        """Each code's priority, which is least for the last and always over 0, and its rule."""
        places: dict[Code, int] = {}
        for place, rule in enumerate(self.rules):
            for code in rule.holds:
                places.setdefault(code, place)
        places.setdefault(Code(0), len(self.rules))
        return {code: (len(places) - at, place) for at, (code, place) in enumerate(places.items())}

    def play(self, hand: Sequence[Card]) -> Choice:
        deck = self.terms.deck
        ordered = in_tie_order(hand, deck)
        holds = [cards_held(ordered, hold) for hold in BY_PREFERENCE[::-1]]
        held = max(holds, key=lambda cards: self.standing.get(code_of(cards, deck), (0, 0)))
        _, place = self.standing[code_of(held, deck)]
        return Choice(tuple(card for card in hand if card in held), place)
