"""Whole reports as text. The other tests here check their figures; these pin words and layout.

After rewording, run pytest with --snapshot-update and read the difference.
"""

import shlex

import pytest

COMMANDS = [
    "race 2 3 1 0 2",
    "race 'Ann 3' '東京 1' 'Spin\N{COMBINING DIAERESIS}al 4' 'Di 0' --last 2 --deal friday",
    "race T1 'Ann 70' 'Bo 15' T2 'Cy 30' 'Cy 35' 'Total 150' --stacks --keep Cy --deal friday",
    "race 350 275 50 --stacks --from 25 --to 100 --rescue pool --count-off 2",
    "draw As 4s 8s 3s Jc --max-discards 1",
    "draw 9h 9c Qh Kh 2c --target jacks-or-better+ --max-discards 1 --hold '2c Kh Qh 9c'",
    "draw Th Jh Qh Kh 2c --game JoB --pays 8/5 --max-discards 1 --dead 9h",
    "draw 2c 2d As Ks Qs --game FPDW --max-discards 0 --hold none",
    "game jacks-9-6",
    "game FPDW --pays 1-2-2-3-5-9-15-25-200-940",
    "game --target straight,flush",
    "chart JoB",
    "chart JoB --lines expert --hand 'Qs Ts Ah 4s 7d'",
    "chart FPDW --lines pocket --hand '2s 9h 9d Ts Js'",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_report(command, printed, snapshot):
    view, *words = shlex.split(command)
    assert printed(view, {}, *words) == snapshot


@pytest.mark.parametrize(
    ("chips", "length", "is_shown"), [("2 3 4 6 7 8 10", 32, True), ("2 3 6 7 8 9 10", 33, False)]
)
def test_fractions_too_long_to_read_are_left_out(chips, length, is_shown, printed, exact):
    options = {"chips": chips, "from": "1", "to": "11"}
    longest = max((seat["chance"] for seat in exact("race", options)["seats"]), key=len)
    assert len(longest) == length
    assert (longest in printed("race", options)) == is_shown


def test_a_long_name_keeps_its_column(printed):
    name = "Wolfgang Amadeus Theophilus Mozart"
    assert f"\n{name}          3  " in printed("race", {"chips": f"{name} 3"})


@pytest.mark.parametrize(
    ("words", "names"),
    [(["Ann 3", "2"], ["Ann", "Seat 2"]), (["Ann", "Lee", "3", "Bo", "2"], ["Ann Lee", "Bo"])],
)
def test_a_word_with_a_space_is_a_whole_seat(words, names, exact):
    assert [seat["name"] for seat in exact("race", {}, *words)["seats"]] == names
