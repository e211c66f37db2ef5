"""Which rows are seats, and which are headings, titles, totals and the like."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import pairwise

from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.amounts import amount_in
from fairdraw.questions.race.reading.header import Header
from fairdraw.questions.race.reading.tokens import Kind, Token, has_count, tokens_in
from fairdraw.reading.cells import Row, is_rule, words_in

_LONGEST_HEADING = 40


class Use(Enum):
    """What a row is, in the words that say so."""

    SEAT = "a seat"
    HEADING = "a table’s heading"
    HEADER = "the header"
    TITLE = "a title"
    TOTAL = "a total"
    STATISTIC = "a statistic"
    NO_PLAYER = "no player"
    REMARK = "a remark"
    SKIPPED = "as asked"
    TITLE_OR_SEAT = "a title or a seat"


@dataclass(eq=False)
class SortedRow:
    row: Row
    tokens: list[Token]
    has_count: bool
    ends_block: bool  # a blank row follows
    use: Use = Use.SEAT
    is_kept: bool = False  # the user has said that it is a seat

    @cached_property
    def text(self) -> str:
        """As a message quotes it."""
        cells = self.row.split(r"[\t;|]|,(?! )(?<!\d,)|,(?!\d\d\d\b)(?! )")
        return " ".join(cell.text for cell in cells if cell.text)

    @property
    def name(self) -> str:
        return " ".join(token.cell.text for token in self.tokens if token.kind is Kind.WORD)

    def label(self, kind: Kind) -> str:
        return next((token.cell.text for token in self.tokens if token.kind is kind), "")

    @property
    def heading(self) -> str:
        return self.label(Kind.TABLE) or self.text.strip("#*=-_:[] ")[:_LONGEST_HEADING]

    @property
    def keys(self) -> set[str]:
        return {row_key(self.name), row_key(self.text)}

    def is_among(self, keys: Collection[str]) -> bool:
        return bool(keys) and not self.keys.isdisjoint(keys)


def row_key(text: str) -> str:
    """What `keep` and `skip` know a row by: its name or all of it, however punctuated."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def row_keys(text: str) -> list[str]:
    """
    >>> row_keys("Ante, Total: 1,200; Friday game")
    ['ante', 'total 1 200', 'friday game']
    """
    return list(filter(None, map(row_key, re.split(r"[;\n]|,(?!\d)", text))))


def sort_rows(
    rows: Sequence[Row], header: Header | None, keep: Collection[str], skip: Collection[str]
) -> list[SortedRow]:
    filled = _tokenised(rows, header)
    seats = [row for row in filled if row.has_count]
    # Quotes make a name of anything, unless a spreadsheet has quoted every name.
    quotes_count = not header or not all(map(_has_quoted_name, seats))
    for row in filled:
        row.is_kept = row.is_among(keep) or (
            quotes_count and row.has_count and _has_quoted_name(row)
        )
        if row.is_among(skip):
            row.use = Use.SKIPPED
        elif not row.is_kept:
            row.use = _use_by_its_words(row, header)
    _find_titles(filled, header)
    _find_statistics_among_names(filled)
    return filled


def _tokenised(rows: Sequence[Row], header: Header | None) -> list[SortedRow]:
    blank = [is_rule(row.text) for row in rows]
    commas = sum(bool(re.search(r'(?:[^\W\d]|"),"?\d', row.text)) for row in rows)
    is_csv = 2 * commas >= blank.count(False)
    filled = []
    for row, is_blank, ends_block in zip(rows, blank, [*blank[1:], False], strict=True):
        if not is_blank:
            tokens = tokens_in(row, commas_part_cells=is_csv and ", " not in row.text)
            in_column = header and any(amount_in(cell.text) for cell in header.cells_of(row)[1:])
            filled.append(SortedRow(row, tokens, bool(in_column) or has_count(tokens), ends_block))
    return filled


def _has_quoted_name(row: SortedRow) -> bool:
    return any(token.kind is Kind.WORD and token.cell.is_quoted for token in row.tokens)


def _use_by_its_words(row: SortedRow, header: Header | None) -> Use:
    words = words_in(row.name)
    if row.has_count and _is_only(words, vocabulary.TOTAL) and not _has_seat_label(row):
        return Use.TOTAL
    if _is_heading(row, words):
        return Use.HEADING
    if _is_header(row, words, header):
        return Use.HEADER
    if row.row.text.lstrip().startswith(("# ", "//", "sep=")):
        return Use.REMARK
    if not row.has_count and words & vocabulary.NO_PLAYER and not _has_number(row):
        return Use.NO_PLAYER
    has_figure = any(map(str.isdigit, row.text))
    if has_figure and _is_only(words, vocabulary.STATISTIC) and not _has_seat_label(row):
        return Use.STATISTIC
    return Use.SEAT


def _is_only(words: set[str], telling: frozenset[str]) -> bool:
    """Whether a row has a telling word, and no word that could be part of a name."""
    known = vocabulary.TOTAL | vocabulary.STATISTIC | vocabulary.STATISTIC_OR_NAME
    says_more_than_a_total = telling is vocabulary.TOTAL and words & vocabulary.STATISTIC
    is_telling = bool(words & telling) and not says_more_than_a_total
    return is_telling and words <= known | vocabulary.FILLER


def _has_number(row: SortedRow) -> bool:
    """Other than one that opens the row, as a seat's does."""
    return any(token.kind is Kind.NUMBER for token in row.tokens[1:])


def _has_seat_label(row: SortedRow) -> bool:
    return bool(row.label(Kind.SEAT))


def _is_heading(row: SortedRow, words: set[str]) -> bool:
    if row.label(Kind.TABLE):
        is_nameless = words <= vocabulary.STATISTIC | vocabulary.FILLER | {"seats"}
        return not row.has_count or (is_nameless and not _has_seat_label(row))
    if row.has_count or "table" not in words or words & vocabulary.LABELS - {"table"}:
        return False
    return len(words) <= 3 or row.text.lower().startswith("table")


def _is_header(row: SortedRow, words: set[str], header: Header | None) -> bool:
    """The header itself, a repeat of it, or labels that only spaces part."""
    if header:
        return not row.has_count and row_key(row.row.text) == row_key(header.row.text)
    return bool(words) and words <= vocabulary.LABELS and not any(map(str.isdigit, row.text))


def _find_titles(rows: list[SortedRow], header: Header | None) -> None:
    """Titles stand before the first seat. A row that may be a seat with no count stays a seat."""
    undecided = [row for row in rows if row.use is Use.SEAT]
    if header:
        for row in undecided:
            if row.row.start < header.row.start and not row.is_kept:
                row.use = Use.TITLE
        return
    for row, _ in pairwise(undecided):
        row.use = _title_or_seat(row)
        if row.use is Use.SEAT:
            return


def _title_or_seat(row: SortedRow) -> Use:
    is_worded = bool(words_in(row.name) & vocabulary.TITLE)
    if row.is_kept or (_has_seat_label(row) and row.has_count):
        return Use.SEAT
    if not row.has_count:
        is_title = is_worded or row.ends_block or row.text.endswith(":")
        return Use.TITLE if is_title else Use.SEAT
    if not is_worded:
        return Use.SEAT
    if row.ends_block or len(row.tokens) > 6:
        return Use.TITLE
    last = row.tokens[-1]
    return Use.TITLE_OR_SEAT if last.kind is Kind.NUMBER and not last.follows_mark else Use.SEAT


def _find_statistics_among_names(rows: list[SortedRow]) -> None:
    """Ante is a name, except beside the blinds or another statistic."""
    for pair in pairwise(rows):
        for row, neighbour in (pair, pair[::-1]):
            could_be = _is_only(words_in(row.name), vocabulary.STATISTIC_OR_NAME)
            is_open = row.use in (Use.SEAT, Use.TITLE_OR_SEAT) and not row.is_kept
            if neighbour.use is Use.STATISTIC and could_be and is_open:
                row.use = Use.SEAT if _has_seat_label(row) else Use.STATISTIC
