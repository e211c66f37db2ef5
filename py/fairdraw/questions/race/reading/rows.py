"""The rows of a text. Those that are surely no players are marked with what they are."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.hints import Hints, row_key
from fairdraw.questions.race.reading.tokens import (
    IN_QUOTES,
    chips_in,
    in_figures,
    shape_of,
    tokens_in,
)
from fairdraw.questions.race.rules import DENOMINATIONS
from fairdraw.reading.cells import split_cells, words_in

HEADER, HEADING, HISTORY = "the header", "a table’s heading", "part of a hand history"
TITLE, TOTAL, NO_PLAYER = "a title", "a total", "no player"

# A poker site's line for a seat, where a name may be anything: its seat, name and stack.
SITE_SEAT = re.compile(
    r"(?i)((?:seat|platz|siège|asiento|posto) \d{1,2}): (.{1,99}?) ?\( ?([$€£]?\d[\d,. ]*?[$€£]?)"
    r"(?: ?\)| in chips|, | [A-Z]{3} ?\))(?!.*\d\))"
)
_OF_A_HAND = re.compile(r"(?i)\bposts\b|\*\* ?(hole|summary|deal)|is the button|\bhand ?(id: )?#")
_OPENS_A_HAND = re.compile(r"(?i)\b(hand|game) ?(#|no\b|id\b|history)")
_COMMA_PARTS_CELLS = re.compile(r'([^\W\d]|"),["$€£]?\d|\d,\d\d?,\d')


class Row:
    def __init__(self, line: str, delimiter: str, block: int) -> None:
        self.line = line.strip()
        self.text = " ".join(" ".join(_cells(line, delimiter)).split())
        figures = in_figures(line)
        self.is_spelt = figures != line and not re.search("[NB]", shape_of(tokens_in(line)))
        self.cells = _cells(figures if self.is_spelt else line, delimiter)
        in_quotes = {cell: '"{}"'.format(cell.replace('"', '""')) for cell in self.cells if cell}
        as_written = (in_quotes[c] if c and in_quotes[c] in line else c for c in self.cells)
        self.tokens = tokens_in("\t".join(as_written))
        self.shape = shape_of(self.tokens)
        self.name = " ".join(token.text for token in self.tokens if token.kind == "W")
        self.words = words_in(self.name)
        # The number in "back in 5 minutes" is no count, but that in "2 North" is.
        self.has_count = bool(re.search("B|N$|^N[^N]*$", self.shape)) or any(
            token.kind == "N" and (after.kind != "W" or after.is_set_apart)
            for token, after in pairwise(self.tokens)
        )
        self.block = block  # blank rows, headers, headings and totals end a block
        self.left_out = ""  # what it is, if it is no player
        self.is_sure = False  # the user, or a poker site, says that it is a player

    @property
    def keys(self) -> set[str]:
        """What `keep` and `skip` may call it."""
        cells = (cell for cell in self.cells[:2] if not chips_in(cell))
        return set(map(row_key, (self.text, self.name, *cells)))


def read_rows(lines: Sequence[str], hints: Hints) -> list[Row]:
    """Return a row for each line that says anything, with those marked that their words settle."""
    filled = [line for line in lines if re.search(r"\w", line)]
    is_csv = 2 * sum(bool(_COMMA_PARTS_CELLS.search(line)) for line in filled) >= len(filled)
    header = next(filter(_header_delimiter, filled), "")
    header_key, delimiter = row_key(header), _header_delimiter(header)
    rows, block = [], 0
    for line in lines:
        if not re.search(r"\w", line) or line.lstrip().startswith("```"):
            block += 1
            continue
        row = Row(line, delimiter or _delimiter(line, is_csv), block)
        is_header = line == header or (not row.has_count and row_key(line) == header_key)
        row.left_out = HEADER if is_header else _by_its_words(row)
        rows.append(row)
    _mark_history(rows)
    _apply_hints(rows, hints)
    ended = 0
    for row in rows:
        row.block += ended
        ended += row.left_out in (HEADER, HEADING, TOTAL)
    return rows


def header_of(rows: Sequence[Row]) -> Row | None:
    """Return the row that labels delimited columns, if there is one."""
    return next((r for r in rows if r.left_out == HEADER and sum(map(bool, r.cells)) > 1), None)


def mark_titles(rows: Sequence[Row]) -> None:
    """A title or a footer stands outside the players, and has a second sign of what it is."""
    header = header_of(rows)
    for row in rows[: rows.index(header)] if header else ():
        is_like_a_seat = any(map(chips_in, row.cells[1:])) and not row.words & words.TELLING
        if not (row.left_out or row.is_sure or is_like_a_seat):
            row.left_out = TITLE
    for what, inwards in ((TITLE, rows), ("a footer", rows[::-1])):
        for row, inner in pairwise(row for row in inwards if not row.left_out):
            unit = {"chips"} if re.fullmatch("W+NW+", row.shape) else set()  # Ann 3 red chips
            is_worded = bool(row.words & words.TITLE - unit)
            is_apart = what == TITLE and (row.block != inner.block or row.text.endswith(":"))
            if row.has_count:
                is_title = is_worded and (is_apart or len(row.tokens) > 6 * len(row.cells))
            else:
                is_above_seats = inner.shape.startswith("S") and "N" not in row.shape
                is_title = is_worded or is_apart or is_above_seats or row.words <= words.TELLING
            if not is_title or row.is_sure or row.shape.startswith("S"):
                break
            row.left_out = what


def _header_delimiter(line: str) -> str:
    """What parts the labels, if the line is a header: it has a known label, and no counts."""
    for delimiter in "\t;|, " if words_in(line) & words.LABELS else "":
        if len(labels := list(filter(None, _cells(line, delimiter)))) > 1:
            said = (words_in(label) - words.ASKING for label in labels)
            is_known = any(own and own <= words.LABELS for own in said)
            has_digits = re.search(r"\d", line if delimiter == " " else labels[0])
            has_counts = any(map(chips_in, labels)) and not _lists_denominations(labels)
            return delimiter if is_known and not (has_digits or has_counts) else ""
    return ""


def _lists_denominations(labels: Sequence[str]) -> bool:
    """As in `Name, 25, 100, 500`, over each player's chips of each colour."""
    chips = [amount.readings[-1] for amount in map(chips_in, labels) if amount]
    is_rising = len(chips) > 1 and chips == [chip for chip in DENOMINATIONS[1:] if chip in chips]
    return is_rising and any(label.lower() in ("name", "player") for label in labels)


def _delimiter(line: str, is_csv: bool) -> str:
    unquoted = re.sub(IN_QUOTES, "", line)
    marks = "\t;|," if is_csv and ", " not in unquoted else "\t;|"
    return next((mark for mark in marks if mark in unquoted), "")


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":  # columns lined up with spaces, or parted by a spaced stroke
        line, delimiter = re.sub(" [/–-] |  +", "\t", line.strip()), "\t"
    elif delimiter == ",":
        line = re.sub(r"(?<=,)[$€£]\d{1,3}(,\d{3})+\b", r'"\g<0>"', line)
    return split_cells(line, delimiter) if delimiter else [line.strip()]


def _by_its_words(row: Row) -> str:
    said, has_digits = row.words, bool(re.search(r"\d", row.text))
    is_all_telling = said <= words.TELLING and "S" not in row.shape
    if row.has_count and is_all_telling and said & words.TOTAL and said <= words.OF_A_TOTAL:
        return TOTAL
    if said & words.GONE and not re.search(".[NB]", row.shape) and not re.match("T[^S]", row.shape):
        return NO_PLAYER
    is_about_it = said and is_all_telling and "WTN" not in row.shape
    if "T" in row.shape and (not row.has_count or is_about_it or row.shape == "TB"):
        return HEADING
    names_a_table = said & words.LABELS == {"table"} and (len(said) < 4 or row.name[:5] == "Table")
    is_a_player = re.match("W+N", row.shape) and not words_in(row.tokens[0].text) <= words.TELLING
    is_a_label = re.fullmatch(r"\[\w.*\]|T[1-9]\d?(?<!25|50|75):?", row.text)
    if is_a_label or (names_a_table and not (row.has_count or is_a_player)):
        return HEADING
    if said and said <= words.LABELS and not has_digits:
        return HEADER
    if row.line.startswith(("# ", "//", "sep=")):
        return "a remark"
    is_statistic = said & words.STATISTIC or (len(said) > 1 and said & {"chips", "play", "pool"})
    return "a statistic" if has_digits and is_all_telling and is_statistic else ""


def _mark_history(rows: Sequence[Row]) -> None:
    """In a hand history the players are the run of seats that opens each hand, which is a block."""
    seats = {row for row in rows if SITE_SEAT.match(row.text)}
    if not seats or not any(_OF_A_HAND.search(row.text) for row in rows if row not in seats):
        return
    hand, has_seats, is_past_seats = 0, False, False
    for row in rows:
        if has_seats and row not in seats and _OPENS_A_HAND.search(row.text):
            hand, has_seats, is_past_seats = hand + 1, False, False
        is_past_seats |= has_seats and row not in seats and not row.shape.startswith("S")
        has_seats |= row in seats
        row.is_sure = row in seats and not is_past_seats
        row.block, row.left_out = hand, "" if row.is_sure else HISTORY


def _apply_hints(rows: Sequence[Row], hints: Hints) -> None:
    """Quotes make a name of anything, unless a spreadsheet has put them round every name."""
    counted = [row for row in rows if row.has_count and row.left_out != HISTORY]
    in_quotes = {r for r in counted for t in r.tokens if t.kind == "W" and t.written[0] == '"'}
    if len(in_quotes) == len(counted) and (
        header_of(rows) or all(r.line[-1] == '"' for r in counted)
    ):
        in_quotes = set()
    for row in rows:
        if hints.skip and row.keys & hints.skip:
            row.left_out = "as asked"
        elif row in in_quotes or (hints.keep and row.keys & hints.keep):
            row.left_out, row.is_sure = "", True
