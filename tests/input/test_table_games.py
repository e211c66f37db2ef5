"""Lowball's names and targets, ranks alone, and opponents, as people give them."""

import pytest

from fairdraw import InputError, draw_odds, game_odds, showdown_odds, strategy_chart
from fairdraw.entry import replies
from tests.reports.asking import first_reply, stream

HAND = "7s 4h 3d 2c Kd"


def refusal(function, *args, **options):
    with pytest.raises(InputError) as raised:
        function(*args, **options)
    return raised.value


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("2-7 triple draw", {"ranking": "2-7", "draws": 3}),
        ("27TD", {"ranking": "2-7", "draws": 3}),
        ("NL27", {"ranking": "2-7"}),
        ("2-7 TDL", {"ranking": "2-7", "draws": 3}),
        ("2-7, 3 draws", {"ranking": "2-7", "draws": 3}),
        ("California lowball, no joker", {"ranking": "A-5"}),
        ("5 card draw", {}),
        ("deuce to seven", {"ranking": "2-7"}),
        ("No-Limit 2–7 Single Draw", {"ranking": "2-7"}),
        ("Kansas City lowball", {"ranking": "2-7"}),
        ("California lowball", {"ranking": "A-5", "wild": "joker"}),
        ("ace-to-five double draw", {"ranking": "A-5", "draws": 2}),
    ],
)
def test_a_games_name_gives_its_options_in_the_draw_and_leads_there_from_elsewhere(name, options):
    assert draw_odds(HAND, game=name) == draw_odds(HAND, **options)
    error = refusal(game_odds, name)
    [choice] = error.choices
    assert error.view == "draw"
    assert draw_odds(**choice.options) == draw_odds(choice.options["hand"], **options)


def test_an_option_stands_over_the_name():
    two_to_come = draw_odds(HAND, game="2-7 triple draw", draws=2)
    assert two_to_come == draw_odds(HAND, ranking="2-7", draws=2)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "triple draw"},
        {"game": "2-7 triple draw", "ranking": "A-5"},
        {"ranking": "lowball"},
        {"target": "8-low"},
        {"draws": 3},
        {"ranking": "2-7", "game": "jacks-9-6"},
        {"ranking": "A-5", "wild": "bug"},
        {"game": "jacks-9-6", "wild": "bug"},
    ],
)
def test_each_choice_of_a_doubt_gives_an_answer(options):
    choices = refusal(draw_odds, HAND, **options).choices
    assert len(choices) > 1
    assert all(draw_odds(HAND, **options | choice.options).holds for choice in choices)


@pytest.mark.parametrize(
    ("target", "outs"),
    [
        *[(text, 12) for text in ("8-low", "8", 8, "an eight low", "8 or better", "8-low+", "8-7")],
        *[(text, 8) for text in ("7-low", "8-6-low", "86", "eight-six", "7-6-4-3-2")],
        *[(text, 4) for text in ("wheel", "number one", "75432", "2 3 4 5 7")],
        *[(text, 20) for text in ("T-low", "10-low", "ten low")],
    ],
)
def test_targets(target, outs):
    assert len(draw_odds(HAND, ranking="2-7", target=target).holds[0].winning_cards) == outs


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": "6-low"}, "No hand is a six low in 2-7 lowball, where the best is a 7-5-4-3-2"),
        ({"target": "8-8"}, "No hand is"),
        ({"target": "8-2"}, "No hand is"),
        ({"target": "flush"}, "give one low such as"),
        ({"target": "7-low,8-low"}, "give one low such as"),
        ({"target": "8-7-6-5-4"}, "it is a straight"),
        ({"hand": "Jk 2 3 4 7"}, "2-7 lowball has no joker"),
        ({"ranking": None, "game": "London lowball"}, "does not offer “London lowball”"),
        ({"ranking": None, "game": "Spanish lowball"}, "not a kind of lowball that Fairdraw knows"),
        ({"hand": "KKQQ9", "draws": 2}, "No card that you may keep helps"),
        ({"hand": "77777"}, "more than four sevens"),
        ({"hand": "A23JK", "ranking": "A-5", "wild": "joker"}, "Write Jk or KJ"),
        ({"ranking": "high", "hand": "7432K"}, "missing a suit"),
    ],
)
def test_refusals_in_the_draw(options, cause):
    assert cause in refusal(draw_odds, **{"hand": HAND, "ranking": "2-7"} | options).message


def test_only_the_draw_and_the_showdown_have_the_bug():
    assert "Only the draw" in refusal(strategy_chart, target="flush", wild="bug").message


@pytest.mark.parametrize(
    "hand", ["7432K", "K-7-4-3-2", "k 7 4 3 2", "7s 4 3 2 K", "432KJ", "432JK"]
)
def test_ranks_alone_make_no_flush_draw(hand):
    cards = sorted(draw_odds(hand, ranking="2-7").hand, key=lambda card: "23457JK".index(card[0]))
    assert len({card[1] for card in cards[:4]}) == 4


def test_ranks_alone_leave_other_players_their_cards():
    form = first_reply(
        "showdown", {"hand": "7432", "against": "7432; 7s 4s 3s 2s; 7432", "ranking": "2-7"}
    )
    hands = [form["form"]["hand"], *(seat["cards"] for seat in form["form"]["opponents"])]
    assert len({card for hand in hands for card in hand}) == 16
    assert [len({card[1] for card in hand}) > 1 for hand in hands] == [True, True, False, True]


def test_a_hold_by_rank_needs_no_suit_where_the_hand_had_none():
    assert first_reply("draw", {"hand": "77432", "ranking": "2-7", "hold": "7432"})["form"]["hold"]


@pytest.mark.parametrize(
    ("ranking", "texts"),
    [
        (
            "2-7",
            ["pat 9", "Pat nine", "stands pat with a 9", "9 pat", "pat 9-low", "pat 9 or better"],
        ),
        ("2-7", ["draws 2 to 8", "draw two to an eight", "D2 to 8", "drawing 2 cards to an 8 low"]),
        ("2-7", ["draws 1 to 7-5", "drew one to a 75"]),
        ("high", ["draws 3 to pair", "draws three to a pair", "takes 3 to one pair"]),
        ("high", ["draws 3 to jacks-or-better", "draws 3 to jacks or better"]),
        ("high", ["draws 3 to kings", "draws 3 to a pair of kings"]),
        ("high", ["draws 1 to flush", "draws one to a flush draw"]),
    ],
)
def test_a_description_has_one_written_form(ranking, texts):
    for text in texts:
        options = {"hand": HAND, "against": text, "ranking": ranking}
        assert first_reply("showdown", options)["form"]["opponents"][0]["description"] == texts[0]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("pat 98652", 5),
        ("8652x", 4),
        ("8652 draws 1", 4),
        ("8, 6, 5, 2", 4),
        ("5-2", 2),
        ("draws 1 to 8652", 4),
        ("draws 5", 0),
    ],
)
def test_all_the_kept_cards_are_no_description(text, count):
    options = {"hand": HAND, "against": text, "ranking": "2-7"}
    [seat] = first_reply("showdown", options)["form"]["opponents"]
    assert (len(seat["cards"]), seat["description"]) == (count, "")


MOST_CARDS = [rank + suit for rank in "568TJQA" for suit in "cdhs"] + [
    "9c",
    "9d",
    "9h",
    "9s",
    "Ks",
    "Kh",
    "Kc",
    "7h",
    "7d",
]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"against": "7s 5h 3c 2d"}, "7♠ (7s) is in both your hand and opponent 1’s hand"),
        ({"against": "8s 5h; 8s 6h"}, "both opponent 1’s hand and opponent 2’s hand"),
        ({"against": "8s 5h", "dead": "5h"}, "both opponent 1’s hand and the dead cards"),
        ({"against": "draws 1 to 4"}, "No cards fit “draws 1 to 4”"),
        ({"against": "pat 7", "dead": "5s 5h 5d 5c 6s 6h 6d 6c"}, "No cards fit “pat 7”"),
        ({"against": "pat 6"}, "No hand is a six low"),
        ({"against": "draws 5", "dead": [*MOST_CARDS, "7c"]}, "Only 9 cards would be left"),
        ({"against": "8652; pat 9"}, "Give the cards that opponent 2 keeps"),
        (
            {"against": "8s 6s; 9s 6h; Ts 6d"},
            "9 cards to come in all; with three players or more, the limit is 7",
        ),
        ({"against": "865; 965; T65", "hold": "7s 4h 3d"}, "8 cards to come"),
        ({"against": "8s; 9s; Ts; Js; Qs; As"}, "6 opponents; the limit is 5"),
        ({"against": "8652 9652"}, "Put a semicolon between opponents"),
        (
            {"against": "draws 3 to 86", "max_discards": 2},
            "Opponent 1 draws three, and the house allows 2",
        ),
        ({"against": "8652", "hold": "7s", "max_discards": 3}, "Your hold draws four"),
        ({"against": "8652", "ranking": "high"}, "Ranks alone are for lowball"),
        ({"against": ""}, "Give an opponent"),
        ({"against": "pat 9", "pot": "$5", "call": "€1"}, "the same money"),
        ({"against": "draws 2 to pair", "ranking": "high"}, "One pair draws three, not two"),
    ],
)
def test_refusals_in_a_showdown(options, cause):
    assert cause in refusal(showdown_odds, HAND, **{"ranking": "2-7"} | options).message


@pytest.mark.parametrize(
    ("ranking", "against"),
    [
        ("2-7", "pat"),
        ("2-7", "draws 2"),
        ("high", "draws 1 to 8"),
        ("A-5", "draw"),
        ("2-7", "9-7"),
        ("2-7", "9 low"),
        ("2-7", "753, 82"),
        ("2-7", "753 82"),
        ("high", "4 hearts"),
        ("high", "two pair"),
        ("high", "draws 1 to a straight"),
    ],
)
def test_a_description_that_says_too_little_is_asked_about(ranking, against):
    options = {"hand": HAND, "against": against, "ranking": ranking}
    choices = stream("showdown", options)[-1]["error"]["choices"]
    assert len(choices) > 1
    for choice in choices:
        [seat, *_] = first_reply("showdown", options | choice["options"])["form"]["opponents"]
        assert seat["drawn"] is not None


def test_no_hold_is_called_best_while_one_past_the_limit_might_be():
    options = {"hand": "As Ah 7c 5d 2s", "against": "Ks Kh; Qs Qh Qd"}
    error = refusal(showdown_odds, **options)
    assert "Holding A♠ A♥ might be best, but makes 8 cards" in error.message
    assert error.choices[0].options == {"hold": "As Ah 7c"}


def test_a_hold_outlives_a_change_in_the_suits_that_were_filled_in():
    options = {"hand": "J8642", "hold": "8c 6d 4h 2s", "against": "8c 5d 3s 2h", "ranking": "2-7"}
    assert [card[0] for card in showdown_odds(**options).players[0].cards] == [*"8642"]


def test_cards_that_leave_lowball_keep_their_suits():
    before, after = {"hand": "7432K", "ranking": "2-7"}, {"hand": "7432K", "target": "flush"}
    reply = next(replies("draw", after, before=before))
    assert reply["options"]["hand"].split() == list(draw_odds(**before).hand)
    assert "answer" in reply
