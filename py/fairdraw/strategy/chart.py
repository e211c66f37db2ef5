"""A strategy chart: its lines, and how it plays one hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from fairdraw.engine.subsets import BY_PREFERENCE, cards_held, in_tie_order
from fairdraw.poker.cards import Card
from fairdraw.strategy.hold_codes import HoldCode, codes_of
from fairdraw.strategy.hold_types import HoldType, Variant, codes_in
from fairdraw.strategy.rules import Rule, overruling, ranks_and_suits
from fairdraw.strategy.words import describe


class StrategyLine(NamedTuple):
    """One line of a chart: its words, and the holds that it covers, in order of preference."""

    text: str
    holds: tuple[HoldCode, ...]
    hold_types: tuple[HoldType, ...] = ()  # none, if it comes from a file
    rules: tuple[Rule, ...] = ()  # the first that applies overrules it

    @property
    def wilds(self) -> int:
        """Return the number of wild cards held in this line's section."""
        return self.hold_types[0].wilds if self.hold_types else 0

    @property
    def is_fallback(self) -> bool:
        """Return whether this line holds only its section's wild cards.

        Each section ends with such a line, so that no deal falls through to the next.
        """
        return self.hold_types == (HoldCode(self.wilds),)


@lru_cache(maxsize=256)  # an edit leaves every other line as it was
def line_of_types(hold_types: tuple[HoldType, ...], variant: Variant) -> StrategyLine:
    """Return the line that is made of these hold types."""
    holds = dict.fromkeys(code for hold_type in hold_types for code in codes_in(hold_type, variant))
    return StrategyLine(describe(hold_types, variant), tuple(holds), hold_types)


class Decision(NamedTuple):
    """What a chart does with one hand."""

    held: tuple[Card, ...]
    line_index: int  # past the last line, if none fits
    rule: Rule | None = None  # if one has overruled that line


@dataclass(frozen=True)
class Chart:
    variant: Variant
    lines: tuple[StrategyLine, ...]

    @cached_property
    def priorities(self) -> dict[HoldCode, tuple[int, int]]:
        """Return each code's priority and its line's index. The last code has priority 1."""
        indexes: dict[HoldCode, int] = {}
        for index, line in enumerate(self.lines):
            for code in line.holds:
                indexes.setdefault(code, index)
        indexes.setdefault(HoldCode(0), len(self.lines))
        return {
            code: (len(indexes) - at, index) for at, (code, index) in enumerate(indexes.items())
        }

    def without_rules(self) -> "Chart":
        return Chart(self.variant, tuple(line._replace(rules=()) for line in self.lines))

    def play(self, hand: Sequence[Card]) -> Decision:
        """Return the cards that the chart holds, and the line that says so."""
        deck = self.variant.deck
        ordered = in_tie_order(hand, deck)
        offers = (
            (self.priorities.get(code, (0, 0)), hold)
            for hold in BY_PREFERENCE[::-1]
            for code in codes_of(cards_held(ordered, hold), hand, deck)
        )
        (_, index), hold = max(offers, key=lambda offer: offer[0])
        rules = self.lines[index].rules if index < len(self.lines) else ()
        rule, hold = overruling(rules, *ranks_and_suits(ordered, deck), hold) or (None, hold)
        held = cards_held(ordered, hold)
        return Decision(tuple(card for card in hand if card in held), index, rule)
