"""An option is defined once for the command line, for links and for the page."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from fairdraw.errors import InputError
from fairdraw.poker.decks import DECKS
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


# Every question about the draw or a pay table has these.
GOAL = (
    Option("target", "LINES", "lines, any of which wins; two-pair+ is that or any stronger hand"),
    Option("game", "NAME", "a pay table by id or name, such as 9/6 TDB, in place of a target"),
    Option("pays", "PAYS", "line=pay,…, 800-50-25-… or the rows of a table", max_length=6000),
    Option("pay-column", "N", "which column of a table's figures holds the pays"),
    Option("pays-for", "COINS", "the bet that the pays are for", "", ("1", "5")),
    Option("coin", "MONEY", "one coin, such as 0.25; a pay such as $1,850 is then a meter"),
    Option("wild", "CARDS", "wild cards, if not the preset's", "", tuple(DECKS)),
)

EXPLAIN = Option("explain", "", "show the working")
PACE = Option("pace", "N", "deals an hour", "600")
CASHBACK = Option("cashback", "PERCENT", "per cent of all that is bet, paid back", "0")
FASTEST_PACE = 10_000

# New text for some options. None removes one.
Changes = Mapping[str, str | None]

T = TypeVar("T")


class Options:
    """A question's options as they were typed, read one at a time."""

    def __init__(self, known: Iterable[Option], typed: Mapping[str, str]) -> None:
        self._known = {option.name: option for option in known}
        self.typed = typed
        for name in typed:
            if name not in self._known:
                raise InputError(f"There is no option called {quoted(name)}.", name)

    def __contains__(self, name: str) -> bool:
        return name in self.typed

    def changed(self, changes: Changes) -> "Options":
        merged = {**self.typed, **changes}
        typed = {name: text for name, text in merged.items() if text is not None}
        return Options(self._known.values(), typed)

    def text(self, name: str) -> str:
        text, option = self.typed.get(name, ""), self._known[name]
        if len(text) > option.max_length:
            limit = f"{option.max_length:,} characters"
            raise InputError(f"That is too long: the limit is {limit}.", name)
        return text if text.strip() else option.default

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
        text = self.text(name).strip().removeprefix("T").lstrip("$€£")  # T25 is a tournament chip
        whole = re.fullmatch(r"\d{1,15}|\d{1,3}([, ]\d{3}){1,4}", text)
        if not whole or not least <= (number := int(re.sub(r"\D", "", text))) <= most:
            raise InputError(
                f"Use a whole number from {least:,} to {most:,}, not {quoted(self.text(name))}.",
                name,
            )
        return number


class Followed(NamedTuple):
    """Options after a change, with those that refer to the changed ones brought along."""

    options: Options
    notice: str = ""  # what had to be dropped, if the user would miss it


def if_readable(read: Callable[[], T]) -> T | None:
    """For a form, which shows its other fields while the answer names the one at fault."""
    try:
        return read()
    except InputError:
        return None
