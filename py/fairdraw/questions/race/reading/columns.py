"""The players' rows lined up in columns, and the readings of what each column holds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, zip_longest
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.hints import Hints, Role, row_key
from fairdraw.questions.race.reading.histories import SITE_SEAT
from fairdraw.questions.race.reading.rows import Row
from fairdraw.questions.race.reading.tokens import Token, amount_of, chips_in, shape_of
from fairdraw.reading.cells import words_in
from fairdraw.wording import counted, listed, quoted

Roles = tuple[Role, ...]


class Place(IntEnum):
    """Where a column stands in rows such as `Table 1, Seat 2: 7 Ann 29 – 6,175 (31), out`."""

    TABLE, SEAT, MARK, BEFORE_NAME, NAME, AFTER_NAME, BRACKETS, REST = range(8)


_OF_NUMBERS = (Place.BEFORE_NAME, Place.AFTER_NAME, Place.BRACKETS)
_BY_KIND = {"T": Place.TABLE, "S": Place.SEAT, "M": Place.MARK, "B": Place.BRACKETS}
_BY_PLACE: dict[Place, Role] = {Place.TABLE: "table", Place.SEAT: "seat", Place.NAME: "name"}


class SheetColumn(NamedTuple):
    cells: Sequence[str]  # one for each row
    label: str = ""  # from the header
    place: Place = Place.REST
    is_set_apart: bool = True  # more than spaces stand before each cell

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def unless_chips(self) -> Role:
        """What its numbers are, if they are not the chips."""
        return "skip" if self.is_set_apart or self.is_signed else "name"

    @property
    def is_signed(self) -> bool:
        """A sign marks a change, and not an amount held."""
        return _mostly(cell[0] in "+-−" for cell in self.filled)

    @property
    def title(self) -> str:
        """Its heading or its first values, in quotes."""
        return quoted(self.label or ", ".join(self.filled[:3]) + "…" * (len(self.filled) > 3))


class Layout(NamedTuple):
    columns: list[SheetColumn]
    readings: list[Roles]  # each has one column of chips, and the likeliest comes first
    is_settled: bool = True

    @property
    def chips(self) -> SheetColumn:
        return self.columns[self.readings[0].index("chips")]

    def holding(self, role: Role) -> list[SheetColumn]:
        """Return the columns that have this role in the likeliest reading."""
        return [c for c, own in zip(self.columns, self.readings[0], strict=True) if own == role]


def read_layout(rows: Sequence[Row], header: Row | None, hints: Hints) -> Layout:
    """Return the columns, with the user's roles or else the readings that the evidence leaves."""
    layouts = _layouts(rows, header, hints)
    first = next(layouts)
    if not hints.columns:
        return first
    anew = [Choice("Work the columns out again", {"columns": None})]
    if hints.columns.count("chips") != 1:
        raise InputError("Just one column must hold the chips.", "columns", anew)
    for columns, _, _ in (first, *layouts):
        if len(columns) == len(hints.columns):
            return Layout(columns, [hints.columns])
    if first.columns[0].place is Place.TABLE and len(first.columns) == len(hints.columns) + 1:
        return Layout(first.columns, [("table", *hints.columns)])
    found = f"{len(first.columns)}: {listed([column.title for column in first.columns])}"
    cause = f"That names {counted(len(hints.columns), 'column')}, but there are {found}."
    raise InputError(cause, "columns", anew)


def _layouts(rows: Sequence[Row], header: Row | None, hints: Hints) -> Iterator[Layout]:
    """By the header, as a poker site's seats, by the rows' shapes, and by their delimiter."""
    cells = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    if header:
        pairs = zip_longest(cells[: len(header.cells)], header.cells, fillvalue=[""] * len(rows))
        yield _by_label([SheetColumn(own, str(label)) for own, label in pairs], hints)
        return
    seats = [found.groups() for row in rows if (found := SITE_SEAT.match(row.text))]
    if len(seats) == len(rows) and not all(re.search(r" \d[\d,.]*$", name) for _, name, _ in seats):
        yield Layout(list(map(SheetColumn, zip(*seats, strict=True))), [("seat", "name", "chips")])
    yield _by_place(_lined_up(rows, cells), hints)
    yield Layout(list(map(SheetColumn, cells)), [])


def _by_label(columns: list[SheetColumn], hints: Hints) -> Layout:
    labels = [words_in(column.label) for column in columns]
    roles = [_role_of(column, label) for column, label in zip(columns, labels, strict=True)]
    free = [at for at, role in enumerate(roles) if role == "skip" and columns[at].filled]
    numbers = [at for at in free if _holds_numbers(columns[at].cells)]
    possible = [at for at in numbers if not labels[at] & words.NOT_CHIPS]
    plain = [at for at in possible if labels[at] & words.CHIPS and labels[at] <= words.PLAIN_LABELS]
    plain += [at for at in possible if plain and labels[at] & words.LATER]
    chosen = [at for at in numbers if row_key(columns[at].label) == row_key(hints.chips_heading)]
    small = re.compile(rf"[T$€£]?({hints.small}|{hints.small:,})('?s)?")
    of_small = [at for at in possible if not hints.stacks and small.fullmatch(columns[at].label)]
    chips = (hints.chips_heading and chosen) or plain or of_small or possible
    if len(chips) > 1:
        chips = [at for at in chips if not _cannot_be_stacks(columns[at], hints)] or chips
    names = [at for at, role in enumerate(roles) if role == "name"]
    nicknames = [at for at in free if labels[at] & words.NICKNAME]
    worded = [at for at in free if not _mostly(cell[0].isdigit() for cell in columns[at].filled)]
    others = (nicknames or worded or [at for at in free if at not in numbers])[:1]
    # Beside "Name", "Team name" is no part of it.
    own = [at for at in names if labels[at] - words.ASKING <= words.LABELS] or names or others
    for at in {*names, *own}:
        roles[at] = "name" if at in own else "skip"
    labelled = [at for at, label in enumerate(labels) if label & words.CHIPS]
    rivals = chips or labelled or numbers or [len(columns) - 1]
    readings = [(*roles[:at], "chips", *roles[at + 1 :]) for at in rivals]
    is_in_blinds = labels[rivals[0]] & {"bb", "bbs", "blinds"}
    return Layout(columns, readings, len(chips or labelled) == 1 and not is_in_blinds)


def _role_of(column: SheetColumn, label: set[str]) -> Role:
    if label & words.CHIPS:
        return "skip"
    if label & words.TABLE:  # under "Table seat", 3/7 is a table and 7 a seat
        is_seat = "seat" in label and all(map(str.isdecimal, column.filled))
        return "seat" if is_seat else "table"
    if column.label == "#" or "seat" in label or (label and label <= words.SEAT):
        return "seat"
    # "Last" is a name, and "Last seen" is not.
    is_name = label & {"name", "player"} or (label & words.NAME and label <= words.LABELS)
    is_number = label & {"id", "no", "number"} or "#" in column.label
    return "name" if is_name and not is_number else "skip"


def _lined_up(rows: Sequence[Row], cells: Sequence[Sequence[str]]) -> list[SheetColumn]:
    is_a_grid = _mostly(len(row.cells) == len(cells) for row in rows)
    numeric = [at for at, own in enumerate(cells) if is_a_grid and _holds_numbers(own)]
    slotted = [_slots(_with_empty_cells(row, numeric)) for row in rows]
    before, after = (Place.BEFORE_NAME, -1), (Place.AFTER_NAME, -1)
    if not any(before in row and row.keys() & {after, (Place.BRACKETS, -1)} for row in slotted):
        for row in slotted:  # a count that comes first, as in "2 North", is in the same column
            if before in row:
                row[after] = row.pop(before)
    return [
        SheetColumn(
            [row[slot].text if slot in row else "" for row in slotted],
            place=slot[0],
            is_set_apart=all(row[slot].is_set_apart for row in slotted if slot in row),
        )
        for slot in sorted({slot for row in slotted for slot in row})
    ]


def _with_empty_cells(row: Row, numeric: Sequence[int]) -> list[Token]:
    """An empty cell among numbers keeps its place, so that no other number slides into it."""
    tokens = list(row.tokens)
    starts = [at for at, token in enumerate(tokens) if "\t" in token.gap] + [len(tokens)]
    for at in reversed(numeric if len(row.cells) > 1 else ()):
        if not any(row.cells[at : at + 1]):
            cells_before = sum(map(bool, row.cells[:at]))
            tokens.insert(starts[min(cells_before, len(starts) - 1)], Token("N", ""))
    return tokens


def _slots(tokens: list[Token]) -> dict[tuple[Place, int], Token]:
    """The name is the first run of words. Numbers line up from the right of their place."""
    name = re.search("W[WA]*", shape_of(tokens))
    start, end = name.span() if name else (0, 0)
    by_place: dict[Place, list[Token]] = {}
    for at, token in enumerate(tokens):
        place = _BY_KIND.get(token.kind, Place.NAME if start <= at < end else Place.REST)
        if token.kind == "N":
            place = Place.BEFORE_NAME if at < start else Place.AFTER_NAME
        by_place.setdefault(place, []).append(token)
    for place in by_place.keys() & {Place.NAME, Place.REST}:
        first, *others = by_place[place]
        text = first.text + "".join(re.sub(r"[\t*]", " ", t.gap) + t.text for t in others)
        by_place[place] = [first._replace(text=text)]
    return {(p, at - len(own)): t for p, own in by_place.items() for at, t in enumerate(own)}


def _by_place(columns: list[SheetColumn], hints: Hints) -> Layout:
    """A reading stands if, given its chips, every other column of numbers has an explanation."""
    if not any(column.place in _OF_NUMBERS for column in columns):
        columns.append(SheetColumn([""] * len(columns[0].cells), place=Place.AFTER_NAME))
    filled = {at: len(c.filled) for at, c in enumerate(columns) if c.place in _OF_NUMBERS}
    rivals = [at for at in filled if 2 * filled[at] >= max(filled.values())]
    rivals.sort(key=lambda at: (columns[at].place is Place.BEFORE_NAME, -filled[at], -at))
    names = [cell for column in columns if column.place is Place.NAME for cell in column.cells]
    is_one_name = len(set(names)) == 1 < len(names) and all(names)  # Guest 1 and Guest 2
    readings, standing = [], []
    for chips in rivals:
        roles = [_explained(column, columns[chips], hints) for column in columns]
        if is_one_name and list(filled) == [chips - 1, chips] and _tells_apart(columns[chips - 1]):
            roles[chips - 1] = "name"
        pairs = zip(roles, columns, strict=True)
        readings.append(tuple(role or column.unless_chips for role, column in pairs))
        standing += readings[-1:] if all(roles) else []
    return Layout(columns, standing or readings, len(standing) == 1)


def _tells_apart(column: SheetColumn) -> bool:
    is_distinct = len(set(column.filled)) == len(column.cells)
    return is_distinct and column.place is Place.AFTER_NAME and not column.is_set_apart


def _explained(column: SheetColumn, chips: SheetColumn, hints: Hints) -> Role | None:
    """What a column holds if `chips` has the chips, or None if it could as well have them too."""
    is_full, is_usual = all(column.cells), _mostly(map(bool, column.cells))
    if column.place is Place.MARK:
        is_plain = all(re.fullmatch(r"\d+-([1-9]|10)", cell) for cell in column.filled)
        is_a_place = is_plain and len(set(column.filled)) == len(column.filled)
        return "name" if not is_usual else "table" if is_a_place else "skip"
    if column is chips or column.place not in _OF_NUMBERS:
        return "chips" if column is chips else _BY_PLACE.get(column.place, "skip")
    is_no_stack = _cannot_be_stacks(column, hints) and not _cannot_be_stacks(chips, hints)
    if column.place is Place.BEFORE_NAME and all(re.fullmatch(r"\d{0,4}", c) for c in column.cells):
        steps = list(pairwise(map(int, column.filled)))
        if is_no_stack or all(after >= before or after == 1 for before, after in steps):
            is_seat = is_usual and all(before != after for before, after in steps)
            return "seat" if is_seat else "skip" if is_full else "name"
    is_in_the_name = chips.is_set_apart and not column.is_set_apart and chips.place > Place.NAME
    says_chips = [all("chip" in cell.lower() for cell in own.filled) for own in (column, chips)]
    is_explained = (
        (not is_full and is_in_the_name)  # Agent 47, 950
        or (not is_usual and column.place is Place.BRACKETS)
        or is_no_stack
        or says_chips == [False, True]
    )
    return column.unless_chips if is_explained else None


def _cannot_be_stacks(column: SheetColumn, hints: Hints) -> bool:
    """A nought says nothing either way."""
    strays = (amount % hints.small for amount in map(amount_of, column.filled) if amount)
    return column.is_signed or (bool(hints.stacks) and _mostly(strays))


def _holds_numbers(cells: Sequence[str]) -> bool:
    return _mostly(chips_in(cell) for cell in cells if cell)


def _mostly(truths: Iterable[object]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0
