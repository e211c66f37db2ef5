"""Writing seats as text: into the places where they stand, or afresh."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fairdraw.questions.race.reading.amounts import amount_in
from fairdraw.questions.race.reading.roster import Roster
from fairdraw.questions.race.reading.seats import Entry
from fairdraw.questions.race.reading.tokens import Kind, tokens_in
from fairdraw.questions.race.reading.vocabulary import TELLING
from fairdraw.questions.race.rules import default_name
from fairdraw.reading.cells import Cell, Row, words_in


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces, done = [], 0
    for splice in sorted(splices):
        pieces += [text[done : splice.start], splice.text]
        done = splice.end
    return "".join([*pieces, text[done:]])


def new_amounts(roster: Roster, wanted: Sequence[Entry]) -> list[Splice]:
    """The counts that differ, and every total, so that it still adds up."""
    sheet, before = roster.sheet, {entry.at: entry.amount for entry in roster.entries}
    changed = [e for e in wanted if e.at in before and e.amount != before[e.at]]
    amounts = [(sheet.cells("chips", entry.at)[0], entry.amount) for entry in changed]
    for total in roster.totals:
        amounts.append(
            (total.cell, sum(e.amount for e in wanted if total.table in (None, e.table)))
        )
    return [_new_number(sheet.text, cell, amount) for cell, amount in amounts]


def _new_number(text: str, cell: Cell, amount: int) -> Splice:
    """In the cell's own style: with its quotes, its currency, its unit and its commas."""
    old = (amount_in(cell.text) or cell.text).strip("T$€£ ")
    new = f"{amount:,}" if old[-4:-3] == "," else str(amount)
    return Splice(cell.start, cell.end, text[cell.start : cell.end].replace(old, new, 1))


def new_name(roster: Roster, entry: Entry, written: str) -> list[Splice]:
    sheet = roster.sheet
    cells = sheet.cells("name", entry.at)
    if not cells:
        [count] = sheet.cells("chips", entry.at)
        return [Splice(count.start, count.start, f"{written}: ")]
    parts = [written]
    if sheet.header and len(cells) > 1 and not written.startswith('"'):  # First and Last
        parts = written.split(" ", len(cells) - 1)
    parts += [""] * len(cells)
    return [Splice(cell.start, cell.end, part) for cell, part in zip(cells, parts, strict=False)]


def removed_row(roster: Roster, entry: Entry) -> list[Splice]:
    """If the seats below take their table from this row's cell, the next one is given it."""
    sheet = roster.sheet
    row = sheet.seat_rows[entry.at].row
    is_last = row.end == len(sheet.text)
    splices = [
        Splice(max(row.start - 1, 0), row.end, "")
        if is_last
        else Splice(row.start, row.end + 1, "")
    ]
    if entry.at + 1 < len(sheet.seat_rows) and not sheet.text_of("table", entry.at + 1):
        cells = zip(
            sheet.cells("table", entry.at), sheet.cells("table", entry.at + 1), strict=False
        )
        splices += [Splice(to.start, to.end, sheet.text[own.start : own.end]) for own, to in cells]
    return splices


def added_row(roster: Roster, model: Entry, new: Entry) -> list[Splice]:
    """A row under the model's, in the same form."""
    sheet = roster.sheet
    row = sheet.seat_rows[model.at].row
    inside = [
        Splice(s.start - row.start, s.end - row.start, s.text) for s in _as(new, roster, model)
    ]
    return [Splice(row.end, row.end, "\n" + spliced(row.text, inside))]


def _as(new: Entry, roster: Roster, model: Entry) -> Iterator[Splice]:
    sheet = roster.sheet
    names = ["" if "seat" in sheet.chosen.roles else new.name]
    for column, role in zip(sheet.columns, sheet.chosen.roles, strict=True):
        cell = column.cells[model.at]
        if not cell or role == "table":
            continue
        if role == "chips":
            yield _new_number(sheet.text, cell, new.amount)
        elif role == "seat":
            yield Splice(cell.start, cell.end, cell.text.replace(model.seat, new.seat))
        elif role == "name":
            yield Splice(cell.start, cell.end, names.pop() if names else "")
        elif sheet.header or not amount_in(cell.text):  # a number keeps the others in line
            yield Splice(cell.start, cell.end, "")


def rewritten(entries: Sequence[Entry]) -> str:
    """One seat a line, with its table before it if there are several."""
    tables = list(dict.fromkeys(entry.table for entry in entries))
    if len(tables) == 1:
        return "\n".join(seat_line(e.name, e.amount, n) for n, e in enumerate(entries, 1))
    rows = (f"{in_quotes(e.table)},{in_quotes(e.name)},{e.amount}" for e in entries)
    return "\n".join(("Table,Name,Chips", *rows))


def seat_line(name: str, amount: object, number: int) -> str:
    """
    >>> seat_line("Ann", 2, 1), seat_line("", 2, 5), seat_line("Total", 2, 1)
    ('Ann: 2', 'Seat 5: 2', '"Total", 2')
    """
    name = name or default_name(number)
    is_seat = [token.kind for token in tokens_in(Row(name, 0))] == [Kind.SEAT] and name[0] == "S"
    is_plain = name.replace(" ", "").isalpha() and not words_in(name) & TELLING
    return f"{name}: {amount}" if is_seat or is_plain else f"{in_quotes(name)}, {amount}"


def in_quotes(name: str) -> str:
    return '"{}"'.format(" ".join(name.split()).replace('"', '""'))
