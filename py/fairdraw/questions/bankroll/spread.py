"""The chance that a whole trip's pays come to no more than some total."""

from cmath import exp, log

from fairdraw.engine.work import Work
from fairdraw.questions.bankroll.lattice import Lattice
from fairdraw.questions.bankroll.series import Circle, as_a_chance

_NEGLIGIBLE = 1e-10  # the most that all the terms left out can add
_POINTS_IN_A_STEP = 1000


class Spread:
    def __init__(self, circle: Circle, parts: int) -> None:
        self.circle, self.parts = circle, parts
        self.terms: list[tuple[int, complex]] = []

    def at_most(self, bets: int) -> float:
        """Up to the total that it was made for."""
        if bets < 0:
            return 0.0
        power, exponent = self.circle.power, -bets * self.parts
        return as_a_chance(sum([term * power(step, exponent) for step, term in self.terms]).real)


def spread(lattice: Lattice, hands: int, most_bets: int) -> Work[Spread]:
    """The generating function is g(x) ** hands / (1 − x). On a long trip, few points matter."""
    circle = Circle(most_bets * lattice.parts)
    found, least = Spread(circle, lattice.parts), _NEGLIGIBLE * circle.radius**circle.size
    for step in range(circle.size + 1):
        x = circle.point(step)
        one_hand = sum([chance * x**pay for pay, chance in lattice.pays])
        value = exp(hands * log(one_hand)) / (1 - x) if one_hand else 0j
        if abs(value) > least:
            found.terms.append((step, circle.share(step) * value))
        if step % _POINTS_IN_A_STEP == 0:
            yield step / circle.size
    return found
