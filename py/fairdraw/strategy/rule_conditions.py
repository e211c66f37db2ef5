"""Finding the condition on the discards that best picks out where a change of hold gains.

case    one deal, with one other hold that it offers
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from fairdraw.poker.cards import RANKS
from fairdraw.strategy.rules import ANY_RANK, FACT_COUNT, DiscardCondition, Facts
from fairdraw.strategy.section_values import bits_by_place

_MOST_TESTS, _MOST_NEEDS, _KEPT = 4, 2, 6
_COST_OF_A_TEST = 0.04  # as a share of the gain
_PLANES = 6  # of binary digits, to which each gain is rounded for the search
_WORST_LOSS = 8  # times the largest gain; a greater loss counts as this

# What one test may ask for: any one fact, or a rank at or beyond some rank. The plainest
# come first, and win ties.
_TESTS: list[Facts] = [
    *(1 << at for at in range(FACT_COUNT)),
    *(ANY_RANK >> at << at for at in range(1, len(RANKS) - 1)),
    *(ANY_RANK >> at for at in range(1, len(RANKS) - 1)),
]

Cases = int  # a set of them, as a bit mask


class _Trial(NamedTuple):
    promise: float
    needs: tuple[Facts, ...]
    bans: Facts
    passing: Cases


def best_condition(gains: dict[Facts, int]) -> DiscardCondition | None:
    """Return the condition that gains most, given the gain that comes with each set of facts."""
    if (top := max(gains.values(), default=0)) <= 0:
        return None
    by_fact = bits_by_place(list(gains), FACT_COUNT)
    unit = top / (2**_PLANES - 1)
    wins, losses = (
        bits_by_place([_digits(sign * gain / size) for gain in gains.values()], _PLANES)
        for sign, size in ((1, unit), (-1, unit * _WORST_LOSS))
    )

    @cache
    def having(facts: Facts) -> Cases:
        lowest = facts & -facts
        return facts and by_fact[lowest.bit_length() - 1] | having(facts ^ lowest)

    every = (1 << len(gains)) - 1
    distinct = {having(facts): facts for facts in _TESTS[::-1]}
    tests = [facts for cases, facts in distinct.items() if cases not in (0, every)]
    tests.sort(key=_TESTS.index)
    best, most = None, 0.0
    trials, seen = [_Trial(0, (), 0, every)], {0, every}
    if (always := _sum(wins, every) - _WORST_LOSS * _sum(losses, every)) > 0:
        best, most = DiscardCondition(), always * (1 - _COST_OF_A_TEST)
    for count in range(1, _MOST_TESTS + 1):
        longer = []
        for needs, bans in (each for trial in trials for each in _extended(trial, tests)):
            passing = every & ~having(bans)
            for need in needs:
                passing &= having(need)
            if passing in seen:
                continue
            seen.add(passing)
            if won := _sum(wins, passing):
                lost = _WORST_LOSS * _sum(losses, passing)
                longer.append(_Trial(won * won / (won + lost), needs, bans, passing))
                if (gain := (won - lost) * (1 - _COST_OF_A_TEST * count)) > most:
                    best, most = DiscardCondition(needs, bans), gain
        trials = sorted(longer, reverse=True)[:_KEPT]
    return best


def _extended(trial: _Trial, tests: Sequence[Facts]) -> Iterator[tuple[tuple[Facts, ...], Facts]]:
    _, needs, bans, _ = trial
    for test in tests:
        if len(needs) < _MOST_NEEDS:
            yield (*needs, test), bans
        yield needs, bans | test
        for at, need in enumerate(needs):
            yield (*needs[:at], need | test, *needs[at + 1 :]), bans


def _digits(size: float) -> int:
    """Nothing is rounded away, so a rule with no loss at all is seen to be one."""
    return 0 if size <= 0 else min(max(round(size), 1), 2**_PLANES - 1)


def _sum(planes: Sequence[Cases], cases: Cases) -> int:
    total = 0
    for plane in planes[::-1]:
        total += total + (plane & cases).bit_count()
    return total
