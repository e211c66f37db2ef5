"""Every figure that lowball and a showdown show, worked out another way."""

from fractions import Fraction

from fairdraw import draw_odds, showdown_odds
from fairdraw.payloads import plain
from fairdraw.wording import percent
from tests.reports.asking import answers, column, notes, rows

SEVEN = {"hand": "7s 4h 3d 2c Kd", "ranking": "2-7"}
# The opponent wins with a 5, 6, 8, 9, 10 or jack: 24 cards, less your five.
PAT_JACK = {"hand": "Jc Td 9h 8s 6c", "against": "7c 4d 3h 2s", "dead": "Kd", "ranking": "2-7"}


def last(view, options):
    return answers(view, options)[-1]


def test_one_draw_to_a_low():
    report = last("draw", SEVEN | {"target": "8-5"})
    assert plain(report["question"]).startswith("Drawing to an 8-5 low or better, in 2-7 lowball")
    assert plain(report["headline"]) == "Hold 7♠ 4♥ 3♦ 2♣ and draw one: 17.02%, 8 of 47 cards."
    assert notes(report) == ["As dealt, the hand is a K-7 low."]
    details = report["details"][0]
    counts = {"Seven low (makes it)": 8, "Eight low": 4, "Nine low": 4, "Ten low": 4}
    counts |= {"Jack low": 4, "Queen low": 4, "King low": 3, "Ace low": 4, "Pair": 12}
    assert {row["Final hand"]: int(row["Draws"]) for row in rows(details["table"])} == counts
    so_far = [8, 12, 16, 20, 24, 28, 31, 35, 47]
    assert column(details["table"], "This or better") == [percent(Fraction(n, 47)) for n in so_far]
    assert [share["short"] for share in details["outcomes"]] == [*"789", "10", *"JQKA", "Pair +"]
    assert [share["size"] for share in details["outcomes"]] == [
        round(n / 47, 4) for n in counts.values()
    ]
    assert {card[0] for card in details["outs"][0]["cards"]} == {"5", "6"}


def test_a_card_that_makes_a_flush_is_no_out():
    [outs] = last("draw", {"hand": "7h 5h 3h 2h Kd", "ranking": "2-7", "target": "7"})["details"][
        0
    ]["outs"]
    assert outs["cards"] == ["6s", "6d", "6c", "4s", "4d", "4c"]


def test_several_draws():
    report = last("draw", SEVEN | {"target": "7-low", "draws": "3"})
    misses = Fraction(38 * 37, 46 * 45)
    assert plain(report["headline"]).endswith(
        f"{percent(1 - Fraction(39, 47) * misses)} within three draws."
    )
    assert notes(report)[0] == "From the next draw, keep any 5 or 6."
    assert [list(row.values()) for row in rows(report["details"][0]["table"])] == [
        ["Makes it", "8", "17.02%", "100%", "17.02%"],
        [
            "Keep none",
            "39",
            "82.98%",
            percent(1 - misses),
            percent(Fraction(39, 47) * (1 - misses)),
        ],
    ]


def test_a_card_that_draws_to_a_straight_is_kept_only_with_its_cure():
    report = last("draw", {"hand": "543KQ", "ranking": "2-7", "draws": "3"})
    keep = "From the next draw, keep any 2, 7 or 8, one of a rank."
    assert notes(report)[0] == f"{keep} Except: if 8-6 come together, keep them."
    assert notes(report)[-1].endswith("these suits were filled in: 5♦ 4♥ 3♠ K♣ Q♣.")


def test_of_equal_holds_the_one_that_ends_strongest_is_advised():
    options = {"hand": "Ks Kh Jk 7d 3c", "wild": "joker", "target": "three-of-a-kind+"}
    report = last("draw", options)
    assert plain(report["headline"]).startswith("Hold K♠ K♥ Joker and draw two: 100%")
    assert notes(report)[0].startswith("4 holds tie for best")
    assert notes(report)[0].endswith("tends to end as the stronger hand.")
    assert draw_odds(**options).holds[0].cards == ("Ks", "Kh", "Jk")
    alike = last("draw", {"hand": "7s 7h 4d 3c 2c", "ranking": "2-7"})
    assert notes(alike)[0].endswith("is exactly as good.")
    full_house = draw_odds("Ks Kh Kd 7d 7c", target="three-of-a-kind+")
    assert (len(full_house.best), len(full_house.holds[0].cards)) == (4, 5)


def test_standing_pat_and_breaking():
    report = last("showdown", PAT_JACK)
    odds = showdown_odds(**PAT_JACK)
    assert plain(report["headline"]) == "Stand pat with your J-10 low: 54.76% equity."  # 23 of 42
    broken = odds.holds[1]
    gap = percent(Fraction(23, 42) - broken.equity).replace("%", " points")
    assert notes(report)[0].endswith(f"gives {percent(broken.equity)}: {gap} less.")
    assert column(report["ranking"], "Equity") == [percent(hold.equity) for hold in odds.holds]
    assert column(report["ranking"], "Win") == [percent(hold.win) for hold in odds.holds]
    assert [(p["equity"], p["size"]) for p in report["players"]] == [
        ("54.76%", 0.5476),
        ("45.24%", 0.4524),
    ]

    report = last("showdown", {"hand": "Ts 7h 4d 3c 2s", "against": "pat 9", "ranking": "2-7"})
    headline = "Break your 10-7 low and draw one to 7♥ 4♦ 3♣ 2♠: 26.64% equity."
    assert plain(report["headline"]) == headline
    assert notes(report) == ["Standing pat gives 0%: 26.64 points less."]
    assert [list(row.values())[2:] for row in rows(report["table"])] == [
        ["26.46%", "0.35%", "26.64%", "146981/551775"],
        ["73.19%", "0.35%", "73.36%", "404794/551775"],
    ]


def test_your_own_hold_comes_first_and_is_then_set_beside_the_best():
    first, whole = answers("showdown", PAT_JACK | {"hold": "none", "dead": "Kh"})
    assert first["is_partial"]
    assert first["headline"] == whole["headline"]
    assert plain(whole["headline"]).endswith(" if you throw all five.")
    assert notes(whole)[0].startswith("It is best to stand pat with your J-10 low, for 54.76%")


def test_calling_and_folding():
    def decision(pot, call):
        report = last("showdown", PAT_JACK | {"pot": pot, "call": call})
        return plain(report["headline"]), notes(report)[0], plain(report["working"][-1]["text"])

    assert decision("$30", "12") == (
        "Call, to gain $11 on average. Stand pat with your J-10 low.",
        "You need 28.57% equity to call $12 for a pot of $30, and have 54.76%. "
        "Later betting is not counted.",
        "Calling buys that share of the pot and the call: 23/42 × ($30 + $12) − $12 = $11.",
    )
    chosen = last("showdown", PAT_JACK | {"pot": "30", "call": "12", "hold": "all"})["headline"]
    assert plain(chosen) == "Call, to gain 11 on average if you stand pat with your J-10 low."
    assert decision("10", "20")[0] == "Fold. Calling loses 3.57 on average."  # 20 − 30 × 23/42
    assert decision("19", "23")[0] == "Calling breaks even, so call or fold."
    assert decision("84", "0")[1].startswith("Staying is free, and your share of 84 is 46.")
    odds = showdown_odds(**PAT_JACK, pot=30, call=12)
    assert (odds.equity_needed, odds.expected_gain) == (Fraction(2, 7), 11)
    assert showdown_odds(**PAT_JACK, pot=30).warnings == (
        "To say whether to call, give the call too.",
    )


def test_how_the_hands_fall_and_the_working():
    report = last("showdown", PAT_JACK)
    outcomes = {
        row["Final hand"]: (row["You"], row["Opponent"]) for row in rows(report["final_hands"])
    }
    assert outcomes["Seven low"] == ("0%", percent(Fraction(7, 42)))
    assert outcomes["Jack low"] == ("100%", percent(Fraction(3, 42)))
    assert outcomes["Pair or worse"] == ("0%", percent(Fraction(12, 42)))
    unseen, best, share = report["working"]
    assert unseen["text"].startswith("42 cards of the 52 are unseen.")
    assert unseen["text"].endswith("draw none and one, which makes 42 equally likely deals.")
    assert best["table"]["rows"] == [["You", "23"], ["Opponent", "19"]]
    assert share["text"].endswith("(23) ÷ 42 = 23/42, or 54.76%.")


def test_a_described_opponent_holds_cards_that_you_then_cannot_draw():
    """A pat seven has a five in three of its four forms, and a six in three."""
    options = SEVEN | {"against": "pat 7", "hold": "7s 4h 3d 2c"}
    [seven, *_] = last("showdown", options)["players"][0]["outcomes"]
    assert seven["label"] == "Seven low"
    assert Fraction(6, 42) < seven["size"] < Fraction(7, 42)
