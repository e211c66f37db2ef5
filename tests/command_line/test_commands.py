import json

import pytest

from fairdraw import __version__


def test_race_json(run):
    _, out, _ = run("race", "2", "3", "--json", "1", "0", "2", "--cards", "49 35 2 24 4 27 3 15")
    answer = json.loads(out)
    assert (answer["awarded"], answer["winners"]) == (2, [1, 3])
    first = {"name": "Seat 1", "odd": 2, "chance": "109/210", "gain": "125/42"}
    assert first.items() <= answer["seats"][0].items()
    assert "winners" not in json.loads(run("race", "--chips", "1,2", "--json")[1])


@pytest.mark.parametrize(
    ("args", "flag", "items"),
    [
        (["race", "Ann 1, Bo 2, Cy 3, Di 4"], "--skip", ["Ann", "Bo"]),
        (["race", "1,2,3,4"], "--last", ["1", "2"]),
        (["draw", "As 4s 8s 3s Jc"], "--dead", ["Ks", "Qs"]),
        (["draw", "As 4s 8s 3s Jc"], "--target", ["flush", "two pair"]),
        (["showdown", "As Ks Qs Js"], "--against", ["2c 2d 2h 9c 9d", "5c 5d 5h 7c"]),
        (["compare"], "--games", ["JoB", "NSUD"]),
    ],
)
def test_a_repeated_flag_adds_to_its_list(run, args, flag, items):
    status, repeated, _ = run(*args, "--json", *(f"{flag}={item}" for item in items))
    assert (status, repeated) == run(*args, "--json", flag, "; ".join(items))[:2]
    assert (status, repeated) != run(*args, "--json", flag, items[-1])[:2]


def test_draw_json(run):
    answer = json.loads(run("draw", "AS,4S,8S,3S,JC", "--json")[1])
    assert answer["hand"] == ["As", "4s", "8s", "3s", "Jc"]
    assert answer["holds"][0] == {
        "hold": ["As", "4s", "8s", "3s"],
        "draws": 47,
        "value": "9/47",
        "counts": {"flush": 9, "pair": 12, "nothing": 26},
    }


def test_game_json(run):
    answer = json.loads(run("game", "jacks-9-6", "--json", "--break-even")[1])
    assert (answer["return"], answer["break_even_royal"]) == ("1653526326983/1661102543100", "976")
    assert {"line": "royal-flush", "pay": "800", "combinations": 493512264}.items() <= answer[
        "lines"
    ][0].items()


@pytest.mark.parametrize(
    ("words", "sentences"),
    [
        (["race", "1", "2", "3", "4"], ["not fair", "favours Seat 2 most", "23.45%", "Count-off"]),
        (["race", "1", "4"], ["This race is fair"]),
        (["race", "North 2", "East 3", "--count-off", "3"], ["from chip 3: East wins a chip."]),
        (["race", *"4" * 14], ["larger deck"]),
        (
            ["draw", "As", "4s", "8s", "3s", "Jc"],
            ["Hold A♠ 4♠ 8♠ 3♠ and draw one: 19.15%, 9 of 47 cards"],
        ),
        (
            ["draw", "9d 9c Ts Js Qd", "--game", "bonus-7-5"],
            ["2 holds tie", "pair of nines is too low"],
        ),
        (
            ["draw", "Jd Jc 2s 5s 9d", "--game", "JoB", "--hold", "none"],
            ["already pays 1", "less than the best"],
        ),
        (["draw", "As Ks 2d 3d 9c", "--target", "royal-flush"], ["<0.01%"]),
        (["game", "JoB", "--pays", "8/5"], ["97.2984%", "2.2455 points less", "1,733.15 per coin"]),
        (["game", "--target", "straight,flush"], ["5.21%", "274222331/5267767050"]),
        (["game", "--pays", "flush=0"], ["returns 0%", "breaks even"]),
        (["--version"], [__version__]),
        (["draw", "--help"], ["examples:", "deuces-full-pay", "--four-with-ace"]),
    ],
)
def test_readable_output(run, words, sentences):
    status, out, err = run(*words)
    assert (status, err) == (0, "")
    assert [sentence for sentence in sentences if sentence not in out] == []


def test_chips_from_a_file_or_standard_input(run, tmp_path):
    data = "\ufeffName,Chips\r\nNørth,2\r\n東,3\r\n".encode()
    (tmp_path / "chips.csv").write_bytes(data)
    sources = (["--file", str(tmp_path / "chips.csv")], ["--file", "-"], ["-"])
    for source in sources:
        seats = json.loads(run("race", *source, "--json", stdin=data)[1])["seats"]
        assert [(seat["name"], seat["odd"]) for seat in seats] == [("Nørth", 2), ("東", 3)]


def test_a_bad_line_is_reported_and_the_rest_are_answered(run):
    status, out, err = run(
        "draw", "-", "--json", stdin=b"As 4s 8s 3s Jc\r\n\nKK772\n2s 3h 5c 4d 6h"
    )
    assert [json.loads(line)["holds"][0]["value"] for line in out.splitlines()] == ["9/47", "1"]
    assert status == 2
    assert err.startswith("fairdraw: line 3: “KK772”")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["race", "2", "-3"], "-3"),
        (["race", "--file", "no-such-file"], "no-such-file"),
        (["race", "1", "--chips", "2"], "one way"),
        (["race", "1", "--to", "x", "--json"], "--to"),
        (["draw", "As"], "has 1"),
        (["game", "craps"], "craps"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_exits_2_with_a_message(run, words, cause):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert cause in err
