"""Deuces and Joker, where a line can tell the joker from a deuce."""

from fractions import Fraction
from math import comb

import pytest

from fairdraw import break_even_royal, draw_odds, game_odds
from fairdraw.engine.subsets import ALL
from fairdraw.engine.valuing import scales
from fairdraw.poker.cards import CODES
from fairdraw.poker.decks import DECKS, DEUCES, DEUCES_AND_JOKER
from fairdraw.poker.paytable import MAX_PAY, UNITS_PER_COIN
from fairdraw.poker.presets import GAMES
from fairdraw.questions.practice.drawing import hand_name
from fairdraw.questions.practice.identity import hand_id
from tests.enumerated import plain

GAME, WILD = "deuces-and-joker-12-9-6", "deuces-and-joker"
PAYS = {line.name: pay for line, pay in GAMES[GAME].pays().items()}
HANDS = ["2c 2d 2h 9s 8s", "2c 2d Jk Ks Kh", "2c 2d 2h 2s Ah", "2c 2d 2h Jk Th", "2c 2d 2h 2s Jk"]


def cards(text):
    return [CODES.index(code) for code in text.split()]


def test_the_published_return_and_the_royal_that_breaks_even():
    odds = game_odds(GAME)
    assert round(100 * odds.expected_return, 4) == Fraction("99.0675")
    enough, short = (break_even_royal(GAME) - less for less in (0, Fraction(1, 100)))
    assert game_odds(GAME, pays={"royal-flush": enough}).expected_return >= 1
    assert game_odds(GAME, pays={"royal-flush": short}).expected_return < 1


@pytest.mark.parametrize("hand", [hand.split() for hand in HANDS], ids=HANDS)
@pytest.mark.parametrize(
    ("dead", "most_drawn"), [(0, 1), (36, 5), pytest.param(0, 2, marks=pytest.mark.slow)]
)
def test_against_dealing_out_every_draw(hand, dead, most_drawn):
    unseen = [card for card in plain.deck_for(WILD) if card not in hand]
    unseen.sort(key=lambda card: card in plain.WILD_CARDS[WILD])
    live = unseen[dead:]
    for hold in draw_odds(hand, game=GAME, dead=unseen[:dead], max_discards=most_drawn).holds:
        assert (hold.value, hold.counts) == plain.play_hold(hold.cards, live, PAYS, WILD)
        if len(hold.cards) == 4:
            assert set(hold.winning_cards) == {
                c for c in live if plain.paid([*hold.cards, c], PAYS, WILD)[1]
            }


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("2c 2d 2h 2s Jk", "Five wilds"),
        ("2c 2d 2h 2s 7h", "Four deuces"),
        ("2c 2d 2h Jk 7h", "Five of a kind"),
        ("2c 2d 2h Jk Qh", "Wild royal"),
    ],
)
def test_four_deuces_are_the_real_ones(hand, name):
    assert hand_name(tuple(cards(hand)), GAMES[GAME].table()) == name


def test_five_wild_cards_as_a_target():
    """They must be among the five cards dealt and those drawn: 32 ways to part them."""
    assert game_odds(target="five-wilds", wild=WILD).expected_return == Fraction(32, comb(53, 5))


def test_w_is_a_deuce_while_one_is_left():
    assert draw_odds("W Jk W W Ts", game=GAME).hand == ("2c", "Jk", "2d", "2h", "Ts")
    assert draw_odds("W W W W W", game=GAME).hand[-1] == "Jk"


def test_practice_tells_a_hand_with_the_joker_from_one_with_a_deuce():
    deuce, joker = cards("As Ks 2c Td 9h"), cards("As Ks Jk Td 9h")
    assert hand_id(joker, DEUCES_AND_JOKER) != hand_id(deuce, DEUCES_AND_JOKER)
    assert hand_id(deuce, DEUCES_AND_JOKER) == hand_id(deuce, DEUCES)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_every_score_fits_a_lane(deck):
    assert (MAX_PAY * UNITS_PER_COIN * scales(deck)[ALL] + 1) * 32 <= 2**62
