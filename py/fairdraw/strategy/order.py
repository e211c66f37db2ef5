"""One section's lines in some order, and what moving, dropping or replacing them would gain."""

from collections.abc import Iterator, Sequence
from itertools import chain

from fairdraw.strategy.section_values import Buckets, SectionValues, TypeIds


class LineOrder:
    """The last line is the fallback, of wild cards alone. Every deal offers it; it never moves."""

    def __init__(self, section: SectionValues, lines: Sequence[TypeIds]) -> None:
        self.section = section
        self.lines: list[TypeIds] = []
        self.offering: dict[TypeIds, Buckets] = {}
        self.reaching: list[Buckets] = [section.all_buckets]  # those that get down to each line
        self.value = 0
        self.replace(0, 0, lines, section.value(chain(*lines), section.all_buckets))

    @property
    def cost(self) -> int:
        """Return the value that this order gives up against perfect play."""
        return self.section.perfect_value - self.value

    def replace(self, start: int, end: int, lines: Sequence[TypeIds], gain: int) -> None:
        """Put other lines in place of those from `start` up to `end`, for a gain already known."""
        self.lines[start:end] = lines
        self.value += gain
        del self.reaching[start + 1 :]
        for line in self.lines[start:]:
            if line not in self.offering:
                self.offering[line] = self.section.offering(line)
            buckets = self.reaching[-1]
            self.reaching.append(buckets ^ (buckets & self.offering[line]))

    def gain(self, start: int, end: int, lines: Sequence[TypeIds]) -> int:
        """Return the gain from putting other lines in place of those from `start` up to `end`."""
        old, new = [*chain(*self.lines[start:end])], [*chain(*lines)]
        below = [*chain(*self.lines[end:])] if set(old) != set(new) else []
        return self.section.gain(old + below, new + below, self.reaching[start])

    def played(self, index: int) -> Buckets:
        """Return the buckets that one line plays."""
        return self.reaching[index] ^ self.reaching[index + 1]

    def gains_moving_down(self, index: int) -> Iterator[tuple[int, int]]:
        """Yield each later index, with the gain from moving below its line. The last is a drop."""
        line, buckets, gain = self.lines[index], self.played(index), 0
        for lower in range(index + 1, len(self.lines)):
            if lost := buckets & self.offering[self.lines[lower]]:
                gain += self.section.value(self.lines[lower], lost) - self.section.value(line, lost)
                buckets ^= lost
            yield lower, gain

    def gains_moving_up(self, index: int) -> Iterator[tuple[int, int]]:
        """Yield each earlier index, with the gain from moving above its line."""
        line, gain = self.lines[index], 0
        for higher in reversed(range(index)):
            if won := self.played(higher) & self.offering[line]:
                gain += self.section.value(line, won) - self.section.value(self.lines[higher], won)
            yield higher, gain

    def move_to_best_place(self, line: TypeIds) -> bool:
        """Return whether a line had a better place, after moving it there."""
        index = self.lines.index(line)
        best_gain, best_index = 0, index
        for indexes in (self.gains_moving_down(index), self.gains_moving_up(index)):
            for other, gain in indexes:
                if gain < -self.cost:  # more than could ever be made up
                    break
                if gain > best_gain:
                    best_gain, best_index = gain, other
        if best_gain:
            lines = [each for each in self.lines if each != line]
            if best_index < len(lines):
                lines.insert(best_index, line)
            start = min(index, best_index)
            self.replace(start, len(self.lines), lines[start:], best_gain)
        return best_gain > 0
