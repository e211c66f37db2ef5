"""The preset pay tables, for Python programs."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from fairdraw.poker.presets import GAMES


@dataclass(frozen=True)
class Preset:
    id: str
    """What `game` takes."""
    name: str
    family: str
    deck: str
    """Its wild cards, as `wild` takes them."""
    pays: Mapping[str, Fraction]
    """Per coin, by line, in the order that players write them."""


def presets() -> tuple[Preset, ...]:
    """Return every preset, a family at a time.

    >>> first = presets()[0]
    >>> first.id, first.name, first.pays["flush"]
    ('jacks-9-6', '9/6 Jacks or Better', Fraction(6, 1))
    """
    return tuple(
        Preset(
            game.id,
            game.name,
            game.family.name,
            game.family.deck.name,
            {line.name: Fraction(pay) for line, pay in game.pays().items()},
        )
        for game in GAMES.values()
    )
