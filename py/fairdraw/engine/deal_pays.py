"""What one deal pays over all its hands. They share a hold, and then each is drawn on its own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress
from math import comb, sqrt
from typing import NamedTuple

from fairdraw.engine.draws_played import draws_played
from fairdraw.engine.lanes import unpack_wide
from fairdraw.engine.work import Work, part, remembered
from fairdraw.poker.paytable import Outcome, PayTable

# Chances are added up in fixed point, side by side in one integer with a lane for each total.
_CHANCE_BITS, _FACTOR_BITS, _LANE_BYTES = 49, 30, 10
_LANE_BITS = 8 * _LANE_BYTES
_NEGLIGIBLE = 1e-14

# Draws are alike if their means, in bets, and the roots of their chances agree to these.
_MEAN_STEP, _ROOT_STEP = 1 / 25, 1 / 20
_DRAWS_IN_A_STEP = 1000


class DrawGroup(NamedTuple):
    """Some draws that are alike, as one."""

    chance: float  # that a deal makes it
    outcomes: Sequence[float]  # the chance of each


class DrawGroups(NamedTuple):
    outcomes: Sequence[Outcome]
    draws: Sequence[DrawGroup]


@remembered(4)
def merged_draws(table: PayTable) -> Work[DrawGroups]:
    """Return perfect play's draws, with those that are alike merged. No line's chance changes."""
    outcomes, deals = yield from part(draws_played(table), 0, 0.9)
    pays, every_deal = [float(outcome.pay) for outcome in outcomes], sum(deals.values())
    alike: dict[tuple[int, ...], list[tuple[int, list[float]]]] = defaultdict(list)
    for done, (counts, number) in enumerate(deals.items()):
        ways = sum(counts)
        chances = [count / ways for count in counts]
        mean = sum([chance * pay for chance, pay in zip(chances, pays, strict=True)])
        roots = [int(sqrt(chance) / _ROOT_STEP) for chance in chances]
        alike[int(mean / _MEAN_STEP), *roots].append((number, chances))
        if not done % _DRAWS_IN_A_STEP:
            yield 0.9 + 0.1 * done / len(deals)
    draws = []
    for group in alike.values():
        total = sum(number for number, _ in group)
        weighted = zip(*([number * each for each in own] for number, own in group), strict=True)
        draws.append(DrawGroup(total / every_deal, [sum(column) / total for column in weighted]))
    return DrawGroups(outcomes, draws)


def deal_pays(
    draws: Sequence[DrawGroup], pays: Sequence[Mapping[int, float]], plays: int
) -> Work[dict[int, float]]:
    """Return the chance of each total. Each outcome has one pay in whole units, or a mix of two.

    >>> from fairdraw.engine.work import finish
    >>> finish(deal_pays([DrawGroup(1, [0.5, 0.5])], [{0: 1}, {3: 1}], plays=2))
    {0: 0.25, 3: 0.5, 6: 0.25}
    """
    rows: dict[int, int] = defaultdict(int)  # by the total in their first lane
    for done, draw in enumerate(draws):
        chances: dict[int, float] = defaultdict(float)
        for mix, chance in compress(zip(pays, draw.outcomes, strict=True), draw.outcomes):
            for pay, share in mix.items():
                chances[pay] += chance * share
        _add_draw(rows, draw.chance, chances, plays)
        yield 0.9 * done / len(draws)
    totals: dict[int, float] = defaultdict(float)
    for first, row in rows.items():
        lanes = unpack_wide(row, -(-row.bit_length() // _LANE_BITS), _LANE_BYTES)
        for total, count in compress(enumerate(lanes, first), lanes):
            totals[total] += count
        yield 0.95
    whole = sum(totals.values())
    return {total: totals[total] / whole for total in sorted(totals)}


def _add_draw(rows: dict[int, int], weight: float, chances: dict[int, float], plays: int) -> None:
    """A royal would make a row long and nearly empty, so the hands with the top pay are counted."""
    *others, top = sorted(chances)
    if not others:
        rows[plays * top] += round(weight * 2**_CHANCE_BITS) << _FACTOR_BITS
        return
    least, rest = others[0], 1 - chances[top]
    factors = [(_LANE_BITS * (pay - least), _factor(chances[pay] / rest)) for pay in others]
    row = round(weight * 2**_CHANCE_BITS)
    for hands in range(plays + 1):  # with any other pay
        tops = plays - hands
        chance = comb(plays, tops) * chances[top] ** tops * rest**hands
        if chance * weight > _NEGLIGIBLE:
            rows[tops * top + hands * least] += _scaled(row, chance)
        if tops:
            row = _rounded(sum([(row * factor) << shift for shift, factor in factors]))


def _factor(chance: float) -> int:
    return round(chance * (1 << _FACTOR_BITS))


def _scaled(row: int, chance: float) -> int:
    """A small chance needs more digits than one factor has."""
    high, low = divmod(round(chance * (1 << 2 * _FACTOR_BITS)), 1 << _FACTOR_BITS)
    return row * high + _rounded(row * low)


def _rounded(row: int) -> int:
    """Each lane without the digits that a factor added."""
    half, mask = _masks(1 << (row.bit_length() // _LANE_BITS).bit_length())
    length = (row.bit_length() // _LANE_BITS + 1) * _LANE_BITS
    return ((row + (half & ((1 << length) - 1))) >> _FACTOR_BITS) & mask


@cache
def _masks(lanes: int) -> tuple[int, int]:
    ones = int.from_bytes((b"\1" + bytes(_LANE_BYTES - 1)) * lanes, "little")
    return ones << (_FACTOR_BITS - 1), ones * (2 ** (_CHANCE_BITS + 1) - 1)
