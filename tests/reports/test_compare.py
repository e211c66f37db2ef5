"""A comparison, against each game played alone."""

import json
from fractions import Fraction

import pytest

from fairdraw import InputError, compare_games, game_odds
from fairdraw.cli.main import main
from fairdraw.payloads import plain
from fairdraw.poker.presets import GAMES
from tests.input.machines import machine
from tests.reports.asking import answers, first_reply, notes, rows

LIST = "NSUD; 8/5 JoB | pays=royal=$1,850 | name=Meter\nJoB | cashback=0.5% | coin=€1"


def test_the_report():
    report = answers("compare", {"games": LIST})[-1]
    assert plain(report["headline"]) == "9/6 Jacks or Better is best, at 100.04% with cashback."
    assert notes(report) == [
        "At 600 hands an hour, it wins €1.32 an hour. The last, Meter, costs $5.80 an hour."
    ]
    assert [list(row.values()) for row in rows(report["table"])][:2] == [
        ["9/6 Jacks or Better", "100.0439%", "−€1.32", "19.51", "99.5439%", "€5"],
        ["Not So Ugly Deuces", "99.7283%", "$2.04", "25.78", "99.7283%", "$1.25"],
    ]
    first = report["machines"][0]
    assert (first["worth"], first["variance"]) == ("100.04%", "19.5")
    assert first["details"] == "€5 a hand · 99.54% + 0.5% cashback"
    plot = report["plot"]
    (left, *_, right), (low, *_, high) = (
        [float(t["text"].rstrip("%")) for t in plot[a]["ticks"]] for a in "xy"
    )
    x, y = plot["marks"][0]["x"], plot["marks"][0]["y"]
    assert (left + x * (right - left), low + y * (high - low)) == pytest.approx(
        (4.4175, 100.0439), abs=1e-3
    )


def test_the_hourly_cost_follows_the_pace():
    edge = game_odds("JoB").house_edge
    assert compare_games("JoB | coin=1", pace=250).machines[0].hourly_cost == 250 * 5 * edge
    report = answers("compare", {"games": "JoB | coin=1", "pace": "250"})[-1]
    assert notes(report) == [f"At 250 hands an hour, it costs ${float(1250 * edge):.2f} an hour."]


def test_the_cheapest_machine_at_its_own_stake_is_named():
    games = "JoB | coin=1; 8/5 JoB | coin=0.01 | name=Penny; 7/5 JoB | coin=5"
    assert notes(answers("compare", {"games": games})[-1]) == [
        "At 600 hands an hour, it costs $13.68 an hour. "
        "At its own stake, Penny costs $0.81 an hour."
    ]


def test_a_machine_in_doubt_is_asked_about_and_its_choice_settles_the_list():
    games = 'JoB | name="A; B"; 15/9 Deuces | coin=1'
    with pytest.raises(InputError, match="Machine 2") as doubt:
        compare_games(games)
    settled = compare_games(**doubt.value.choices[1].options)
    assert settled == compare_games('JoB | name="A; B"; Illinois | coin=1')
    last = doubt.value.choices[-1]
    assert (last.label, last.options) == ("Leave it out", {"games": 'JoB | name="A; B"'})


def test_the_json(exact):
    best = exact("compare", {}, "8/5 JoB", "9/6 JoB | cashback=1")["machines"][0]
    odds = game_odds("JoB")
    assert (Fraction(best["return"]), Fraction(best["variance"])) == (
        odds.expected_return,
        odds.variance,
    )
    assert Fraction(best["hourly_cost"]) == 750 * (odds.house_edge - Fraction(1, 100))


def test_rows_appear_as_they_are_solved():
    games = ";".join(f"JoB | pays=royal={royal}" for royal in (811, 812, 813))
    reports = answers("compare", {"games": games})
    assert [len(each["machines"]) for each in reports] == [1, 2, 3]
    counts = [each["question"].partition(",")[0] for each in reports]
    assert counts == ["1 of 3 machines so far", "2 of 3 machines so far", "3 machines"]
    assert len(answers("compare", {"games": games})) == 1


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        *((bad, bad) for bad in ("craps", "JoB | colour=red", "JoB | DDB")),
        ("JoB | coin=x", "JoB"),
        ("name=Only", "Only"),
    ],
)
def test_a_bad_row_is_named_and_blanks_no_other(bad, named, capsys):
    assert main(["compare", "JoB", bad, "NSUD", "--json"]) == 2
    out, error = capsys.readouterr()
    assert len(json.loads(out)["machines"]) == 2
    assert f"Machine 2, “{named}”" in error
    assert json.loads(out)["warnings"][0] in error


def test_limits():
    with pytest.raises(InputError, match="101 machines; the limit is 100"):
        compare_games(["JoB"] * 101)
    assert len(compare_games(["JoB"] * 100).machines) == 100
    with pytest.raises(InputError, match="Add a machine"):
        compare_games([])


@pytest.mark.parametrize("text", ['A; "B" | C=D', "x  y", "=1+1", '"', "a\nb"])
@pytest.mark.parametrize("field", ["name", "game"])
def test_any_text_survives_in_a_field(field, text):
    edit = {"kind": "change", "place": 0, "options": {field: text}}
    reply = first_reply("compare", {"games": "JoB | coin=1; NSUD"}, [edit])
    first, second = reply["form"]["machines"]
    assert first["fields"] == {"game": "JoB", "coin": "1", field: text}
    assert second["fields"] == {"game": "NSUD"}


@pytest.mark.parametrize(
    "typed",
    [
        *({"game": game} for game in list(GAMES)[::9]),
        {"game": "9/7 Jacks", "coin": "5p"},
        {"game": "DB", "pays": "four-K=40;royal=$1,850.37;flush=0", "coin": "0.25"},
        {"game": "JoB", "wild": "two-jokers"},
        {"game": "JW2", "wild": "deuces"},
    ],
    ids=str,
)
def test_any_game_on_screen_can_be_listed(typed):
    listed = first_reply("game", typed)["form"]["goal"]["listed"]
    [opened] = answers("compare", {"games": listed})[-1]["machines"]
    assert machine(**opened["options"]) == machine(**{"coin": "0.25"} | typed)
