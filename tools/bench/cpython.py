"""The solvers under CPython, through the public functions, so reading the input is counted too."""

import subprocess
import sys
from functools import partial
from itertools import count
from random import Random
from urllib.parse import parse_qsl

from fairdraw import draw_odds, game_odds, race_odds, strategy_chart
from fairdraw.entry import replies
from fairdraw.poker.cards import CODES, JOKER
from fairdraw.questions.race.chances import chances_of_placing
from tools.bench.figures import Case, compare, seconds, show_size, show_time
from tools.bench.yardsticks import brute_force_hand, walk_over_winners

WILD_GAMES = (
    "deuces-full-pay",
    "joker-kings-full-pay",
    "bonus-deuces-25-20-9-4-4-3",
    "double-joker-9-5-4",
)
GAMES = ("jacks-9-6", "double-double-bonus-9-6", *WILD_GAMES)

BRUTE_FORCE = Case("one hand by brute force, with phevaluator", lambda: seconds(brute_force_hand))

_STACKS = "from_=25, to=100, stacks=True, deal=1"

_FRESH = """
import os, resource, sys, time
if os.fork():  # this process's peak starts at the benchmark's own, but a fork's starts afresh
    sys.exit(os.wait()[1] != 0)
from fairdraw import *
start = time.perf_counter()
{call}
print(time.perf_counter() - start)
unit = 1 if sys.platform == "darwin" else 1024
print(unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def _first_call(call: str) -> tuple[float, float]:
    """The seconds of a process's first call, tables and all, and its peak bytes."""
    time, peak = subprocess.check_output([sys.executable, "-c", _FRESH.format(call=call)]).split()
    return float(time), float(peak)


def _fresh(label: str, call: str, target: float = 0) -> Case:
    return Case(label, lambda: _first_call(call)[0], target)


def room_of_1000() -> str:
    """As a spreadsheet gives it, nine to a table."""
    random = Random(1)
    rows = (
        f"{n // 9 + 1},{n % 9 + 1},Player {n + 1},{25 * random.randrange(1, 2000)}"
        for n in range(1000)
    )
    return "\n".join(("Table,Seat,Player,Chips", *rows))


def race() -> None:
    ten, hundred = [1, 2, 3, 4, 4, 3, 2, 4, 3, 4], [1, 2, 3, 4] * 25
    if walk_over_winners(ten, 6) != [seat.chance for seat in race_odds(ten).seats]:
        sys.exit("The walk and the solver disagree.")
    widest = "race_odds([*range(1, 21)] * 4 + [8] * 20, from_=1, to=21, rounding='roberts')"
    walk = partial(walk_over_winners, ten, 6)
    cases = [
        Case(
            "10 seats: the chances", lambda: seconds(lambda: chances_of_placing(ten, 6), 9), 1 / 50
        ),
        Case("10 seats: with reading and comparisons", lambda: seconds(lambda: race_odds(ten), 9)),
        Case(
            "100 seats: with reading and comparisons",
            lambda: seconds(lambda: race_odds(hundred)),
            3,
        ),
        _fresh("1,000 seats at 112 tables", f"race_odds({room_of_1000()!r}, {_STACKS})", 10),
        _fresh("100 seats and 1,000 odd chips", widest),
    ]
    compare(
        "The chip race", Case("a walk over ten seats' winners", lambda: seconds(walk)), cases, 11
    )
    show_size("peak memory at the limits", _first_call(widest)[1], 200e6)


def draw() -> None:
    goals = {game or "straight or flush": game for game in (None, *GAMES)}
    first = [
        _fresh(
            f"first: {name}{', dead cards' * bool(dead)}",
            f"draw_odds('As 4s 8s 3s Jc', game={game!r}, dead={dead!r})",
            1 / 100,
        )
        for name, game in goals.items()
        for dead in ("", "Kh 9h 7d 5c 6c Qc")
    ]
    later = [Case(f"later: {n}", partial(_later_hand, game), 1 / 5000) for n, game in goals.items()]
    compare("All 32 holds of one hand, with their counts", BRUTE_FORCE, first + later, 7)


def _later_hand(game: str | None) -> float:
    random = Random(1)
    hands = [" ".join(random.sample(CODES[:JOKER], 5)) for _ in range(301)]
    return seconds(lambda: draw_odds(hands.pop(), game=game), len(hands))


# No preset has these pays. The joker games have the most close choices, and so take longest.
CHARTS = {
    "9/6 Double Double Bonus": "game=DDB&pays=royal=940",
    "Bonus Deuces": "game=BDW&pays=royal=940",
    "Joker Poker": "game=Joker&pays=royal=940",
    "Double Joker": "game=DJ&pays=royal=940",
    "Joker Two Pair": "game=JW2&pays=royal=940",
    "straight or flush": "target=straight,flush",
}


def chart() -> None:
    calls = {name: f"strategy_chart(**{dict(parse_qsl(q))})" for name, q in CHARTS.items()}
    cases = [_fresh(name, call, 1) for name, call in calls.items()]
    compare("A full chart and its exceptions, from a fresh process", BRUTE_FORCE, cases, 3)
    show_size("peak memory", max(_first_call(call)[1] for call in calls.values()), 300e6)

    lines = (strategy_chart("DDB").chart or "").split("/")
    edits = ("/".join(lines[:at] + lines[at + 1 :]) for at in range(1, len(lines) - 1))
    royals = count(801)

    def price_an_edit() -> None:
        stream = replies("chart", {"game": "DDB", "chart": next(edits)})
        next(reply for reply in stream if "answer" in reply)

    game = Case(
        "a whole game", lambda: seconds(lambda: game_odds("DDB", pays={"royal": next(royals)}))
    )
    compare("An edited chart", game, [Case("to its price", lambda: seconds(price_an_edit), 1)], 9)


def bankroll() -> None:
    tables = count(801)

    def trip(hands: int, royal: float = 0) -> float:
        options = {"game": "DDB", "pays": f"royal={next(tables) + royal}"}
        next(reply for reply in replies("game", options) if "answer" in reply)
        options |= {"hands": str(hands), "bankroll": "5000"}
        return seconds(lambda: list(replies("bankroll", options)))

    cases = [
        Case("10,000 hands", partial(trip, 10_000), 1 / 5),
        Case("10,000 hands, with a fractional royal", partial(trip, 10_000, 0.37), 1 / 5),
        Case("100,000 hands", partial(trip, 100_000), 3),
    ]
    compare("A trip with its plots, beyond its whole game", BRUTE_FORCE, cases, 5)
    call = "trip_odds('DDB', pays='royal=937.37', hands=100_000, bankroll=5000)"
    show_size("peak memory", _first_call(call)[1], 300e6)


def multi_play() -> None:
    def trip(game: str, plays: int, feature: str | None = None) -> str:
        return f"trip_odds({game!r}, pays='royal=940', {plays=}, {feature=}, bankroll=5000)"

    calls = {
        "ten plays of Double Double Bonus": (trip("DDB", 10), 0.6),
        "ten plays of Deuces": (trip("NSUD", 10), 0.6),
        "ten plays with Hot Roll": (trip("DDB", 10, "hot-roll"), 0.6),
        "a hundred plays of Double Double Bonus": (trip("DDB", 100), 2),
        "a hundred plays of Deuces": (trip("NSUD", 100), 2),
        "a hundred plays with Super Times Pay": (trip("DDB", 100, "super-times-pay"), 2),
    }
    cases = [_fresh(label, call, target) for label, (call, target) in calls.items()]
    compare("2,000 deals of multi-play, from a fresh process", BRUTE_FORCE, cases, 3)
    show_size("peak memory", max(_first_call(call)[1] for call, _ in calls.values()), 300e6)


def ultimate_x() -> None:
    games = {g: f"game_odds('{g} Ultimate X ten play', pays='royal=940')" for g in ("DDB", "NSUD")}
    cases = [_fresh(f"{game}: the single strategy", call, 0.3) for game, call in games.items()]
    cases += [_fresh(f"{g}: best play", f"{call}.best_return", 2) for g, call in games.items()]
    compare("Ten-play Ultimate X, from a fresh process", BRUTE_FORCE, cases, 3)
    show_size("peak memory", _first_call(f"{games['NSUD']}.best_return")[1], 300e6)


def expert_rules() -> None:
    def rules(game: str) -> float:
        pays = f"royal={next(royals)}"
        strategy_chart(game, pays=pays)
        return seconds(lambda: strategy_chart(game, pays=pays, lines="expert"))

    royals = count(941)
    games = ("DDB", "BDW", "JW2")
    cases = [Case(game, partial(rules, game), 2) for game in games]
    compare("Expert rules with their examples, beyond the full chart", BRUTE_FORCE, cases, 3)


def whole_game() -> None:
    calls = {game: f"game_odds({game!r}).variance" for game in GAMES}
    cases = [_fresh(game, calls[game], 1 / 5 if game in WILD_GAMES else 1 / 10) for game in GAMES]
    compare("The whole game in CPython, from a fresh process", BRUTE_FORCE, cases, 5)
    show_size("peak memory", max(_first_call(call)[1] for call in calls.values()), 150e6)


def at_a_table() -> None:
    """Each hand has five cards of one suit, or nearly, which is the slowest kind."""
    described = [
        *(
            ("As 4s 8s 3s Js", "high", text)
            for text in ("pat", "draws 3 to pair", "draws 1 to flush")
        ),
        *(("9h 7h 5h 3h 2h", "2-7", text) for text in ("pat 9", "draws 1 to 8", "draws 3 to J")),
    ]
    cases = [
        _fresh(
            f"{ranking}, against {against}", f"showdown_odds({hand=}, {ranking=}, {against=})", 0.5
        )
        for hand, ranking, against in described
    ]
    bug = "showdown_odds('As 4s 8s 3s Js', wild='bug', against='draws 1 to flush')"
    cases.append(_fresh("the bug, against draws 1 to flush", bug, 0.5))
    for target in "8JQKA":
        call = f"draw_odds('7h 5h 4h 3h 2h', ranking='2-7', draws=3, {target=})"
        cases.append(_fresh(f"three draws, {target} low", call, 0.5))
    for label, against in (
        ("three", "'Ks Kh; Qs Qh Qd 2c'"),
        ("six", "'2345; 2346; 2356; 2456; 3456'"),
    ):
        options = "'As Ah'" if label == "three" else "'789', ranking='2-7'"
        cases.append(
            _fresh(
                f"{label} players, seven cards to come",
                f"showdown_odds({options}, against={against})",
            )
        )
    compare("At a table, in a new process", BRUTE_FORCE, cases, 3)
    suited = "showdown_odds('As Ks 2s', against='Ah Kh 3h; Ad Qd 4d; Ac Kc 9c 5c')"
    time, peak = _first_call(suited)
    show_time("four flush draws, seven cards to come", time)
    show_size("its peak memory", peak, 300e6)
