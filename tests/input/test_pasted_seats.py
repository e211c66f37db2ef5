"""Whole texts as directors paste them: one reading, and a word about anything left out."""

import io
import json

import pytest

from fairdraw import InputError, race_odds
from fairdraw.cli.main import main
from tests.examples import cases

STACKS = {"from_": 25, "to": 100, "stacks": True}
THREE = "Ann 1,475\nBob 950\nCy 2,025"
READ = [("Ann", 3), ("Bob", 2), ("Cy", 1)]


def read(text, **rules):
    odds = race_odds(text, **STACKS | rules)
    return [(seat.name, seat.odd) for seat in odds.seats], " ".join(odds.warnings)


@pytest.mark.parametrize("case", [case for case in cases("pasted") if case["args"][0] == "race"])
def test_sampled_pastes(case, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(case["stdin"]))
    status = main([*case["args"], "--json"])
    out, err = capsys.readouterr()
    if "odd" in case:
        answer = json.loads(out)
        assert [seat["odd"] for seat in answer["seats"]] == case["odd"]
        assert bool(answer["warnings"]) == case.get("may_ask", False)
    else:
        assert (status, case["error_names"] in err) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        THREE,
        "Seat 1: Ann (1475 in chips), is sitting out\nSeat 2: Bob (950 in chips)\n"
        "Seat 5: Cy (2025 in chips)",
        "Seat 1: Ann (1475 in chips, $5 bounty)\nSeat 2: Bob (950 in chips) out of hand\n"
        "Seat 3: Cy (2025)",
        "1. Ann – 1,475 (15 bb)\n2. Bob – 950 (10 bb)\n3. Cy – 2,025 (20 bb)",
        "1 Ann 1475 15bb\n2 Bob 950 9.5 BB\n3 Cy 2025 20%",
        "Seat,Nickname,Chips\n1,Ann,1475\n2,Bob,950\n3,Cy,2025",
        "Seat,Spieler,Chips\n1,Ann,1475\n2,Bob,950\n3,Cy,2025",
        "Player ID,Name,Age,Chips,Last seen\n71,Ann,25,1475,Mon\n72,Bob,50,950,Tue\n"
        "73,Cy,75,2025,Mon",
        "Name\tStack (BB)\tStack\nAnn\t15\t1,475\nBob\t10\t950\nCy\t20\t2,025",
        "Name   Rebuys   Chips\nAnn    1        1475\nBob    0         950\nCy     2        2025",
        "Name,Chips\nAnn,$1,475\nBob,$950\nName,Chips\nCy,$2,025",
        "**Ann**: 1,475\n**Bob**: 950\n**Cy**: 2,025",
        '"1","Ann","1,475"\n"2","Bob","950"\n"3","Cy","2,025"',
        "Table 3\n\nAnn-1475\nBob-950\nCy-2025",
    ],
)
def test_clean_input_has_no_warning(text):
    assert read(text) == (READ, "")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        *((f"{THREE}\n{row}", row) for row in ("Total: 4,450", "Chips in play 4450", "4,450")),
        (f"{THREE}\nTotal chips in play: 4,450\nAverage stack: 1,483", "Average stack"),
        (f"Total in play 4450\n{THREE}", "Total in play"),
        (f"{THREE}\nChips in play: 90,000", "add up to 4,450"),
        ("Name,Chips\nAnn,1475\nBob,950\nCy,2025\n,4450", "the sum of the seats"),
        ("Seat,Name,Chips\n1,Ann,1475\n2,Bob,950\n3,Cy,2025\nTotal:,,4450", "Total"),
        (f"Blinds 100/200\nAnte 25\n{THREE}", "Ante 25"),
        (f"Friday game\n{THREE}\nTable 2", "Table 2"),
        ("Ann, 29, 1475\nBob, 31, 950\nCy, 50, 2025", "“29”"),
        ("Ann (29) 1475\nBob (31) 950\nCy (50) 2025", "“29”"),
        ("Ann 1475 (15)\nBob 950 (10)\nCy 2025 (20)", "“15”"),
        (
            "Hand #12: Tournament #34, $1+$0.10 Hold'em - Level I (10/20) - 2020/01/01 12:00:00\n"
            "Table '34 1' 9-max Seat #1 is the button\n"
            "Seat 1: Ann (1475 in chips)\nSeat 2: Bob (950 in chips)\nSeat 3: Cy (2025 in chips)",
            "Hand #12",
        ),
    ],
)
def test_what_is_left_out_is_named(text, named):
    seats, warnings = read(text)
    assert seats == READ
    assert named in warnings


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Seat,First,Last,Chips\n1,Ann,North,25\n2,Bo,van East,50", ["Ann North", "Bo van East"]),
        ("Ante 25\nBob 50", ["Ante", "Bob"]),
        ("Bob 50\nAnte 25\nTotal 75", ["Bob", "Ante"]),
        ("Seat 1: Total (25)\nSeat 2: north 1000 (50 in chips)", ["Total", "north 1000"]),
        ("Seat 1: 50 Cent (25)\nSeat 2: 1234500 (50)", ["50 Cent", "1234500"]),
        ("Agent 47,25\nBob,50\nCy,75", ["Agent 47", "Bob", "Cy"]),
        ("Smith, John 25\nJ.C. West (Spain), 50", ["Smith, John", "J.C. West (Spain)"]),
        ('"7", 25', ["7"]),
        ("1e3;25", ["Seat 1", "Seat 2"]),
        ("25\n50\n75", ["Seat 1", "Seat 2", "Seat 3"]),
    ],
)
def test_names(text, names):
    assert [name for name, _ in read(text)[0]] == names


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"{THREE}\nGesamt 4450", "“Gesamt 4450” equals the sum"),
        (f"{THREE}\n4475", "“4475” has no name"),
        (f"Friday 25\n\n{THREE}", "“Friday 25” stands apart"),
        ("Seat 1: Ann 25\nSeat 2: Bob 50\nAnn: posts the ante 25", "has no seat number"),
        ("2x;25", "“2x” is not a number"),
        ("Ann, 25, 1475\nBob, 50, 950", "“25” or “1475”"),
        (f"{THREE}\nBack in 5 minutes", "no chip count"),
    ],
)
def test_a_doubt_is_a_warning_or_a_question(text, doubt):
    try:
        said = read(text)[1]
    except InputError as error:
        said = str(error)
    assert doubt in said


def test_a_column_headed_stack_holds_stacks_unless_the_user_says_otherwise():
    text = "Name,Stack\nAnn,1475\nBob,950\nCy,2025"
    assert read(text, stacks=False) == (READ, "The column headed “Stack” was read as stack values.")
    assert read(text, stacks="no") == ([("Ann", 3), ("Bob", 2), ("Cy", 1)], "")
    assert read("Name,Stack\nAnn,100\nBob,25", stacks="no")[0] == [("Ann", 0), ("Bob", 1)]
    seats, warnings = read("Name,Stack\nAnn,3\nBob,2", stacks=False)
    assert (seats, "turn on “stacks”" in warnings) == (READ[:2], True)


def test_values_given_as_counts_and_stacks_of_larger_chips_are_queried():
    assert "turn on “stacks”" in race_odds("$15, $10, $5").warnings[0]
    assert race_odds(THREE, stacks=True).warnings == (
        "No stack needs a 5. Is that the chip leaving play?",
    )


def test_the_reading_is_corrected_by_options():
    text = "Ann, 25, 1475\nBob, 50, 950\nCy, 75, 2025"
    assert read(text, columns="name,skip,chips") == (READ, "")
    assert read(text, columns=["name", "chips", "-"])[0] == [("Ann", 1), ("Bob", 2), ("Cy", 3)]
    assert read("Ann 25\nTotal 50", keep="total") == ([("Ann", 1), ("Total", 2)], "")
    assert read(f"{THREE}\nGesamt 4,450", skip="Gesamt 4,450")[0] == READ
    assert read(THREE, skip="Di")[1] == "No row is “di” to keep or skip."
    for columns, cause in (("name,chips", "there are 3"), ("name,chips,chips", "Just one")):
        with pytest.raises(InputError, match=cause):
            read(text, columns=columns)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Player\tStart stack\tNow\nAnn\t5025\t1275\nBob\t4950\t3450", "Which column"),
        ("Name\tChips\tName\tChips\nAnn\t1275\tDee\t2225", "side by side"),
        ("Ann 1275\nBob 3450 sitting out", "put a comma after it"),
    ],
)
def test_a_doubt_that_would_change_every_figure_is_asked_about(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"{THREE}\nBuy-in $100", "could be about the tournament"),
        (f"{THREE} (moved to table 2)", "may have left"),
        ("Name,Chips,Status\nAnn,1475,In\nBob,950,Eliminated", "may have left"),
        (f"{THREE}\nSeat 4 empty\nDi busted", "“Seat 4 empty” (no player) and “Di busted”"),
        ("Seat 1: Ann 1275\nSeat 2: Bob 950\nSeat 1: Cy 950", "several tables"),
        ("1-1 Ann 1275\n1-2 Bob 950\n2-1 Cy 950", "several tables"),
        ("Name,Chips\nAnn,1275\n\nName,Chips\nBob,950", "several tables"),
    ],
)
def test_a_row_or_a_table_that_may_be_meant_otherwise_is_named(text, doubt):
    assert doubt in read(text)[1]


def test_other_ways_to_name_tables():
    seats = "{0} 1\nAnn 3\nBob 2\n{0} 2\nCy 1\nDi 3"
    assert len(race_odds(seats.format("Tbl")).tables) == 2
    assert "“Mesa 1” could head a table" in race_odds(seats.format("Mesa")).warnings[0]
    sheet = "Table/Seat,Name,Chips\n1/1,Ann,3\n1/2,Bob,2\n2/1,Cy,1\n2/2,Di,3"
    assert [table.name for table in race_odds(sheet).tables] == ["Table 1", "Table 2"]


def test_a_tick_after_a_count_is_ignored():
    assert read(THREE.replace("950", "950 ✅")) == (READ, "")
