"""Which table each player of a pasted text sits at."""

import pytest

from fairdraw import race_odds
from tests.input.seat_reading import chosen, doubt, odd_chips, read
from tests.input.seat_samples import STACKS


def test_tables_and_seats_may_be_exported_with_a_point():
    text = "Table,Seat,Stack\n1.0,1.0,1475.0\n1.0,4.0,950.0\n2.0,2.0,2025.0"
    assert race_odds(text, **STACKS) == race_odds(text.replace(".0", ""), **STACKS)
    assert race_odds(text, **STACKS) == race_odds(text.replace(".0", "E+00"), **STACKS)


def test_a_name_at_two_tables_is_two_players():
    text = "Table 1\nAnn 3\nBob 2\nTable 2\nAnn 1\nCy 4"
    assert odd_chips(race_odds(text)) == [[3, 2], [1, 4]]


@pytest.mark.parametrize(
    ("form", "room"),
    [
        ("{name} (Amazon / {table} / {seat}) {chips}", "Amazon"),
        ("{name}\t{chips}\t(Paris Gold/{table}/{seat})", "Paris Gold"),
        ("{name} (Table {table}, Seat {seat}): {chips}", "Table"),
    ],
)
def test_a_table_and_a_seat_may_stand_in_brackets(form, room):
    rows = [("Ann", 412, 3, 75), ("Bob", 20, 1, 50), ("Ann", 412, 7, 25), ("Cy", 20, 2, 125)]
    lines = (form.format(name=n, table=t, seat=s, chips=c) for n, t, s, c in rows)
    tables = race_odds("\n".join(lines), **STACKS).tables
    assert {table.name: [(seat.name, seat.odd) for seat in table.seats] for table in tables} == {
        f"{room} 412": [("Ann", 3), ("Ann", 1)],
        f"{room} 20": [("Bob", 2), ("Cy", 1)],
    }


@pytest.mark.parametrize(
    "cell", ["n/a", "NaN", "#N/A", "-", "?", "", "one", "x", "0", "1 or 2", "about 1"]
)
def test_a_player_with_no_clear_table_is_asked_about(cell):
    text = f"Name,Table,Chips\nAnn,{cell},75\nBob,1,50\nCy,2,25\nDi,2,125"
    assert chosen(text, "At Table 1") == [[3, 2], [1, 1]]
    assert sorted(chosen(text, "At Table 2")) == [[2], [3, 1, 1]]


def test_a_table_of_one_in_the_midst_of_another_is_asked_about():
    text = "Table,Name,Chips\n1,Ann,75\n1,Bob,50\n2,Cy,25\n22,Di,125\n2,Ed,50"
    assert chosen(text, "At Table 2") == [[3, 2], [1, 1, 2]]


def test_an_empty_table_cell_follows_the_one_above_only_where_cells_were_merged():
    text = "Name,Table,Chips\nAnn,1,75\nBob,,50\nCy,2,25\nDi,{},125"
    assert odd_chips(race_odds(text.format(""), **STACKS)) == [[3, 2], [1, 1]]
    assert chosen(text.format(2), "At Table 2") == [[3], [2, 1, 1]]


def test_a_table_is_missed_in_a_column_with_no_heading_too():
    text = "Ann,1,75\nBob,NaN,50\nCy,2,25\nDi,2,125\nEd,1,100"
    assert "Two tables" in [choice.label for choice in doubt(text).choices]
    assert "No table is clear for “Bob" in doubt(text, split=True).message


def test_a_figure_about_a_table_does_not_start_one():
    assert odd_chips(race_odds("Ann 75\nAverage at table 1 50\nBob 25", **STACKS)) == [[3, 1]]


def room(form):
    rows = [("Ann", 1, 3, 1475), ("Bob", 1, 10, 950), ("Cy", 2, 3, 2025), ("Di", 2, 4, 750)]
    header, _, form = form.rpartition("\n")
    return "\n".join([header, *(form.format(n=n, t=t, s=s, c=c) for n, t, s, c in rows)]).strip()


@pytest.mark.parametrize(
    "form",
    [
        *("{n} {c} T{t}", "{n} t{t} {c}", "{n},{c},T{t}", "{n} {c} (T{t})", "{n} {c} (t{t})"),
        *("{n} {c} {t}-{s}", "{n}\t{c}\t{t}-{s}", "{n} {t}-{s} {c}", "{t}/{s} {n} {c}"),
        *(
            "{n} T{t}S4 {c}",
            "{n} {c} [T{t}]",
            "{n} table {t} {c}",
            "{n} {c} at table {t}",
            "{n} on table {t} has {c}",
        ),
        "Timestamp,Your name,Your table,Your chips\n2026-03-01 21:41:07,{n},{t},{c}",
        "Sent,What's your name?,Which table?,How many chips do you have?\n9:41,{n},#{t},{c}",
        "Time,Entrant,Table,Chips\n21:41,{n},Tbl {t},{c}",
        "Name,Team name,Table,Chips\n{n},Reds,{t},{c}",
        *("3/1/2026 21:41:07,{n},{c},T{t}", "21:41 {n} {c} T{t}", "{n} T{t} {c} 9:41pm"),
    ],
)
def test_tables_and_times_are_no_part_of_the_names(form):
    tables = race_odds(room(form), **STACKS).tables
    assert {table.name: [(seat.name, seat.odd) for seat in table.seats] for table in tables} == {
        "Table 1": [("Ann", 3), ("Bob", 2)],
        "Table 2": [("Cy", 1), ("Di", 2)],
    }


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (room("Name,Table,New table,Chips\n{n},7,{t},{c}"), "The tables are “New table”"),
        (room("Name,Group,Chips\n{n},{t},{c}"), "Two tables"),
        ("Ann,75,Red\nBob,50,Red\nCy,25,Blue\nDi,250,Blue", "Two tables"),
        ("Ann,Red,75\nBob,Red,50\nCy,Blue,25\nDi,Blue,250", "Two tables"),
    ],
)
def test_a_column_that_may_hold_the_tables_is_asked_about(text, label):
    assert chosen(text, label) == [[3, 2], [1, 2]]


@pytest.mark.parametrize("word", ["Tabel", "Tble", "Tablle", "talbe", "Tabke"])
def test_a_misspelt_heading_is_asked_about(word):
    text = f"Table 1\nAnn 75\nBob 50\n{word} 25\nCy 25\nDi 250"
    assert chosen(text, "Two tables") == [[3, 2], [1, 2]]
    assert chosen(text, "It is a player") == [[3, 2, 1, 1, 2]]


@pytest.mark.parametrize("name", ["Mable", "Tabby", "Tate", "Bob950"])
def test_a_name_that_is_only_a_little_odd_is_not_asked_about(name):
    assert read(f"Table 1\nAnn 75\n{name} 50\nCy 25") == [("Ann", 3), (name, 2), ("Cy", 1)]


@pytest.mark.parametrize("gap", [", ", "; ", " "])
@pytest.mark.parametrize("form", ["{n} {c} {t}-{s}", "{n} {c} at table {t}", "{t}-{s} {n} {c}"])
def test_on_one_line_a_table_stays_with_its_own_player(form, gap):
    text = room(form).replace("\n", gap)
    assert odd_chips(race_odds(text, **STACKS)) == [[3, 2], [1, 2]]


@pytest.mark.parametrize(
    "form", ["{n} {c} ({t}-{s})", "{n} {c} ({t}/3)", "{n}\t{c}\t{t}/{s}", "{n} {c} {t}-3"]
)
def test_what_may_be_a_table_and_a_seat_is_asked_about(form):
    assert chosen(room(form), "Two tables") == [[3, 2], [1, 2]]
    assert chosen(room(form), "One table") == [[3, 2, 1, 2]]


def test_on_one_line_a_player_with_no_table_takes_nobody_elses():
    text = "Ann 1475 1-3, Bob 950 1-4, Cy 25 2-1, Di 1250"
    assert doubt(text).message.startswith("“Di 1250” has no seat number")


def test_blinds_are_no_table_and_seat():
    odds = race_odds("Ann 1475\nBob 950\nLevel 10 25-50\nCy 25\nDi 50", **STACKS)
    assert (odd_chips(odds), odds.left_out) == ([[3, 2, 1, 2]], ("Level 10 25-50",))


@pytest.mark.parametrize(
    "form", ["{n} {t}-3 {c}", "{n} ({t}-3) {c}", "{t}-3{n} {c}", "{n} {t}/3: {c}"]
)
def test_a_place_within_a_name_is_asked_about(form):
    assert chosen(room(form), "Two tables") == [[3, 2], [1, 2]]
    assert chosen(room(form), "One table") == [[3, 2, 1, 2]]


def test_a_place_may_stand_for_a_name():
    assert odd_chips(race_odds("1-1 75\n1-2 50\n2-1 25\n2-2 250", **STACKS)) == [[3, 2], [1, 2]]


def test_a_place_with_a_letter_is_asked_about_and_is_no_part_of_the_name():
    text = "A1 Ann 75\nA2 Bo 50\nB1 Cy 25\nB2 Di 250"
    assert chosen(text, "Two tables") == [[3, 2], [1, 2]]
    assert [name for name, _ in read(text, split=True)] == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("label", ["Tabel", "Pöytä"])
def test_a_first_column_with_an_unknown_label_may_hold_the_tables(label):
    assert chosen(room(label + ",Name,Chips\n{t},{n},{c}"), "Two tables") == [[3, 2], [1, 2]]


def test_a_name_at_two_tables_with_one_stack_may_be_a_player_who_moved():
    text = "Table 1\nAnn 75\nBob 50\nCy 25\nTable 2\nDi 250\nCy 25"
    assert chosen(text, "The same player: use the last") == [[3, 2], [2, 1]]
    assert chosen(text, "Different players") == [[3, 2, 1], [2, 1]]


@pytest.mark.parametrize("gap", [" / ", "; "])
def test_a_stronger_stop_in_a_list_may_part_two_tables(gap):
    assert chosen(f"Ann 75, Bo 50{gap}Cy 25, Di 250", "Two tables") == [[3, 2], [1, 2]]


@pytest.mark.parametrize(
    "form", ["T{t} {n} {c}", "{n} (table {t}) {c}", "Table {t} Seat {s}: {n} {c}"]
)
def test_a_player_with_a_table_and_no_count_is_no_heading(form):
    assert "Bob" in doubt(room(form).replace(" 950", "")).message


def test_a_tables_short_name_is_never_a_half_typed_players_stack():
    assert doubt("T1: Ann 75, Bo 50\nT2: Cy").message.startswith("“T2: Cy” has no chip count")
    assert read("T1: Ann 75, Bo 50\nT2:") == [("Ann", 3), ("Bo", 2)]


def test_a_heading_may_give_a_tables_short_name_and_its_room():
    odds = race_odds("T1: Kitchen\nAnn 75\nBo 50\nT2: Garage\nCy 25\nDi 250", **STACKS)
    assert odd_chips(odds) == [[3, 2], [1, 2]]


@pytest.mark.parametrize("gap", ["\n", " "])
def test_each_tables_list_may_open_with_its_short_name(gap):
    odds = race_odds(f"T1: Ann 75, Bo 50{gap}T2: Cy 25, Di 250", **STACKS)
    assert odd_chips(odds) == [[3, 2], [1, 2]]


@pytest.mark.parametrize(
    "text",
    [
        "Ann-75, Bo-50, Cy-25",
        "Ann-75 Bo-50 Cy-25",
        "Ann-75,Bo-50,Cy-25",
        "Ann-75, Bo-50, Cy 25",
        "Ann/75, Bo/50, Cy 25",
        "Ann-1,075; Bo-50; Cy-25",
    ],
)
def test_hyphens_before_the_stacks_on_one_line(text):
    assert read(text) == [("Ann", 3), ("Bo", 2), ("Cy", 1)]


def test_hyphens_on_several_lines_are_asked_about_unless_they_are_in_a_name():
    assert chosen("Ann-75 Bo-50\nCy-25 Di-250", "A line holds several seats") == [[3, 2, 1, 2]]
    assert read("Agent-47 75\nK-9 Joe 50") == [("Agent-47", 3), ("K-9 Joe", 2)]


@pytest.mark.parametrize("text", ["Ann75, Bo 50", "Ann75, Bo50", "Ann-75 Bo 50"])
def test_a_stack_that_is_joined_to_a_name_before_another_is_asked_about(text):
    assert chosen(text, "") == [[3, 2]]


@pytest.mark.parametrize("mark", ["T1", "(table 1)", "at table 1"])
def test_a_players_own_table_moves_nobody_else(mark):
    text = f"Table 1\nAnn 75\nBo 50\nTable 2\nCy 25\nEd 725 {mark}\nDi 250"
    assert odd_chips(race_odds(text, **STACKS)) == [[3, 2, 1], [1, 2]]


def test_a_player_who_has_moved_may_be_kept_at_the_new_table():
    text = "Table 1\nAnn 75\nBo 50 moved to table 2\nEd 25\nTable 2\nCy 25\nDi 250"
    assert chosen(text, "“Bo 50 moved to table 2” is a player") == [[3, 1], [2, 1, 2]]


def test_a_player_typed_under_a_sheet_may_give_a_table():
    text = room("Table,Name,Chips\n{t},{n},{c}") + "\nEd 725 table 1"
    assert chosen(text, "“Ed 725 table 1” is a player") == [[3, 2, 1], [1, 2]]
