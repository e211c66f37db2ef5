"""What to hand out, for one table and for a room, against arithmetic done by hand."""

from itertools import permutations

import pytest
from hypothesis import given, settings

from fairdraw import InputError, race_odds
from fairdraw.payloads import plain
from tests.reports.asking import column, first_answer, notes, rows
from tests.strategies import races

ROOM = "Table 1\nAnn 1250\nBob 75\nCy 425\nTable 2\nDi 200\nEd 325\nEd 150"
STACKS = {"chips": ROOM, "from": "25", "to": "100", "stacks": "1", "keep": "Ed"}
COUNTS = {
    "chips": "Table 1\nAnn 50\nBob 3\nCy 17\nTable 2\nDi 8\nEd 13\nEd 6",
    "from": "25",
    "to": "100",
    "last": "2",
    "keep": "Ed",
}
# Table 1 has 2, 3 and 1 odd chips, for two prizes. Table 2 has 0, 1 and 2, for one.
CARDS = "As 2c 3c 4c 5c Ks  2c As 3c"


def cells(table):
    return [list(row.values()) for row in rows(table)]


def test_before_the_deal():
    report = first_answer("race", COUNTS)
    assert plain(report["headline"]) == "2 tables and 6 seats: bring 26 new chips."
    # Bob is last of three with 1/6 × 2/5 + 2/6 × 1/4 = 3/20. So 50 + 15 + 25 is added.
    assert notes(report) == [
        "That is 22 by exchange, and at most 4 for 9 odd chips.",
        "Racing adds 90.00 to play, on average.",
    ]
    assert cells(report["totals"]["table"]) == [
        ["Table 1", "6", "16", "3", "19", "+65.00"],
        ["Table 2", "3", "6", "1", "7", "+25.00"],
        ["The room", "9", "22", "4", "26", "+90.00"],
    ]
    assert report["totals"]["facts"] == [
        ("New chips to bring", "26"),
        ("Added to play, on average", "+90.00"),
    ]
    assert column(report["table"], "Table") == ["Table 1"] * 3 + ["Table 2"] * 3
    assert column(report["table"], "From rescue") == ["0", "+15.00", "0", "0", "0", "0"]
    assert column(report["table"], "Exact")[3:] == ["0", "1/3", "2/3"]
    assert (report["is_run"], report["next_colour_up"]) == (False, None)


def test_stacks_tell_only_of_the_races_chips():
    report = first_answer("race", STACKS)
    assert plain(report["headline"]) == "2 tables and 6 seats: the race needs at most 4 new chips."
    assert notes(report)[0].startswith("That is for 9 odd chips.")
    assert cells(report["totals"]["table"]) == [
        ["Table 1", "6", "3", "+65.00"],
        ["Table 2", "3", "1", "+25.00"],
        ["The room", "9", "4", "+90.00"],
    ]
    assert report["totals"]["facts"][0] == ("New chips, at most", "4")


def test_after_the_deal_from_counts():
    report = first_answer("race", COUNTS | {"cards": CARDS})
    assert plain(report["headline"]) == "2 tables are dealt: hand out 26 new chips."
    assert notes(report) == [
        "That is 22 by exchange, and 4 for 9 odd chips.",
        "Racing adds 175.00 to play.",
    ]
    first, _ = report["tables"]
    assert rows(first["payouts"])[0] == {
        "Seat": "Ann",
        "Exchange": "12",
        "Race": "1",
        "New chips": "13",
    }
    assert cells(first["payouts"])[1:] == [
        ["Bob", "0", "1", "1"],
        ["Cy", "4", "1", "5"],
        ["In all", "16", "3", "19"],
    ]
    assert report["next_colour_up"] is None


def test_a_room_that_is_partly_dealt():
    lines = [
        "[A]",
        "Ann: 7 | cards As 2c",
        "Bob: 1 | cards 3c",
        "[B]",
        "Cy: 4",
        "Di: 4 | last chips",
    ]
    roster = "\n".join(("Small chips at each seat", *lines))
    report = first_answer("race", {"roster": roster})
    # Table A pays one by exchange and one by race. Table B has two to race for.
    assert plain(report["headline"]) == "1 of 2 tables is dealt: bring 4 new chips."
    assert column(report["table"], "New chips") == ["2", "0", "", ""]
    odds = race_odds(roster=roster)
    assert (odds.winners, [table.winners for table in odds.tables]) == ((1,), [(1,), None])
    assert race_odds(roster=roster, deal=1).tables[0] == odds.tables[0]


def test_after_the_deal_from_stacks(exact):
    report = first_answer("race", STACKS | {"cards": CARDS})
    assert plain(report["headline"]) == "2 tables are dealt: the race pays 4 new chips."
    assert report["totals"]["facts"] == [
        ("New chips in the race", "4"),
        ("Added to play", "+175.00"),
    ]
    first, second = report["tables"]
    assert plain(first["headline"]) == "The race paid 2 new chips, to Ann and Cy. Bob is kept in."
    assert rows(first["payouts"])[0] == {"Seat": "Ann", "Race": "1", "New stack": "1,300"}
    assert cells(first["payouts"])[1:] == [
        ["Bob", "1", "100"],
        ["Cy", "1", "500"],
        ["In all", "3", "1,900"],
    ]
    assert column(second["payouts"], "Seat") == ["Di", "Ed (seat 2)", "Ed (seat 3)", "In all"]
    assert column(report["table"], "New stack") == ["1,300", "100", "500", "200", "300", "200"]
    assert report["next_colour_up"] == (100, 500)

    options = {"chips": ROOM, "from": "25", "to": "100", "cards": CARDS, "keep": "Ed"}
    answer = exact("race", options, "--stacks")
    assert (answer["awarded"], answer["winners"], answer["rescued"]) == (3, [1, 3, 6], [2])
    assert [(t["name"], t["winners"]) for t in answer["tables"]] == [
        ("Table 1", [1, 3]),
        ("Table 2", [3]),
    ]
    assert [seat["race_chips"] for seat in answer["seats"]] == [1, 1, 1, 0, 0, 1]
    assert not any("new_chips" in seat for seat in answer["seats"])
    assert [seat["stack_after"] for seat in answer["seats"]] == [1300, 100, 500, 200, 300, 200]
    assert answer["methods"][0]["value_added"] == "90"


def test_counts_of_chips_give_no_new_stack(exact):
    options = {"chips": "12 3", "cards": "2c 3c As 4c 5c"}
    seats = exact("race", options)["seats"]
    assert [(seat["new_chips"], "stack_after" in seat) for seat in seats] == [
        (2, False),
        (1, False),
    ]
    report = first_answer("race", options)
    assert (report["next_colour_up"], notes(report)) == (
        None,
        ["Before the deal, Seat 2 had the best chance: 60.00%."],
    )


def test_the_headline_of_a_count_off_says_what_it_paid():
    report = first_answer("race", {"chips": "2,3,1,0,2", "count-off": "4"})
    assert plain(report["headline"]) == "The count-off paid 1 new chip, to Seat 2."
    assert report["totals"]["facts"] == [
        ("New chips to hand out", "1"),
        ("Added to play", "−15.00"),
    ]


def test_seats_keep_the_order_given_when_tables_are_mixed():
    odds = race_odds("Table,Name,Chips\n1,Ann,1\n2,Bo,3\n1,Cy,2\n2,Di,1", cards="1 2 9  9 1 2 3")
    assert [seat.name for seat in odds.seats] == ["Ann", "Bo", "Cy", "Di"]
    assert (odds.winners, odds.methods[0].gains) == ((3, 2), tuple(s.gain for s in odds.seats))
    with pytest.raises(InputError, match="Card 9 appears twice at Table 2"):
        race_odds("Table 1\n1\n2\nTable 2\n3\n1", cards="1 2 9  9 1 2 9")


def test_one_seed_deals_each_table_from_its_own_shuffle():
    seats = "4\n" * 9
    first, second = race_odds(f"Table 1\n{seats}Table 2\n{seats}", deal="friday").tables
    assert first.winners == race_odds(seats, deal="friday").winners
    assert second.winners == race_odds(seats, deal="friday/table 2").winners != first.winners


@given(races(most_seats=4))
@settings(max_examples=40)
def test_the_chips_to_bring_are_the_most_that_any_order_needs(race):
    options = {name.strip("_"): str(value).strip("[]") for name, value in race.items()}
    is_paid_first = [race["rescue"] == "pool" and n in race["last"] for n in range(1, 5)]
    due = [0 if first else held for held, first in zip(race["chips"], is_paid_first, strict=False)]
    needed = []
    for order in permutations(range(len(due))):
        cards = [
            10 * rank + n + 1 for rank, held in zip(order, due, strict=True) for n in range(held)
        ]
        odds = race_odds(**race, **({"cards": cards} if cards else {"deal": 1}))
        needed.append(sum(seat.new_chips for seat in odds.seats))
    assert first_answer("race", options)["totals"]["facts"][0][1] == str(max(needed))
