"""Whatever changes an answer changes its statement, for every option of every view."""

import pytest

from fairdraw.entry import replies, view_named
from fairdraw.payloads import plain
from fairdraw.questions import NAMES
from fairdraw.questions.race.options import OPTIONS as RACE_OPTIONS
from fairdraw.questions.race.question import read_roster
from fairdraw.questions.race.roster import written
from fairdraw.reading.options import Options

FIVE_COINS = "Royal 4000\nStraight flush 250\nFour of a kind 125\nFull house 45\nFlush 30"
TWO_COLUMNS = "Royal flush 800 900\nFour of a kind 25 20\nFull house 9 7\nFlush 6 5"
ULTIMATE_X = {"game": "JoB", "feature": "ultimate-x", "plays": "3"}
SUPER_TIMES_PAY = {"game": "JoB", "feature": "super-times-pay", "coin": "1"}


def varied(option, *values, **others):
    """An option's values, with None for leaving it out, and the options that stay as they are."""
    return option, values, {name.replace("_", "-"): text for name, text in others.items()}


def given(common, *cases):
    return [(option, values, common | others) for option, values, others in cases]


def roster(chips):
    return written(read_roster(Options(RACE_OPTIONS, {"chips": chips}))[0].roster)


def without(option, cases):
    return [case for case in cases if case[0] != option]


# These leave the game's best play as it is, so they are quick in every view.
STAKES = [
    varied("game", "JoB", "8/5 JoB"),
    varied("coin", None, "1", "€1", game="JoB"),
    varied("plays", None, "3", game="JoB", coin="1"),
    varied("feature", None, "super-times-pay", game="JoB", coin="1"),
    varied("multipliers", None, "2=50%,3=50%", "2=40%,3=60%", **SUPER_TIMES_PAY),
    varied("cashback", None, "0.5", "1", game="JoB"),
    varied("name", None, "By the bar", game="JoB"),
]
RULES = [
    varied("target", "flush", "flush+", "straight"),
    varied("pays", None, "royal=900", "royal=901", game="JoB"),
    varied("pays", "flush=6,straight=4", "flush=6,straight=5"),
    varied("pay-column", "1", "2", pays=TWO_COLUMNS, pays_for="1"),
    varied("pays-for", "1", "5", pays=FIVE_COINS),
    varied("wild", None, "joker", game="JoB"),
]
CARRIED = [
    varied("showing", None, "3", "14", **ULTIMATE_X),
    varied("multipliers", None, "flush=5", **ULTIMATE_X),
]

HAND = {"hand": "As 4s 8s 3s Jc"}
ROOM = "Table 1\nAnn 3\nBo 2\nTable 2\nCy 4\nDi 4"
LARGE_ROOM = "\n".join(f"Table {t}\n" + "\n".join(f"P{c} 3" for c in "abcdefghi") for t in "1234")
JACKS = {"game": "JoB"}

QUICK = {
    "race": given(
        {"chips": "2 3 1 0 2"},
        varied("chips", "2 3", "3 2", "7 3", "Ann 2\nBo 3", ROOM, LARGE_ROOM),
        varied("stacks", "0", "1", chips="15 10 20"),
        varied("together", None, "1", chips=ROOM),
        varied("together", None, "1", chips=LARGE_ROOM),
        varied("split", None, "1", chips="Ann 3\nBo 2\nCy 4\nDi 4"),
        varied("columns", "name,chips,skip", "name,skip,chips", chips="Ann,1,4\nBo,3,2"),
        varied("keep", None, "Total", chips="Ann 3\nBo 1\nTotal 4"),
        varied("skip", None, "Bo", chips="Ann 3\nBo 1\nCy 4"),
        varied("roster", roster("Ann 3\nBo 2"), roster("Ann 3\nBo 4"), chips=None),
        varied("from", None, "1"),
        varied("to", None, "20"),
        varied("rounding", None, "half-down", "up", "down", "roberts"),
        varied("rescue", None, "pool", last="3"),
        varied("last", None, "1", "3"),
        varied("last", None, "1", chips=LARGE_ROOM),
        varied("cards", None, "As Ks Qs", "2s Ks Qs", chips="1 2"),
        varied("deal", None, "a", "b"),
        varied("count-off", None, "1", "4"),
        varied("count-off", None, "1", "4", chips=LARGE_ROOM),
        varied("explain", None, "1"),
        varied("seat", None, "2"),
    ),
    "draw": given(
        HAND,
        *STAKES,
        *RULES,
        varied("hand", "As 4s 8s 3s Jc", "As 4s 8s 3h Jc"),
        varied("ranking", "2-7", "A-5", hand="7432K", target="8-low"),
        varied("target", "7-low", "8-low", hand="7432K", ranking="2-7"),
        varied("wild", None, "joker", hand="7432K", ranking="A-5", target="8-low"),
        varied("draws", None, "2", hand="7432K", ranking="2-7", target="7-low", max_discards="1"),
        varied("dead", None, "2s", "2h"),
        varied("max-discards", None, "3", "0"),
        varied("four-with-ace", None, "1", max_discards="3"),
        varied("hold", None, "As"),
        varied("explain", None, "1"),
    ),
    "showdown": given(
        {**HAND, "against": "Kd Qd 9d 2d", "max-discards": "1"},
        varied("hand", "As 4s 8s 3s Jc", "As 4s 8s 3s"),
        varied("against", "Kd Qd 9d 2d", "Kd Qd 9d 2d 2h", "Kd Qd 9d 2d; 7c 7h 6c 6h"),
        varied("hold", None, "As 4s 8s Jc", "As 4s 3s Jc"),
        varied("ranking", None, "2-7", "A-5"),
        varied("wild", None, "deuces", "joker", "bug"),
        varied("dead", None, "2s"),
        varied("max-discards", "1", "2", hand="As Ah Ac 3s Jc"),
        varied("pot", None, "40", "$40", "400", call="10"),
        varied("call", None, "10", "1", pot="40"),
        varied("explain", None, "1"),
    ),
    "game": STAKES,
    "practice": given(
        {"seed": "a", "hands": "2"},
        *without("multipliers", STAKES),  # only Ultimate X's bear on a hold
        *RULES,
        varied("seed", "a", "b", **JACKS),
        varied("hands", "2", "3", **JACKS),
        varied("deals", "As Ks Qs Js 2h", "As Ks Qs 3s 2h", seed=None, hands=None, **JACKS),
        varied("judge", None, "chart", **JACKS),
        varied("correct", None, "before", **JACKS),
    ),
    "bankroll": given(
        {**JACKS, "coin": "1", "hands": "20"},
        varied("bankroll", None, "20", "30"),
        varied("hands", "20", "21"),
        varied("hours", "1", "2", hands=None, pace="10"),
        varied("coin-in", "50", "100", hands=None),
        varied("free-play", None, "10"),
        varied("risk", None, "50"),
        varied("pace", None, "10"),
        varied("hand-pay", None, "100"),
        varied("cashback", None, "1"),
    ),
    "compare": given(
        {"games": "JoB; 8/5 JoB"},
        varied("games", "JoB", "JoB | cashback=1", "JoB | plays=3", "JoB | coin=1; JoB"),
        varied("games", "JoB | name=Bar", "8/5 JoB | name=Bar"),
        varied("coin", None, "1"),
        varied("cashback", None, "0.5"),
        varied("pace", None, "100"),
    ),
}

# Each of these plays a whole game, or makes a chart.
SLOW = {
    "draw": given(HAND, *CARRIED),
    "game": [*RULES, *CARRIED],
    "chart": [
        *given({"lines": "pocket"}, *STAKES, *RULES, *CARRIED),
        varied("lines", "pocket", "full", "expert", **JACKS),
        varied("chart-of", None, "8/5 JoB", **JACKS),
        varied("chart", None, "EDITED", **JACKS),
        varied("pace", None, "100", **JACKS),
        varied("hand", None, "As Ks Qs Js 2h", **JACKS),
    ],
    "practice": given(
        {"seed": "a", "hands": "2"},
        *CARRIED,
        varied("drill", None, "hard", **JACKS),
        varied("line", None, "5", "6", **JACKS),
        varied("lines", "pocket", "full", line="9", **JACKS),
        varied("chart-of", None, "DDB", line="9", **JACKS),
        varied("chart", None, "EDITED", line="9", **JACKS),
    ),
    "bankroll": given({"hands": "20"}, *STAKES, *without("target", RULES), *CARRIED),
}

# These change neither the headline nor the table. Any other must, or its case would prove nothing.
NO_EFFECT = {
    "race": {"explain", "seat", "split"},  # without `split`, a text that needs it has no answer
    "draw": {"cashback", "name", "hold", "explain"},
    "showdown": {"explain"},
    "game": {"coin", "cashback", "name", "showing"},
    "chart": {"coin", "plays", "cashback", "name", "showing", "pace", "hand"},
    "practice": {"coin", "plays", "feature", "cashback", "name", "judge", "correct"},
    "bankroll": {"pace", "name", "showing"},
}

# It is declared only so that it can be refused in words.
REFUSED = {("bankroll", "target")}


def answer_to(view, options):
    """The first answer that will not change."""
    if options.get("chart") == "EDITED":
        options |= {"chart": answer_to("chart", {"game": "8/5 JoB", "lines": "pocket"})["written"]}
    for reply in replies(view, {name: text for name, text in options.items() if text is not None}):
        assert "error" not in reply, (options, reply["error"])
        if "answer" in reply and not reply["answer"].get("is_partial"):
            return reply["answer"]
    raise AssertionError(options)


def figures(answer):
    return plain(answer["headline"]), [list(map(plain, row)) for row in answer["table"]["rows"]]


def cases(by_view, *marks):
    return [
        pytest.param(view, *case, id=f"{view}-{case[0]}", marks=marks)
        for view, own in by_view.items()
        for case in own
    ]


@pytest.mark.parametrize(
    ("view", "option", "values", "others"), [*cases(QUICK), *cases(SLOW, pytest.mark.slow)]
)
def test_one_statement_has_one_answer(view, option, values, others):
    seen = {}
    for value in values:
        answer = answer_to(view, others | {option: value})
        assert seen.setdefault(answer["statement"], figures(answer)) == figures(answer)
    has_changed = len(set(map(str, seen.values()))) > 1
    assert has_changed == (option not in NO_EFFECT.get(view, ()))


@pytest.mark.parametrize("view", NAMES)
def test_every_option_is_varied(view):
    tried = {option for by_view in (QUICK, SLOW) for option, _, _ in by_view.get(view, ())}
    declared = {option.name for option in view_named(view).options}
    assert tried == {name for name in declared if (view, name) not in REFUSED}


@pytest.mark.parametrize(
    ("view", "options", "expected"),
    [
        (
            "draw",
            {**HAND, **JACKS, "pays": "royal=940", "dead": "2s", "max-discards": "3"},
            "Dealt A♠ 4♠ 8♠ 3♠ J♣, playing 9/6 Jacks or Better (edited) with a table paying, per "
            "coin, 940 for a royal flush. Out of the deck: 2♠, which leaves 46 cards. "
            "The house allows at most 3 discards.",
        ),
        (
            "draw",
            {**HAND, **SUPER_TIMES_PAY, "plays": "3", "multipliers": "2=40%,3=60%"},
            "Dealt A♠ 4♠ 8♠ 3♠ J♣, playing 3-play 9/6 Jacks or Better with Super Times Pay, "
            "$1 coins and a multiplier on 1 deal in 15 (2× 40%, 3× 60%).",
        ),
        (
            "race",
            {"chips": "Ann 135\nBo 15", "stacks": "1", "cards": "As Ks 2h 3h 4h", "rounding": "up"},
            "Chip race from 5s to 25s. Stacks: Ann has 135; Bo has 15. On their last chips: Bo. "
            "Dealt: A♠ K♠ to Ann; 2♥ 3♥ 4♥ to Bo. The total rounds up. "
            "A player on their last chips gets a chip from the house on losing.",
        ),
        (
            "race",
            {"chips": LARGE_ROOM, "count-off": "2", "rounding": "down"},
            "Chip race from 5s to 25s. The chip counts of 36 seats at 4 tables leave 108 odd "
            "chips. Counted off from chip 2 at 4 tables. Each table’s total rounds down.",
        ),
        (
            "game",
            {**JACKS, "cashback": "0.5"},
            "Perfect play on every deal, for 9/6 Jacks or Better. "
            "Cashback of 0.5% comes on top of the return.",
        ),
        (
            "bankroll",
            {**JACKS, "coin": "1", "hands": "20", "cashback": "1", "bankroll": "30"},
            "20 hands of 9/6 Jacks or Better with 1% cashback, at $5 a hand and 600 hands an "
            "hour. You start with $30. The risk allowed is 5%.",
        ),
        (
            "compare",
            {"games": "JoB; JoB | cashback=0.5 | name=Bar"},
            "2 machines, with perfect play, at 600 deals an hour and $0.25 coins: Bar, which is "
            "9/6 Jacks or Better with 0.5% cashback; 9/6 Jacks or Better.",
        ),
    ],
)
def test_a_statement_gives_the_figures_that_were_asked(view, options, expected):
    assert answer_to(view, options)["statement"] == expected
