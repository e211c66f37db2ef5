"""Several seats on one line, such as `2, 3, 1` or `Ann 2, Bo 3`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import places
from fairdraw.questions.race.reading.tokens import Token, chips_in, in_figures, shape_of, tokens_in
from fairdraw.reading.numbers import FOR_DIGITS
from fairdraw.wording import quoted

HEADING = re.compile(rf"(?ix)\W*({places.TABLE})(?!\w)[:,\ \t]*")
# Something meant as a number, and then a delimiter, another number or the end.
_OPENS_A_LIST = re.compile(r"\W?T?\d\S*?( *[,;|/]|\s+(- )?\W?T?(\d|O\b)|-\d|$)")
_STOP = re.compile("[,;:?!]")
_GROUPED = re.compile(r"\D?[1-9]\d{0,2}([, ]\d{3})+")


def seats_in(line: str, text: str, stacks: bool) -> list[str]:
    """Return the seats that one line of `text` lists, with any words before and after them."""
    line = line.strip()
    if line.startswith("{") and ":" in line:
        line = line.strip("{}").replace("'", '"')
    if len(re.findall(r"\d+", figures := in_figures(line))) > 1:
        line = figures  # a lone seat keeps its words, for a doubt to quote
    line = re.sub(r"(?i)(?<=[\d)])[ ,;]+(and|&|y|et|und) ", ", ", line)
    opening = HEADING.match(line) or re.match(r"[^\W\d][^\d,]*: *(?=\W?\d+\W+\d[\W\d]*$)", line)
    label, rest = ([opening[0]], line[opening.end() :]) if opening else ([], line)
    bare = re.sub("[\"']\\B|\\B[\"']", "", rest.strip("{}[]() .\t"))
    tokens = tokens_in(line)
    is_named = re.match("M+W", shape_of(tokens)) or (line[0] == '"' and shape_of(tokens)[:1] == "W")
    if _OPENS_A_LIST.match(bare) and not is_named:
        return [*label, *_numbers_in(bare, text, stacks)]
    is_count_first = tokens and tokens[0].kind == "N" and tokens[-1].kind != "N"
    own_table = "[TM]?" if _tables_come_last(tokens) else ""
    seat = "NW+|." if is_count_first else f".*?[SW][AM]*[NB]+A*{own_table}|.+"
    seats = [tokens[found.start() : found.end()] for found in re.finditer(seat, shape_of(tokens))]
    parts = [part for own in seats for part in _parts(own, seats)]
    has_commas = any("," in part[0].gap for part in parts)
    lines: list[str] = []
    for part in parts:
        if lines and ":" in part[0].gap:
            lines[-1] += ":"
        elif has_commas and re.search("[/;|]", part[0].gap):  # which may part two tables
            lines.append("")
        lines.append(part[0].written + "".join(token.gap + token.written for token in part[1:]))
    return lines


def _parts(seat: Sequence[Token], seats: Sequence[Sequence[Token]]) -> Iterator[Sequence[Token]]:
    """A stop within a name parts it, unless the others have one too, as `Lee, Bo 3` might."""

    def stops(own: Sequence[Token]) -> list[int]:
        pairs = enumerate(pairwise(own), 1)
        return [
            at
            for at, (a, b) in pairs
            if a.kind == b.kind == "W" and _STOP.search(a.text[-1:] + b.gap)
        ]

    cuts = stops(seat)
    if cuts and all(map(stops, seats)):
        cuts = [at for at in cuts if seat[at - 1].text[-1:].isdigit()]
    return (seat[start:end] for start, end in pairwise([0, *cuts, len(seat)]))


def _tables_come_last(tokens: Sequence[Token]) -> bool:
    """Whether a table ends a seat, as in `Ann 950 1-3, Bo 25 2-1`, and so heads no later ones."""
    with_commas = "".join("," * bool(re.search("[,;]", t.gap)) + t.kind for t in tokens)
    return bool(re.search("[NBA][TM](,|$)", with_commas))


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
        meant = wrong.translate(FOR_DIGITS)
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
