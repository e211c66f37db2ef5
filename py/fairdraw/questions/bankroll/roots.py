"""The x within the unit circle where x ** cost = z · g(x), for g the generating function of pays.

There are as many as there are units in a deal's cost. docs/methods/bankroll.md uses them.
"""

from bisect import bisect_left
from cmath import exp, log, rect
from collections.abc import Iterator, Sequence
from math import pi, prod

from fairdraw.questions.bankroll.lattice import Lattice

_SETTLED = 1e-7  # a step of Newton's method this small leaves only its square
_MOST_ROUNDS = 500
_QUICK_COST = 10  # up to which a round is too short to pause after
_LEAST_TERM = 36  # powers under exp(−this) of the cost's are left out

# A deal that pays nothing has at least this chance, which keeps the roots away from 0, where
# floating point could not tell them apart.
_LEAST_CHANCE = 1e-11


class Roots:
    def __init__(self, lattice: Lattice) -> None:
        self.cost = lattice.cost
        pays = dict(lattice.pays)
        pays[0] = max(pays.get(0, 0), _LEAST_CHANCE)
        whole = sum(pays.values())
        self._gains = [(pay - self.cost, pays[pay] / whole) for pay in sorted(pays)]
        self._sizes = [gain for gain, _ in self._gains]

    def guess(self, z: float) -> list[complex]:
        """Return a start for `settle`, where z is real."""
        size = (z * self._gains[0][1]) ** (1 / self.cost)
        return [rect(size, 2 * pi * (turn + 0.01) / self.cost) for turn in range(self.cost)]

    def settle(self, roots: list[complex], z: complex) -> Iterator[None]:
        """Move the guesses to the roots, pausing between rounds.

        This is Aberth's method: Newton's, with each guess pushed away from the others.
        """
        restless = list(range(self.cost))
        for _ in range(_MOST_ROUNDS):
            restless = [place for place in restless if self._step(roots, place, z) > _SETTLED]
            if not restless:
                return
            if self.cost > _QUICK_COST:
                yield
        raise ArithmeticError("The roots did not settle.")

    def _step(self, roots: list[complex], place: int, z: complex) -> float:
        x = roots[place]
        logarithm = log(x)
        needed = bisect_left(self._sizes, _LEAST_TERM / max(-logarithm.real, 1e-15))
        value = slope = 0j
        for gain, chance in self._gains[:needed]:
            term = chance * exp(gain * logarithm)
            value += term
            slope += gain * term
        miss = 1 - z * value
        push = sum([1 / (x - y) for y in roots if y != x]) if self.cost > 1 else 0
        step = miss / ((self.cost * miss - z * slope) / x - miss * push)
        roots[place] = in_the_disc(x - step)
        return abs(step) * self.cost


def in_the_disc(x: complex) -> complex:
    """Return x, or else its mirror image in the unit circle."""
    return x if abs(x) <= 1 else 1 / x.conjugate()


def weights(roots: Sequence[complex]) -> list[complex]:
    """Return the weights with which their powers sum to 1 for any bankroll under a deal's cost."""
    return [prod([(1 - y) / (x - y) for y in roots if y != x]) for x in roots]
