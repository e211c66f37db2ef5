"""Seats that are not given one to a line, rewritten so that they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.tokens import Token, chips_in, in_figures, shape_of, tokens_in
from fairdraw.reading.cells import split_cells, words_in
from fairdraw.wording import quoted

_HEADING = re.compile(r"(?im)^ *(table *#?\d+\b|T\d(?=: *(?:\d+(?:,? |;)\d|[^\W\d]|$)))[: \t]*")
_ONLY_A_HEADING = re.compile(rf"(?i)(?:{'|'.join(words.TABLE)}) ?#?(\d+|[a-z])")
_LABEL_BEFORE_A_LIST = re.compile(
    r"(?i)\A *((?:odd |small )?(?:chips|stacks|counts):) *(?=.+\s*\Z)"
)
# The time that a chat app puts before a copied message, or on a line under it.
_TIMESTAMP = re.compile(
    r"(?im)^(?:\[[\d/., -]{0,12}\d:\d\d[\d/.,: APM-]{0,20}\] (?=.)"
    r"|\d+[/.]\d+[/.]\d+,? \d+:\d\d(?: [AP]M)? - |\d+:\d\d ?[AP]M$\n?)"
)
_OF_A_HEADER = words.LABELS - words.CHIPS - {"small"}
# Something meant as a number, and then a delimiter, another number or the end.
_OPENS_A_LIST = re.compile(r"\W?T?\d\S*?( *[,;|/]|\s+(- )?\W?T?(\d|O\b)|-\d|$)")
_GROUPED = re.compile(r"\D?[1-9]\d{0,2}([, ]\d{3})+")
_FOR_DIGITS = str.maketrans("OolI", "0011")


def one_seat_a_line(text: str, stacks: bool) -> list[str]:
    r"""Return the text's lines, or a line for each seat where it lists them another way.

    >>> [one_seat_a_line(text, False) for text in ("2, 3 and 1", "Ann 2, Bo: 3", "Ann\n2\nBo\n3")]
    [['2', '3', '1'], ['Ann 2', 'Bo: 3'], ['Ann\t2', 'Bo\t3']]
    """
    text = _one_under_another(_LABEL_BEFORE_A_LIST.sub(r"\1\n", _TIMESTAMP.sub("", text)))
    before, *parts = (part.strip() for part in _HEADING.split(text))
    *titles, last = before.split("\n")
    if before and not parts and all(map(_is_no_header_or_seat, titles)):
        return [*titles, *(_seats_in(last, text, stacks) or [last] * bool(titles))]
    tables = dict(zip(parts[::2], parts[1::2], strict=True))
    is_a_line_each = all(line and "\n" not in line for line in tables.values())
    if parts and not before and is_a_line_each and 2 * len(tables) == len(parts):
        seats = {heading: _seats_in(line, text, stacks) for heading, line in tables.items()}
        return [line for heading in tables for line in (heading, *seats[heading])]
    return _names_over_numbers(text) or text.split("\n")


def every_number_a_seat(text: str, stacks: bool) -> list[Choice]:
    """Return the choice of parting each line into seats, unless its numbers cannot all be seats."""
    lines = _HEADING.sub(r"\1\n", _TIMESTAMP.sub("", text)).strip().split("\n")
    try:
        parted = [_seats_in(line.strip(), text, stacks) if line.strip() else [] for line in lines]
    except InputError:
        return []
    seats = [tokens_in(seat) for own in parted if len(own) > 1 for seat in own]
    shapes = [shape_of(seat) for seat in seats]
    names = {tuple(t.text for t in seat[:-1]) for seat in seats if words_in(seat[0].text)}
    is_named = len(names) == len(seats) and all(re.fullmatch("S?W+N", shape) for shape in shapes)
    if not seats or not (is_named or set(shapes) == {"N"}):
        return []
    # Lines of bare numbers may be a table each, so they stay apart.
    text = ("\n" if is_named else "\n\n").join(
        "\n".join(own) if len(own) > 1 else line
        for (line, own), above in zip(zip(lines, parted, strict=True), ["", *lines], strict=False)
        if own or not _HEADING.fullmatch(above)
    )
    return [Choice("A line holds several seats", {"chips": text})]


def _is_no_header_or_seat(line: str) -> bool:
    is_header = words_in(line) & _OF_A_HEADER and not line.endswith(":")
    return not (is_header or re.search(r"[\d\t;|,]|  | / ", line))


def _one_under_another(text: str) -> str:
    r"""The text, cut into strips below each row of headings or header that repeats itself.

    >>> _one_under_another("Table 1,,Table 2\nAnn,3,Bo,2")
    'Table 1\nAnn\t3\nTable 2\nBo\t2'
    """
    delimiter = max("\t;|,", key=text.count)
    lines = text.split("\n")
    spaced = lines if delimiter in text else re.sub("  +", "\t", text).split("\n")
    rows = [split_cells(line, delimiter) for line in spaced]
    starts = list(map(_starts, rows))
    # A header straight under the headings is part of their band.
    tops = [at for at, own in enumerate(starts) if own and not (at and starts[at - 1])]
    bands = (_strips(rows[top:end], starts[top]) for top, end in pairwise([*tops, len(rows)]))
    return "\n".join([*lines[: tops[0]], *(line for b in bands for line in b)]) if tops else text


def _starts(cells: Sequence[str]) -> list[int]:
    """The column at which each table begins, if this row heads several."""
    if len(filled := [at for at, cell in enumerate(cells) if cell]) < 2:
        return []
    if all(_ONLY_A_HEADING.fullmatch(cells[at]) for at in filled):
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


def _names_over_numbers(text: str) -> list[str]:
    """A row of names over a row of numbers, or the two on alternate lines."""
    lines = [line for line in text.split("\n") if line.strip()]
    names, counts = lines[::2], lines[1::2]
    if len(lines) == 2:
        delimiter = max("\t;|,", key=lines[0].count)
        names, counts = (split_cells(line.strip("| "), delimiter) for line in lines)
    if len(names) < 2 or len(names) != len(counts) or not all(map(chips_in, counts)):
        return []
    if any(re.search("[NBT]", shape_of(tokens_in(name))) for name in names):
        return []
    return [f"{name}\t{count}" for name, count in zip(names, counts, strict=True)]


def _seats_in(line: str, text: str, stacks: bool) -> list[str]:
    if line.startswith("{") and ":" in line:
        line = line.strip("{}").replace("'", '"')
    if re.search("[,;]| and ", line):  # a lone seat keeps its words, for a doubt to quote
        line = in_figures(line)
    line = re.sub(r"(?i)(?<=\d)[ ,;]+(and|&) ", ", ", line)
    tokens = tokens_in(line)
    bare = re.sub("[\"']\\B|\\B[\"']", "", line.strip("{}[]() .\t"))
    is_quoted_name = line[0] == '"' and tokens and tokens[0].kind == "W"
    if _OPENS_A_LIST.match(bare) and not is_quoted_name:
        return _numbers_in(bare, text, stacks)
    is_count_first = tokens and tokens[0].kind == "N" and tokens[-1].kind != "N"
    own_table = "T?" if _tables_come_last(tokens) else ""
    seat = "NW+|." if is_count_first else f".*?[SW]A*[NB]+A*{own_table}|.+"
    seats = (tokens[found.start() : found.end()] for found in re.finditer(seat, shape_of(tokens)))
    return [own[0].written + "".join(t.gap + t.written for t in own[1:]) for own in seats]


def _tables_come_last(tokens: Sequence[Token]) -> bool:
    """Whether a table ends a seat, as in `Ann 950 1-3, Bo 25 2-1`, and so heads no later ones."""
    with_commas = "".join("," * bool(re.search("[,;]", t.gap)) + t.kind for t in tokens)
    return bool(re.search("[NBA]T(,|$)", with_commas))


def _numbers_in(line: str, text: str, stacks: bool) -> list[str]:
    """In `1,200, 950` the first comma may group thousands, or part two seats."""
    if re.search(r"\d *[,;|\t] *[,;|\t][,;|\t ]*\d", line.replace(",\t", ",")):
        raise InputError("A seat in that list is empty. Give it 0 or remove it.", "chips")
    if re.fullmatch(r"\d+(-|/| - | / )\d+(\1\d+)+", line):
        return re.findall(r"\d+", line)
    delimiter = "[;|\t]" if re.search("[;|\t]", line) else r" (?!chip)"
    cells = list(filter(None, (cell.strip(" ,") for cell in re.split(delimiter, line))))
    pieces = {cell: re.split(r",\s*|\s+(?!chip)", cell) for cell in cells}
    grouped = [cell for cell in cells if _GROUPED.fullmatch(cell)]
    apart = [number for cell in cells for number in pieces[cell]]
    whole = [n for cell in cells for n in ([cell] if _GROUPED.fullmatch(cell) else pieces[cell])]
    if wrong := next((n for n in apart if not (n.isdecimal() or chips_in(n))), None):
        meant = wrong.translate(_FOR_DIGITS)
        mended = "".join(meant if word == wrong else word for word in re.split(r"(\W)", text))
        choices = [Choice(f"It is {meant}", {"chips": mended})] if meant.isdecimal() else []
        cause = f"{quoted(wrong)} is not a number. With names, put each seat on its own line."
        raise InputError(cause, "chips", choices)
    if delimiter[0] != " " or not grouped or any(re.fullmatch(r"0\d\d", n) for n in apart):
        return whole
    if len(whole) == 1 and not (stacks and len(apart) == 2):
        return apart
    unclear = quoted(grouped[0])
    choices = [
        Choice(f"{unclear} is {what}", {"chips": text.replace(line, "; ".join(numbers) + ";")})
        for what, numbers in (("one seat", whole), (f"{len(pieces[grouped[0]])} seats", apart))
    ]
    raise InputError(f"It is unclear where the seats part at {unclear}.", "chips", choices)
