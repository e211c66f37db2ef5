"""The race's options, and the types that only they have."""

import re
from collections.abc import Callable, Sequence
from numbers import Integral
from typing import TypeVar

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.from_python import Holding, holdings_in
from fairdraw.questions.race.marks import read_marks
from fairdraw.questions.race.reading.hints import read_roles, row_key
from fairdraw.questions.race.roster import Roster, read_written
from fairdraw.questions.race.rules import MAX_DENOMINATION, MAX_RATIO, MAX_ROOM_SEATS
from fairdraw.reading import values
from fairdraw.reading.option_types import OneOf, OptionType, Seed, Switch, WholeNumber
from fairdraw.reading.options import EXPLAIN, Option

T = TypeVar("T")

_LONGEST_TEXT = 100_000
_LONGEST_ROSTER = 300_000
_NO_ROSTER = Choice("Go on without it", {"roster": None})


class Seats(OptionType[str | list[Holding]]):
    """Text waits for the other options before it is read. A program's values need no reading."""

    annotation = "str | Iterable[Number] | Labelled"
    max_length = _LONGEST_TEXT

    def read(self, text: str, name: str) -> str:
        return text

    def take(self, value: object, name: str) -> list[Holding]:
        return holdings_in(value)


class WrittenRoster(OptionType[Roster]):
    max_length = _LONGEST_ROSTER

    def read(self, text: str, name: str) -> Roster:
        if not (roster := read_written(text)):
            raise InputError("That is not a roster as Fairdraw writes one.", name, [_NO_ROSTER])
        return roster


class Denomination(WholeNumber):
    """A chip, which may be written T25 or $25."""

    def read(self, text: str, name: str) -> int:
        return super().read(text.strip().removeprefix("T").lstrip("$€£¥"), name)


class Listed(OptionType[T]):
    """Text, or a program's list of strings and whole numbers."""

    annotation = "str | Iterable[Number]"
    max_length = _LONGEST_TEXT
    is_a_list = True

    def __init__(
        self, metavar: str, reader: Callable[[Sequence[str | int]], T], is_ordered: bool = False
    ) -> None:
        self.metavar, self.reader, self.is_ordered = metavar, reader, is_ordered

    def read(self, text: str, name: str) -> T:
        return self.reader([text])

    def take(self, value: object, name: str) -> T:
        if self.is_ordered:
            values.check_ordered(value)
        items = values.items_of(value)
        return self.reader([i if isinstance(i, str) else values.whole(i) for i in items])


class RowKeys(Listed[frozenset[str]]):
    """In text, commas and semicolons part the rows. In a program's list, each item is one row."""

    def __init__(self) -> None:
        super().__init__("ROWS", lambda rows: frozenset(row_key(str(row)) for row in rows) - {""})

    def read(self, text: str, name: str) -> frozenset[str]:
        return self.reader(re.split(r"[;\n]|,(?!\d)", text))


class DealSeed(Seed):
    """A float is refused, since "7" and "7.0" seed different deals."""

    def take(self, value: object, name: str) -> str:
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise values.refusal(value, "is no seed. Give a string or an int, such as str(seed)")
        if abs(int(value)) >= 10**self.max_length:
            raise values.refusal(value, f"is too long. Keep a seed to {self.max_length} digits")
        return str(int(value))


CHIPS = Option("chips", Seats(), "small chips at each seat, with or without names and tables")
ROSTER = Option(
    "roster", WrittenRoster(), "players with their marks and cards; chips is then a new count"
)
FROM = Option("from", Denomination(1, MAX_DENOMINATION), "the denomination that leaves play", 5)
TO = Option("to", Denomination(1, MAX_DENOMINATION), "the denomination that replaces it", 25)
STACKS = Option("stacks", Switch(), "the numbers are whole stack values")
TOGETHER = Option("together", Switch(), "race everyone as one table, whatever the text says", False)
SPLIT = Option("split", Switch(), "start a new table wherever the text seems to", False)
COLUMNS = Option(
    "columns",
    Listed("ROLES", read_roles, is_ordered=True),
    "what each column holds: name, chips, table, seat or skip",
)
KEEP = Option("keep", RowKeys(), "rows that are players, by name or in full")
SKIP = Option("skip", RowKeys(), "rows that are not players, by name or in full")
ROUNDING = Option(
    "rounding",
    OneOf("RULE", ("half-up", "half-down", "up", "down", "roberts")),
    "how the table's total becomes whole chips",
    "half-up",
)
LAST = Option(
    "last", Listed("SEATS", read_marks), "seats, from 1, whose odd chips are all that they have", ()
)
RESCUE = Option(
    "rescue",
    OneOf("RULE", ("extra", "pool")),
    "how those seats are kept in (extra is the TDA's rule, pool Robert's)",
    "extra",
)
CARDS = Option(
    "cards",
    Listed("CARDS", lambda cards: " ".join(map(str, cards)), is_ordered=True),
    "the cards as dealt, in seat order and table by table",
)
DEAL = Option("deal", DealSeed(), "shuffle and deal; a seed always gives the same deal")
COUNT_OFF = Option(
    "count-off", WholeNumber(1, MAX_RATIO), "settle it by a count-off that starts at this chip"
)
SEAT = Option("seat", WholeNumber(1, MAX_ROOM_SEATS), "the seat whose working to show, from 1")

# These say how one text is to be read, and mean nothing once it is rewritten.
CORRECTIONS = (SPLIT, COLUMNS, KEEP, SKIP)
WAYS_TO_RUN = (CARDS, DEAL, COUNT_OFF)
RULES = (FROM, TO, ROUNDING, RESCUE)
RACE = (CHIPS, ROSTER, STACKS, TOGETHER, *CORRECTIONS, *RULES, LAST, *WAYS_TO_RUN)
OPTIONS = (*RACE, EXPLAIN, SEAT)
