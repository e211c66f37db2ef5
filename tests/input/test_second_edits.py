"""What a change brings along, and what it leaves alone."""

import pytest

from fairdraw.entry import replies
from fairdraw.poker.presets import GAMES
from tests.input.test_pay_doubts import EIGHT_FIVE, NINE_SIX, rows

DEUCES = "\n".join(f"{line.label}\t{pay}" for line, pay in GAMES["deuces-full-pay"].pays().items())
BOTH = rows(NINE_SIX, EIGHT_FIVE, header="Hand\tBar\tFloor\n")


def after(before, changes, edits=(), view="game"):
    reply = next(replies(view, before | changes, edits, before))
    return reply.get("options", before | changes), reply


def test_a_correction_outlives_every_keystroke_of_a_retyped_row():
    options = {"pays": BOTH, "pay-column": "2"}
    row = "\nFlush\t6\t5"
    assert row in BOTH
    for length in (*range(len(row), 0, -1), *range(1, len(row) + 1)):
        options, reply = after(options, {"pays": BOTH.replace(row, row[:length])})
        assert "notice" not in reply
    assert options == {"pays": BOTH, "pay-column": "2"}


@pytest.mark.parametrize("answer", ["keep", "skip"])
def test_an_answer_about_a_remark_lasts_as_long_as_the_remark(answer):
    before = {"chips": "Ann 3\nStan 2\nBo 4\nStan's out", answer: "stan 2"}
    edited = {"chips": "Ann 1\nStan 2\nBo 4\nStan's out"}
    assert after(before, edited, view="race")[0] == before | edited
    for text in ("Ann 1\nStan 2\nBo 3\nCy 4", "Ann 1\nStan 2\nBo 3\nStan busted"):
        options, reply = after(before, {"chips": text}, view="race")
        assert options == {"chips": text}
        assert reply["notice"] == "Your choice about Stan went with the old remark."


def test_a_correction_goes_with_its_table_and_says_so():
    options, reply = after({"pays": BOTH, "pay-column": "2"}, {"pays": DEUCES})
    assert options == {"pays": DEUCES}
    assert reply["notice"] == "Your choice of column or bet went with the old table."


@pytest.mark.parametrize("old", [DEUCES, ""])
@pytest.mark.parametrize("new", [rows(NINE_SIX), "800-50-25-9-6-4-3-2-1"])
def test_a_new_table_drops_wild_cards_that_it_is_not_for(old, new):
    options, reply = after({"pays": old, "wild": "deuces"}, {"pays": new})
    assert options == {"pays": new}
    assert "wild cards were reset" in reply["notice"]


@pytest.mark.parametrize(
    ("old", "new"), [(rows(NINE_SIX), BOTH.replace("Bar", "Pays")), (rows(NINE_SIX), DEUCES)]
)
def test_wild_cards_stay_with_the_same_lines_or_a_table_that_fits(old, new):
    assert after({"pays": old, "wild": "deuces"}, {"pays": new})[0]["wild"] == "deuces"


def test_a_game_replaces_the_pays_only_once_its_name_is_known():
    edited = {"game": "JoB", "pays": "flush=5"}

    def named(name):
        return after(edited, {}, [{"kind": "name-game", "name": name}])

    assert named("Joker 17/7/5")[0] == {"game": "Joker 17/7/5"}
    options, reply = named("25/15 Deuces")
    assert options == edited
    assert {choice["options"]["pays"] for choice in reply["refusal"]["choices"]} == {None}


@pytest.mark.parametrize(
    ("text", "unit", "length"),
    [
        ("4.5", "hours", "4.5"),
        ("4", "hours", "4"),
        ("2 h", "hours", "2 h"),
        ("x", "hours", "x"),
        ("1,600", "hours", "2.6667"),
        ("60 hands", "hours", "0.1"),
        ("2.6667", "hands", "1,600"),
        ("4", "hands", "2,400"),
        ("500", "hands", "500"),
    ],
)
def test_a_trips_length_in_the_other_unit(text, unit, length):
    was = "hours" if unit == "hands" else "hands"
    edit = {"kind": "unit", "was": was, "unit": unit, "text": text}
    assert after({unit: text}, {}, [edit], "bankroll")[0] == {unit: length}


@pytest.mark.parametrize(
    ("was", "text", "unit", "length"),
    [
        ("hands", "2000", "coin-in", "25,000"),
        ("hours", "4", "coin-in", "30,000"),
        ("hands", "$5,000", "coin-in", "$5,000"),
        ("coin-in", "$5,001", "hands", "401"),
        ("coin-in", "15000", "hours", "2"),
        ("coin-in", "4", "hours", "4"),
    ],
)
def test_a_trips_length_to_and_from_coin_in(was, text, unit, length):
    machine = {"game": "JoB", "coin": "0.25", "plays": "10"}
    edit = {"kind": "unit", "was": was, "unit": unit, "text": text}
    assert after({**machine, unit: text}, {}, [edit], "bankroll")[0] == {**machine, unit: length}
