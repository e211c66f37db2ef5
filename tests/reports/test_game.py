"""The whole game's report, against published counts of combinations."""

import json
from fractions import Fraction

import pytest

from fairdraw import break_even_meter, game_odds
from fairdraw.entry import replies
from fairdraw.payloads import plain
from tests.examples import cases
from tests.reports import by_hand
from tests.reports.asking import answers, column, first_answer, marked, notes, rows, stream
from tests.reports.by_hand import percent, rounded

GAMES = {game["id"]: game for game in cases("games")}

# Pays for Jacks or Better, below the royal, that return exactly 100% with a royal of 976.0003.
NEAR_EVEN = "50.0019-25.0009-8.9988-6.0002-4.0002-2.9997-1.9994-1.0005"


class Published:
    def __init__(self, name):
        game = GAMES[name]
        self.name, self.total = game["name"], game["total"]
        self.counts = game["published_combinations"]
        self.pays = game["pays"] | {"nothing": 0}
        self.chances = {line: Fraction(count, self.total) for line, count in self.counts.items()}
        self.parts = {line: self.pays[line] * chance for line, chance in self.chances.items()}
        self.worth = sum(self.parts.values())
        self.hits = 1 - self.chances["nothing"]
        self.variance = sum(
            chance * (self.pays[line] - self.worth) ** 2 for line, chance in self.chances.items()
        )


def later_notes(options):
    return [note["text"] for note in answers("game", options)[-1]["later"]]


@pytest.mark.parametrize(
    ("name", "who", "sign"),
    [
        ("jacks-9-6", "the house keeps", ""),
        ("double-bonus-10-7", "a perfect player gains", "−"),
        ("deuces-not-so-ugly", "the house keeps", ""),
    ],
)
def test_a_published_game(name, who, sign):
    game, report = Published(name), first_answer("game", {"game": name})
    returns, edge = percent(game.worth, 4), abs(1 - game.worth)

    assert plain(report["question"]) == "The whole game"
    assert plain(report["headline"]) == f"{game.name} returns {returns} with perfect play."
    assert marked(report["headline"], "figure") == [returns]
    assert notes(report) == [
        f"In the long run, {who} {rounded(100 * edge, 2)} of every 100 coins bet."
    ]
    assert report["exact"] == str(game.worth)
    assert dict(report["facts"]) == {
        "House edge": sign + percent(edge, 4),
        "Hit frequency": percent(game.hits),
        "Variance": rounded(game.variance, 4),
        "Standard deviation": rounded(by_hand.decimal(game.variance).sqrt(), 4),
    }
    assert rows(report["table"]) == [
        {
            "Line": by_hand.label(line),
            "Pays per coin": str(game.pays[line]),
            "Chance": percent(chance),
            "1 in N": by_hand.one_in(chance),
            "Return": percent(game.parts[line], 4),
            "Share of return": percent(game.parts[line] / game.worth),
            "Combinations": f"{game.counts[line]:,}",
        }
        for line, chance in game.chances.items()
    ]
    longest = max(game.parts.values())
    assert report["bars"] == [
        {"label": by_hand.label(line), "value": percent(part), "size": by_hand.size(part / longest)}
        for line, part in game.parts.items()
        if line != "nothing"
    ]


@pytest.mark.parametrize("name", ["jacks-9-6", "double-bonus-10-7"])
def test_the_exact_answer(name, exact):
    game = Published(name)
    assert exact("game", {"game": name}) == {
        "name": GAMES[name]["name"],
        "warnings": [],
        "return": str(game.worth),
        "house_edge": str(1 - game.worth),
        "variance": str(game.variance),
        "hit_frequency": str(game.hits),
        "combinations": game.total,
        "lines": [
            {
                "line": line,
                "pay": str(game.pays[line]),
                "combinations": game.counts[line],
                "chance": str(chance),
            }
            for line, chance in game.chances.items()
        ],
    }


@pytest.mark.parametrize(
    ("royal", "side", "returns", "edge", "meaning"),
    [
        ("976.0002", -1, ">99.9999%", "<0.0001%", "the house keeps <0.01 of every 100 coins bet"),
        ("976.0003", 0, "100%", "0%", "neither the player nor the house gains"),
        ("976.0004", 1, "<100.0001%", "−<0.0001%", "a perfect player gains <0.01 of every 100"),
    ],
)
def test_only_an_even_game_reads_as_even(royal, side, returns, edge, meaning):
    options = {"game": "jacks-9-6", "pays": f"{royal}-{NEAR_EVEN}"}
    lines = game_odds(**options).lines
    won = sum(line.combinations * (line.pay - 1) for line in lines)
    assert (won > 0) - (won < 0) == side

    report = first_answer("game", options)
    assert marked(report["headline"], "figure") == [returns]
    assert dict(report["facts"])["House edge"] == edge
    assert notes(report)[0].startswith(f"In the long run, {meaning}")
    assert column(report["table"], "Pays per coin")[:2] == [royal, "50.0019"]
    assert any("breaks even" in note["text"] for note in report["later"]) == (side < 0)


def test_a_post_has_each_lines_return_and_how_rare_it_is():
    report = first_answer("game", {"game": "JoB"})
    royal = rows(report["table"])[0]
    in_a_post = [royal[label] for label in report["excerpt"]["columns"]]
    assert in_a_post == ["Royal flush", "800", "1 in 40,391", "1.9807%"]


def test_a_target():
    flush, straight, _ = (line.chance for line in game_odds(target="straight,flush").lines)
    chance = flush + straight
    variance = chance * (1 - chance)
    [report] = answers("game", {"target": "straight,flush"})

    assert plain(report["question"]) == "Every deal, played for a straight or a flush"
    assert plain(report["headline"]) == (
        "From a fresh deal, the best draw makes a straight or a flush "
        f"{percent(chance)} of the time."
    )
    assert marked(report["headline"], "figure") == [percent(chance)]
    assert notes(report) == [
        f"That is {by_hand.one_in(chance)} deals, with the best hold every time."
    ]
    assert dict(report["facts"]) == {
        "Return, at 1 for 1": percent(chance, 4),
        "Hit frequency": percent(chance),
        "Variance": rounded(variance, 4),
        "Standard deviation": rounded(by_hand.decimal(variance).sqrt(), 4),
    }
    assert report["later"] == []


def test_a_table_that_pays_nothing():
    report = first_answer("game", {"pays": "royal=0"})
    assert plain(report["headline"]) == "This pay table returns 0% with perfect play."
    assert "the house keeps 100.00 of every 100" in notes(report)[0]
    assert dict(report["facts"])["Hit frequency"] == "0%"
    assert report["bars"] == []
    # Every hold ties, so every deal stands pat, and 4 of the 2,598,960 are royals.
    assert column(report["table"], "Chance") == ["<0.01%", ">99.99%"]
    assert column(report["table"], "1 in N") == ["1 in 649,740", "1 in <1.01"]
    assert column(report["table"], "Share of return") == ["–", "–"]


@pytest.mark.parametrize(
    ("preset", "flush", "edited", "way"),
    [("jacks-9-6", 5, "jacks-9-5", "less"), ("jacks-9-5", 6, "jacks-9-6", "more")],
)
def test_an_edit_is_compared_with_its_preset(preset, flush, edited, way):
    before, after = Published(preset), Published(edited)
    change = by_hand.amount(100 * abs(after.worth - before.worth), 4)
    assert later_notes({"game": preset, "pays": f"flush={flush}"})[0] == (
        f"These pays return {change} points {way} than {before.name}, "
        f"which returns {percent(before.worth, 4)}."
    )


def test_an_edit_that_changes_nothing():
    options = {"game": "double-bonus-10-7", "pays": "four-K=50"}
    assert later_notes(options) == [
        "These pays return the same as 10/7 Double Bonus, which returns 100.1725%."
    ]


def test_the_royal_that_breaks_even(exact):
    short, enough = (game_odds("jacks-9-6", pays=f"royal={pay}") for pay in ("975.99", "976"))
    assert short.expected_return < 1 < enough.expected_return
    assert later_notes({"game": "jacks-9-6"}) == [
        "It breaks even once a royal flush pays 976 per coin, or 4,880 for five coins."
    ]
    assert exact("game", {"game": "jacks-9-6"}, "--break-even")["break_even_royal"] == "976"


@pytest.mark.parametrize("options", [{"game": "double-bonus-10-7"}, {"target": "flush"}])
def test_no_royal_is_sought_for_a_winning_game_or_a_target(options, exact):
    assert later_notes(options) == []
    assert exact("game", options, "--break-even")["break_even_royal"] is None


def test_the_answer_comes_before_its_slow_notes():
    first, second, last = answers("game", {"game": "jacks-9-6", "pays": "royal=975"})
    assert first["later"] == [
        {"text": "Comparing with the preset…", "pending": True},
        {"text": "Finding the royal that breaks even…", "pending": True},
    ]
    assert second["later"] == [last["later"][0], first["later"][1]]
    assert [note["pending"] for note in last["later"]] == [False, False]
    assert first | {"later": []} == last | {"later": []}


def test_progress_is_told_and_a_table_is_played_once():
    options = {"game": "double-bonus-10-7", "pays": "royal=801.25"}
    stream("game", {"game": "double-bonus-10-7"})
    shares = [reply["progress"] for reply in stream("game", options) if "progress" in reply]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert not any("progress" in reply for reply in stream("game", options))


@pytest.mark.parametrize(
    ("game", "side"), [("jacks-8-5", "short of"), ("deuces-full-pay", "above")]
)
def test_the_meter_in_money(game, side, printed):
    options = {"game": game, "coin": "25¢"}
    meter = Fraction(
        json.loads(printed("game", options, "--break-even", "--json"))["break_even_meter"]
    )
    assert meter == break_even_meter(game, coin=0.25)
    *_, last = (reply["answer"] for reply in replies("game", options) if "answer" in reply)
    assert last["later"][-1]["text"] == (
        f"At $1.25 a hand, it breaks even with ${float(meter):,.2f} on the royal’s meter. "
        f"The royal is ${abs(float(meter) - 1000):,.2f} {side} that now."
    )


def test_breaking_even_says_that_it_leaves_out_cashback():
    [note] = answers("game", {"game": "jacks-9-6", "cashback": "0.5"})[-1]["later"]
    assert note["text"].startswith("Cashback aside, it breaks even once a royal flush pays 976")
