from fractions import Fraction

import pytest

from fairdraw import break_even_meter, break_even_royal, draw_odds, game_odds
from fairdraw.poker.presets import GAMES
from tests.examples import cases

PUBLISHED = {game["id"]: game for game in cases("games") + cases("more-games")}

# Their publishers broke some ties another way: see docs/methods/game.md.
OTHER_TIES = {"deuces-full-pay", "joker-kings-full-pay"}


def combinations(odds):
    return {line.line: line.combinations for line in odds.lines}


def test_presets_are_the_published_games():
    assert GAMES.keys() == PUBLISHED.keys()
    for id, game in GAMES.items():
        assert game.family.deck.name == (PUBLISHED[id]["wild"] or "none")
        assert game.name == PUBLISHED[id].get("name", game.name)
        assert game.family.id == PUBLISHED[id].get("family", game.family.id)


@pytest.mark.parametrize("game", PUBLISHED.values(), ids=PUBLISHED)
def test_whole_game(game):
    odds = game_odds(game["id"])
    assert {line.line: line.pay for line in odds.lines} == game["pays"] | {"nothing": 0}
    assert odds.expected_return == Fraction(game["exact_return"])
    assert odds.warnings == ()
    if game.get("published_variance"):
        assert abs(odds.variance - Fraction(game["published_variance"])) <= Fraction(1, 100)
    if "total" in game:
        assert odds.combinations == game["total"]
    if "total" in game and game["id"] not in OTHER_TIES:
        assert combinations(odds) == game["published_combinations"]


def test_joker_poker_differs_by_under_the_documented_bound():
    ours = combinations(game_odds("joker-kings-full-pay"))
    theirs = PUBLISHED["joker-kings-full-pay"]["published_combinations"]
    assert ours.keys() == theirs.keys()
    assert ours != theirs
    for line, published in theirs.items():
        percent_off = 100 * Fraction(abs(ours[line] - published), published)
        assert percent_off < Fraction("0.005"), line


def test_full_pay_deuces_differs_only_between_two_lines_that_pay_alike():
    ours = combinations(game_odds("deuces-full-pay"))
    theirs = PUBLISHED["deuces-full-pay"]["published_combinations"]
    assert {line for line in ours if ours[line] != theirs[line]} == {"flush", "straight"}
    assert ours["flush"] - theirs["flush"] == theirs["straight"] - ours["straight"] == 1_362_921_120

    def flushes(pay):
        lines = game_odds("deuces-full-pay", pays={"flush": pay}).lines
        return next(line.combinations for line in lines if line.line == "flush")

    # The least nudge to the flush's pay breaks every such tie one way or the other.
    assert flushes("1.9999") < theirs["flush"] < flushes("2.0001")


def test_straight_or_flush_from_a_fresh_deal():
    assert game_odds(target="straight,flush").expected_return == Fraction(274222331, 5267767050)


@pytest.mark.parametrize(
    ("game", "pays"), [("jacks-9-6", {}), ("deuces-illinois", {}), (None, {"flush": 20})]
)
def test_break_even_is_the_least_royal_that_returns_everything(game, pays):
    def worth(royal):
        return game_odds(game, pays=pays | {"royal-flush": royal}).expected_return

    royal = break_even_royal(game, pays=pays)
    assert worth(royal - Fraction(1, 100)) < 1 <= worth(royal)


@pytest.mark.parametrize(
    ("game", "coin"), [("8/5 JoB", "0.25"), ("FPDW", "0.25"), ("10/7 DB", "5"), ("BDW", "0.03")]
)
def test_the_meter_is_the_least_money_that_returns_everything(game, coin):
    def worth(meter):
        return game_odds(game, pays=f"royal=${float(meter):.2f}", coin=coin).expected_return

    meter = break_even_meter(game, coin=coin)
    assert worth(meter - Fraction(1, 100)) < 1 <= worth(meter)


def test_a_game_may_win_with_no_royal_at_all():
    assert break_even_meter("JoB", pays="flush=9,full-house=12", coin=1) == 0


def test_a_winning_game_needs_no_bigger_royal():
    assert break_even_royal("deuces-full-pay") is None


@pytest.mark.parametrize(
    ("game", "hand", "line", "pay"),
    [
        ("jacks-9-6", "As 2d 3c 4h 5s", "straight", 4),
        ("jacks-9-6", "As 2s 3s 4s 5s", "straight-flush", 50),
        ("jacks-9-6", "Qs Kd Ac 2h 3s", "nothing", 0),
        ("deuces-full-pay", "2s Kc Jc 2d Qc", "wild-royal", 25),
        ("deuces-full-pay", "2c 4h 7h 9h Kh", "flush", 2),
        ("joker-kings-full-pay", "Ks Kd 3c 7h 9s", "kings-or-better", 1),
        ("joker-kings-full-pay", "Qs Qd 3c 7h 9s", "nothing", 0),
        ("joker-kings-full-pay", "As Ah Ad Ac Jk", "five-of-a-kind", 200),
    ],
)
def test_hands_that_calculators_have_misjudged(game, hand, line, pay):
    [pat] = draw_odds(hand, game=game, max_discards=0).holds
    assert (pat.counts, pat.value) == ({line: 1}, pay)


def test_holds_that_calculators_have_misjudged():
    def hold(hand, game, cards):
        return next(h for h in draw_odds(hand, game=game).holds if h.cards == tuple(cards.split()))

    assert len(draw_odds("As Ah Ad Ac Jk", game="joker-kings-full-pay").holds[0].cards) == 5
    tied = draw_odds("9d 9c Ts Js Qd", game="bonus-7-5").best
    assert [best.value for best in tied] == [Fraction(38, 47)] * 2
    assert hold("Ah Ad 4s 8c Jh", "double-bonus-10-7", "Ah Ad").value == Fraction(9521, 5405)
    assert hold("As Ah Ac Kd Kh", "jacks-9-6", "As Kd").counts["two-pair"] == 286
