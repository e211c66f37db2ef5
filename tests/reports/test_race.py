"""The race's report, against listing every order of winners."""

from fractions import Fraction
from math import ceil, floor

import pytest

from fairdraw.payloads import plain
from tests.enumerated.plain import race_chances
from tests.reports import by_hand
from tests.reports.asking import column, first_answer, marked, notes, rows
from tests.reports.by_hand import percent, signed

METHODS = {
    "race": "This race",
    "round-up": "Round up",
    "round-nearest": "Round to nearest",
    "round-down": "Round down",
    "winner-takes-all": "Winner takes all",
    "count-off": "Count-off",
}


class Race:
    """The figures of docs/race.md. `prizes` is the table's total in whole chips, by hand."""

    def __init__(
        self, chips, prizes, small=5, large=25, rounding="half-up", last=(), rescue="extra"
    ):
        self.options = {
            "chips": " ".join(map(str, chips)),
            "from": str(small),
            "to": str(large),
            "rounding": rounding,
            "last": " ".join(str(seat + 1) for seat in last),
            "rescue": rescue,
        }
        self.last, self.ratio = last, large // small
        self.awarded = prizes - len(last) if rescue == "pool" else prizes
        chances = race_chances(chips, self.ratio, rounding, last, rescue)
        unrescued = race_chances(chips, self.ratio, rounding, (), "extra")
        no_spare = race_chances(chips, self.ratio, rounding.replace("roberts", "down"), (), "extra")

        self.seats, self.gains = [], {name: [] for name in METHODS}
        for at, odd in enumerate(chips):
            share, uncapped = Fraction(odd, self.ratio), Fraction(prizes * odd, sum(chips))
            spare = unrescued[at] - no_spare[at]
            self.seats.append(
                {
                    "name": f"Seat {at + 1}",
                    "odd": odd,
                    "chance": chances[at],
                    "fair_share": share,
                    "gain": chances[at] * large - odd * small,
                    "from_rounding": (uncapped + spare) * large - odd * small,
                    "from_cap": (no_spare[at] - uncapped) * large,
                    "from_rescue": (chances[at] - unrescued[at]) * large,
                }
            )
            nearest = floor(share + Fraction(1, 2))
            won = chances[at], ceil(share), nearest, floor(share), uncapped, share
            for name, new_chips in zip(METHODS, won, strict=True):
                self.gains[name].append(Fraction(new_chips * large - odd * small))


def lone_table(options):
    """The report, with its one table's part of it."""
    report = first_answer("race", options)
    [table] = report["tables"]
    return table | report


RACES = {
    "rounded up": Race([2, 3, 1, 0, 2], 2),
    "rounded down": Race([4, 3, 2, 2, 1], 2),
    "halves down": Race([1, 2, 3], 1, 25, 100, "half-down"),
    "all losses": Race([2, 2], 0, rounding="down"),
    "a spare chip": Race([1, 2, 3, 3], 2, 25, 100, "roberts"),
    "a spare chip and the pool": Race([1, 2, 3, 3], 2, 25, 100, "roberts", [0], "pool"),
    "the house rescues": Race([1, 4, 1, 3], 2, last=[0]),
    "the pool rescues": Race([1, 4, 2, 3, 4], 3, last=[2], rescue="pool"),
    "a loss is the longest bar": Race([4, 4], 2),
    "small change": Race([1, 1, 1], 2, 1, 2),
}
each_race = pytest.mark.parametrize("race", RACES.values(), ids=RACES)


@each_race
def test_each_seat(race):
    report = lone_table(race.options)
    assert report["ratio"] == race.ratio
    assert rows(report["table"]) == [
        {
            "Seat": seat["name"],
            "Odd chips": str(seat["odd"]),
            "Chance": percent(seat["chance"]),
            "Fair share": percent(seat["fair_share"]),
            "Gain": signed(seat["gain"]),
            "From rounding": signed(seat["from_rounding"]),
            "From cap": signed(seat["from_cap"]),
            **({"From rescue": signed(seat["from_rescue"])} if race.last else {}),
            "Exact": str(seat["chance"]),
        }
        for seat in race.seats
    ]
    assert report["bars"] == [
        {
            "chance": percent(seat["chance"]),
            "share": percent(seat["fair_share"]),
            "chance_size": float(seat["chance"]),
            "share_size": float(seat["fair_share"]),
            "odd": seat["odd"],
            "due": 0 if at in race.last and race.options["rescue"] == "pool" else seat["odd"],
            "exchanged": 0,
            "last": at in race.last,
        }
        for at, seat in enumerate(race.seats)
    ]


@each_race
def test_each_way_to_colour_up(race):
    report = lone_table(race.options)
    names = [seat["name"] for seat in race.seats]
    assert column(report["comparison"], "Seat") == [*names, "Added to play"]
    largest = max(abs(gain) for gains in race.gains.values() for gain in gains)
    for (name, gains), bars in zip(race.gains.items(), report["chart"], strict=True):
        added = signed(sum(gains))
        assert column(report["comparison"], METHODS[name]) == [*map(signed, gains), added]
        sizes = [by_hand.size(gain / largest) for gain in gains]
        assert bars == {"label": METHODS[name], "added": added, "sizes": sizes}


@each_race
def test_the_exact_answer(race, exact):
    table = {
        "awarded": race.awarded,
        "seats": [
            {key: figure if key == "odd" else str(figure) for key, figure in seat.items()}
            for seat in race.seats
        ],
        "methods": [
            {"name": name, "gains": [str(gain) for gain in gains], "value_added": str(sum(gains))}
            for name, gains in race.gains.items()
        ],
    }
    whole = {**table, "tables": [{"name": "Table 1", **table}], "warnings": [], "left_out": []}
    assert exact("race", race.options) == whole


def ask(chips, **options):
    options = {name.strip("_").replace("_", "-"): text for name, text in options.items()}
    return lone_table({"chips": chips, **options})


@pytest.mark.parametrize(
    ("chips", "options", "pot", "who", "chance"),
    [
        ("1 2", {}, "3 odd chips make 1 new chip", "Seat 2 has the best", "66.67%"),
        ("0 3", {}, "3 odd chips make 1 new chip", "Seat 2 has the best", "100%"),
        ("1 0", {"rounding": "up"}, "1 odd chip makes 1 new chip", "Seat 1 has the best", "100%"),
        # Each 3 wins first with 3/8, or second with 2/8 × 3/6 + 3/8 × 3/5.
        ("3 2 3", {}, "8 odd chips make 2 new chips", "Seat 1 and Seat 3 have the best", "72.50%"),
        (
            *("2 2 2 1", {}, "7 odd chips make 1 new chip"),
            *("Seat 1, Seat 2 and Seat 3 have the best", "28.57%"),
        ),
        (
            *("2 2 2 2 1", {"rounding": "down"}, "9 odd chips make 1 new chip"),
            *("Seat 1, Seat 2 and 2 others have the best", "22.22%"),
        ),
        ("2 0 2", {}, "4 odd chips make 1 new chip", "Everyone racing has the same", "50.00%"),
        (
            *("1 2 2", {"last": "1"}, "5 odd chips make 1 new chip"),
            *("Last chips aside, everyone has the same", "40.00%"),
        ),
        (
            *("1 1 3", {"last": "1"}, "5 odd chips make 1 new chip"),
            *("Last chips aside, Seat 3 has the best", "60.00%"),
        ),
        # The 4 wins first with 4/6, or the spare chip with 2/6 × 4/5.
        (
            *("4 1 1", {"rounding": "roberts"}, "6 odd chips make 1 new chip, and maybe one more"),
            *("Seat 1 has the best", "93.33%"),
        ),
        # The pool's chip goes to Seat 1, and Seat 2 is first in line with 3/5.
        (
            *("1 3 2", {"rounding": "roberts", "last": "1", "rescue": "pool"}),
            "6 odd chips make 1 new chip, and maybe one more",
            *("Last chips aside, Seat 2 has the best", "60.00%"),
        ),
        (
            *("3 1", {"rounding": "roberts"}, "4 odd chips make no new chip"),
            *("Seat 1 has the best", "75.00%"),
        ),
    ],
)
def test_the_headline(chips, options, pot, who, chance):
    headline = ask(chips, **options)["headline"]
    assert plain(headline) == f"{pot}. {who} chance: {chance}."
    assert marked(headline, "figure") == [chance]


@pytest.mark.parametrize(
    ("chips", "options", "headline"),
    [
        ("0 5", {}, "Nobody has an odd chip, so there is nothing to race for."),
        ("1 1", {}, "2 odd chips make no new chip, so there is nothing to race for."),
        ("1 1", {"last": "1 2"}, "2 odd chips make no new chip, so there is nothing to race for."),
        (
            *("1 3", {"last": "1", "rescue": "pool"}),
            "4 odd chips make 1 new chip, which leaves nothing to race for "
            "once players on their last chips are paid.",
        ),
    ],
)
def test_nothing_to_race_for(chips, options, headline):
    assert plain(ask(chips, **options)["headline"]) == headline


def test_a_race_with_no_odd_chips_draws_no_bars():
    assert [bars["sizes"] for bars in ask("0 5")["chart"]] == [[0, 0]] * len(METHODS)


# With one prize, a seat gains 25 × odd / total − 5 × odd.
@pytest.mark.parametrize(
    ("chips", "options", "verdict"),
    [
        ("2 3", {}, "fair: every seat’s chance equals its fair share."),
        ("0 3", {}, "not fair value: Seat 2 gains 10.00 in chips on average."),
        ("2 0 2", {}, "not fair value: each holder gains 2.50 in chips on average."),
        ("3 3", {}, "not fair value: each holder loses 2.50 in chips on average."),
        (
            *("1 1 1", {"from_": "1", "to": "2"}),  # 2 × 2/3 − 1
            "not fair value: each holder gains 0.33 in chips on average.",
        ),
        (
            *("1 1 1", {"from_": "1", "to": "2", "rounding": "down"}),  # 2 × 1/3 − 1
            "not fair value: each holder loses 0.33 in chips on average.",
        ),
        (
            # A 1 wins with 1/9 + 2/9 × 1/8 + 6/9 × 1/6 = 1/4, which leaves 5/8 to each 3.
            *("1 1 1 3 3", {"from_": "25", "to": "100"}),
            "takes value out of play, and not evenly: it costs Seat 4 and Seat 5 most "
            "(−12.50 in chip value, on average).",
        ),
        (
            *("1 2", {}),
            "adds value to play, and not evenly: it favours Seat 2 most "
            "(+6.67 in chip value, on average).",
        ),
        (
            *("2 3", {"last": "1"}),  # the house makes up Seat 1's 10 to 25
            "adds value to play, and not evenly: it favours Seat 1 most "
            "(+15.00 in chip value, on average).",
        ),
        (
            *("4 0 2", {}),
            "not fair. It costs Seat 3 least (−1.67 in chip value, on average) "
            "and Seat 1 most (−3.33).",
        ),
        (
            *("2 2 1", {"to": "15", "rounding": "down"}),
            "not fair. It costs Seat 3 least (−2.00 in chip value, on average) "
            "and Seat 1 and Seat 2 most (−4.00).",
        ),
        (
            *("1 2 3 4", {"from_": "1", "to": "5"}),  # 5 × 197/840 − 1, and 5 × 451/630 − 4
            "not fair. It favours Seat 2 most (+0.21 in chip value, on average) "
            "and costs Seat 4 most (−0.42).",
        ),
    ],
)
def test_whether_it_is_fair(chips, options, verdict):
    assert notes(ask(chips, **options))[0] in (f"This race is {verdict}", f"This race {verdict}")


@pytest.mark.parametrize(
    ("chips", "options", "rounding", "cap", "rescue"),
    [
        ("2 3", {}, "adds nothing to play", "", ""),
        ("1 2", {}, "adds 10.00 to play", "", ""),
        ("3 4", {}, "takes 10.00 out of play", "", ""),
        ("1 1 1", {"from_": "1", "to": "2"}, "adds 1.00 to play", "", ""),
        # Three chips of 1 leave, and a spare 4 comes in when the 2 is first: 4 × 2/3 − 3.
        (
            *("1 2", {"from_": "1", "to": "4", "rounding": "roberts"}),
            *("takes 0.33 out of play", "", ""),
        ),
        # The 2 wins with 11/20 and not its 2 × 2/8, which is worth 25 × 1/20.
        ("3 2 3", {}, "adds 10.00 to play", "1.25 from larger holdings to smaller ones", ""),
        # The 1 and the 2 gain 25 × (197/840 − 1/5 + 139/315 − 2/5), and the 3 25 × 1/120.
        ("1 2 3 4", {}, "adds nothing to play", "2.10 from larger holdings to smaller ones", ""),
        # Seat 1 loses 3/5 of the time, and then the house pays 25.
        ("2 3", {"last": "1"}, "adds nothing to play", "", "adds 15.00 to play"),
        ("2 3", {"last": "1", "rescue": "pool"}, "adds nothing to play", "", ""),
    ],
)
def test_the_causes(chips, options, rounding, cap, rescue):
    expected = f"Rounding the table’s total {rounding}. “From cap” is the effect of the rule "
    expected += "that nobody wins two chips. "
    expected += f"It moves {cap}." if cap else "Here it makes no difference."
    if rescue:
        expected += f" Keeping players in {rescue}."
    assert ask(chips, **options)["causes"] == expected


SPARE = "Whoever is next in line gets a chip too, if their odd chips make half of one."


@pytest.mark.parametrize(
    ("chips", "options", "note"),
    [
        ("2 3 1", {}, None),
        ("2 3 1", {"rounding": "roberts"}, SPARE),
        ("2 3", {"rounding": "roberts"}, None),
        ("2 3", {"last": "2"}, "Nobody is raced out: Seat 2 gets a chip from the house on losing."),
        (
            *("2 3 4", {"last": "1 3", "rescue": "pool"}),
            "Nobody is raced out: each of Seat 1 and Seat 3 is paid first.",
        ),
        ("4 " * 13, {}, None),
        (
            "4 " * 13 + "1",
            {},
            "With more than 52 cards to deal, these odds stand for a larger deck.",
        ),
        ("35 40 0", {"stacks": "0"}, None),
        ("6 10", {"from_": "2", "to": "8"}, None),
        ("35 41", {}, None),
        ("35 40", {"stacks": "1"}, None),
        ("35 41", {"from_": "1", "to": "5"}, None),
    ],
)
def test_the_notes_on_rules(chips, options, note):
    report = ask(chips, **options)
    said = [*notes(report)[1:], *(warning["text"] for warning in report["warnings"])]
    assert said == ([note] if note else [])


def test_a_race_too_large_for_a_deck_says_so():
    assert ask("4 " * 13)["no_deal"] == ""
    assert ask("4 " * 14)["no_deal"] == "One deck cannot deal 56 cards: it has 52."


def test_how_the_chips_were_read():
    assert ask("3")["read_as"] == "Read as chip counts for 1 seat."
    sheet = "Name,Stack\nAnn,12000\nBo,3000\nTotal,15000"
    report = ask(sheet, stacks="1", from_="1000", to="5000")
    assert plain(report["question"]) == "Chip race from 1,000s to 5,000s"
    assert report["read_as"] == "Read as stack values for 2 seats."
    bars = [(bar["odd"], bar["exchanged"], bar["last"]) for bar in report["bars"]]
    assert bars == [(2, None, False), (3, None, True)]
    assert ask("12 3")["read_as"].endswith("are first exchanged for 2 new chips.")


@pytest.mark.parametrize(
    ("chips", "rule"),
    [
        ("1 1", "There is no whole chip to race for."),
        ("2 3", "The highest card wins one 25."),
        ("4 4 4 3", "The 3 players with the highest cards each win one 25."),
    ],
)
def test_the_dealers_rule(chips, rule):
    assert f"face up. {rule} Aces are high" in ask(chips)["rule"]


def dealt(report):
    keys = ("name", "items", "text", "winning", "place", "rescued")
    return [tuple(seat[key] for key in keys) for seat in report["run"]["seats"]]


def test_a_run_with_cards(exact):
    options = {"chips": "2 3 0 1 2", "last": "4", "cards": "Kd 2c 3h As 4d 9s Kc 5c"}
    report = lone_table(options)
    assert report["run"]["kind"] == "cards"
    assert report["run"]["sentence"] == "Seat 2 and then Seat 1 win. Kept in with a chip: Seat 4."
    assert dealt(report) == [
        ("Seat 1", ["Kd", "2c"], "K♦ 2♣", [True, False], 2, False),
        ("Seat 2", ["3h", "As", "4d"], "3♥ A♠ 4♦", [False, True, False], 1, False),
        ("Seat 3", [], "", [], 0, False),
        ("Seat 4", ["9s"], "9♠", [False], 0, True),
        ("Seat 5", ["Kc", "5c"], "K♣ 5♣", [False, False], 0, False),
    ]
    assert column(report["table"], "Result") == ["Wins", "Wins", "", "Kept in", ""]
    assert {"winners": [2, 1], "rescued": [4]}.items() <= exact("race", options).items()


def test_a_run_with_numbered_cards():
    report = ask("1 2", cards="1 52 7")
    assert (report["run"]["kind"], report["run"]["sentence"]) == ("numbers", "Seat 2 wins a chip.")
    assert dealt(report) == [
        ("Seat 1", ["1"], "1", [False], 0, False),
        ("Seat 2", ["52", "7"], "52 7", [True, False], 1, False),
    ]


def test_a_count_off():
    report = ask("3 2 3", from_="25", to="100", count_off="4")
    assert report["run"]["kind"] == "chips"
    assert report["run"]["sentence"] == (
        "Counting off in 4s from chip 4: Seat 2 and then Seat 3 win."
    )
    assert dealt(report) == [
        ("Seat 1", ["1", "2", "3"], "1 2 3", [False, False, False], 0, False),
        ("Seat 2", ["4", "5"], "4 5", [True, False], 1, False),
        ("Seat 3", ["6", "7", "8"], "6 7 8", [False, False, True], 2, False),
    ]


def test_a_run_that_nobody_wins_still_has_a_result(exact):
    assert ask("1 1")["run"] is None
    options = {"chips": "1 1", "cards": "As Ks"}
    report = lone_table(options)
    assert report["run"]["sentence"] == "Nobody wins a chip."
    assert column(report["table"], "Result") == ["", ""]
    assert exact("race", options)["winners"] == []
