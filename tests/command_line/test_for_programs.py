"""What a program gets: a result's dict, its rows in pandas, CSV, and the presets."""

import csv
import io
import json
import subprocess
from fractions import Fraction

import pandas as pd
import pytest

import fairdraw
from fairdraw.cli.arguments import VIEWS
from fairdraw.cli.text import settled
from fairdraw.reading.options import Options
from tests.examples import ROOT

RISKY_NAMES = ["=1+1", "@cmd", "-2", "May 5", "TRUE", "Mayfield", "Åsa", "1/2", "O'Neil, Jo"]
SEATS = "\n".join(f'"{name}", {at % 4 + 1}' for at, name in enumerate(RISKY_NAMES))

# Each command's function, some options for both, and its result's rows with one of their columns.
QUESTIONS = {
    "race": ("race_odds", {"chips": SEATS, "deal": "friday"}, "seats", "chance"),
    "draw": ("draw_odds", {"hand": "As 4s 8s 3s Jc", "dead": "Ks"}, "holds", "value"),
    "showdown": (
        "showdown_odds",
        {"hand": "As 2s 3s 4s", "against": "8h 6d 4c 3h 2d", "ranking": "A-5"},
        "players",
        "equity",
    ),
    "game": ("game_odds", {"game": "JoB", "cashback": "0.5"}, "lines", "chance"),
    "chart": ("strategy_chart", {"target": "flush", "hand": "As 4s 8s 3s Jc"}, "lines", "text"),
    "practice": ("practice_round", {"game": "JoB", "seed": "a", "hands": "2"}, "deals", "value"),
    "bankroll": ("trip_odds", {"game": "JoB", "hands": "50", "coin": "1"}, "risks", "bankroll"),
    "compare": ("compare_games", {"games": "JoB | name==x"}, "machines", "with_cashback"),
}


def words(command):
    return [command, *(f"--{name}={text}" for name, text in QUESTIONS[command][1].items())]


def rows_of(out):
    return list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))


def test_every_command_is_tried():
    assert set(QUESTIONS) == set(VIEWS)


@pytest.mark.parametrize("command", QUESTIONS)
def test_a_result_gives_the_json_and_its_rows_make_a_data_frame(run, command):
    function, options, name, column = QUESTIONS[command]
    result = getattr(fairdraw, function)(**options)
    printed = json.loads(run(*words(command), "--json")[1])
    assert result.to_dict() == printed
    frame = pd.DataFrame(getattr(result, name))
    assert list(map(str, frame[column])) == [str(row[column]) for row in printed[name]]


def test_a_result_has_the_keys_that_are_asked_for():
    assert fairdraw.game_odds("JoB", break_even=True).to_dict()["break_even_royal"] == "976"
    assert "break_even_royal" not in fairdraw.game_odds("JoB").to_dict()
    chart = fairdraw.strategy_chart(target="flush", hand="As 4s 8s 3s Jc")
    assert chart.to_dict()["hand"]["hold"] == ["As", "4s", "8s", "3s"]


def test_the_csv_is_the_pages(run):
    reports = [
        list(settled(view, Options(view.options, QUESTIONS[command][1])))[-1]
        for command, view in VIEWS.items()
    ]
    script = """
        import { readFileSync } from "node:fs";
        import { csv } from "./static/share/csv.js";
        const reports = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(reports.map(({ table, statement }) => csv(table, statement))));
    """
    node = ["node", "--input-type=module", "--eval", script]
    pages = json.loads(subprocess.check_output(node, input=json.dumps(reports).encode(), cwd=ROOT))
    assert [run(*words(command), "--csv")[1] for command in VIEWS] == pages


def test_a_spreadsheet_takes_names_as_text(run):
    names = [row["Seat"] for row in rows_of(run(*words("race"), "--csv")[1])]
    assert names == [
        *("'=1+1", "'@cmd", "'-2", "'May 5", "'TRUE", "Mayfield", "Åsa", "'1/2", "O'Neil, Jo")
    ]


def test_many_hands_make_one_table(run):
    status, out, err = run("draw", "-", "--csv", stdin=b"KK772\nAs 4s 8s 3s Jc\n\n2s 3h 5c 4d 6h\n")
    rows = rows_of(out)
    assert [row["Line"] for row in rows] == ["2"] * 32 + ["4"] * 32
    assert (rows[0]["Hold"], rows[0]["Exact"], rows[32]["Exact"]) == ("A♠ 4♠ 8♠ 3♠", "'9/47", "'1")
    assert "J♣" in rows[0]["Question"]
    assert "6♥" in rows[32]["Question"]
    assert (status, err.startswith("fairdraw: line 1: ")) == (2, True)


def test_a_warning_stays_out_of_the_table(run):
    status, out, err = run("draw", "As 4s 8s 3s Jc", "--game", "JoB", "--pays", "flush=10", "--csv")
    assert (status, len(rows_of(out))) == (0, 32)
    assert err.startswith("fairdraw: warning: ")


def test_a_round_with_no_seed_prints_its_key(run):
    assert len(rows_of(run("practice", "JoB", "--hands", "3", "--csv")[1])) == 3


def test_only_one_format_may_be_asked_for(run):
    assert run("race", "1", "--csv", "--json")[:2] == (2, "")


def test_lines_with_nothing_to_answer_are_counted_from_the_last_answer(run):
    hand = b"As 2s 3s 4s\n"
    stdin = (b"\n" * 9_999 + hand) * 2 + b"\n" * 10_000 + hand
    status, out, err = run("showdown", "-", *words("showdown")[2:], "--json", stdin=stdin)
    assert (status, len(out.splitlines())) == (2, 2)
    assert "line 30001: The last 10,000 lines had no hand" in err


@pytest.mark.parametrize("line", [b"\n", b"y\n"])
def test_practice_stops_when_no_hold_comes(run, line):
    status, out, err = run("practice", "--target", "flush", stdin=line * 200)
    assert (status, out.count("Hold: ")) == (2, 100)
    assert "The last 100 lines had no hold" in err


def test_presets():
    frame = pd.DataFrame(fairdraw.presets()).set_index("id", drop=False)
    assert list(frame.columns) == ["id", "name", "family", "deck", "pays"]
    assert frame.index.is_unique
    deuces = frame.loc["deuces-full-pay"]
    assert (deuces["family"], deuces["deck"]) == ("Deuces Wild", "deuces")
    assert list(deuces["pays"].values()) == [800, 200, 25, 15, 9, 5, 3, 2, 2, 1]
    assert deuces["pays"]["four-deuces"] == Fraction(200)
    listed = (ROOT / "tests/data/games.jsonl").read_text(encoding="utf-8").splitlines()
    assert {json.loads(line)["id"] for line in listed} <= set(frame.index)
