"""A section's deals, grouped by the keeps that they offer, with what each keep is worth there.

Any chart made of those keeps plays a whole group alike, so the ledger prices it exactly. Keeps are
numbered, and a set of groups is a bit mask.

Where a pair always beats the weak keeps, those are left out of deals with a pair, which halves the
groups. Every weak keep then counts as on offer there and worth nothing, so no search plays one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, count
from operator import add, itemgetter

from fairdraw.strategy.keeps import Keep

Groups = int
Numbers = tuple[int, ...]  # of keeps, in order of preference

# Beside the keeps in a group's record: how many deals it has, and whether weak keeps were left out.
DEALS, PAIRED = -1, -2
_GROUPS_IN_A_STEP = 2048


class Ledger:
    def __init__(self, keeps: Sequence[Keep], weak: Collection[Keep] = ()) -> None:
        self.keeps = keeps
        self.number_of = {keep: number for number, keep in enumerate(keeps)}
        self.weak = frozenset(map(self.number_of.__getitem__, weak))
        self.perfect = 0  # what perfect play makes of these deals
        self.offered: list[Groups] = []
        self.mean_worth: list[float] = []
        self.all_groups: Groups = 0
        self._paired: Groups = 0
        self._by_offer: dict[Numbers, dict[int, int]] = {}
        self._worth: list[dict[int, int]] = []  # of each keep, group by group
        self._in_all: list[tuple[Groups, int]] = []  # where each keep is offered, and its worth
        self._sums: dict[tuple[int, Groups], int] = {}

    def add(self, deals: Iterable[dict[int, int]]) -> None:
        """Each is the worth of each keep that it offers."""
        for worth in deals:
            group = self._by_offer.setdefault(tuple(sorted(worth)), worth)
            if group is not worth:
                for keep, value in worth.items():
                    group[keep] += value

    def close(self) -> Iterator[None]:
        """Once every deal is in."""
        self._worth = list(self._by_offer.values())
        self._by_offer.clear()
        self.all_groups = (1 << len(self._worth)) - 1
        digits = [bytearray(b"0" * len(self._worth)) for _ in range(len(self.keeps) + 2)]
        one = ord("1")
        for group, worth in enumerate(self._worth):
            for keep in worth:
                digits[keep][group] = one
            if group % _GROUPS_IN_A_STEP == 0:
                yield None
        *self.offered, self._paired, _ = [int(each[::-1], 2) for each in digits]
        deals = [worth[DEALS] for worth in self._worth]
        for keep, groups in enumerate(self.offered):
            members = list(_members(groups))
            total = sum(map(itemgetter(keep), map(self._worth.__getitem__, members)))
            self._in_all.append((groups, total))
            self.mean_worth.append(total / sum(map(deals.__getitem__, members)))
            if keep in self.weak:
                self.offered[keep] |= self._paired
            yield None

    def is_exact_for(self, keeps: Iterable[int]) -> bool:
        return self.weak.isdisjoint(self.played(keeps, self._paired))

    def forget_worth(self) -> None:
        """Most of the memory, which only the search needs."""
        self._worth, self._sums = [], {}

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
            found = sum(map(itemgetter(keep), map(self._worth.__getitem__, _members(groups))))
            self._sums[keep, groups] = found
        return found


def _members(groups: Groups) -> Iterator[int]:
    """The places of the ones, from the lengths of the runs of zeros beneath them.

    >>> list(_members(0b101100))
    [2, 3, 5]
    """
    zeros = f"{groups:b}".split("1")[:0:-1]
    return map(add, accumulate(map(len, zeros)), count())
