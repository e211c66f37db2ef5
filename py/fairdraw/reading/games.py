"""Finding a preset by its id, name or nickname."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import Pay, PayTable
from fairdraw.poker.presets import FAMILIES, Family, Preset
from fairdraw.wording import quoted


class Game(NamedTuple):
    family: Family
    preset: Preset

    def pays(self) -> dict[Line, Pay]:
        """In the order that players write them."""
        return dict(zip(self.family.lines, self.preset.pays, strict=True))

    def table(self) -> PayTable:
        return PayTable.of(self.family.deck, self.pays())

    def names(self) -> Iterator[str]:
        preset, family_names = self.preset, (self.family.name, *self.family.nicknames)
        yield from (preset.id, preset.name, *preset.nicknames)
        for numbers in dict.fromkeys([_numbers_in(preset.id), _numbers_in(preset.name)]):
            if numbers:
                yield from (f"{'/'.join(numbers)} {name}" for name in family_names)
        if preset == self.family.presets[0]:
            yield from family_names


GAMES = {preset.id: Game(family, preset) for family in FAMILIES for preset in family.presets}


def find_game(text: str) -> Game:
    """
    >>> [find_game(text).preset.id for text in ("NSUD", "job 8/5", "DDB")]
    ['deuces-not-so-ugly', 'jacks-8-5', 'double-double-bonus-9-6']
    """
    game = GAMES.get(text) or _by_name().get(_essence(text))
    if not game:
        raise InputError(
            f"There is no game called {quoted(text)}. Try an id such as jacks-9-6, "
            "or a nickname such as 8/5 JoB, DDB or NSUD.",
            "game",
        )
    return game


@cache
def _by_name() -> dict[tuple[str, ...], Game]:
    return {_essence(name): game for game in GAMES.values() for name in game.names()}


def _essence(name: str) -> tuple[str, ...]:
    """
    >>> _essence("9/6 JoB"), _essence("job 9-6")
    (('job', '9', '6'), ('job', '9', '6'))
    """
    letters = re.sub(r"[\W\d_]", "", name.lower())
    return (letters, *_numbers_in(name))


def _numbers_in(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", name))
