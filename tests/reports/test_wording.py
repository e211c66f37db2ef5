"""An edge of rounding that no simple question reaches."""

from fractions import Fraction

from fairdraw.wording import one_in


def test_odds_lose_their_decimals_from_a_thousand_up():
    assert one_in(Fraction(4, 3997)) == "1 in 999.25"
    assert one_in(Fraction(4, 4001)) == "1 in 1,000"
