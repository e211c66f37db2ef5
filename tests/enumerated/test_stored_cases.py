from fractions import Fraction

import pytest

from fairdraw import draw_odds, race_odds
from tests.examples import arguments, cases


@pytest.mark.parametrize("case", cases("races"))
def test_race(case):
    odds = race_odds(case["chips"], **arguments(case, "from", "to", "rounding"))
    assert odds.awarded == case["awarded"]
    assert [str(seat.chance) for seat in odds.seats] == case["chances"]


@pytest.mark.parametrize("case", cases("draws"))
def test_draw(case):
    hand = case["hand"]
    odds = draw_odds(hand, **arguments(case, "dead", "target", "game"))
    holds = {sum(1 << hand.index(card) for card in hold.cards): hold for hold in odds.holds}
    assert [holds[mask].value for mask in range(32)] == [Fraction(v) for v in case["values"]]
    if "game" in case:
        assert holds[0].paying == case["counts_of_hold_0"]
