"""A section's lines in some order, and what moving, dropping or replacing them would gain."""

from collections.abc import Iterator, Sequence
from itertools import chain

from fairdraw.strategy.ledger import Groups, Ledger, Numbers


class Order:
    """The last line holds only the wild cards. Every deal offers it, and it never moves."""

    def __init__(self, ledger: Ledger, lines: Sequence[Numbers]) -> None:
        self.ledger = ledger
        self.lines: list[Numbers] = []
        self._offering: dict[Numbers, Groups] = {}
        self.reaching: list[Groups] = [ledger.all_groups]  # the groups that get down to each line
        self.worth = 0
        self.replace(0, 0, lines, ledger.worth(chain(*lines), ledger.all_groups))

    @property
    def gap(self) -> int:
        return self.ledger.perfect - self.worth

    def replace(self, start: int, end: int, lines: Sequence[Numbers], gain: int) -> None:
        self.lines[start:end] = lines
        self.worth += gain
        del self.reaching[start + 1 :]
        for line in self.lines[start:]:
            if line not in self._offering:
                self._offering[line] = self.ledger.offering(line)
            groups = self.reaching[-1]
            self.reaching.append(groups ^ (groups & self._offering[line]))

    def gain(self, start: int, end: int, lines: Sequence[Numbers]) -> int:
        """From putting other lines in place of those from `start` up to `end`."""
        old, new = [*chain(*self.lines[start:end])], [*chain(*lines)]
        below = [*chain(*self.lines[end:])] if set(old) != set(new) else []
        return self.ledger.gain(old + below, new + below, self.reaching[start])

    def played(self, place: int) -> Groups:
        return self.reaching[place] ^ self.reaching[place + 1]

    def going_down(self, place: int) -> Iterator[tuple[int, int]]:
        """Each later place, with the gain from standing under its line. The last is a drop."""
        line, groups, gain = self.lines[place], self.played(place), 0
        for lower in range(place + 1, len(self.lines)):
            if lost := groups & self._offering[self.lines[lower]]:
                gain += self.ledger.worth(self.lines[lower], lost) - self.ledger.worth(line, lost)
                groups ^= lost
            yield lower, gain

    def going_up(self, place: int) -> Iterator[tuple[int, int]]:
        """Each earlier place, with the gain from standing over its line."""
        line, gain = self.lines[place], 0
        for higher in reversed(range(place)):
            if won := self.played(higher) & self._offering[line]:
                gain += self.ledger.worth(line, won) - self.ledger.worth(self.lines[higher], won)
            yield higher, gain

    def move_to_best_place(self, line: Numbers) -> bool:
        """Whether it moved."""
        place = self.lines.index(line)
        best_gain, best_place = 0, place
        for places in (self.going_down(place), self.going_up(place)):
            for other, gain in places:
                if gain < -self.gap:  # more than could ever be made up
                    break
                if gain > best_gain:
                    best_gain, best_place = gain, other
        if best_gain:
            lines = [each for each in self.lines if each != line]
            if best_place < len(lines):
                lines.insert(best_place, line)
            start = min(place, best_place)
            self.replace(start, len(self.lines), lines[start:], best_gain)
        return best_gain > 0
