"""Nothing that was given is left out of an answer in silence."""

import pytest

from fairdraw import InputError, draw_odds, game_odds, practice_round, race_odds
from tests.input.machines import doubt, machine

HAND = "As 4s 8s 3s Jc"
DEALS = f"{HAND}; Kh Kd 2c 3c 9s"


def going_on(function, *subject, **keywords):
    """The options that a doubt offers to drop, and the answer without them."""
    with pytest.raises(InputError) as raised:
        function(*subject, **keywords)
    [choice] = raised.value.choices
    assert choice.label.startswith("Go on without")
    return list(choice.changes), function(*subject, **keywords | choice.options)


@pytest.mark.parametrize("goal", [{"target": "flush"}, {"ranking": "2-7"}])
@pytest.mark.parametrize(
    "unused",
    [
        *({"plays": 10}, {"cashback": 0.5}, {"name": "Bar"}, {"multipliers": "junk"}),
        {"feature": "ultimate-x", "showing": 7},
    ],
)
def test_a_target_asks_about_a_machines_options(goal, unused):
    assert going_on(draw_odds, HAND, **goal, **unused) == (list(unused), draw_odds(HAND, **goal))


@pytest.mark.parametrize("goal", [{"target": "flush"}, {"ranking": "2-7"}])
def test_a_target_takes_a_coin_or_a_default_but_reads_them(goal):
    assert draw_odds(HAND, **goal, coin="$1", plays=1, cashback=0) == draw_odds(HAND, **goal)
    for name in ("coin", "plays"):
        with pytest.raises(InputError, match="T5"):
            draw_odds(HAND, **goal, **{name: "T5"})


def test_a_table_that_is_cleared_does_not_become_the_default_target():
    with pytest.raises(InputError, match="Choose a game, or give its pays"):
        game_odds(pays=" ")
    assert draw_odds(HAND, pays="", target="flush") == draw_odds(HAND, target="flush")


def test_a_bet_with_no_pays_is_asked_about():
    assert going_on(game_odds, "JoB", pays_for=1) == (["pays-for"], game_odds("JoB"))


@pytest.mark.parametrize(
    ("kept", "unused"),
    [
        ({"deals": DEALS}, {"hands": 5}),
        ({"deals": DEALS, "hands": 2}, {"drill": "hard"}),
        ({"deals": DEALS}, {"line": 3}),
        ({"seed": "a", "hands": 2}, {"drill": "mistakes"}),
        ({"seed": "a", "hands": 2}, {"drill": "today"}),
    ],
)
def test_a_round_is_never_other_than_the_one_asked_for(kept, unused):
    dropped, found = going_on(practice_round, "JoB", **kept, **unused)
    assert (dropped, len(found.deals), found.warnings) == (list(unused), 2, ())


@pytest.mark.parametrize(
    ("name", "option", "texts"),
    [
        ("9/6 Jacks 3 play 10 play", "plays", ["3", "10"]),
        ("$1 9/6 Jacks 25c", "coin", ["$1", "25c"]),
        ("9/6 Jacks hot roll super times pay", "feature", ["hot-roll", "super-times-pay"]),
    ],
)
def test_a_name_with_two_stakes_is_a_doubt(name, option, texts):
    chosen = [machine(**choice.options) for choice in doubt(game=name).choices]
    assert chosen == [machine(game="JoB", **{option: text}) for text in texts]


@pytest.mark.parametrize(
    "name", ["Jacks $1.25 max bet", "Jacks max bet 1.25", "$1.25 a hand Jacks"]
)
def test_money_beside_a_bet_may_be_one_coin_or_five(name):
    chosen = [machine(**choice.options) for choice in doubt(game=name).choices]
    assert chosen == [machine(game="JoB", coin=coin) for coin in (1.25, 0.25)]


def test_a_stake_may_be_said_twice():
    assert machine(game="quarter 9/6 Jacks (25c)") == machine(game="JoB", coin=0.25)


def test_an_item_of_a_programs_list_is_one_row():
    text = '"Smith, J" 1\nSmith 2\nJ 3'
    assert [seat.name for seat in race_odds(text, skip=["Smith, J"]).seats] == ["Smith", "J"]
    counts = {"Smith, J": 1, "Smith": 2, "J": 3}
    assert [seat.name for seat in race_odds(counts, skip=["Smith, J"]).seats] == ["Smith", "J"]
