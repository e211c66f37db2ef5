"""The solvers under CPython, through the public functions, so reading the input is counted too."""

import subprocess
import sys
from random import Random
from statistics import median

from fairdraw import draw_odds, race_odds
from fairdraw.cards import CODES, JOKER
from fairdraw.race.chances import chances_of_placing
from tools.bench.figures import heading, seconds, show_size, show_time
from tools.bench.yardsticks import walk_over_winners

GAMES = ("jacks-9-6", "double-double-bonus-9-6", "deuces-full-pay", "joker-kings-full-pay")
WILD_GAMES = GAMES[2:]

_FRESH = """
import resource, sys, time
from fairdraw import *
start = time.perf_counter()
{call}
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, peak)
"""


def in_fresh_process(call: str, runs: int = 9) -> tuple[float, float]:
    """The median seconds of a process's first call, tables and all, and its peak bytes."""
    command = [sys.executable, "-c", _FRESH.format(call=call)]
    results = [subprocess.check_output(command, text=True).split() for _ in range(runs)]
    return median(float(time) for time, _ in results), max(float(peak) for _, peak in results)


def race() -> None:
    heading("The chip race, against a walk over the subsets of ten seats' winners")
    ten, hundred = [1, 2, 3, 4, 4, 3, 2, 4, 3, 4], [1, 2, 3, 4] * 25
    if walk_over_winners(ten, 6) != [seat.chance for seat in race_odds(ten).seats]:
        sys.exit("The walk and the solver disagree.")
    walk = seconds(lambda: walk_over_winners(ten, 6), 21)
    show_time("the walk", walk)
    show_time(
        "10 seats: the chances", seconds(lambda: chances_of_placing(ten, 6), 201), walk, 1 / 50
    )
    show_time("10 seats: with reading and every comparison", seconds(lambda: race_odds(ten), 201))
    show_time(
        "100 seats: with reading and every comparison",
        seconds(lambda: race_odds(hundred), 21),
        walk,
        3,
    )
    widest = "race_odds([*range(1, 21)] * 4 + [8] * 19 + [7], from_=1, to=21, rounding='roberts')"
    time, peak = in_fresh_process(widest, 3)
    show_time("100 seats, 999 odd chips", time)
    show_size("    peak memory", peak, 200e6)


def draw(yardstick: float) -> None:
    heading("All 32 holds of one hand, with their counts")
    for game in (None, *GAMES):
        for dead in ("", "Kh 9h 7d 5c 6c Qc"):
            time, _ = in_fresh_process(f"draw_odds('As 4s 8s 3s Jc', game={game!r}, dead={dead!r})")
            label = f"first: {game or 'straight or flush'}{', dead cards' * bool(dead)}"
            show_time(label, time, yardstick, 1 / 100)
    for game in (None, *GAMES):
        show_time(f"later: {game or 'straight or flush'}", _later_hand(game), yardstick, 1 / 5000)


def _later_hand(game: str | None) -> float:
    random = Random(1)
    hands = [" ".join(random.sample(CODES[:JOKER], 5)) for _ in range(2001)]
    return seconds(lambda: draw_odds(hands.pop(), game=game), len(hands))


def whole_game(yardstick: float) -> None:
    heading("The whole game in CPython, from a fresh process")
    peaks = []
    for game in GAMES:
        time, peak = in_fresh_process(f"game_odds({game!r}).variance", 5)
        show_time(game, time, yardstick, 1 / 5 if game in WILD_GAMES else 1 / 10)
        peaks.append(peak)
    show_size("peak memory", max(peaks), 150e6)
