"""Reading a chance out of a generating function, by summing it round a circle.

With points at radius r, the sum gives each coefficient up to `size`, plus later ones shrunk by
r ** (2 * size). Those are chances, so that is the whole error but for rounding.
"""

from cmath import rect
from math import pi

_SHRINKING = 1e-9


class Circle:
    """The upper half is enough, since the lower mirrors it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.radius: float = _SHRINKING ** (1 / (2 * size))

    def point(self, step: int) -> complex:
        """Return a point on the upper half of the circle. Steps run from 0 to `size`."""
        return rect(self.radius, pi * step / self.size)

    def share(self, step: int) -> float:
        return (0.5 if step in (0, self.size) else 1) / self.size

    def power(self, step: int, exponent: int) -> complex:
        """Return a power of a point. Its angle is reduced in integers, so nothing is lost."""
        return rect(self.radius**exponent, pi * (step * exponent % (2 * self.size)) / self.size)


def as_a_chance(total: float) -> float:
    """Return a sum without the rounding noise that could take it past 0 or 1."""
    return round(min(max(total, 0.0), 1.0), 8)
