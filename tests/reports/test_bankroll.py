"""A trip's report, against the stored trips and figures worked out by hand."""

from fractions import Fraction
from itertools import product

import pytest

from fairdraw import InputError, game_odds, trip_odds
from fairdraw.payloads import plain
from tests.enumerated.test_trips import ruin, walk
from tests.reports.asking import answers, first_answer, notes, rows, stream

TRIP = {"game": "jacks-9-6", "coin": "25¢", "bankroll": "$200", "hands": "1,600"}


def figures(report):
    return {row["Figure"]: row["Value"] for row in rows(report["table"])}


def test_a_losing_game():
    report = first_answer("bankroll", TRIP)
    assert report["question"] == "1,600 hands of 9/6 Jacks or Better, at $1.25 a hand"
    assert plain(report["headline"]) == "Bring $220 to keep the risk of going broke to 5%."
    assert notes(report) == [
        "With $200 you go broke 8.2% of the time.",
        "On average this trip costs $9.12, or $3.42 an hour.",
        "This game returns 99.54%, so it loses in the long run. No bankroll changes that.",
    ]
    typical = trip_odds("JoB", coin=0.25, hands=1600).typical_gain
    assert figures(report) == {
        "Average result": "−$9.12",
        "Typical result": f"−${-typical:.2f}".removesuffix(".00"),
        "Standard deviation": "$220.88",
        "No royal at all": f"{100 * (1 - 1 / 40_390.55) ** 1600:.1f}%",
        "Coming home ahead": "32.33%",
        "Going broke": "8.15%",
        "Bankroll for a 5% risk": "$220",
        "Coin-in": "$2,000",
        "Hand pays, $2,000+": "none",
        "Variance of a deal, in squared bets": "19.5147",
        "Variance from the deal": "1.9664",
        "Variance from the draw": "17.5483",
    }
    assert dict(report["facts"]).items() <= figures(report).items()


def test_a_game_with_an_edge():
    options = {"game": "JoB", "coin": "1", "bankroll": "27k", "hands": "500", "cashback": "0.84%"}
    report = first_answer("bankroll", options)
    assert notes(report)[1] == "On average, with cashback, this trip wins $9.60, or $11.52 an hour."
    assert notes(report)[0].startswith("With $27,000 you cannot go broke.")
    assert notes(report)[2] == (
        "This game returns 100.38% with cashback, so perfect play has an edge. Playing for ever, "
        "$27,000 is lost 9.8% of the time, and a 5% risk needs $34,805."
    )
    assert figures(report)["Cashback, at 0.84%"] == "$21"


def test_endless_play_names_the_free_play_that_it_counts():
    options = {"game": "JoB", "coin": "1", "hands": "500", "cashback": "0.84%"}
    report = first_answer("bankroll", options | {"bankroll": "26k", "free-play": "1000"})
    assert notes(report)[2].endswith(
        "$26,000 and the free play are lost 9.8% of the time, "
        "and a 5% risk needs $33,805 and the free play."
    )


def test_multi_play_gives_its_averages_first_and_then_all_the_rest(exact):
    options = {"game": "FPDW", "coin": "1", "bankroll": "1000", "hands": "101", "plays": "10"}
    first, report = answers("bankroll", options)
    assert (first["is_partial"], first["figures"], report["is_partial"]) == (True, [], False)
    assert plain(first["headline"]) == notes(report)[1]
    assert figures(first).items() < figures(report).items()
    answer = exact("bankroll", options)
    assert figures(report)["Going broke"] == f"{100 * answer['trip_ruin']:.2f}%"
    assert f"needs ${answer['long_run_bankroll']:,.0f}." in notes(report)[2]
    assert figures(report)["Hand pays, $2,000+"] == f"1 in {1 / answer['hand_pays']:.0f} trips"
    risks, spread = (rows(each["table"]) for each in report["figures"])
    assert [row["Bankroll"] for row in risks] == [f"${r['bankroll']:,.0f}" for r in answer["risks"]]
    assert spread[30]["Chance"] == f"{100 * answer['spread'][30]['chance']:.2f}%"
    by_deal, game = Fraction(answer["deal_variance"]), game_odds("FPDW")
    assert figures(report)["Variance from the deal"] == f"{float(100 * by_deal):.4f}"
    assert (
        figures(report)["Variance from the draw"] == f"{float(10 * (game.variance - by_deal)):.4f}"
    )
    assert answer["expected_gain"] == pytest.approx(-5050 * game.house_edge)


def test_the_average_counts_every_play_and_the_pace():
    options = {"game": "JoB", "coin": "1", "hands": "1000", "plays": "10", "pace": "300"}
    a_deal = float(10 * 5 * game_odds("JoB").house_edge)
    assert notes(answers("bankroll", options)[-1])[0] == (
        f"On average this trip costs ${1000 * a_deal:.2f}, or ${300 * a_deal:.2f} an hour."
    )


def test_the_headline_and_the_question_count_every_play():
    options = {"game": "JoB", "coin": "1", "hands": "2", "plays": "10", "risk": "0.01"}
    report = answers("bankroll", options)[-1]
    assert report["question"] == "2 deals of 10-play 9/6 Jacks or Better, at $50 a deal"
    # Both deals are lost whole more often than that risk, and a third bet must then be left.
    assert plain(report["headline"]) == "Bring $150 to keep the risk of going broke to 0.01%."


def test_the_typical_result_counts_cashback():
    trip = {"game": "JoB", "coin": "1", "hands": "400"}
    without = trip_odds(**trip).typical_gain
    assert trip_odds(**trip, cashback=1).typical_gain == without + 20
    shown = figures(first_answer("bankroll", trip | {"cashback": "1"}))["Typical result"]
    assert shown == f"−${-without - 20:.0f}"


def test_free_play_adds_to_the_bankroll_and_the_gain_and_lessens_what_to_bring():
    trip = {"game": "JoB", "coin": "1", "hands": "400"}
    plain_trip, free = (
        trip_odds(**trip, bankroll=300),
        trip_odds(**trip, bankroll=250, free_play=50),
    )
    assert (free.trip_ruin, free.trip_bankroll) == (
        plain_trip.trip_ruin,
        plain_trip.trip_bankroll - 50,
    )
    assert free.expected_gain == pytest.approx(plain_trip.expected_gain + 50)
    assert free.typical_gain == plain_trip.typical_gain + 50
    assert (
        free.chance_ahead == trip_odds(**trip, cashback=2.5).chance_ahead > plain_trip.chance_ahead
    )
    report = first_answer("bankroll", trip | {"free-play": "$900"})
    assert plain(report["headline"]).startswith("Bring nothing: the free play keeps")
    assert figures(report)["Free play"] == "$900"


def test_coin_in_is_rounded_up_to_whole_deals():
    lengths = [trip_odds("JoB STP", coin=0.25, coin_in=n).hands for n in ("$150", 150.01)]
    assert lengths == [100, 101]


def test_hand_pays_are_the_deals_that_pay_that_much():
    royal, straight_flush, *_ = (float(line.chance) for line in game_odds("JoB").lines)
    pays = [trip_odds("JoB", coin=1, hand_pay=n).hand_pays for n in (None, 250, 4000.01)]
    assert pays == pytest.approx([2000 * royal, 2000 * (royal + straight_flush), 0])
    assert trip_odds("JoB").hand_pays is None  # with no coin, no pay is money


def test_the_plots_show_what_a_walk_gives():
    lines = game_odds("JoB").lines
    options = {"game": "JoB", "hands": "12", "bankroll": "20"}
    risk, spread = first_answer("bankroll", options)["figures"]
    ends = walk(lines, 12)

    def coins(text):
        return int(text.replace("−", "-").replace(",", "").removesuffix(" coins"))

    def value(axis, share):
        first, *_, last = (coins(tick["text"].rstrip("%")) for tick in axis["ticks"])
        return first + share * (last - first)

    for row, (x, y) in list(zip(rows(spread["table"]), spread["plot"]["points"], strict=True))[:3]:
        low, high = coins(row["From"]), coins(row["To"])
        chance = 100 * sum(each for bets, each in ends.items() if low <= 5 * bets <= high)
        assert row["Chance"] == f"{chance:.2f}%"
        assert value(spread["plot"]["x"], x) == pytest.approx((low + high) / 2, abs=0.5)
        assert value(spread["plot"]["y"], y) == pytest.approx(chance, abs=0.01)
    for row, (x, y) in zip(rows(risk["table"]), risk["plot"]["points"], strict=True):
        chance = ruin(lines, 12, coins(row["Bankroll"]) // 5)
        assert row["Chance of going broke"] == f"{100 * chance:.2f}%"
        assert (value(risk["plot"]["x"], x), y) == pytest.approx(
            (coins(row["Bankroll"]), chance), abs=0.01
        )
    assert risk["plot"]["marks"][-1]["y"] == pytest.approx(ruin(lines, 12, 4), abs=1e-4)


def test_the_royals_hump_is_in_the_plot():
    plot = first_answer("bankroll", TRIP)["figures"][1]["plot"]
    typical, royal = plot["marks"]
    valley = min(y for x, y in plot["points"] if typical["x"] < x < royal["x"])
    assert royal["y"] > 5 * valley


def test_a_new_bankroll_replays_nothing():
    stream("bankroll", TRIP)
    assert not any("progress" in reply for reply in stream("bankroll", TRIP | {"bankroll": "300"}))


def test_a_rough_answer_is_a_warning():
    odds = trip_odds("JoB", pays="jacks-or-better=0.999", hands=30, bankroll=5)
    assert ("may be out by" in odds.warnings[0], odds.error > 0.001) == (True, True)


def test_rounded_pays_state_their_error():
    goal = {"game": "JoB", "pays": "two-pair=2.3333", "hands": "50"}
    [text] = first_answer("bankroll", goal)["small_print"]
    stated = float(text.rpartition("within ")[2].removesuffix(" points."))
    assert stated - 1e-4 <= 100 * trip_odds(**goal).error <= stated


@pytest.mark.parametrize(
    ("pays", "hands"),
    [
        *product(["flush=0", "flush=1000000", "royal=1000000,pair=1"], ["1", "3000"]),
        *product(["pair=0.0001"], ["1", "100"]),
    ],
)
def test_extreme_tables_are_answered(pays, hands):
    report = first_answer("bankroll", {"pays": pays, "hands": hands, "bankroll": "50"})
    assert all(0 <= x <= 1 for each in report["figures"] for x, _ in each["plot"]["points"])


@pytest.mark.parametrize(
    "typed",
    [
        {"bankroll": "$1,500", "cashback": "0.5%", "hours": "2"},
        {"bankroll": "1 500 $", "cashback": "0,5 %", "hands": "1.2k"},
        {"bankroll": "1500 dollars", "cashback": "0.5 per cent", "hours": "1", "pace": "1.2k"},
        {"bankroll": "1.5k", "cashback": ".5", "hours": "1.5 h", "pace": "800"},
    ],
)
def test_money_as_people_type_it(typed):
    clean = trip_odds("JoB", coin=0.25, bankroll=1500, cashback=0.5, hands=1200)
    assert trip_odds("JoB", coin="25¢", **typed) == clean


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bankroll": 4}, "less than one bet of 5 coins"),
        ({"bankroll": 10, "coin": 1, "plays": 3}, "less than one bet of .15"),
        ({"bankroll": "$200"}, "give the coin"),
        ({"bankroll": "1.500", "coin": 1}, "mark thousands"),
        ({"bankroll": "-5"}, "not “-5”"),
        ({"hands": "2.000"}, "mark thousands"),
        ({"bankroll": "$200", "coin": "€1"}, "currency"),
        ({"hands": 100_001}, "from 1 to 100,000"),
        ({"hours": 500}, "300,000 deals"),
        ({"hours": 1, "hands": 5}, "not both"),
        ({"coin_in": 100, "hours": 5}, "the hours or the coin-in, not both"),
        ({"coin_in": "$1m", "coin": 1}, "200,000 deals at .5 each"),
        ({"free_play": "$20"}, "give the coin"),
        ({"risk": 0}, "Use 0.01% to 99%"),
        ({"cashback": "lots"}, "Use 0% to 50%, not “lots”"),
        ({"plays": "T5"}, "not “T5”"),
        ({"pace": "$600"}, "from 1 to 10,000"),
        ({"plays": 101}, "from 1 to 100"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        trip_odds("JoB", **options)


@pytest.mark.parametrize("options", [{"hands": "500"}, {"target": "flush"}])
def test_a_trip_needs_a_game(options):
    assert stream("bankroll", options)[-1]["error"]["message"].startswith("A bankroll needs a game")


@pytest.mark.parametrize(("bankroll", "labels"), [("200", ["Yours"]), ("50", ["5% risk", "Yours"])])
def test_the_risks_mark_gives_way_to_yours_when_they_are_close(bankroll, labels):
    plot = first_answer("bankroll", TRIP | {"bankroll": bankroll})["figures"][0]["plot"]
    assert [mark["label"] for mark in plot["marks"]] == labels
