"""A text with one seat on each line, and its tables one under another."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap

from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.lists import HEADING, seats_in
from fairdraw.questions.race.reading.records import with_records_as_rows
from fairdraw.questions.race.reading.tokens import chips_in, in_figures, shape_of, tokens_in
from fairdraw.reading.cells import split_cells, without_tags, words_in

# The time that a chat app puts beside a copied message, or on a line under it.
_TIMESTAMP = re.compile(
    r"(?im)\[[\d/., -]{0,16}\d:\d\d[\d/.,: APM-]{0,20}\] ?"
    r"|^\d+[/.]\d+[/.]\d+,? \d+[:.]\d\d(?: [AP]M)? - "
    r"|^\[(?:[\d/.-]{5,10},? )?\d\d?\.\d\d(?:\.\d\d|, [\d/.-]+)?\] (?=[^\W\d].*\d)"
    r"|(?:^| [–—] )(?:\w+day at )?\d+:\d\d ?[AP]M$"
)
# Quoting, a ticked box, a flag or a medal, before a name.
_DECORATION = re.compile(
    r"(?m)^(?:>+ |(?:[-*] )?\[[ xX]\] |[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]+ )+(?=\w.*\D)"
)
# A log may give all of a hand's seats on one line: Player stacks: #1 "Ann @ id" (950) | #3 …
_SEAT_IN_A_LOG = re.compile(
    r'(?:Player stacks: | \| )#(\d\d?) "(.{1,99}?)(?: @ [\w-]+)?" \(([\d.]+)\)'
)
# As in "Ann: Green 4" or "Ann green 4". In "Ann Green 4" and "ann green 4" it is a surname.
_COLOUR_FIRST = re.compile(
    r"(?m)(\b[A-Z][^\W\d]{0,40}[ ,–-]+(?=[a-z])|[^\W\d]: )"
    rf"(?i:({'|'.join(words.COLOURS)})s?):? (\d+)(?= *$|[,;] [A-Z])"
)
_ABOUT_THE_LIST = words.TITLE | words.TOTAL | words.STATISTIC
_OF_A_HEADER = words.LABELS - words.CHIPS - {"small"}


def one_seat_a_line(text: str, stacks: bool) -> list[str]:
    r"""Return the text's lines, or a line for each seat where it lists them another way.

    >>> [one_seat_a_line(text, False) for text in ("2, 3 and 1", "Ann 2, Bo: 3", "Ann\n2\nBo\n3")]
    [['2', '3', '1'], ['Ann 2', 'Bo: 3'], ['Ann\t2', 'Bo\t3']]
    """
    plain = _DECORATION.sub(
        "", _SEAT_IN_A_LOG.sub(r"\nSeat \1: \2 (\3 in chips)", without_tags(text))
    )
    plain = with_records_as_rows(plain)
    if len(_COLOUR_FIRST.findall(plain)) > 1:
        plain = _COLOUR_FIRST.sub(lambda own: f"{own[1]}{own[3]} {own[2].lower()}", plain)
    if re.search(r"\D \d{1,3} 0\d\d\b", plain):  # 2 025 is one number, and so then is 1 475
        plain = re.sub(r"(?<=\D )\d{1,3}( \d{3})+\b", lambda n: n[0].replace(" ", "\u202f"), plain)
    said = (line for line in plain.split("\n") if not _TIMESTAMP.fullmatch(line))
    lines = _names_beside_numbers(_one_under_another([_TIMESTAMP.sub("", line) for line in said]))
    seats = {line: seats_in(line, text, stacks) for line in _only_lines(lines)}
    return [seat for line in lines for seat in seats.get(line, [line])]


def _only_lines(lines: Sequence[str]) -> list[str]:
    """Each table's one line of chips, or nothing if a table has several, or there is a header."""
    tables: dict[str, list[str]] = {}
    own = tables[""] = []
    for line in lines:
        if heading := HEADING.match(line):
            own = tables.setdefault(heading[1], [])
        if re.search(r"\d", in_figures(line[heading.end() if heading else 0 :])):
            own.append(line)
        elif not heading and _may_be_a_header(line):
            return []
    found = list(map(_without_titles, tables.values()))
    return [] if any(own[1:] for own in found) else [line for own in found for line in own]


def _without_titles(lines: list[str]) -> list[str]:
    """Titles and totals may have numbers too, if the one other line is plainly a list."""
    rest = [line for line in lines if not words_in(line) & _ABOUT_THE_LIST]
    is_a_list = len(rest) == 1 and re.match("[^S]*?([NB]W+[NB]|NNN)", shape_of(tokens_in(rest[0])))
    return rest if is_a_list else lines


def _may_be_a_header(line: str) -> bool:
    is_labelled = words_in(line) & _OF_A_HEADER and not line.endswith(":")
    return bool(is_labelled or re.search(r"\w *([\t;|,]|  | / ) *\w", line))


def _one_under_another(lines: list[str]) -> list[str]:
    r"""The lines, cut into strips below each row of headings or header that repeats itself.

    >>> _one_under_another(["Table 1,,Table 2", "Ann,3,Bo,2"])
    ['Table 1', 'Ann\t3', 'Table 2', 'Bo\t2']
    """
    text = "\n".join(lines)
    delimiter = max("\t;|,", key=text.count)
    spaced = lines if delimiter in text else re.sub("  +", "\t", text).split("\n")
    rows = [split_cells(line, delimiter) for line in spaced]
    starts = list(map(_starts, rows))
    # A header straight under the headings is part of their band.
    tops = [at for at, own in enumerate(starts) if own and not (at and starts[at - 1])]
    bands = (_strips(rows[top:end], starts[top]) for top, end in pairwise([*tops, len(rows)]))
    return [*lines[: tops[0]], *(line for band in bands for line in band)] if tops else lines


def _starts(cells: Sequence[str]) -> list[int]:
    """The column at which each table begins, if this row heads several."""
    if len(filled := [at for at, cell in enumerate(cells) if cell]) < 2:
        return []
    if all(_is_a_heading(cells[at]) for at in filled):
        return filled
    labels = [cells[at].casefold() for at in filled]
    width = len(labels) // labels.count(labels[0])
    is_repeated = 1 < width < len(labels) and labels[width:] == labels[:-width]
    return filled[::width] if is_repeated and words_in(" ".join(labels)) & words.CHIPS else []


def _strips(rows: Sequence[Sequence[str]], starts: Sequence[int]) -> Iterator[str]:
    """Headings may stand over the tables' second columns, so the cuts follow the first cell."""
    left = min(at for row in rows for at, cell in enumerate(row) if cell)
    cuts = [start - starts[0] + left for start in starts]
    for start, end in pairwise([*cuts, max(map(len, rows))]):
        yield from filter(None, ("\t".join(row[start:end]).rstrip() for row in rows))


def _is_a_heading(cell: str) -> bool:
    return bool(
        HEADING.fullmatch(cell) or re.fullmatch(rf"(?i)({'|'.join(words.TABLE)}) \d+", cell)
    )


def _names_beside_numbers(lines: list[str]) -> list[str]:
    """Names may be in a row over a row of numbers, or each on a line over its number."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if len(filled) == 2:
        delimiter = max("\t;|,", key=lines[filled[0]].count)
        names, counts = (split_cells(lines[at].strip("| "), delimiter) for at in filled)
        labels = words_in(counts[0]) if counts else set()
        is_headed = bool(labels) and labels <= words.PLAIN_LABELS and bool(labels & words.CHIPS)
        pairs = list(zip(names, counts, strict=False))
        if 1 < len(names) == len(counts) and all(starmap(_is_a_pair, pairs[is_headed:])):
            return list(map("\t".join, pairs))
    below = {b: a for a, b in pairwise(filled) if _is_a_pair(lines[a], lines[b])}
    if len(below) < max(2, sum(bool(chips_in(line)) for line in lines)):
        return lines
    joined = {above: f"{lines[above]}\t{lines[at]}" for at, above in below.items()}
    inner = {at for end, above in below.items() for at in range(above + 1, end + 1)}
    return [joined.get(at, line) for at, line in enumerate(lines) if at not in inner]


def _is_a_pair(name: str, count: str) -> bool:
    return bool(chips_in(count)) and not re.search("[NBT]", shape_of(tokens_in(name)))
