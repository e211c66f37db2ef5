"""How near the full chart comes to the best that any list of holds could do."""

from fractions import Fraction

import pytest

from fairdraw import strategy_chart
from fairdraw.reading.goals import GOAL, read_goal
from fairdraw.reading.options import Options
from tests.charts.floor import least_cost


@pytest.mark.parametrize(
    ("game", "least", "most"),
    [
        ("jacks-9-6", "0.0009", "0.0010"),
        pytest.param("joker-two-pair-20-10-6", "0.0209", "0.0231", marks=pytest.mark.slow),
        pytest.param("joker-two-pair-ac-16-8-5", "0.0268", "0.0290", marks=pytest.mark.slow),
    ],
)
def test_the_full_chart_is_just_over_the_floor(game, least, most):
    floor = least_cost(read_goal(Options(GOAL, {"game": game})).table)
    assert Fraction(least) <= 100 * floor <= 100 * strategy_chart(game).cost <= Fraction(most)
