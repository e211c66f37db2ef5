"""The row that labels the columns, if there is one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.amounts import amount_in
from fairdraw.reading.cells import Cell, Row, words_in

# In order of trust. A comma in $6,175 parts nothing; the last is for columns lined up with spaces.
_DELIMITERS = ("\t", ";", r"\|", r"(?<![$€£]\d)(?<![$€£]\d\d)(?<![$€£]\d\d\d),|,(?!\d{3}\b)", "  +")


class Header(NamedTuple):
    row: Row
    delimiter: str

    def cells_of(self, row: Row) -> list[Cell]:
        return row.split(self.delimiter)

    @property
    def labels(self) -> list[str]:
        return [cell.text for cell in self.cells_of(self.row)]


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row with the most known labels, so long as numbers follow in its columns."""
    candidates = [header for row in rows for header in _as_header(row)]
    best = max(candidates, key=_known_labels, default=None)
    if not best:
        return None
    below = (best.cells_of(row) for row in rows if row.start > best.row.start)
    has_numbers = any(len(cells) > 1 and any(amount_in(c.text) for c in cells) for cells in below)
    return best if has_numbers else None


def _as_header(row: Row) -> Iterator[Header]:
    if not words_in(row.text) & vocabulary.LABELS:
        return
    for delimiter in _DELIMITERS:
        if not re.search(delimiter, row.text):
            continue
        header = Header(row, delimiter)
        labels = [label for label in header.labels if label]
        if len(labels) > 1:
            has_numbers = any(map(str.isdigit, labels[0])) or any(map(amount_in, labels))
            if not has_numbers and _known_labels(header):
                yield header
            return


def _known_labels(header: Header) -> int:
    labels = filter(None, map(words_in, header.labels))
    return sum(words <= vocabulary.LABELS for words in labels)
