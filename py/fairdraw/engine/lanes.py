"""Many integers side by side in one big one, so that one operation serves them all.

Adding, subtracting and scaling need no help: a packed row is just the sum of
`value << (64 * lane)`, so lanes may even go negative on the way. Reading lanes back, and
comparing them, needs every value to fit in a signed 64-bit word.
"""

from collections.abc import Collection, Mapping, Sequence
from struct import Struct
from typing import TypeVar

Row = int
K = TypeVar("K")

_WIDTH = 64
_LANE_MASK = (1 << _WIDTH) - 1
_SIGN = 1 << (_WIDTH - 1)


def in_lane(lane: int, value: int) -> Row:
    """Return a row with `value` in one lane, and zero in the others."""
    return value << (_WIDTH * lane)


def first_lane(row: Row) -> int:
    """Return the value in lane 0. It is much quicker than unpacking."""
    word = row & _LANE_MASK
    return word if word < _SIGN else word - _LANE_MASK - 1


def first_lanes(rows: Mapping[K, Row]) -> dict[K, int]:
    """Return `first_lane` of each row, written out because a call is dear in Pyodide."""
    return {
        key: word if (word := row & _LANE_MASK) < _SIGN else word - _LANE_MASK - 1
        for key, row in rows.items()
    }


class Lanes:
    """The operations on rows of `count` lanes."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._format = Struct(f"<{count}q")
        self.ones: Row = self.pack([1] * count)
        self._guards = self.ones << (_WIDTH - 1)  # the top bit of every lane

    def pack(self, values: Collection[int]) -> Row:
        """Return the row of these values, none of which may be negative."""
        return int.from_bytes(self._format.pack(*values), "little")

    def signed(self, row: Row) -> Row:
        """Return the true row of values that were packed though some are negative.

        >>> lanes = Lanes(2)
        >>> lanes.unpack(lanes.signed(lanes.pack([-1, 2])))
        (-1, 2)
        """
        return row - (negative << 1) if (negative := row & self._guards) else row

    def unpack(self, row: Row) -> tuple[int, ...]:
        """Return the value in each lane.

        >>> lanes = Lanes(3)
        >>> lanes.unpack(2 * lanes.pack([1, 2, 3]) - lanes.pack([5, 0, 6]))
        (-3, 4, 0)
        """
        # Adding the guards settles every borrow; flipping them leaves two's complement.
        words = (row + self._guards) ^ self._guards
        return self._format.unpack(words.to_bytes(self._format.size, "little"))

    def maximum(self, first: Row, second: Row) -> Row:
        """Return the larger value in each lane, of two rows with no negative lane.

        >>> lanes = Lanes(3)
        >>> lanes.unpack(lanes.maximum(lanes.pack([1, 7, 3]), lanes.pack([5, 0, 3])))
        (5, 7, 3)
        """
        lead = (first | self._guards) - second
        ahead = lead & self._guards  # a lane that had to borrow has lost its guard
        if not ahead:
            return second
        if ahead == self._guards:
            return first
        below_guards = ahead - (ahead >> (_WIDTH - 1))  # every other bit of the lanes that lead
        return second + (lead & below_guards)

    def at_least(self, first: Row, second: Row) -> Row:
        """Return a one in each lane where the first is no less, of two rows with no negative lane.

        >>> lanes = Lanes(3)
        >>> lanes.unpack(lanes.at_least(lanes.pack([1, 7, 3]), lanes.pack([5, 0, 3])))
        (0, 1, 1)
        """
        return (((first | self._guards) - second) & self._guards) >> (_WIDTH - 1)

    def pick(self, rows: Sequence[Row], tags: Row, tag_bits: int) -> Row:
        """Return a row that takes each lane from the row that its tag numbers.

        >>> lanes = Lanes(2)
        >>> rows = [lanes.pack([1, 2]), lanes.pack([3, 4])]
        >>> lanes.unpack(lanes.pick(rows, lanes.pack([1, 0]), 1))
        (3, 2)
        """
        masks = self.split(self.ones * _LANE_MASK, tags, tag_bits)
        return sum(rows[tag] & mask for tag, mask in masks.items())

    def split(self, row: Row, tags: Row, tag_bits: int) -> dict[int, Row]:
        """Return, by tag, the lanes of `row` that have that tag in the low bits of `tags`.

        >>> lanes = Lanes(3)
        >>> parts = lanes.split(lanes.pack([10, 20, 30]), lanes.pack([2, 1, 2]), 2)
        >>> {tag: lanes.unpack(part) for tag, part in parts.items()}
        {1: (0, 20, 0), 2: (10, 0, 30)}
        """
        parts = {0: row}
        for bit in reversed(range(tag_bits)):  # halve every part by one more bit of the tags
            flags = (tags >> bit) & self.ones
            mask = (flags << _WIDTH) - flags  # all ones in the lanes whose tag has this bit
            halves = {}
            for tag, part in parts.items():
                flagged = part & mask
                if flagged != part:
                    halves[tag] = part ^ flagged
                if flagged:
                    halves[tag | 1 << bit] = flagged
            parts = halves
        return parts


def unpack_wide(row: Row, count: int, size: int) -> list[int]:
    """Return the values in lanes of `size` bytes, none negative, for counts that outgrow a word."""
    data = row.to_bytes(count * size, "little")
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
