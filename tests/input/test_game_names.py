"""A name is a family and some pays."""

from string import ascii_lowercase

import pytest

from fairdraw import InputError, compare_games, trip_odds
from fairdraw.poker.presets import FAMILIES, GAMES
from fairdraw.reading.games import find_game
from tests.input.machines import doubt, machine, readings


def goal(game, pays=""):
    return machine(game=game, pays=pays)


def test_every_preset_is_found_by_its_name_its_nicknames_and_its_pays():
    for game in GAMES.values():
        family, pays = game.family, "-".join(map(str, game.preset.pays))
        names = [game.name, game.id.replace("-", " "), *game.preset.nicknames]
        for family_name in (family.name, *family.nicknames):
            names += [f"{pays} {family_name}", f"{family_name}: {pays}"]
        for name in names:
            assert find_game(name.upper()) == game, name
        assert goal(game.id).title == game.name


def test_a_family_alone_is_its_first_preset():
    for family in FAMILIES:
        for name in (family.name, *family.nicknames):
            assert find_game(name) == find_game(f"Full pay {name}") == family.games()[0]


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("9/6 TDB", "triple-double-bonus-9-6"),
        ("TDB(9-6)", "triple-double-bonus-9-6"),
        ("9:6 jacksorbetter", "jacks-9-6"),
        ("45/30 Jacks", "jacks-9-6"),
        ("9/6/4 Jacks", "jacks-9-6"),
        ("25/9/6 Jacks", "jacks-9-6"),
        ("Dbl Dbl Bonus 8/5", "double-double-bonus-8-5"),
        ("8/5 Aces & 8's", "aces-and-eights-8-5"),
        ("A&F 7/5", "aces-and-faces-7-5"),
        ("6/5 10s or Better", "tens-6-5"),
        ("TB+ 8/5", "triple-bonus-plus-8-5"),
        ("Deuces Wild Bonus Poker", "bonus-deuces-25-20-9-4-4-3"),
        ("13/4/3/3 BDW", "bonus-deuces-25-20-13-4-3-3"),
        ("16/10 Deuces", "deuces-not-so-ugly"),
        ("Not-so-ugly ducks", "deuces-not-so-ugly"),
        ("Deuces Wild (Airport)", "deuces-illinois"),
        ("Colorado Deuces", "deuces-25-16-13-4-3-2"),
        ("Deuces 25/16/10/4/4/3/2/1", "deuces-not-so-ugly"),
        ("pNSUD", "deuces-illinois"),
        ("Joker 20/7/5", "joker-kings-full-pay"),
        ("Jokers Wild 2 Pair", "joker-two-pair-20-10-6"),
        ("35/8/8 All American", "all-american-35-8-8"),
        ("9/6 Jacks+", "jacks-9-6"),
        *(("JOB96", "jacks-9-6"), ("DB107", "double-bonus-10-7"), ("FPJOB", "jacks-9-6")),
        ("Game King 8/5 Jacks", "jacks-8-5"),
        *(("eight five jacks", "jacks-8-5"), ("bartop 7/5 Jack's or Better", "jacks-7-5")),
        ("Trpl Dbl Bonus 8/5", "triple-double-bonus-8-5"),
        ("Super DDB 7/5", "super-double-double-bonus-7-5"),
        ("Joker's Wild K+ 20/5/4", "joker-kings-20-5-4"),
        ("DDB 8/5 2 dollar", "double-double-bonus-8-5"),
        ("Jacks or Better Draw Poker (9/6)", "jacks-9-6"),
        ("8/5 JoB progressive", "jacks-8-5"),
        ("9/6 Jacks or Better (JoB)", "jacks-9-6"),
        ("Joker's Wild, Kings or Better", "joker-kings-full-pay"),
        ("Joker Poker (Kings+)", "joker-kings-full-pay"),
        ("Joker Poker - Two Pair or Better", "joker-two-pair-20-10-6"),
        ("Joker Poker 200-100-50-20-7-5", "joker-kings-full-pay"),
        ("NSUD (Not So Ugly Ducks)", "deuces-not-so-ugly"),
        ("Deuces Wild - NSUD", "deuces-not-so-ugly"),
        ("Deuce's Wild 25/16/10", "deuces-not-so-ugly"),
        ("99.54% JOB : 1-2-3-4-6-9-25-50-800", "jacks-9-6"),
        ("98.91% DW : 1-2-3-4-4-9-15-25-200-800", "deuces-illinois"),
        ("JoB 1-2-3-4-5-8-25", "jacks-8-5"),
        ("JoB 4000-50-25-9-6-4-3-2-1", "jacks-9-6"),
        ("JoB 4.000-250-125-45-30-20-15-10-5", "jacks-9-6"),
        ('"Not so Ugly Ducks" Deuces Wild — 99.73%', "deuces-not-so-ugly"),
        ("JoB 97.3", "jacks-8-5"),
        ("Joker Poker 1000-100-50-50-20-10-6", "joker-two-pair-20-10-6"),
        ("Jack or Better", "jacks-9-6"),
        ("9/6 JoB 10 play, max coins", "jacks-9-6"),
        ("99.11% Double Bonus", "double-bonus-9-7"),
        ("9/6 DB (96.38%)", "double-bonus-9-6-4"),
        ("Loose Deuces 500-17", "loose-deuces-25-17-10-4-3-2"),
        ("LD 500/25/15", "loose-deuces-25-15-10-4-3-2"),
        ("1-2-3-4-6-9-25-50-800", "jacks-9-6"),
        ("800-200-25-16-10-4-4-3-2-1", "deuces-not-so-ugly"),
    ],
)
def test_names_of_presets(name, id):
    assert find_game(name) == GAMES[id]


@pytest.mark.parametrize(
    ("name", "title", "changes"),
    [
        ("9/7 Jacks", "9/7 Jacks or Better", {"full-house": 9, "flush": 7, "straight": 4}),
        ("10/7/4 DB", "10/7/4 Double Bonus", {"full-house": 10, "straight": 4}),
        ("17/7/5 Joker", "17/7/5 Joker Poker", {"four-of-a-kind": 17}),
        ("8/5/4 Double Joker", "8/5/4 Double Joker", {"four-of-a-kind": 8}),
        ("Loose Deuces 500-15-8", "25/15/8/4/3/2 Loose Deuces", {"four-deuces": 500}),
        ("10/7/80 DB", "10/7 Double Bonus (edited)", {"straight-flush": 80}),
        ("9/6/940 JoB", "9/6 Jacks or Better (edited)", {"royal-flush": 940}),
        ("9/6/90 JoB", "9/6 Jacks or Better (edited)", {"straight-flush": 90}),
        ("8/5/35 Bonus", "8/5 Bonus Poker (edited)", {"four-of-a-kind": 35}),
    ],
)
def test_names_with_no_preset(name, title, changes):
    read = goal(name)
    assert read.title == title
    assert changes.items() <= {line.name: pay for line, pay in read.table.pays().items()}.items()


@pytest.mark.parametrize(
    ("game", "pays", "title"),
    [
        ("9/7 TDB", "flush=6", "9/6 Triple Double Bonus"),
        ("9/7 TDB", "flush=6,royal=940", "9/6 Triple Double Bonus (edited)"),
        ("JoB", "four-of-a-kind=80,two-pair=1", "9/6 Bonus Deluxe"),
        ("JoB", "10/7", "10/7 Jacks or Better"),
        ("NSUD", "royal=1000", "Not So Ugly Deuces (edited)"),
        ("DB", "four-5-K=50", "10/7 Double Bonus"),
        ("", "flush=6", "this pay table"),
    ],
)
def test_a_table_is_named_for_what_it_now_is(game, pays, title):
    assert goal(game, pays).title == title


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("9/6 DB", ["9/6/5 Double Bonus", "9/6/4 Double Bonus"]),
        ("10/6 DB", ["10/6 Double Bonus"] * 2),
        ("15/9 Deuces", ["Full-pay Deuces Wild", "Illinois / Airport Deuces"]),
        ("25/16 Deuces", ["Not So Ugly Deuces", "25/16/13/4/3/2 Deuces Wild"]),
        ("20/12/9/5/3 Deuces", ["20/12/9/5/3/2 Deuces Wild", "20/12/9/5/3/3 Deuces Wild"]),
        ("800-50-25-6-5-4-3-2-1", ["6/5 Jacks or Better", "6/5 Tens or Better"]),
        ("9/6/40 DDB", ["9/6 Double Double Bonus (edited)"] * 2),
        ("NSUD 101%", ["Not So Ugly Deuces"]),
        ("9/6 Jacks 97.3%", ["9/6 Jacks or Better", "8/5 Jacks or Better"]),
        ("9/5 jacks, 7/5 jacks", ["9/5 Jacks or Better", "7/5 Jacks or Better"]),
        ("9/6 or 8/5 Jacks", ["9/6 Jacks or Better", "8/5 Jacks or Better"]),
        ("NSUD 15/9", ["Not So Ugly Deuces", "Illinois / Airport Deuces"]),
    ],
)
def test_a_name_that_fits_several_games_is_a_doubt(name, titles):
    assert doubt(game=name).option == "game"
    assert [each.title for each in readings(game=name)] == titles


def test_a_choice_gives_a_game_by_its_name_and_its_pays():
    first, _ = doubt(game="15/9 Deuces").choices
    assert first.label == "Full-pay Deuces Wild (800-200-25-15-9-5-3-2-2-1)"
    assert first.options == {"game": "deuces-full-pay"}


@pytest.mark.parametrize("name", ["25c 8/5 Bonus", "8/5 Bonus $0.25", "quarter 8/5 Bonus"])
def test_a_coin_in_a_name_is_the_coin(name):
    assert machine(game=name) == machine(game="8/5 Bonus", coin="0.25")
    assert machine(game=name, coin="25¢").coin.value == 0.25
    assert [each.coin.value for each in readings(game=name, coin="1")] == [0.25, 1]


def test_a_choice_of_game_keeps_the_coin_in_its_name():
    assert [each.coin.value for each in readings(game="15/9 Deuces dollars")] == [1, 1]


def test_a_names_stakes_reach_a_trip_and_a_comparison():
    trip = {"bankroll": 500, "hands": 20}
    apart = trip_odds("9/6 Jacks", coin="0.25", plays=3, **trip)
    assert trip_odds("9/6 Jacks quarters, triple play", **trip) == apart
    dollars, quarters = compare_games(["9/6 Jacks dollars", "9/6 Jacks"]).machines
    assert dollars.hourly_cost == 4 * quarters.hourly_cost


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("9/6 Duble Duble Bonus", "9/6 Double Double Bonus"),
        ("ilinois deuces", "Illinois / Airport Deuces"),
        ("Duces Wild", "Full-pay Deuces Wild"),
    ],
)
def test_a_near_spelling_is_a_choice(name, nearest):
    assert machine(**doubt(game=name).choices[0].options).title == nearest


def test_double_triple_is_not_triple_double():
    assert "no game called" in doubt(game="Double Triple Bonus").message


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("JoB 1 coin", "for five coins, not “1 coin”"),
        ("craps", "has no game called “craps”. Try a name"),
        ("9/6 DDB Ultimate X Gold", "does not offer “Ultimate X Gold”"),
        ("Pick'em Poker", "does not offer"),
        ("badugi", "does not offer"),
        ("JoB 500/3", "fit no run"),
        ("3/2", "Choose the game"),
        ("JoB 9", "has 9 pays"),
    ],
)
def test_a_refused_name_is_told_why(name, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        find_game(name)
    assert (refusal.value.option, refusal.value.choices) == ("game", ())


@pytest.mark.parametrize("letter", ascii_lowercase)
def test_a_lone_letter_is_no_game(letter):
    with pytest.raises(InputError, match="no game called"):
        find_game(letter)


def test_pays_with_no_family_are_asked_about():
    assert "9/6 Jacks or Better" in [each.title for each in readings(game="9/6")]
    assert doubt(game="11/7").message == "Which game is “11/7”?"
