"""Ultimate X as people give it, and as its answers read."""

from fractions import Fraction

import pytest

from fairdraw import InputError, draw_odds, game_odds, strategy_chart
from fairdraw.cli.main import main
from fairdraw.entry import replies
from fairdraw.payloads import plain
from fairdraw.reading.machines import written_machine
from tests.examples import cases
from tests.input.machines import machine
from tests.input.test_second_edits import after
from tests.reports.asking import answers, first_answer, first_reply, notes, rows

TEN_PLAY = {"game": "jacks-8-6", "feature": "ultimate-x", "plays": "10"}
STANDARD = cases("ultimate-x")[2]["multipliers"]
PAYS = dict(zip(STANDARD, (800, 50, 25, 8, 6, 4, 3, 2, 1), strict=True))
HAND = "Ac Qs 6c 9s 5c"


def pasted(row, header=""):
    lines = (row.format(name.replace("-", " "), PAYS[name], STANDARD[name]) for name in PAYS)
    return header + "\n".join(lines)


@pytest.mark.parametrize(
    "name",
    ["8/6 Jacks Ultimate X ten play", "Ten Play UltimateX 8/6 JoB", "10-hand 8/6 Jacks UX"],
)
def test_names(name):
    assert machine(game=name) == machine(**TEN_PLAY)


@pytest.mark.parametrize(
    "table",
    [
        pasted("{}\t{}\t{}", "Hand\tPays\tMultiplier\n"),
        pasted("{0},{2},{1}", "Hand,Next hand multiplier,Pay\n"),
        pasted("{} {} {}x"),
        pasted("{} | {} | ×{}"),
    ],
)
def test_a_pasted_table_with_a_column_of_multipliers(table):
    assert machine(pays=table, plays="10") == machine(**TEN_PLAY)
    edited, _ = after({"pays": table}, {"pays": ",".join(f"{k}={v}" for k, v in PAYS.items())})
    assert machine(**edited, plays="10") == machine(**TEN_PLAY)


def test_with_no_number_of_plays_it_asks():
    with pytest.raises(InputError, match="How many hands") as doubt:
        game_odds("9/6 DDB Ultimate X")
    assert [choice.options["plays"] for choice in doubt.value.choices] == ["3", "5", "10"]


@pytest.mark.parametrize(
    ("changes", "option", "cause"),
    [
        ({"plays": "7"}, "multipliers", "only for 3, 5 and 10 plays"),
        ({"game": "Joker"}, "multipliers", "no standard multipliers for .*Joker"),
        ({"pays": "four-A=80"}, "multipliers", "Give them for “Four aces”, as in four-A=2"),
        ({"multipliers": "four-deuces=4"}, "multipliers", "no line for four deuces"),
        ({"multipliers": "flush=0"}, "multipliers", "from 1 to 100"),
        ({"multipliers": "flush=2.5"}, "multipliers", "whole multiplier"),
        ({"multipliers": "2=20%"}, "multipliers", "each line earns"),
        ({"feature": "hot-roll", "multipliers": "flush=3"}, "multipliers", "whole deals"),
        ({"showing": "9"}, "showing", "cannot show a total of 9; the nearest is 10"),
        ({"showing": "121"}, "showing", "cannot show a total of 121"),
        ({"showing": "12x 5x"}, "showing", "earns a multiplier of 5"),
        ({"showing": "2 " * 11}, "showing", "11 multipliers, for 10 hands"),
        ({"feature": "none", "showing": "12"}, "showing", "Only Ultimate X"),
    ],
    ids=str,
)
def test_a_fault_is_named_and_the_editor_keeps_its_rows(changes, option, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        game_odds(**TEN_PLAY | changes)
    assert refusal.value.option == option
    assert first_reply("game", TEN_PLAY | changes)["form"]["goal"]["rows"]


@pytest.mark.parametrize(
    "changes", [{}, {"multipliers": "flush 10x"}, {"showing": "12x, 3"}, {"showing": "70"}], ids=str
)
def test_its_written_form_reads_back(changes):
    given = machine(**TEN_PLAY | changes)
    assert machine(**written_machine(given)) == given


def test_the_editor_shows_each_lines_multiplier():
    feature = first_reply("game", TEN_PLAY | {"multipliers": "flush=1x"})["form"]["goal"]["feature"]
    texts = {name: str(own) for name, own in STANDARD.items()}
    assert {cell["key"]: cell["text"] for cell in feature["cells"]} == texts | {"flush": "1x"}


def test_a_hold_is_split_into_this_deal_and_the_next():
    report = first_answer("draw", TEN_PLAY | {"hand": HAND, "showing": "12x 3x", "coin": "1"})
    odds = draw_odds(HAND, **TEN_PLAY, showing=23)
    game, best = game_odds(**TEN_PLAY), odds.holds[0]
    earned = Fraction(sum((STANDARD[k] - 1) * n for k, n in best.paying.items()), best.draws)
    later = 10 * 5 * earned * game.expected_return / game.mean_factor
    first = rows(report["table"])[0]
    assert first["This deal"] == f"${float(23 * 5 * best.pay):.2f}"
    assert float(first["Next deal"][1:]) == pytest.approx(float(later), abs=0.011)
    assert first["Worth"] in plain(report["headline"])


def test_the_total_at_which_the_best_hold_changes():
    sentence = notes(first_answer("draw", TEN_PLAY | {"hand": HAND}))[1]
    best = (draw_odds(HAND, **TEN_PLAY, showing=n).holds[0].cards for n in range(10, 70))
    change = next(total for total, cards in enumerate(best, 10) if cards != ("Ac", "6c", "5c"))
    assert sentence.startswith(f"From 10 to {change - 1}, hold A♣ 6♣ 5♣. From {change}")


def test_the_games_notes(exact):
    options = TEN_PLAY | {"showing": "12x 3x", "coin": "0.25"}
    later = [each["text"] for each in answers("game", options)[-1]["later"]]
    ordinary = game_odds("jacks-8-6")
    gain = Fraction(5, 4) * (23 * ordinary.expected_return - 10)
    assert f"gains ${float(gain):.2f} on average, for a bet of $12.50" in later[0]
    multiplier = sum(line.chance * STANDARD.get(line.line, 1) for line in ordinary.lines)
    assert f"returns {float(ordinary.expected_return * multiplier / 2):.4%} here" in later[1]
    printed = exact("game", options)
    assert f"{printed['best_return']:.3%}" in later[2]
    assert Fraction(printed["showing_gain"]) == gain


@pytest.mark.parametrize(("showing", "best"), [([1] * 10, 0b10101), ([7] * 10, 0b00011)])
def test_practice_judges_for_the_total_and_prices_a_mistake_in_money(showing, best):
    wanted = {"number": 1, "hand": HAND, "showing": showing}
    order = {"kind": "deal", "seed": "a", "deals": [wanted], "uncharted": []}
    report = next(r["answer"] for r in replies("practice", TEN_PLAY, [order]) if "answer" in r)
    deal, cabinet = report["dealt"]["deal"], report["cabinet"]
    assert deal["best"] == [best]
    assert [play["multiplier"] for play in deal["plays"]] == showing
    assert [line["earns"] for line in cabinet["lines"]] == list(STANDARD.values())
    holds = draw_odds(HAND, **TEN_PLAY, showing=showing).holds
    nothing = next(hold for hold in holds if not hold.cards)
    lost = 5 * sum(showing) * (holds[0].value - nothing.value)
    assert deal["holds"][0]["loss"] * cabinet["credits_for_one"] == pytest.approx(float(lost))
    assert deal["holds"][0]["contrast"]["cost"] == f"${float(lost / 4):.2f}"
    assert deal["holds"][0]["credits"] == pytest.approx(float(5 * sum(showing) * nothing.pay))


COLUMN = pasted("{} {} {}x")
ROWS = ",".join(f"{name}={pay}" for name, pay in PAYS.items())


def test_a_pasted_column_outlives_edits_to_a_multiplier_and_then_a_pay():
    options = {"pays": COLUMN, "plays": "10", "multipliers": "flush=9"}
    options, _ = after(options, {"pays": ROWS.replace(",flush=6", ",flush=")})
    options, _ = after(options, {"pays": ROWS})
    assert machine(**options) == machine(**TEN_PLAY, multipliers="flush=9")


def test_a_pasted_multiplier_can_be_typed_back_to_the_standard():
    form = first_reply("game", {"pays": COLUMN.replace("11x", "9x"), "plays": "10"})["form"]
    flush = next(cell for cell in form["goal"]["feature"]["cells"] if cell["key"] == "flush")
    assert (flush["text"], flush["standard"]) == ("9", "9")  # so the page writes an 11 out


def test_a_newly_pasted_column_replaces_typed_multipliers():
    options, reply = after(TEN_PLAY | {"multipliers": "flush=9"}, {"pays": COLUMN})
    assert machine(**options).multipliers == machine(**TEN_PLAY).multipliers
    assert "replaced those that you typed" in reply["notice"]


def test_typed_multipliers_stay_only_within_a_family():
    typed = TEN_PLAY | {"multipliers": "flush=9; two-pair=4"}
    assert after(typed, {"game": "jacks-9-6"})[0] == typed | {"game": "jacks-9-6"}
    options, reply = after(typed, {"game": "NSUD"})
    assert options == TEN_PLAY | {"game": "NSUD"}
    assert "were dropped" in reply["notice"]


def test_the_bare_name_asks_for_a_pay_table():
    with pytest.raises(InputError, match="many pay tables") as doubt:
        game_odds("Ultimate X ten play")
    offered = [machine(**choice.options) for choice in doubt.value.choices]
    assert machine(**TEN_PLAY) in offered


def test_its_chart_can_be_played_on_the_ordinary_game():
    name = "8/6 Jacks Ultimate X ten play"
    own, played = strategy_chart(name), strategy_chart("jacks-8-6", chart_of=name)
    assert played.chart == own.chart != strategy_chart("jacks-8-6").chart
    with pytest.raises(InputError, match="number of plays") as refusal:
        strategy_chart("jacks-8-6", chart_of="8/6 Jacks Ultimate X")
    assert refusal.value.option == "chart-of"


def test_the_command_prints_each_part_of_a_chart_once(capsys):
    main(["chart", "8/6 Jacks Ultimate X ten play", "--lines", "pocket"])
    printed = capsys.readouterr().out
    assert printed.count("What each level gives up") == printed.count("own chart differs") == 1
    assert "against the best single strategy’s 99.3834%. At 600 deals an hour" in printed


def test_a_trip_and_a_comparison_name_the_play_that_they_assume(capsys):
    name = "8/6 Jacks Ultimate X ten play"
    main(["compare", name, "8/6 Jacks"])
    printed = capsys.readouterr().out
    assert "with perfect play or the best single strategy" in printed
    assert "At 600 deals an hour" in printed
    small_print = " ".join(first_answer("bankroll", {"game": name})["small_print"])
    assert "are for the best single strategy, at" in small_print
