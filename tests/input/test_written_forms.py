"""Each value has one plain written form, which reads back to itself with nothing to ask."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from fairdraw.goals.goal import Target
from fairdraw.poker.decks import DECKS
from fairdraw.poker.lines import deck_can_make
from fairdraw.poker.presets import GAMES
from fairdraw.questions.bankroll import trip
from fairdraw.questions.compare.machines import machine_fields
from fairdraw.reading.goals import GOAL, read_goal, written_target
from fairdraw.reading.lines import read_line
from fairdraw.reading.machine_lists import split_machines, written_fields, written_list
from fairdraw.reading.machines import written_machine
from fairdraw.reading.options import Options, if_readable
from tests.input.machines import machine
from tests.strategies import LINES, tables

PAYS = st.sampled_from([0, 1, 5, 30, 45, 125, 250, 4000, 4700, Fraction(9, 8), Fraction(7401, 4)])
COINS = st.sampled_from([None, "0.25", "€1", "£2.50", "10,000"])
STAKES = st.fixed_dictionaries(
    {
        "coin": COINS,
        "plays": st.sampled_from([None, 3, 100]),
        "cashback": st.integers(0, 50_000).map(lambda n: Fraction(n, 1000)),
        "name": st.text(max_size=8),
    }
)
CHANGES = [None, "one-in=9", "7=1/3, 12=2/3", "2=100", {2: 33.33, 3: 33.33, 50: 33.33}]
FEATURES = st.just({}) | st.fixed_dictionaries(
    {
        "feature": st.sampled_from(["super-times-pay", "hot-roll"]),
        "multipliers": st.sampled_from(CHANGES),
    }
)


ULTIMATE_X = st.fixed_dictionaries(
    {
        "game": st.sampled_from(["JoB", "8/5 Bonus", "DDB", "NSUD"]),
        "feature": st.just("ultimate-x"),
        "plays": st.sampled_from([3, 5, 10]),
        "multipliers": st.sampled_from([None, "flush=9", {"straight": 1, "full-house": 20}]),
        "showing": st.sampled_from([None, 14, "12x", "1x 3x", [2, 2, 7]]),
    }
)


@st.composite
def edited_games(draw):
    lines = draw(st.sets(st.sampled_from([*LINES, "four-K", "four-5-K"]), max_size=4))
    game = draw(st.sampled_from([*GAMES, "9/7 Jacks", "10/7/80 DB", "17/7/5 Joker"]))
    return {"game": game, "pays": {line: draw(PAYS) for line in sorted(lines)}}


@st.composite
def machines(draw):
    given = draw(edited_games() | tables()) | draw(FEATURES) | draw(STAKES)
    if draw(st.integers(0, 4)) == 4:
        given = draw(STAKES) | draw(ULTIMATE_X)
    return if_readable(lambda: machine(**given))


@given(machines().filter(bool))
def test_a_machine(value):
    written = written_machine(value)
    read = machine(**written)
    assert (read, read.title, written_machine(read)) == (value, value.title, written)


@given(
    st.lists(st.sampled_from(LINES), min_size=1, unique=True),
    st.sampled_from(list(DECKS.values())),
    st.randoms(),
)
def test_a_target(names, deck, random):
    lines = [line for name in [*names, "flush"] if deck_can_make(line := read_line(name, ""), deck)]
    lines = tuple(dict.fromkeys(lines))
    target = Target(lines, frozenset(x for x in lines if random.random() < 0.3), deck)
    assert read_goal(Options(GOAL, written_target(target))) == target


@given(
    st.builds(
        trip.Trip,
        machines().filter(bool),
        hands=st.integers(1, 100_000),
        pace=st.integers(1, 10_000),
        free_play=st.integers(0, 10**6).map(lambda n: Fraction(n, 100)),
        hand_pay=st.integers(1, 10**6).map(Fraction),
        risk=st.integers(10, 99_000).map(lambda n: Fraction(n, 10**5)),
        bankroll=st.none() | st.integers(10**9, 10**10).map(lambda n: Fraction(n, 100)),
    )
)
def test_a_trip(value):
    assert trip.read_trip(Options(trip.OPTIONS, trip.written_trip(value))) == value


TEXT = st.text('ab=|;"\n ,', min_size=1, max_size=8).map(str.strip).filter(bool)


@given(
    st.lists(
        st.fixed_dictionaries({}, optional=dict.fromkeys(("game", "name", "pays"), TEXT)).filter(
            bool
        ),
        max_size=3,
    )
)
def test_a_list_of_machines(listed):
    text = written_list(map(written_fields, listed))
    assert [machine_fields(cells) for cells in split_machines(text)] == listed
