"""Seats that are not given one to a line, rewritten so that they are."""

import re
from itertools import groupby, pairwise

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.amounts import amount_in
from fairdraw.questions.race.reading.tokens import Kind, Token, has_count, tokens_in
from fairdraw.reading.cells import Row, rows_of
from fairdraw.reading.options import GROUPED
from fairdraw.wording import quoted


def one_seat_a_line(text: str, stacks: bool) -> str:
    r"""
    >>> [one_seat_a_line(text, False) for text in ("2, 3 and 1", "Ann 2, Bo: 3", "Ann\n2\nBo\n3")]
    ['2\n3\n1', 'Ann 2\nBo: 3', 'Ann\t2\nBo\t3']
    """
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1 and not _table_label(lines[0]):
        return "\n".join(_seats_in(lines[0].strip(), stacks))
    if tables := _a_line_for_each_table(lines):
        return "\n".join(
            row for heading, line in tables for row in (heading, *_seats_in(line, stacks))
        )
    return "\n".join(_names_with_numbers_under(lines)) or text


def _table_label(line: str) -> str:
    """The "Table 2" that a line begins with, if it does."""
    if not line.strip().lower().startswith("table"):
        return ""
    first, *_ = tokens_in(Row(line.strip(), 0))
    return first.cell.text if first.kind is Kind.TABLE else ""


def _a_line_for_each_table(lines: list[str]) -> list[tuple[str, str]]:
    """Each heading and the one line of seats beside or under it, if the whole text is so."""
    if not lines or not _table_label(lines[0]):
        return []
    parts = []
    for line in lines:
        label = _table_label(line)
        parts += [(True, label), (False, line.strip().removeprefix(label).strip(" :\t"))]
    filled = [(is_heading, text) for is_heading, text in parts if text]
    runs = [list(run) for _, run in groupby(filled, key=lambda part: part[0])]
    headings, seats = [text for _, text in filled[::2]], [text for _, text in filled[1::2]]
    is_so = len(runs) == len(filled) and len(set(headings)) == len(seats) == len(headings)
    return list(zip(headings, seats, strict=True)) if is_so else []


def _names_with_numbers_under(lines: list[str]) -> list[str]:
    """As a row of names over a row of numbers, or on alternate lines. Otherwise nothing."""
    names, numbers = lines[::2], lines[1::2]
    if len(lines) == 2:
        names, numbers = (
            [c.text for c in row.split("[\t;|,]")] for row in rows_of("\n".join(lines))
        )
    if len(names) < 2 or len(names) != len(numbers):
        return []
    for name, number in zip(names, numbers, strict=True):
        if not amount_in(number.strip()) or has_count(tokens_in(Row(name, 0))):
            return []
    return [f"{name}\t{number}" for name, number in zip(names, numbers, strict=True)]


def _seats_in(line: str, stacks: bool) -> list[str]:
    if numbers := _bare_numbers(line, stacks):
        return numbers
    if line.startswith("{") and line.endswith("}"):
        line = line[1:-1].replace("'", '"')
    tokens = [token for token in tokens_in(Row(line, 0)) if not _joins_a_list(line, token)]
    counts = [token for token in tokens if token.kind in (Kind.NUMBER, Kind.BRACKETED)]
    if _starts_as_a_list(line):
        _refuse_words_among_numbers(tokens)
    if len(counts) == 1 and "\t" in line:
        return [line]  # one row of a spreadsheet
    starts = _seat_starts(tokens)
    if any(not start.follows_mark for start in starts) and _has_digits_in_words(tokens):
        return [line]  # as in "P1 2 P2 3", where spaces alone cannot say what is a name
    places = [0, *(start.cell.start for start in starts), len(line)]
    return [_without_joint(line[start:end]) for start, end in pairwise(places)]


def _joins_a_list(line: str, token: Token) -> bool:
    before = line[: token.cell.start].rstrip(" ,;")
    return token.cell.text in ("and", "&") and before[-1:].isdigit()


def _without_joint(seat: str) -> str:
    return seat.rstrip().removesuffix(" and").strip(" \t,;|/&")


def _seat_starts(tokens: list[Token]) -> list[Token]:
    """The first token of each seat but the first."""
    kinds = [token.kind for token in tokens]
    if kinds[:1] == [Kind.NUMBER] and kinds[-1] is Kind.WORD:  # as in "2 North, 3 East"
        pairs = pairwise(tokens)
        return [t for before, t in pairs if t.kind is Kind.NUMBER and before.kind is Kind.WORD]
    starts, has_name, has_number = [], False, False
    for token in tokens:
        if has_name and has_number and token.kind in (Kind.WORD, Kind.SEAT):
            starts.append(token)
            has_name = has_number = False
        has_number = has_number or (has_name and token.kind in (Kind.NUMBER, Kind.BRACKETED))
        has_name = has_name or token.kind in (Kind.WORD, Kind.SEAT)
    return starts


def _has_digits_in_words(tokens: list[Token]) -> bool:
    words = "".join(token.cell.text for token in tokens if token.kind is Kind.WORD)
    return any(map(str.isdigit, words))


def _starts_as_a_list(line: str) -> bool:
    """With something that is a number or was meant for one, and then a delimiter."""
    first, *others = Row(line, 0).split("[;|]|,(?!\\d{3})")
    return bool(others) and line[0].isdigit() and " " not in first.text and not first.is_quoted


def _refuse_words_among_numbers(tokens: list[Token]) -> None:
    for token in tokens:
        if token.kind is Kind.WORD:
            raise InputError(
                f"{quoted(token.cell.text)} is not a number. With names, put each seat on its own "
                "line.",
                "chips",
            )


def _bare_numbers(line: str, stacks: bool) -> list[str]:
    """The numbers of a line that holds nothing else."""
    if [token.kind for token in tokens_in(Row(line, 0))] == [Kind.WORD, Kind.NUMBER]:
        return []  # a name in quotes may look like a number
    line = re.sub(r"(?i)\band\b|&", " ", line.strip("{}[]()\"' .\t"))
    if re.fullmatch(r"\d+( ?[-/] ?)\d+(\1\d+)+", line) and not re.search(r" -\d", line):
        line = line.replace("-", " ").replace("/", " ")
    delimiter = "[;|\t]" if any(mark in line for mark in ";|\t") else " "
    cells = [cell.strip(" ,\"'") for cell in re.split(delimiter, line)]
    if not all(amount_in(piece) for cell in cells for piece in cell.replace(",", " ").split()):
        return []
    if re.search(r"\d *[,;|\t] *[,;|\t][,;|\t ]*\d", line.replace(",\t", ",")):
        raise InputError("A seat in that list is empty. Give it 0 or remove it.", "chips")

    cells = [cell for cell in cells if cell]
    numbers = []
    for cell in cells:
        is_grouped = re.fullmatch(rf"{GROUPED}|\d{{1,3}}( \d{{3}})+", cell.lstrip("$€£"))
        if is_grouped and delimiter != " ":
            numbers.append(cell)
            continue
        # In `1,200, 950` the first comma could part two seats or group thousands.
        is_unclear = is_grouped and (len(cells) > 1 or (stacks and cell.count(",") == 1))
        pieces = cell.replace(",", " ").split()
        if is_unclear or any(len(piece) == 3 and piece[0] == "0" for piece in pieces):
            raise InputError(
                f"It is unclear where the seats part at {quoted(cell)}. Leave out the thousands "
                "separators, or put each seat on its own line.",
                "chips",
            )
        numbers += pieces
    return numbers
