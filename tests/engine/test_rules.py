"""Lines, decks and tables as they are declared, against counts worked out on paper."""

from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from fairdraw import draw_odds, game_odds
from fairdraw.engine.totals import totals
from fairdraw.poker.cards import ACE, JOKER, RANKS
from fairdraw.poker.decks import DEUCES, PLAIN, WITH_JOKER, Deck
from fairdraw.poker.lines import (
    FIVE_OF_A_KIND,
    FLUSH,
    FOUR_DEUCES,
    FOUR_OF_A_KIND,
    LINES,
    PAIR,
    pair_or_better,
    strongest_first,
)
from fairdraw.poker.paytable import PayTable
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading.lines import read_line

TWO_JOKERS = Deck("two", "Two", "two jokers", size=54, wild_cards=(JOKER, JOKER + 1))


def hands_that_make(line, deck):
    """With no card known, a total covers every hand."""
    known = totals(PayTable.of(deck, {line: 1}))
    _, made, missed = known.lanes.unpack(known.by_rank[0] + 4 * known.flush_correction[0])
    assert made + missed == comb(deck.size, 5)
    return made


@pytest.mark.parametrize(
    ("line", "deck", "hands"),
    [
        (FOUR_OF_A_KIND.of("A").with_kicker("234"), PLAIN, 12),
        # Four aces and a king or the joker; or three aces, the joker and a king.
        (FOUR_OF_A_KIND.of("A").with_kicker("K"), WITH_JOKER, 5 + 4 * 4),
        (FIVE_OF_A_KIND.of("A"), DEUCES, comb(8, 5)),
        (FIVE_OF_A_KIND.of("345"), DEUCES, 3 * comb(8, 5)),
        (FOUR_DEUCES.with_kicker("A"), DEUCES, 4),
        (pair_or_better(ACE), PLAIN, comb(52, 5) - comb(48, 5) - 4 * comb(48, 4)),
        (FIVE_OF_A_KIND, TWO_JOKERS, 13 * comb(6, 5)),
        (FLUSH, TWO_JOKERS, 4 * comb(15, 5)),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_how_many_hands_make_a_line(line, deck, hands):
    assert hands_that_make(line, deck) == hands


def test_narrower_lines_are_stronger():
    aces, low = FOUR_OF_A_KIND.of("A"), FOUR_OF_A_KIND.of("234")
    queens = pair_or_better(RANKS.index("Q"))
    order = [low.with_kicker("A"), aces, low, FOUR_OF_A_KIND, pair_or_better(ACE), queens, PAIR]
    assert strongest_first(reversed(order)) == order


def test_every_declared_line_is_read_back_from_its_name():
    for line in {*LINES.values(), *(line for family in FAMILIES for line in family.lines)}:
        assert vars(read_line(line.name, "pays")) == vars(line)


def test_only_a_high_pair_has_another_label_as_a_target():
    changed = {n.label: n.target_label for n in LINES.values() if n.label != n.target_label}
    assert changed == {
        "Kings or better": "Pair, kings or higher",
        "Jacks or better": "Pair, jacks or higher",
        "Tens or better": "Pair, tens or higher",
    }


def test_each_spelling_of_a_line_is_answered_in_its_own_name():
    returns = set()
    for ranks in permutations("234"):
        name = "four-" + "".join(ranks)
        odds = game_odds(pays={name: 5})
        returns.add(odds.expected_return)
        assert odds.lines[0].line == name
        assert draw_odds("2s 2h 2d 2c 9s", pays={name: 5}).holds[0].counts == {name: 1}
    assert len(returns) == 1
    assert returns != {0}


@pytest.mark.parametrize("pay", [-1, 1_000_001, Fraction(1, 3), Fraction(1, 100_000)])
def test_a_table_refuses_a_pay_that_lanes_cannot_hold(pay):
    with pytest.raises(ValueError, match="cannot be counted exactly"):
        PayTable.of(PLAIN, {FLUSH: pay})
