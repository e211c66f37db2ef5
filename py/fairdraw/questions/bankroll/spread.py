"""The chance that a whole trip's pays come to no more than some total, in a lattice's units."""

from cmath import exp, log
from math import pi

from fairdraw.engine.work import Work
from fairdraw.questions.bankroll.lattice import Lattice
from fairdraw.questions.bankroll.series import Circle, as_a_chance

_NEGLIGIBLE = 1e-10  # the most that all the terms left out can add
_WORK_IN_A_STEP = 20_000


class TotalPay:
    def __init__(self, circle: Circle) -> None:
        self.circle = circle
        self.terms: list[tuple[int, complex]] = []

    def at_most(self, units: int) -> float:
        """Return the chance of being paid so many units or fewer. Past its range, that is 1."""
        if not 0 <= units <= self.circle.size:
            return float(units > 0)
        power = self.circle.power
        return as_a_chance(sum([term * power(step, -units) for step, term in self.terms]).real)


def total_pay(lattice: Lattice, deals: int, most: int) -> Work[TotalPay]:
    """Return the distribution of all that a trip pays, up to `most` units.

    The generating function is g(x) ** deals / (1 − x). On a long trip, few points matter.
    """
    circle = Circle(most)
    found, least = TotalPay(circle), _NEGLIGIBLE * circle.radius**most
    pays = [(pay, chance * circle.radius**pay) for pay, chance in lattice.pays if pay <= most]
    # From one point to the next g can grow by no more than this, so many can be passed over.
    fastest = pi / most * sum(pay * size for pay, size in pays) or 1
    step = work = 0
    while step <= most:
        turn, gap = 1j * pi * step / most, abs(1 - circle.point(step))
        one_deal = sum([size * exp(pay * turn) for pay, size in pays], 0j)
        short_by = (least * gap) ** (1 / deals) - abs(one_deal)
        if short_by < 0:
            value = exp(deals * log(one_deal)) / (1 - circle.point(step))
            found.terms.append((step, circle.share(step) * value))
        step += 1 + max(0, int(short_by / fastest))
        if (work := work + len(pays) + 10) > _WORK_IN_A_STEP:
            work = 0
            yield min(step / most, 1)
    return found
