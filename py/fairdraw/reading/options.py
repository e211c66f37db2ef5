"""Every option, defined once for the command line, for links and for the page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.wording import listed, quoted

GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+"  # a number typed with thousands separators
ON, OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class Option(NamedTuple):
    name: str
    takes: str  # how --help names the value; a switch takes none
    help: str
    default: str = ""
    choices: tuple[str, ...] = ()
    max_length: int = 400


RACE = (
    Option("chips", "TEXT", "small chips at each seat, with or without names", max_length=20_000),
    Option("from", "N", "the denomination that leaves play", "5"),
    Option("to", "N", "the denomination that replaces it", "25"),
    Option("stacks", "", "the numbers are whole stack values"),
    Option(
        "rounding",
        "RULE",
        "how the table's total becomes whole chips",
        "half-up",
        ("half-up", "half-down", "up", "down", "roberts"),
    ),
    Option("last", "SEATS", "seats, from 1, whose odd chips are all that they have"),
    Option("rescue", "RULE", "how those seats are kept in", "extra", ("extra", "pool")),
    Option("cards", "CARDS", "the cards as dealt, in seat order", max_length=2000),
    Option("deal", "SEED", "shuffle and deal; a seed always gives the same deal"),
    Option("count-off", "START", "settle it by a count-off that starts at this chip"),
)

GOAL = (
    Option("target", "LINES", "lines, any of which wins; two-pair+ is that or any stronger hand"),
    Option("game", "NAME", "a preset pay table, by id or nickname, in place of a target"),
    Option("pays", "PAYS", "line=pay,… or 800-50-25-…, per coin bet", max_length=2000),
    Option("wild", "CARDS", "wild cards, if not the preset's", "", ("none", "deuces", "joker")),
)

DRAW = (
    Option("hand", "CARDS", "five cards"),
    *GOAL,
    Option("dead", "CARDS", "cards known to be out of the deck", max_length=2000),
    Option("max-discards", "N", "the house limit on the draw", "5"),
    Option("four-with-ace", "", "despite that limit, four may be drawn to an ace"),
    Option("hold", "CARDS", "a hold to compare with the best, or none"),
)

OPTIONS = {"race": RACE, "draw": DRAW, "game": GOAL}


class Options:
    """A question's options as they were typed, read one at a time."""

    def __init__(self, view: str, typed: Mapping[str, str]) -> None:
        self._known = {option.name: option for option in OPTIONS[view]}
        self._typed = typed
        for name, text in typed.items():
            if name not in self._known:
                raise InputError(f"There is no option called {quoted(name)}.", name)
            if len(text) > (limit := self._known[name].max_length):
                raise InputError(f"That is too long: the limit is {limit:,} characters.", name)

    def __contains__(self, name: str) -> bool:
        return name in self._typed

    def text(self, name: str) -> str:
        text = self._typed.get(name, "")
        return text if text.strip() else self._known[name].default

    def choice(self, name: str) -> str:
        text, choices = self.text(name), self._known[name].choices
        choice = re.sub(r"[\s_]+", "-", text.strip().lower())
        if choice and choice not in choices:
            raise InputError(f"Choose {listed(choices, 'or')}, not {quoted(text)}.", name)
        return choice

    def switch(self, name: str) -> bool:
        text = self.text(name).strip().lower()
        if text and text not in ON + OFF:
            raise InputError(f"Use 1 or 0 for {name}, not {quoted(text)}.", name)
        return text in ON

    def number(self, name: str, least: int, most: int) -> int:
        text = self.text(name).strip().lstrip("$€£")
        whole = re.fullmatch(r"\d{1,15}|\d{1,3}([, ]\d{3}){1,4}", text)
        if not whole or not least <= (number := int(re.sub(r"\D", "", text))) <= most:
            raise InputError(
                f"Use a whole number from {least:,} to {most:,}, not {quoted(self.text(name))}.",
                name,
            )
        return number
