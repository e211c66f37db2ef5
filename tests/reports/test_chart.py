"""The chart's report, against its exact answer and figures worked out by hand."""

import re
from fractions import Fraction
from math import comb, log10

import pytest

from fairdraw import InputError, draw_odds, strategy_chart
from fairdraw.entry import replies
from fairdraw.payloads import plain
from tests.reports.asking import answers, first_answer, first_reply, notes, rows, stream

JACKS = {"game": "jacks-9-6"}
EXPERT = JACKS | {"lines": "expert"}
OWN = "none:J:royal-flush,flush/two-pair/AA,KK,QQ,JJ/fl4,fl4h1/sf3g1h1,sf3g2h1a/KTs,A/none"
WILD = "deuces:-:WWWW/WWWwild-royal/WWW/WWsf2b,WWsf2g1/WW/Wrf3/Wst3,Wsf3g2a/W99/W/st4b/none"


def points(share, places=4):
    return f"{float(100 * share):.{places}f}"


def all_lines(report):
    return [line for section in report["sections"] for line in section["lines"]]


def test_the_headline_and_the_money():
    chart = strategy_chart(**JACKS, lines=10)
    report = first_answer("chart", JACKS | {"lines": "10", "coin": "€2", "pace": "450"})
    assert (
        plain(report["headline"])
        == f"This chart of 10 lines returns {points(chart.expected_return)}%."
    )
    assert notes(report) == [
        f"It gives up {points(chart.cost)} points against perfect play’s 99.5439%. At 450 hands an "
        f"hour and €10 a hand, that is €{float(4500 * chart.cost):.2f} an hour."
    ]
    assert "$1.25 a hand, that is under $0.01 an hour" in notes(first_answer("chart", JACKS))[0]


def test_a_target_has_misses_and_no_money():
    assert notes(first_answer("chart", {"target": "royal-flush"})) == [
        "That is perfect play: it gives up nothing."
    ]
    cost = strategy_chart(target="full-house", chart=OWN).cost
    [note] = notes(first_answer("chart", {"target": "full-house", "chart": OWN}))
    assert note.endswith(f"one more miss in {round(float(1 / cost), 2)} deals.")


def test_lines_and_exceptions():
    chart, report = strategy_chart(**JACKS), answers("chart", JACKS)[-1]
    for line, shown, row in zip(chart.lines, all_lines(report), rows(report["table"]), strict=True):
        assert shown["how_often"] == row["How often"] == f"{points(line.chance, 2)}%"
        assert row["Line"] == f"{shown['number']}. {line.text}"
        one_in = re.match(r"It decides 1 deal in ([\d,.]+)\. ", plain(shown["in_full"]))[1]
        assert float(one_in.replace(",", "")) == round(float(1 / line.chance), "." in one_in)
        assert tuple(shown["held"]) in [
            hold.cards for hold in draw_odds(shown["hand"], **JACKS).best
        ]
    for each, shown in zip(chart.exceptions, report["exceptions"], strict=True):
        assert (shown["cost"], shown["better"]) == (points(each.cost, 5), list(each.better))
        assert shown["how_often"] == f"1 in {int(1 / each.chance + Fraction(1, 2)):,}"


def test_each_level_has_its_cost_and_experts_comes_last():
    first, *_, last = answers("chart", JACKS | {"coin": "$5", "pace": "1000"})
    pocket, full, expert = (strategy_chart(**JACKS, lines=name) for name in last["levels"])
    assert list(first["levels"]) == ["pocket", "full"]
    assert [tuple(level.values()) for level in last["levels"].values()] == [
        (f"{len(pocket.lines)} lines", f"${float(25_000 * pocket.cost):.2f} an hour"),
        (f"{len(full.lines)} lines", f"${float(25_000 * full.cost):.2f} an hour"),
        (f"Full + {len(expert.rules)} rules", "perfect play"),
    ]
    assert first["cost"] == f"It gives up {last['levels']['full']['cost']}."
    cost = strategy_chart(target="straight+", lines="pocket").cost
    level = first_answer("chart", {"target": "straight+"})["levels"]["pocket"]
    assert level["cost"] == f"{points(cost)} points"


def test_a_rule_stands_by_its_line_with_two_hands_one_card_apart():
    chart, report = strategy_chart(**EXPERT), first_answer("chart", EXPERT)
    size = f"{len(chart.lines)} lines and {len(chart.rules)} rules"
    assert plain(report["headline"]) == f"This chart of {size} returns 99.5439%."
    shown = [(line["number"], rule) for line in all_lines(report) for rule in line["rules"]]
    in_table = {row["Line"]: row for row in rows(report["table"])}
    for rule, (number, own) in zip(chart.rules, shown, strict=True):
        assert (number, own["text"]) == (rule.line, rule.text)
        assert own["how_often"] == f"1 in {int(1 / rule.chance + Fraction(1, 2)):,}"
        one, other = (play["hand"] for play in own["pair"])
        assert [at for at in range(5) if one[at] != other[at]] == [own["differs"]]
        for play in own["pair"]:
            assert tuple(play["held"]) in [h.cards for h in draw_odds(play["hand"], **JACKS).best]
        example = in_table[f"{own['number']}. {rule.text}"]["Example"]
        assert example.endswith(plain(["from ", {"cards": other}]))


def test_a_line_covers_only_what_the_lines_above_leave():
    chart = "none:J:AA,KK/KQs/A/rf2/KK/none"
    covered = answers("chart", JACKS | {"chart": chart})[-1]["covered"]
    assert [[(group["label"], group["holds"]) for group in line] for line in covered] == [
        [("", ["A-A", "K-K"])],
        [("Suited", ["K-Q"])],
        [("", ["A"])],
        [("Suited", ["K-J", "K-10", "Q-J", "Q-10", "J-10"])],
        [],
        [],
    ]
    [flushes] = answers("chart", JACKS | {"chart": "none:J:flush/none"})[-1]["covered"][0]
    assert flushes["more"] == f"and {comb(13, 5) - len(flushes['holds']):,} more"


def test_terms_are_picked_out_and_explained_for_this_game():
    report = first_answer("chart", EXPERT)
    for each in [own for line in all_lines(report) for own in (line, *line["rules"])]:
        pieces = each["worded"]
        assert "".join(p if isinstance(p, str) else p["words"] for p in pieces) == each["text"]
        assert all(isinstance(p, str) or p["term"] in report["terms"] for p in pieces)
    assert report["terms"].keys() >= {"gap", "suited", "unsuited", "open_ended", "that_suit"}
    assert report["terms"]["high_card"]["meaning"].endswith("J, Q, K or A.")
    kings = first_answer("chart", {"game": "JW", "chart": "joker:K:Wfl3h1/W/none"})["terms"]
    assert [card[0] for card in kings["high_card"]["examples"][0]["cards"]] == ["K", "A"]
    assert kings["flush_draw"]["meaning"].endswith("A joker counts as one of them.")


def test_a_look_up_names_the_rule_that_decides():
    ruled, plainly = (
        first_answer("chart", EXPERT | {"hand": f"Qs Ts Ah 7d {card}"})["lookup"]
        for card in ("4s", "4c")
    )
    number = plainly["number"]
    assert (ruled["number"], ruled["rule"], plainly["rule"]) == (number, f"{number}a", "")
    assert re.match(rf"Rule {number}a, “Prefer .* suit”, holds Q♠ A♥\.", plain(ruled["text"]))
    assert re.match(rf"Line {number}, “Suited .*”, holds Q♠ 10♠\.", plain(plainly["text"]))


def test_sections():
    report = first_answer("chart", {"game": "FPDW"})
    titles = ["Four deuces", "Three deuces", "Two deuces", "One deuce", "No deuce"]
    assert [section["title"] for section in report["sections"]] == titles
    assert rows(report["table"])[0]["Line"] == "1. Four deuces: the deuces alone"


def test_the_plot_and_its_table():
    lengths = first_answer("chart", JACKS | {"lines": "14"})["lengths"]
    table, plot = rows(lengths["table"]), lengths["plot"]
    assert lengths["choices"][lengths["chosen"]] == "14"
    assert lengths["counts"][lengths["chosen"]] == 14
    assert lengths["pocket"] == len(strategy_chart(**JACKS, lines="pocket").lines)
    assert lengths["full"] == len(strategy_chart(**JACKS).lines)
    (left, *_, right), (low, *_, high) = (
        [float(t["text"]) for t in plot[a]["ticks"]] for a in "xy"
    )
    for row, (x, y) in list(zip(table, plot["points"], strict=True))[::4]:
        chart = strategy_chart(**JACKS, lines=row["Lines"])
        assert row["Return"] == f"{points(chart.expected_return)}%"
        assert row["Points given up"] == points(chart.cost)
        assert left + x * (right - left) == pytest.approx(len(chart.lines), abs=0.01)
        assert y == pytest.approx(log10(100 * chart.cost / low) / log10(high / low), abs=1e-3)
    [main] = [mark for mark in plot["marks"] if mark["is_main"]]
    assert (main["x"], main["y"]) == plot["points"][lengths["chosen"]]


def test_one_games_chart_on_another():
    borrowed, own = strategy_chart("DDB", chart_of="JoB"), strategy_chart("DDB")
    assert [line.holds for line in borrowed.lines] == [n.holds for n in strategy_chart("JoB").lines]
    lead = own.expected_return - borrowed.expected_return
    assert sum(each.cost for each in borrowed.differences) == lead
    assert [card[0] for card in borrowed.differences[0].better] == ["A", "A"]
    [note] = answers("chart", {"game": "DDB", "chart-of": "JoB"})[-1]["later"]
    assert note["text"] == (
        f"This game’s own chart returns {points(own.expected_return)}%: {points(lead)} points "
        f"more. At 600 hands an hour and $1.25 a hand, that is ${float(750 * lead):.2f} an hour."
    )


def test_a_hand_is_looked_up(exact):
    def said(hand):
        return plain(first_answer("chart", JACKS | {"hand": hand})["lookup"]["text"])

    assert said("9d 9c 10s Js Qd").endswith("2s to 10s”, holds 9♦ 9♣. That is the best hold.")
    value = {hold.cards: hold.value for hold in draw_odds("Ks Ts 9h 8s 6h", **JACKS).holds}
    assert said("Ks Ts 9h 8s 6h").endswith(
        f"costs {float(value['Ks',] - value['Ks', 'Ts']):.4f} per coin."
    )
    assert said("Ks Ts") == "A hand has five cards; this has 2."
    assert exact("chart", JACKS | {"hand": "9d 9c 10s Js Qd"})["hand"]["hold"] == ["9d", "9c"]


def test_a_links_chart_keeps_its_meaning():
    chart = strategy_chart(**JACKS, chart=OWN)
    assert [len(line.holds) for line in chart.lines] == [1287, 78, 4, 462, 9, 2, 1]
    assert chart.expected_return == Fraction("18200174158/26506955475")
    wild = strategy_chart("FPDW", chart=WILD)
    assert wild.expected_return == Fraction("17867830454/25425038925")


def edited(kind, line, **options):
    edit = {"kind": kind, "line": line, "chart": OWN}
    return first_reply("chart", JACKS | options, [edit])["options"]


def test_moving_and_dropping_lines():
    own = strategy_chart(**JACKS, chart=OWN).chart  # with each draw by its narrow name
    assert edited("drop", "two-pair", lines="12") == JACKS | {"chart": own.replace("two-pair/", "")}
    swapped = own.replace("two-pair/AA,KK,QQ,JJ", "AA,KK,QQ,JJ/two-pair")
    assert edited("down", "two-pair")["chart"] == edited("up", "AA,KK,QQ,JJ")["chart"] == swapped
    for kind, line in [("up", "royal-flush,flush"), ("down", "KTs,A"), ("drop", "none")]:
        assert edited(kind, line) == JACKS


def test_rules_move_with_their_line_and_go_with_it():
    report = first_answer("chart", EXPERT)
    line = next(line for line in all_lines(report) if len(line["rules"]) == 1)
    moved, dropped = (
        first_reply(
            "chart", EXPERT, [{"kind": k, "line": line["name"], "chart": report["written"]}]
        )
        for k in ("up", "drop")
    )
    count = report["written"].count("=")
    assert (moved["options"]["chart"].count("="), "notice" in moved) == (count, False)
    assert dropped["options"]["chart"].count("=") == count - 1
    assert dropped["notice"] == "Its rule went with it."


def test_a_chart_is_put_away_when_the_deck_changes():
    before = JACKS | {"chart": OWN}
    reply = next(replies("chart", before | {"game": "FPDW"}, before=before))
    assert (reply["options"], "was dropped" in reply["notice"]) == ({"game": "FPDW"}, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lines": 9}, "from 10 to 80"),
        ({"lines": 81}, "from 10 to 80"),
        ({"chart_of": "FPDW"}, "is for deuces wild, but this game has no wild cards"),
        ({"chart_of": "craps"}, "no game called"),
        ({"chart": OWN, "lines": 12}, "Leave out lines"),
        ({"chart": OWN[:-5]}, "stops at line 6"),
        ({"chart": OWN.replace("fl4,", "fl9,")}, "line 4 has “fl9”"),
        ({"chart": "joker:-:none/W/none"}, "line 1 is out of its place"),
        ({"chart": "joker:-:W/none"}, "is for a wild joker"),
        ({"file": "no-such-file.json"}, "cannot be read"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        strategy_chart(**JACKS, **options)


def test_progress_only_grows():
    done = [
        round(r["progress"], 9)
        for r in stream("chart", {"game": "8/6 JoB", "pays": "royal=803"})[:-1]
        if "progress" in r
    ]
    until_the_chart = done[: done.index(max(done)) + 1]
    assert len(until_the_chart) > 100
    assert until_the_chart == sorted(until_the_chart)


def test_a_chart_that_is_not_the_games_own_says_so():
    report = first_answer("chart", JACKS | {"chart": OWN, "hand": "As Ad 9c 5h 2d"})
    for text in (
        report["question"],
        report["headline"],
        report["origin"],
        report["lookup"]["text"],
    ):
        assert plain(text).startswith("Your edited chart")


def test_a_kicker_that_always_helps_takes_one_line():
    chart = strategy_chart(target="two-pair")
    assert sum("kicker" in line.text or " with a" in line.text for line in chart.lines) == 1
