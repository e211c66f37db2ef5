"""A section's deals, grouped by the keeps that they offer, with what each keep is worth there.

Any chart made of those keeps plays a whole group alike, so the ledger prices it exactly. Keeps are
numbered, and a set of groups is a bit mask.

Where a pair always beats the weak keeps, those are left out of deals with a pair, which halves the
groups. Every weak keep then counts as on offer there and worth nothing, so no search plays one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from fairdraw.strategy.keeps import Keep

Groups = int
Numbers = tuple[int, ...]  # of keeps, in order of preference

# For each bit of a byte, a table from the byte to that bit as a digit.
_DIGITS = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_FEW = 64  # ones, which are quicker to pick off than to write every digit out


class Ledger:
    def __init__(self, keeps: Sequence[Keep], weak: Collection[Keep], offers: list[bytes]) -> None:
        """A group's offer has a bit for each keep, then one if weak keeps were left out."""
        self.keeps = keeps
        self.number_of = {keep: number for number, keep in enumerate(keeps)}
        self.weak = frozenset(map(self.number_of.__getitem__, weak))
        self.all_groups: Groups = (1 << len(offers)) - 1
        *self.offered, self._paired = _groups_by_bit(offers, len(keeps) + 1)

        # These three are for the caller to fill, before it closes the ledger.
        self.perfect = 0  # what perfect play makes of these deals
        self.deals = [0] * len(offers)
        self.worth_by_group = [[0] * len(offers) for _ in keeps]

        self.mean_worth: list[float] = []
        self._in_all: list[tuple[Groups, int]] = []  # where each keep is offered, and its worth
        self._sums: dict[tuple[int, Groups], int] = {}

    def close(self) -> Iterator[None]:
        for keep, groups in enumerate(self.offered):
            places = members(groups)
            total = _sum_at(places, self.worth_by_group[keep])
            self._in_all.append((groups, total))
            self.mean_worth.append(total / _sum_at(places, self.deals))
            if keep in self.weak:
                self.offered[keep] |= self._paired
            yield None

    def is_exact_for(self, keeps: Iterable[int]) -> bool:
        return self.weak.isdisjoint(self.played(keeps, self._paired))

    def forget_worth(self) -> None:
        """Most of the memory, which only the search needs."""
        self.worth_by_group, self._sums = [], {}

    def offering(self, keeps: Numbers) -> Groups:
        groups = 0
        for keep in keeps:
            groups |= self.offered[keep]
        return groups

    def played(self, keeps: Iterable[int], groups: Groups) -> dict[int, Groups]:
        """The groups in which each keep is the first on offer."""
        found = {}
        for keep in keeps:
            if taken := groups & self.offered[keep]:
                found[keep] = taken
                groups ^= taken
        return found

    def worth(self, keeps: Iterable[int], groups: Groups) -> int:
        return sum(self._sum(*each) for each in self.played(keeps, groups).items())

    def gain(self, old: Iterable[int], new: Iterable[int], groups: Groups) -> int:
        """From playing one order in place of another. It is quick where few groups change."""
        before, after = self.played(old, groups), self.played(new, groups)
        gain = 0
        for keep in before.keys() | after.keys():
            had, has = before.get(keep, 0), after.get(keep, 0)
            if had != has:
                still = had & has
                gain += self._sum(keep, has ^ still) - self._sum(keep, had ^ still)
        return gain

    def _sum(self, keep: int, groups: Groups) -> int:
        if keep in self.weak:
            groups ^= groups & self._paired
        if not groups:
            return 0
        found = self._sums.get((keep, groups))
        offered, in_all = self._in_all[keep]
        if found is None and 2 * groups.bit_count() > offered.bit_count():
            found = self._sums[keep, groups] = in_all - self._sum(keep, offered ^ groups)
        if found is None:
            found = _sum_at(members(groups), self.worth_by_group[keep])
            self._sums[keep, groups] = found
        return found


def _groups_by_bit(offers: list[bytes], bits: int) -> list[Groups]:
    """
    >>> [bin(groups) for groups in _groups_by_bit([b"\\1", b"\\3", b"\\2"], 2)]
    ['0b11', '0b110']
    """
    joined, width = b"".join(reversed(offers)), len(offers[0])
    return [int(joined[bit // 8 :: width].translate(_DIGITS[bit % 8]), 2) for bit in range(bits)]


def _sum_at(places: list[int], values: list[int]) -> int:
    total = 0
    for place in places:
        total += values[place]
    return total


def members(bits: int) -> list[int]:
    """The places of the ones, in any order.

    >>> sorted(members(0b101100)), members(2**99 - 1) == [*range(99)]
    ([2, 3, 5], True)
    """
    places, place = [], -1
    if bits.bit_count() < _FEW:
        while bits:
            places.append(bits.bit_length() - 1)
            bits ^= 1 << places[-1]
        return places
    for zeros in f"{bits:b}".split("1")[:0:-1]:
        place += len(zeros) + 1
        places.append(place)
    return places
