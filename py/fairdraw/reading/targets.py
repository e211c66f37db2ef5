"""A target as people type it: lines, any of which wins."""

import re

from fairdraw.errors import InputError
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import Line, or_better, strongest_first
from fairdraw.reading.lines import check_lines, line_named, read_line
from fairdraw.wording import listed

_BETWEEN = re.compile(r"(?i)[,;/|\n]|\sor\s(?!better|higher)|(?<=\+)\s|(?<=or.better)\s")
_OR_BETTER = re.compile(r"(?i)[ -]or[ -]better$")


class Target:
    """`or_better` are the lines typed with a plus."""

    def __init__(self, text: str) -> None:
        self.named: list[Line] = []
        self.or_better: list[Line] = []
        for item in _items(text):
            name, and_stronger = _without_plus(item)
            line = read_line(name, "target")
            if line not in self.named:
                self.named.append(line)
            if and_stronger:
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


def _items(text: str) -> list[str]:
    """A piece that is no line may be the rest of the one before, as in "four 2s, 3s or 4s"."""
    items: list[str] = []
    for piece in _BETWEEN.split(text):
        if not _without_plus(piece)[0]:
            continue
        if items and not _is_line(piece) and _is_line(f"{items[-1]},{piece}"):
            items[-1] += f",{piece}"
        else:
            items.append(piece)
    return items


def _is_line(item: str) -> bool:
    return line_named(_without_plus(item)[0]) is not None


def _without_plus(item: str) -> tuple[str, bool]:
    """The words "or better" are a plus, except in a line's own name: jacks or better."""
    name = item.strip(" \t\r+'\"[]")
    if not line_named(name) and _OR_BETTER.search(name):
        return _OR_BETTER.sub("", name), True
    return name, "+" in item[item.index(name) :]
