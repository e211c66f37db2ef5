"""A roster's written form reads back as the same roster, and a program's values need no text."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from fairdraw import InputError, race_odds
from fairdraw.questions.race.reading.hints import Hints
from fairdraw.questions.race.reading.sheet import read_seats
from fairdraw.questions.race.roster import CountOffPlace, Player, Roster, player_name, written

AWKWARD = [
    *("", "Ann", "Total", "Table 2", "7", "Seat 3", "1. Bo", "Rebuys", "Tisch", "[x]", "a: 2"),
    *(
        '"',
        'The "Kid", Jr',
        "Bo (busted)",
        "Stack at each seat",
        "1,475",
        "a | last chips",
        "２",
        "a\u200bb",
    ),
]
names = (st.sampled_from(AWKWARD) | st.text(max_size=12)).map(player_name)
players = st.builds(
    Player,
    amount=st.integers(0, 30) | st.integers(0, 10**15 - 1),
    name=names,
    seat=st.none() | st.integers(0, 12),
    table=st.sampled_from(["", "Table 1"]) | names,
    marked=st.booleans(),
    cards=st.sampled_from(["", "", "As Kd"]) | names,
    counted=st.sampled_from([None, CountOffPlace(4, 6, 2, 5)]),
).map(lambda player: player._replace(counted=None) if player.cards else player)
lists = st.integers(0, 30).map(Player)
rosters = st.builds(
    Roster,
    st.one_of(st.lists(own, min_size=1, max_size=8).map(tuple) for own in (players, lists)),
    st.booleans(),
    st.just("") | names,
)


@seed(1)
@settings(max_examples=300)
@given(rosters, st.sampled_from([1, 2, 5, 25]))
def test_the_written_form_reads_back(roster, small):
    assert read_seats(written(roster), Hints(small, 4 * small))[0] == roster


def test_the_written_form_is_plain():
    assert written(Roster((Player(2), Player(0), Player(20)))) == "2, 0, 20"
    room = Roster(
        (Player(6175, "Ann O’Neil", 1, "Table 1"), Player(950, "Total", 4, "Final")), True
    )
    assert written(room).split("\n") == [
        *("Stack at each seat", "[Table 1]", "1. Ann O’Neil: 6175", "[Final]", '4. "Total": 950')
    ]


@pytest.mark.parametrize("added", ["Di 725", "Di, 725\nTotal: 1775", "Di – 725"])
def test_the_written_form_may_be_added_to_by_hand(added):
    players = (Player(75, "Ann"), Player(25, "Total", table="A"), Player(950, "7", table="Garage"))
    text = written(Roster(tuple(p._replace(table=p.table or "A") for p in players), True))
    odds = race_odds(f"{text}\n{added}", from_=25, to=100)
    assert [[(seat.name, seat.odd) for seat in table.seats] for table in odds.tables] == [
        [("Ann", 3), ("Total", 1)],
        [("7", 2), ("Di", 1)],
    ]


def test_a_programs_values_are_never_in_doubt():
    held = {"Ann": 1475, "Rebuys": 950, "Total": 2425}
    assert [seat.odd for seat in race_odds(held, from_=25, to=100).seats] == [3, 2, 1]
    seats = race_odds(["Total 3", "Rebuys: 2", 1]).seats
    assert [(seat.name, seat.odd) for seat in seats] == [("Total", 3), ("Rebuys", 2), ("Seat 3", 1)]


def test_skip_leaves_out_a_programs_player_by_name():
    assert [seat.name for seat in race_odds({"Ann": 1, "Bo": 2}, skip="ann").seats] == ["Bo"]
    with pytest.raises(InputError, match="No row is “cy” to skip"):
        race_odds({"Ann": 1, "Bo": 2}, skip="Cy")
