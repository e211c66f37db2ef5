import pytest

from fairdraw import InputError, race_odds
from tests.examples import arguments, cases

SAMPLES = [case for case in cases("typed") if "chips" in case]
STACKS = {"from_": 25, "to": 100, "stacks": True}


def seats(text, **rules):
    return [(seat.name, seat.odd) for seat in race_odds(text, **rules).seats]


@pytest.mark.parametrize("case", SAMPLES, ids=[case["chips"] for case in SAMPLES])
def test_sampled_seats(case):
    rules = arguments(case, "from", "to", "stacks")
    if "odd" in case:
        names = case.get("names") or [f"Seat {n + 1}" for n in range(len(case["odd"]))]
        assert seats(case["chips"], **rules) == list(zip(names, case["odd"], strict=True))
    else:
        with pytest.raises(InputError, match=f"(?i){case['error_names']}"):
            seats(case["chips"], **rules)


@pytest.mark.parametrize(
    "text",
    [
        "North 2, East 3",
        "North 2 East 3",
        "North=2; East=3",
        "North,2,East,3",
        "North: 2 chips\rEast: 3 odd chips",
        "2 North\n3 East",
        "1. North 2\n2. East 3",
        "- North (2)\n- East (3)",
        "\ufeffName,Chips\r\nNorth,2.0\r\n,\r\nEast,3.00\r\n",
        'sep=;\n"Name";"Chips";\n"North";"2,00";\n"East";"3";',
        "Table 4\nNorth 2\nEast 3",
        "Chip counts:\nNorth 2\nEast 3\nTotal 5",
        "Friday game 25/12\n\nNorth 2\nEast 3",
        "Club night,,\nPrinted 2026-12-25,,\nChips,Rebuys,Player\n2,1,North\n3,0,East",
        "Name Chips\nNorth 2\nEast 3",
        "| Name | Chips |\n| --- | --: |\n| North | 2 |\n| East | 3 |",
        "North\tEast\n2\t3",
        "1,North,2\n2,East,3",
        "North 2 / East 3",
        "North\n2\nEast\n3",
        '{"North": 2, "East": 3}',
        "North 2\nEast 3\nTotal: 5\nPlayers: 2\nAverage 2.5",
        "```csv\nNorth,2E+00\n\x1b[32mEast\x1b[0m,3\n```",
        '"North\n",2\nEast,3',
        "# exported\nNorth ２\nEast\u00a03",
    ],
)
def test_ways_to_give_named_seats(text):
    assert seats(text) == [("North", 2), ("East", 3)]


@pytest.mark.parametrize(
    "text", ["2-3-1", "2\n3\n1", "[2, 3, 1]", "2\t3\t1\t", "Chips\n2\n3\n1", "2, 3 & 1."]
)
def test_ways_to_give_a_list(text):
    assert seats(text) == [("Seat 1", 2), ("Seat 2", 3), ("Seat 3", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "6175, 950",
        "6,175; 950",
        "6,175\n950",
        "North $6,175\nEast $950",
        "North 6.175\nEast 950",
        "North 6\u202f175\nEast 950",
        "North\t6 175\nEast\t950",
        "North 6.175k\nEast 950",
        'North,"6,175.00"\nEast,950',
        "Seat 1: North (6175 in chips)\nSeat 4: East (950 in chips)",
        "Player 1,175\nPlayer 2,950",
    ],
)
def test_ways_to_give_stacks(text):
    assert [odd for _, odd in seats(text, **STACKS)] == [3, 2]


def test_names_from_python_stay_as_they_are():
    names = [
        "Total",
        'The "Kid", Jr',
        "=1+1",
        "Table 4",
        "Name",
        "7",
        "a;b|c",
        "Average",
        "Game Boy",
        "2 of 3",
    ]
    assert seats(dict.fromkeys(names[::-1], 1)) == [(name, 1) for name in names[::-1]]


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("", {}, "Give the chips"),
        ("North\nEast 3\nSouth 1", {}, "North"),
        ("North 2\nEast 3\nSouth", {}, "South"),
        ("Player 1: 2\nPlayer 2", {}, "Player 2"),
        ("Name,Chips\nNorth,\nEast,3", {}, "North"),
        ("2, x, 1", {}, "x"),
        ("2, o", {}, "“o”"),
        ([True, 2], {}, "True"),
        ("Ann 2, Bob 3\nCy 1, Di 4", {}, "Ann 2, Bob 3"),
        ("Ann 2 Bob 3\nCy 1 Di 4", {}, "more than one number"),
        ("Ann 2, Bob 3, 1", {}, "more than one number"),
        ("Ann 3 x $5\nBob 2 x $5", {}, "more than one number"),
        ("1,Ann,2\n2,Bob,\n3,Cy,1", {}, "Bob.* no chip count"),
        ("Friday game Dec 25\nAnn 2\nBob 3", {}, "Dec 25. may be about the tournament"),
        ("2,,1", {}, "empty"),
        ("2, , 1", {}, "empty"),
        ("2\t\t1", {}, "empty"),
        ("2, 1/2, 1", {}, "1/2"),
        ("1 2\n2 3", {}, "column"),
        ("North -1\nEast 2", {}, "-1"),
        ("North 2 1500\nEast 3 900", {}, "column"),
        ("Name,Chips,Stack\nNorth,2,1500", {}, "Which column"),
        ("North 2\nEast 3\nTotal 7", {}, "add up to 5"),
        ("North 6 175\nEast 950", STACKS, "more than one number"),
        ("25,500", STACKS, "25,500"),
        ("N\0o\0", {}, "UTF-8"),
        ("9" * 5000, {}, "limit"),
        ("1 " * 101, {}, "limit is 100"),
        ("1 " * 20_000, {}, "limit is 1,000"),
        ("1 " * 60_000, {}, "limit is 100,000"),
        ("Ann 2\nBo 3\n" + "1 " * 401, {}, "limit of 400 words and numbers"),
        ("99 " * 11, {"from_": 1, "to": 100}, "limit is 1,000"),
        ("1 2", {"from_": 1, "to": 101}, "limit is 100"),
        ("1 2", {"last": [3]}, "no seat 3"),
        ("7 2", {"last": [1]}, "exchange"),
        ("1 2", {"rounding": "sideways"}, "sideways"),
        ("1 2", {"cards": "As Kd"}, "3 cards"),
        ("1 2", {"cards": "1 2 53"}, "53"),
        ("1 2", {"cards": "1 2 2"}, "twice"),
        ("1 2", {"cards": "1 2 3", "deal": 1}, "one way"),
        ("1 2", {"count_off": 6}, "1 to 5"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_name_the_cause(text, rules, cause):
    with pytest.raises(InputError, match=cause):
        race_odds(text, **rules)


def test_a_row_with_its_count_elsewhere_is_not_said_to_have_none():
    with pytest.raises(InputError, match=r"North.* is not in the same columns"):
        race_odds("Seat 1: North – 6,175 (31 bb)\nSeat 2: East (950 in chips)")
