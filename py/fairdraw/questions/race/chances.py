"""Each seat's exact chance of being among the first winners, as docs/methods/race.md derives."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, lcm

from fairdraw.engine.lanes import unpack_wide


def chances_of_placing(cards: Sequence[int], places: int) -> list[Fraction]:
    """Return each seat's chance that its best card is among the top `places` best cards.

    >>> [str(chance) for chance in chances_of_placing([2, 3, 1, 0, 2], 2)]
    ['109/210', '19/28', '17/60', '0', '109/210']
    """
    chances = chances_by_holding(cards, places, set(cards))
    return [chances[held] for held in cards]


def chances_by_holding(cards: Sequence[int], places: int, wanted: set[int]) -> dict[int, Fraction]:
    """Return `chances_of_placing` for a seat with each wanted number of cards."""
    holdings = [held for held in cards if held]
    if not 0 < places < len(holdings):
        return {held: Fraction(bool(held and places)) for held in wanted}
    seats, total = len(holdings), sum(holdings)
    lane_bytes = seats // 4 + 1  # room for a count of sets times a binomial, each under 2**seats

    # Lane w of sets[i] counts the sets of i seats that hold w cards between them.
    sets = [1] + [0] * (places - 1)
    for held in holdings:
        for size in range(places - 1, 0, -1):
            sets[size] += sets[size - 1] << 8 * lane_bytes * held

    common = lcm(*range(1, total + 1))
    reciprocals = [common // (total - weight) for weight in range(total)]

    def integral(row: int) -> int:
        counts = unpack_wide(row, total, lane_bytes)
        return sum(count * share for count, share in zip(counts, reciprocals, strict=True))

    chances = {0: Fraction()}
    for held in wanted - {0}:
        others, terms = 0, [0, 0]  # the terms to add, and the terms to subtract
        for size, row in enumerate(sets):
            others = row - (others << 8 * lane_bytes * held)  # the sets without this seat
            terms[(places - 1 - size) % 2] += comb(seats - 2 - size, seats - places - 1) * others
        chances[held] = Fraction(held * (integral(terms[0]) - integral(terms[1])), common)
    return chances
