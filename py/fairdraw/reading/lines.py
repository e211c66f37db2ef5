"""Lines and targets as people type them."""

import re

from fairdraw.errors import InputError
from fairdraw.poker.cards import RANKS, rank_plural
from fairdraw.poker.decks import DEUCES, Deck
from fairdraw.poker.lines import (
    FOUR_OF_A_KIND,
    HIGH_PAIRS,
    LINES,
    Kind,
    Line,
    deck_can_make,
    or_better,
    strongest_first,
)
from fairdraw.wording import listed, quoted

MAX_LINES = 40

_RUN = re.compile(f"(?:(?<=FOUR-)|(?<=WITH-))([{RANKS}])S?-([{RANKS}])S?(?=-WITH|$)")

# "Two pair or better" is two-pair+, but "jacks or better" is a line's own name.
_NOT_AFTER_A_HIGH_PAIR = "".join(f"(?<!{rank_plural(min(line.ranks))})" for line in HIGH_PAIRS)

_NICKNAMES = {
    "royal": "royal-flush",
    "natural-royal": "royal-flush",
    "natural-royal-flush": "royal-flush",
    "wild-royal-flush": "wild-royal",
    "5-of-a-kind": "five-of-a-kind",
    "4-of-a-kind": "four-of-a-kind",
    "quads": "four-of-a-kind",
    "four-aces": "four-a",
    "3-of-a-kind": "three-of-a-kind",
    "trips": "three-of-a-kind",
    "2-pair": "two-pair",
    "two-pairs": "two-pair",
    "one-pair": "pair",
}


def read_line(text: str, option: str) -> Line:
    """
    >>> [read_line(text, "pays").name for text in ("Full House", "quads", "four-a-with-2 3 4")]
    ['full-house', 'four-of-a-kind', 'four-A-with-234']
    """
    name = "-".join(re.findall(r"""[^\s_\-‐–—'"“”\[\]{}()]+""", text.lower())).removeprefix("a-")
    name = name.removeprefix("pair-of-")
    name = _NICKNAMES.get(name, name)
    if name in LINES:
        return LINES[name]
    squeezed = _RUN.sub(_spelled_out, name.replace("10", "t").upper()).replace("-", "")
    if fours := re.fullmatch(f"FOUR([{RANKS}]+)(?:WITH([{RANKS}]+))?", squeezed):
        ranks, kickers = map(_without_repeats, fours.groups(""))
        if len(ranks) == 1 and kickers == ranks:
            raise InputError(f"No hand makes {quoted(text)}: a kicker is another rank.", option)
        line = FOUR_OF_A_KIND.of(ranks)
        return line.with_kicker(kickers) if kickers else line
    raise InputError(
        f"{quoted(text)} is not a line. Lines look like flush, two-pair, jacks-or-better "
        "and four-A-with-234.",
        option,
    )


def _without_repeats(ranks: str) -> str:
    return "".join(dict.fromkeys(ranks))


def _spelled_out(run: re.Match[str]) -> str:
    """`2-4` is 234, and `A-4` is A234. A run that goes backwards is no ranks at all."""
    first, last = run.groups()
    order = "A" + RANKS if last in "2345" else RANKS
    return order[order.index(first) : order.rindex(last) + 1] or "?"


def check_lines(lines: list[Line], deck: Deck, option: str) -> None:
    if len(lines) > MAX_LINES:
        raise InputError(f"That is {len(lines)} lines; the limit is {MAX_LINES}.", option)
    for line in lines:
        if not deck_can_make(line, deck):
            needs = DEUCES.phrase if line.kind is Kind.FOUR_DEUCES else "wild cards"
            raise InputError(f"This deck cannot make {line.name}: it needs {needs}.", option)


class Target:
    """Lines, any of which wins. `or_better` are those typed with a plus."""

    def __init__(self, text: str) -> None:
        self.named: list[Line] = []
        self.or_better: list[Line] = []
        text = re.sub(f"(?i){_NOT_AFTER_A_HIGH_PAIR}[ -]or[ -]better", "+", text)
        for item in re.split(r"(?i)[,;/|\n]|\sor\s(?!better)|(?<=\+)\s", text):
            if name := item.strip(" \t\r+'\"[]"):
                line = read_line(name, "target")
                if line not in self.named:
                    self.named.append(line)
                if "+" in item[item.index(name) :]:
                    self.or_better.append(line)
        if not self.named:
            raise InputError("Choose at least one hand to aim for.", "target")

    def lines(self, deck: Deck) -> list[Line]:
        check_lines(self.named, deck, "target")
        lines = set(self.named)
        for floor in self.or_better:
            lines |= or_better(floor, deck)
        return strongest_first(lines)

    def phrase(self) -> str:
        """
        >>> Target("straight,flush").phrase(), Target("Two pair or better").phrase()
        ('a straight or a flush', 'two pair or better')
        """
        return listed([self._phrase_of(line) for line in self.named], "or")

    def _phrase_of(self, line: Line) -> str:
        if line not in self.or_better:
            return line.phrase
        if line.is_high_pair:  # its phrase already has an "or"
            return f"{line.phrase}, or any stronger hand"
        return f"{line.phrase} or better"
