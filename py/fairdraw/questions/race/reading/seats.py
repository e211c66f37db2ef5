"""Seats as people type or paste them: a list, named lines, or rows from a spreadsheet."""

import re
import unicodedata

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.amounts import AMOUNT, THIN_SPACES, UNIT, amount_in
from fairdraw.questions.race.reading.rows import Entry, split_cells
from fairdraw.questions.race.reading.sheet import Sheet, is_summary, read_sheet
from fairdraw.questions.race.rules import MAX_NAME
from fairdraw.reading.options import GROUPED
from fairdraw.wording import quoted

_QUOTED_CELL = re.compile(r'(?<![^,;\t\r\n])"[^",;\t]*"(?![^,;\t\r\n])')
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|" "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_NAMED = re.compile(rf"[^\W\d]\D{{0,{MAX_NAME}}}?{AMOUNT}{UNIT}(?=[\s,;]|$)")


def read_seats(text: str, stacks: bool) -> Sheet:
    """
    >>> read_seats("North 2, East: 3", stacks=False).entries
    [Entry(name='North', amount='2'), Entry(name='East', amount='3')]
    """
    if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
        raise InputError("That is not UTF-8 text. Save it as CSV UTF-8 and try again.", "chips")
    lines = _tidy(text).splitlines()
    filled = [line.strip() for line in lines if line.strip()]
    if len(filled) == 1:
        if entries := _numbers(filled[0], stacks):
            return Sheet(entries, [])
        lines = _one_seat_a_line(filled[0])
    sheet = read_sheet(lines)
    if not sheet.entries:
        raise InputError("Give the chips at each seat, as in 2, 3, 1, 0, 2.", "chips")
    return sheet


def written(name: str) -> str:
    """A name as it must stand before a count, to be read back as it is."""
    if re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)*|Seat \d+", name) and not is_summary(name):
        return f"{name}:"
    return '"{}",'.format(" ".join(name.split()).replace('"', '""'))


def _tidy(text: str) -> str:
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    text = re.sub(rf"(?<!\d)[{THIN_SPACES}]|[{THIN_SPACES}](?!\d{{3}}\b)", " ", text)
    return re.sub("[０-９，：；、\u3000]", _narrow, text)


def _narrow(wide: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", wide[0]).replace("、", ",")


def _numbers(line: str, stacks: bool) -> list[Entry]:
    """A line of nothing but numbers, or else no entries."""
    line = re.sub(r"(?i)\band\b|&", " ", line.strip("{}[]()\"' .\t"))
    if re.fullmatch(r"\d+( ?[-/] ?)\d+(\1\d+)+", line) and not re.search(r" -\d", line):
        line = re.sub("[-/]", " ", line)
    delimited = re.search(r"[;|\t]", line)
    cells = [cell.strip(" ,\"'") for cell in re.split(r"[;|\t]" if delimited else " ", line)]
    if not all(amount_in(piece) for cell in cells for piece in re.findall(r"[^ ,]+", cell)):
        return []
    if re.search(r"\d *[,;|\t] *[,;|\t][,;|\t ]*\d", line.replace(",\t", ",")):
        raise InputError("A seat in that list is empty. Give it 0 or remove it.", "chips")
    cells = [cell for cell in cells if cell]
    amounts = []
    for cell in cells:
        if delimited and re.fullmatch(rf"{GROUPED}|\d{{1,3}}( \d{{3}})+", cell.lstrip("$€£")):
            amounts.append(cell)
        else:
            _check_commas(cell, alone=len(cells) == 1, stacks=stacks)
            amounts += re.findall(r"[^ ,]+", cell)
    return [Entry("", amount_in(amount) or amount) for amount in amounts]


def _check_commas(cell: str, alone: bool, stacks: bool) -> None:
    """In `1,200, 950` the first comma could part two seats or group thousands."""
    could_group = re.fullmatch(GROUPED, cell.lstrip("$€£"))
    unclear = could_group and (not alone or (stacks and cell.count(",") == 1))
    if unclear or re.search(r"(^|,)0\d\d(,|$)", cell):
        raise InputError(
            f"It is unclear where the seats part at {quoted(cell)}. Leave out the thousands "
            "separators, or put each seat on its own line.",
            "chips",
        )


def _one_seat_a_line(line: str) -> list[str]:
    """Part `North 2, East 3`, `North,2,East,3` or `North 2 East 3`."""
    if re.fullmatch(r"\{.*:.*\}", line):
        line = re.sub(r"""["']""", "", line[1:-1])
    cells = [cell for cell in split_cells(line.replace(" / ", ";")) if cell]
    numbers = [bool(amount_in(cell)) for cell in cells]
    if len(cells) == 2 and numbers[1] and line.startswith('"'):
        return [line]
    if len(cells) > 2 and numbers == [False, True] * (len(cells) // 2):
        return [f"{name}\t{amount}" for name, amount in zip(cells[::2], cells[1::2], strict=True)]
    if len(cells) > 1 and (sum(numbers) > 1 or numbers == [True, False]):
        raise InputError(
            f"{quoted(cells[numbers.index(False)] if False in numbers else line)} is not a number. "
            "With names, put each seat on its own line.",
            "chips",
        )
    if len(cells) > 1 and not any(numbers) and re.search(r"\d", cells[0]):
        return [cell.removeprefix("and ") for cell in cells]
    if not re.match(r'(?i)(seat|player) ?#?\d|"', line) and not _NAMED.sub("", line).strip():
        return [seat.removeprefix("and ") for seat in _NAMED.findall(line)]
    return [line]
