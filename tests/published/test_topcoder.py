from fractions import Fraction

import pytest

from fairdraw import ChipRace, PokerWish, draw_odds, race_odds
from tests.examples import DRAWS, RACES


@pytest.mark.parametrize(("chips", "chances"), RACES)
def test_chip_race(chips, chances):
    exact = [Fraction(chance) for chance in chances.split()]
    assert [seat.chance for seat in race_odds(chips).seats] == exact
    assert ChipRace().chances(chips) == [float(chance) for chance in exact]


@pytest.mark.parametrize(("hand", "whole", "chance", "hold"), DRAWS)
def test_poker_wish(hand, whole, chance, hold):
    odds = draw_odds(hand)
    assert PokerWish().winChance(hand) == whole
    assert odds.holds[0].value == Fraction(chance)
    assert odds.holds[0].cards == tuple(hold.split())
