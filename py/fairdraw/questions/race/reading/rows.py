"""The rows of a text. Its header, headings and totals are marked with what they are."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise, zip_longest

from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.hints import Hints, row_key
from fairdraw.questions.race.reading.tokens import (
    IN_QUOTES,
    amount_of,
    chips_in,
    in_figures,
    shape_of,
    tokens_in,
)
from fairdraw.questions.race.rules import DENOMINATIONS
from fairdraw.reading.cells import split_cells, words_in
from fairdraw.reading.numbers import CURRENCY

HEADER, HEADING, HISTORY = "the header", "a table’s heading", "part of a hand history"
TITLE, TOTAL, NO_PLAYER, PLAY = "a title", "a total", "no player", "play in a hand"

_COMMA_PARTS_CELLS = re.compile(r'([^\W\d]|"),["$€£]?\d|\d,\d\d?,\d')


class Row:
    """One line, which is line `at` of the text, as cells and as tokens."""

    def __init__(self, line: str, delimiter: str, at: int = 0, block: int = 0) -> None:
        self.line, self.delimiter, self.at = line.strip(), delimiter, at
        self.text = " ".join(" ".join(_cells(line, delimiter)).split())
        figures = in_figures(line)
        self.is_spelt = figures != line and not re.search("[NB]", shape_of(tokens_in(line)))
        self.cells = _cells(figures if self.is_spelt else line, delimiter)
        in_quotes = {cell: '"{}"'.format(cell.replace('"', '""')) for cell in self.cells if cell}
        as_written = (in_quotes[c] if c and in_quotes[c] in line else c for c in self.cells)
        self.tokens = tokens_in("\t".join(as_written))
        self.shape = shape_of(self.tokens)
        self.brief_shape = re.sub("W+", "W", re.sub("[AD]", "", self.shape))  # a name is one W
        amounts = (amount_of(token.text) for token in self.tokens if token.kind in "NB")
        self.amount = int(max(amounts, default=0))
        self.name = " ".join(token.text for token in self.tokens if token.kind == "W")
        self.words = words_in(self.name)
        # The number in "back in 5 minutes" is no count, but that in "2 North" is.
        self.has_count = bool(re.search("B|N$|^N[^N]*$", self.shape)) or any(
            token.kind == "N" and (after.kind != "W" or after.is_set_apart)
            for token, after in pairwise(self.tokens)
        )
        self.block = block  # blank rows, headers, headings and totals end a block
        self.left_out = ""  # what it is, if it is no player
        self.is_added = False  # typed by hand, and not in the columns of the rest
        self.is_sure = False  # the user, or a poker site, says that it is a player

    @property
    def keys(self) -> set[str]:
        """What `keep` and `skip` may call it."""
        cells = (cell for cell in self.cells[:2] if not chips_in(cell))
        return set(map(row_key, (self.text, self.name, *cells)))

    @property
    def is_money(self) -> bool:
        return bool(re.search(CURRENCY, self.text))

    @cached_property
    def style(self) -> tuple[object, ...]:
        """How it is written: its brief shape, the mark before its last number, and any currency."""
        marks = [token.gap.strip(" ") for token in self.tokens if token.kind in "NB"]
        return self.brief_shape, *marks[-1:], self.is_money


def read_rows(lines: Sequence[str]) -> list[Row]:
    """Return a row for each line that says anything, with those marked that their words settle."""
    filled = [line for line in lines if re.search(r"\w", line)]
    is_csv = 2 * sum(bool(_COMMA_PARTS_CELLS.search(line)) for line in filled) >= len(filled)
    header = _header_line(filled)
    header_key, delimiter = row_key(header), _header_delimiter(header)
    rows, block = [], 0
    for at, line in enumerate(lines):
        if not re.search(r"\w", line) or line.lstrip().startswith("```"):
            block += 1
            continue
        row = Row(line, delimiter or _delimiter(line, is_csv), at, block)
        is_header = line == header or (not row.has_count and row_key(line) == header_key)
        row.left_out = HEADER if is_header else _by_its_words(row)
        rows.append(row)
    if labels := header_of(rows):  # a data frame prints no label over its index
        width, seats = len(labels.cells), [row.cells for row in rows if not row.left_out]
        if all(cells[0] == str(at) and len(cells) == width + 1 for at, cells in enumerate(seats)):
            labels.cells.insert(0, "")
    for row, below in zip_longest(rows, rows[1:]):  # "T2 Cy" heads nobody, so it lacks a count
        is_named = "T" in row.shape and not row.words <= words.EVENT
        if row.left_out == HEADING and is_named and (not below or "T" in below.shape):
            row.left_out = ""
    return rows


def end_blocks(rows: Sequence[Row]) -> None:
    """Start a new block below each header, heading and total."""
    ended = 0
    for row in rows:
        row.block += ended
        ended += row.left_out in (HEADER, HEADING, TOTAL)


def header_of(rows: Sequence[Row]) -> Row | None:
    """Return the row that labels delimited columns, if there is one."""
    return next((r for r in rows if r.left_out == HEADER and sum(map(bool, r.cells)) > 1), None)


def _header_line(lines: Sequence[str]) -> str:
    """The first header that names the chips, or else the first. Other rows share its delimiter."""
    marks = {mark for mark in "\t;|, " if sum(mark in line for line in lines) > 1}
    of_chips = (line for line in lines if words_in(line) & words.CHIPS)
    return next((line for line in chain(of_chips, lines) if _header_delimiter(line) in marks), "")


def _header_delimiter(line: str) -> str:
    """What parts the labels, if the line is a header: it has a known label, and no counts."""
    for delimiter in "\t;|, " if words_in(line) & words.LABELS else "":
        if len(labels := list(filter(None, _cells(line, delimiter)))) > 1:
            said = (words_in(x) - words.ASKING for x in labels if not re.search(r"^\d|\d$", x))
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
    is_of_the_event = said <= words.EVENT and "S" not in row.shape
    if row.has_count and is_of_the_event and said & words.TOTAL and said <= words.OF_A_TOTAL:
        return TOTAL
    is_vacant = said & words.VACANT or words.HAS_LEFT.search(row.text)
    if is_vacant and not re.search(".[NB]|^T[^S]", row.shape):
        return NO_PLAYER
    is_about_it = said and is_of_the_event and "WTN" not in row.shape
    is_uncounted = not (row.has_count or "WN" in row.shape or re.search(r"\d", row.name))
    if "T" in row.shape and (is_uncounted or is_about_it or row.shape == "TB"):
        return HEADING
    names_a_table = said & words.LABELS == {"table"} and (len(said) < 4 or row.name[:5] == "Table")
    is_a_player = re.match("W+N", row.shape) and not words_in(row.tokens[0].text) <= words.EVENT
    is_a_label = re.fullmatch(r"\[[^\W\d].*\]", row.text)
    if is_a_label or (names_a_table and not (row.has_count or is_a_player)):
        return HEADING
    if said and said <= words.LABELS and not has_digits:
        return HEADER
    if row.line.startswith(("# ", "//", "sep=", "©")):
        return "a remark"
    is_statistic = said & words.STATISTIC or (len(said) > 1 and said & {"chips", "play", "pool"})
    return "a statistic" if has_digits and is_of_the_event and is_statistic else ""


def apply_hints(rows: Sequence[Row], hints: Hints) -> None:
    """Mark the rows that the user keeps or skips.

    Quotes make a name of anything, unless a spreadsheet has put them round every name.
    """
    counted = [row for row in rows if row.has_count and row.left_out != HISTORY]
    in_quotes = set(filter(_has_a_quoted_name, counted))
    if len(in_quotes) == len(counted) and (
        header_of(rows) or all(r.line[-1] == '"' for r in counted)
    ):
        in_quotes = set()
    for row in rows:
        if hints.skip and row.keys & hints.skip:
            row.left_out = "as asked"
        elif row in in_quotes or (hints.keep and row.keys & hints.keep):
            row.left_out, row.is_sure = "", True


def _has_a_quoted_name(row: Row) -> bool:
    """A sentence that quotes a name is no name itself."""
    written = [token.written for token in row.tokens if token.kind == "W"]
    plain = [word for word in written if word[0] != '"']
    return len(plain) < len(written) and sum(map(str.islower, plain)) < 3
