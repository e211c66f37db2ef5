"""Players given as labelled fields, such as `Name: Ann | Chips: 4` or JSON, made into a sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from fairdraw.questions.race.reading import words
from fairdraw.reading.cells import words_in

_LABEL = re.compile(r"""(?:^(?:\d+[.)])?|[,;|\t{])[ *-]*["']?([^\W\d][\w ]{0,20})["']? ?[:=]""")
_OF_A_NAME = words.NICKNAME | {"name", "player"}
_MOST_LABELS = 20

Fields = list[tuple[str, str]]  # each label, with its value
Record = dict[str, str]


def with_records_as_rows(text: str) -> str:
    r"""Return the text with a header and a row for each record. Other lines stay as they are.

    >>> with_records_as_rows("Friday\nName: Ann | Chips: 4\nChips: 2 | Name: Bo")
    'Friday\nName\tChips\nAnn\t4\nBo\t2'
    """
    lines = text.split("\n") if words_in(text) & _OF_A_NAME else []
    fields = list(map(_fields, lines))
    if not any(map(_has_a_name, fields)):
        return text
    is_one_a_line = any(own[1:] and _has_a_name(own) for own in fields)
    uses = Counter(label for own in fields for label, _ in own)
    if is_one_a_line:
        fields = [own if _has_a_name(own) else [] for own in fields]
    else:
        fields = [own if len(own) == 1 and uses[own[0][0]] > 1 else [] for own in fields]
    rows = list(_records(lines, fields, is_one_a_line))
    records = [row for row in rows if isinstance(row, dict)]
    labels = dict.fromkeys(label for record in records for label in record)
    # With a field to a line, a missing one would leave it unclear whose the next ones are.
    is_clear = is_one_a_line or all(record.keys() == labels.keys() for record in records)
    if not (is_clear and 1 < len(labels) <= _MOST_LABELS and any(map(_has_a_name, fields))):
        return text
    sheet = [r if isinstance(r, str) else "\t".join(r.get(x, "") for x in labels) for r in rows]
    sheet.insert(rows.index(records[0]), "\t".join(labels))
    return "\n".join(sheet)


def _records(
    lines: Sequence[str], fields: Sequence[Fields], is_one_a_line: bool
) -> Iterator[Record | str]:
    """Each record, and each line of other text. A record ends where a label comes again."""
    record: Record = {}
    for line, own in zip(lines, fields, strict=True):
        is_other_text = not own and re.search(r"\w", line) and not line.endswith("[")
        if record and (is_one_a_line or is_other_text):
            yield record
            record = {}
        if is_other_text:
            yield line
        for label, value in own:
            if label in record:
                yield record
                record = {}
            record[label] = value
    if record:
        yield record


def _fields(line: str) -> Fields:
    """There are none if other words come before the first label."""
    before, *parts = _LABEL.split(line)
    labels = (label.strip().capitalize() for label in parts[::2])
    values = (" ".join(value.strip(" \t,;|{}[]\"'").split()) for value in parts[1::2])
    return [] if re.search(r"\w", before) else list(zip(labels, values, strict=True))


def _has_a_name(fields: Fields) -> bool:
    return any(words_in(label) <= _OF_A_NAME and words_in(value) for label, value in fields)
