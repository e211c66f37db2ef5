"""Finding a preset by its id, name or nickname."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import COIN
from fairdraw.poker.presets import FAMILIES, Family, Preset
from fairdraw.reading.lines import read_line
from fairdraw.wording import quoted


class Game(NamedTuple):
    family: Family
    preset: Preset

    def pays(self) -> dict[Line, int]:
        """In the order that players write them."""
        columns = zip(self.family.lines.split(), self.preset.pays.split("-"), strict=True)
        return {read_line(name, "game"): int(pay) * COIN for name, pay in columns}

    def names(self) -> Iterator[str]:
        yield from (self.preset.id, self.preset.name, *self.preset.nicknames)
        numbers = (
            "/".join(re.findall(r"\d+", text)) for text in (self.preset.id, self.preset.name)
        )
        for prefix in filter(None, dict.fromkeys(numbers)):
            yield from (f"{prefix} {name}" for name in (self.family.name, *self.family.nicknames))
        if self.preset == self.family.presets[0]:
            yield from (self.family.name, *self.family.nicknames)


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
    return (re.sub(r"[\W\d_]", "", name.lower()), *re.findall(r"\d+", name))
