"""Warnings about a target taken at its word, and results in a notebook."""

from random import Random

import pytest

import fairdraw
from fairdraw import draw_odds
from fairdraw.poker.cards import CODES
from tests.reports.asking import first_answer


@pytest.mark.parametrize(
    ("options", "broken", "wider"),
    [
        ({"hand": "Ks Kh Kd 8s 8h"}, "a full house", "straight+"),
        (
            {"hand": "5s 5h 5d Ks Qh", "target": "jacks-or-better"},
            "three of a kind",
            "jacks-or-better+",
        ),
    ],
)
def test_a_hold_that_breaks_a_stronger_hand_is_queried(options, broken, wider):
    [caution] = first_answer("draw", options)["warnings"]
    assert f"have {broken}, and this hold breaks it" in caution["text"]
    assert caution["fix"]["options"] == {"target": wider}
    assert draw_odds(**options).warnings == (caution["text"],)
    fixed = draw_odds(options["hand"], target=wider)
    assert (fixed.warnings, fixed.holds[0].value) == ((), 1)


@pytest.mark.parametrize(
    "options", [{"hand": "Ks Kh Kd 8s 7h"}, {"hand": "Ks Kh Kd 8s 8h", "game": "JoB"}]
)
def test_a_weaker_hand_or_a_pay_table_is_not(options):
    assert draw_odds(**options).warnings == ()


@pytest.mark.parametrize(
    "goal",
    [
        {},
        {"game": "JoB"},
        {"target": "flush", "wild": "deuces"},
        {"target": "wild-royal", "wild": "joker"},
    ],
)
def test_winning_cards_are_those_that_make_a_winning_hand(goal):
    deck = CODES[: 53 if goal.get("wild") == "joker" else 52]
    for hand in (
        "As Ks Qs Js 3d",
        "2c 2d 2h 2s 9h",
        "2c 9h Th Jh 4d",
        " ".join(Random(1).sample(deck, 5)),
    ):
        for hold in draw_odds(hand, dead="5s", **goal).holds:
            unseen = (
                [card for card in deck if card not in f"{hand} 5s"] if len(hold.cards) == 4 else []
            )
            made = [
                c
                for c in unseen
                if draw_odds([*hold.cards, c], max_discards=0, **goal).holds[0].value
            ]
            assert sorted(hold.winning_cards) == sorted(made)


def test_every_result_shows_as_a_table_with_names_escaped():
    odds = draw_odds("As 4s 8s 3s Jc")
    assert repr(odds) == "<DrawOdds As 4s 8s 3s Jc: the best of 32 holds is As 4s 8s 3s, at 9/47>"
    race = fairdraw.race_odds({"<b>": 1, "Bo": 2})
    for result, expected in [
        (odds, "<td>0.1915</td><td>9/47</td><td>47</td>"),
        (odds.holds[0], "K♠"),
        (race, "<td>&lt;b&gt;</td><td>1</td><td>33.33%</td><td>20.00%</td><td>+3.33</td>"),
        (race.tables[0], "66.67%"),
        (fairdraw.game_odds("JoB"), "<td>royal-flush</td><td>800</td><td>0.0025%</td><td>1.9807%"),
        (fairdraw.strategy_chart("JoB"), "Four to a flush"),
        (fairdraw.practice_round(deals="As 4s 8s 3s Jc"), "0.1915"),
        (fairdraw.trip_odds("JoB", coin=0.25, hands=1000), "<td>trip_bankroll</td><td>165</td>"),
        (
            fairdraw.compare_games("JoB | name=<b>; <b>"),
            "<td>&lt;b&gt;</td><td>99.5439%</td><td>19.51",
        ),
    ]:
        assert expected in result._repr_html_()
        assert "<b>" not in result._repr_html_()
