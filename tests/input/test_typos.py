"""A list of seats with one typo in it is read right, or is asked about. It never loses a player."""

import random

import pytest

from fairdraw import InputError, race_odds
from tests.input.seat_reading import chosen, doubt, odd_chips, read
from tests.input.seat_samples import STACKS

# Name, table, seat, stack and count. The last two give the same odd chips.
PLAYERS = [
    *(("Ann", 1, 1, 1475, 3), ("Bob Lee", 1, 4, 12950, 2), ("Cy", 1, 7, 2025, 1)),
    *(("Di", 2, 2, 750, 2), ("Ed Hill", 2, 3, 3175, 3), ("Fay", 2, 8, 1250, 2)),
]
ONE_TABLE = [
    *("{n} {c}", "{n}: {c}", "{n} - {c}", "{n}-{c}", "{n},{c}", "{n}\t{c}", "{c} {n}"),
    *("{i}. {n} {c}", "{i} {n} {c}", "Seat {i}: {n} ({c})", "[9:41 PM] {n}: {c}"),
    *("Name,Chips\n{n},{c}", "Seat\tName\tChips\n{i}\t{n}\t{c}", "|Name|Chips|\n| {n} | {c} |"),
]
TWO_TABLES = [
    *("T{t} {n} {c}", "{t}-{s} {n} {c}", "{n} {c} T{t}", "{n} (table {t}) {c}"),
    *("Table {t} Seat {s}: {n} {c}", "Table,Name,Chips\n{t},{n},{c}"),
]


def written(form, stacks):
    header, _, row = form.rpartition("\n")
    rows = (
        row.format(n=name, t=table, s=seat, i=at, c=stack if stacks else count)
        for at, (name, table, seat, stack, count) in enumerate(PLAYERS, 1)
    )
    return "\n".join(filter(None, (header, *rows)))


def typos(text):
    """Each gap lost or changed, each number parted, and each 0 or 1 typed as a letter."""
    for at, char in enumerate(text):
        changes = {"\n": [" ", ", "], " ": ["\n"], "0": ["O"], "1": ["l"]}.get(char, [])
        if not char.isalnum():
            changes.append("")
        elif text[at - 1 : at + 1].isdecimal():
            changes.append(f" {char}")
        yield from (text[:at] + change + text[at + 1 :] for change in changes)


def check(form, stacks, texts):
    rules = STACKS if stacks else {}
    right = [[3, 2, 1, 2, 3, 2]] if form in ONE_TABLE else [[3, 2, 1], [2, 3, 2]]
    assert odd_chips(race_odds(written(form, stacks), **rules)) == right
    for text in texts:
        try:
            found = odd_chips(race_odds(text, **rules))
        except InputError:
            continue
        assert found == right, text


@pytest.mark.parametrize("stacks", [True, False])
@pytest.mark.parametrize("form", ONE_TABLE + TWO_TABLES)
def test_some_typos_in_each_layout(form, stacks):
    check(form, stacks, random.Random(form).sample(list(typos(written(form, stacks))), 15))


@pytest.mark.slow
@pytest.mark.parametrize("stacks", [True, False])
@pytest.mark.parametrize("form", ONE_TABLE + TWO_TABLES)
def test_every_typo_in_each_layout(form, stacks):
    check(form, stacks, typos(written(form, stacks)))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Ann 1475\nBob950 Cy 25", "A line holds several seats: “Bob 950” and “Cy 25”"),
        ("Ann 1475, Bob 950Cy 25", "A line holds several seats: “Bob 950” and “Cy 25”"),
        (
            "1. Ann 1,475\n2. Bob 9503. Cy 25",
            "A line holds several seats: “2. Bob 950” and “3. Cy 25”",
        ),
        ("Name,Chips\nAnn,1475\nBob,950Cy,25", "A line holds several seats: “Bob,950” and “Cy,25”"),
        ("Ann 14 75\nBob 12950\nCy 25", "“14 75” is one number"),
        ("Ann 1 4775\nBob 12950\nCy 25", "“1 4775” is one number"),
        ("Ann 1, 475\nBob 950\nCy 25", "“1, 475” is one number"),
        ("Ann 1475\nBob 1. 950\nCy 25", "“1. 950” is one number"),
        ("Ann 1475\nBob 1O 50\nCy 25", "A letter stands for a digit: it is 1050"),
        ("Name,Chips\nAnn,1,475\nBob,2,950\nCy,25", "“1,475” is one number, and so on"),
        ("Ann 1475\nBob 95O\nCy 25", "A letter stands for a digit: it is 950"),
        ("Ann1475\nBob 950\nCy 25", "It is “Ann 1475”"),
        ("Ann 1475\nBob\n950\nCy 25", "Two lines are one seat: “Bob 950”"),
    ],
)
def test_the_first_choice_undoes_the_typo(text, label):
    assert doubt(text).choices[0].label == label
    assert chosen(text, label) == [[3, 2, 1]]


@pytest.mark.parametrize(
    "seat",
    [
        *(
            "Seat 2: bo (95O in chips)\n",
            "Seat 2: bo (950in chips)\n",
            "Seat 2 bo (950 in chips)\n",
        ),
        *("Seat 2: bo 950\n", "Seat 2: bo (950 in chips)", "Seat 2: bo (95\n"),
    ],
)
def test_a_spoilt_seat_is_not_taken_for_the_rest_of_a_hand_history(seat):
    text = f"Seat 1: ann (75 in chips)\n{seat}Seat 3: cy (25 in chips)\nann: posts small blind 50"
    try:
        assert read(text) == [("ann", 3), ("bo", 2), ("cy", 1)]
    except InputError as error:
        assert "Seat 2" in str(error)


@pytest.mark.parametrize(
    "rows",
    [
        *("Cy 25\nDi 50", "Cy 25, Di 50", "Cy (25 in chips)", "Cy (25)", "Cy 25 late reg", "25 Cy"),
        *("Seat 5: Cy ( in chips)", "eat 5: Cy (25 in chips)", "Seat 5: Cy 25"),
    ],
)
@pytest.mark.parametrize("form", ["{seats}\n{play}\n{rows}", "{seats}\n{rows}\n{play}"])
def test_a_player_added_to_a_hand_history_is_asked_about(form, rows):
    seats = "Seat 1: ann (75 in chips)\nSeat 2: bo (50 in chips)\nSeat 3: al (100 in chips)"
    text = form.format(seats=seats, rows=rows, play="ann: posts small blind 50\n*** HOLE CARDS ***")
    assert "Cy" in doubt(text).message


@pytest.mark.parametrize("row", ["Cy 25", "Cy,25", "Seat 4: Cy 25"])
def test_a_player_added_under_a_sheet_may_be_kept(row):
    text = f"Seat,Country,Player,Stack\n1,UK,Ann,75\n2,NZ,Bo,50\n{row}"
    [_, is_a_player] = doubt(text).choices
    assert read(text, **is_a_player.options) == [("Ann", 3), ("Bo", 2), ("Cy", 1)]


def test_a_stack_typed_under_a_csv_file_is_not_parted_at_its_comma():
    [one_number, *_] = doubt("Name,Chips\nAnn,1475\nBob,950\nCy 12,525").choices
    assert one_number.options["chips"].endswith("\nCy 12525")


def test_a_row_may_be_right_as_it_stands():
    assert chosen("Ann 1475\nBob950 Cy 25", "“Bob950 Cy” is one player, with 25") == [[3, 1]]


def test_a_heading_that_has_joined_the_row_above_is_asked_about():
    text = "Table 1\nAnn 75\nBob 50 Table 2\nCy 25\nDi 250"
    assert chosen(text, "A line holds several seats") == [[3, 2], [1, 2]]


@pytest.mark.parametrize("name", ["Born2Win", "K-9 Joe", "no3rt5", "R2-D2", "2Pac", "sk8er boi"])
def test_digits_in_a_name_are_no_typo(name):
    assert [seat.name for seat in race_odds(f"Ann 3\n{name} 2\nCy 1").seats] == ["Ann", name, "Cy"]
    assert read(f"Ann 75\n{name} 50\nCy 25") == [("Ann", 3), (name, 2), ("Cy", 1)]


def test_two_seats_that_have_run_together_in_a_hand_history_may_be_parted():
    seats = "Seat 1: ann (75 in chips)\nSeat 2: bo (50 in chips)Seat 3: cy (25 in chips)"
    text = f"{seats}\nSeat 4: di (50 in chips)\nbo: posts small blind 25\ncy: calls 25"
    assert chosen(text, "A line holds several seats") == [[3, 2, 1, 2]]
