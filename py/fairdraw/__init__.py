"""Exact poker odds: the chip race, the draw and the whole video-poker game.

The names in `__all__` are the public interface. Every submodule is private.
"""

from fairdraw.errors import Choice, InputError
from fairdraw.odds import DrawOdds, GameOdds, Hold, LineOdds
from fairdraw.questions.bankroll.api import TripOdds, trip_odds
from fairdraw.questions.chart.api import (
    ChartException,
    ChartLine,
    ChartPlay,
    ChartRule,
    StrategyChart,
    strategy_chart,
)
from fairdraw.questions.compare.api import Comparison, compare_games
from fairdraw.questions.compare.api import MachineOdds as Machine
from fairdraw.questions.draw.api import PokerWish, draw_odds
from fairdraw.questions.game.api import (
    Preset,
    break_even_meter,
    break_even_royal,
    game_odds,
    presets,
)
from fairdraw.questions.practice.api import PracticeDeal, PracticeRound, practice_round
from fairdraw.questions.race.api import ChipRace, race_odds
from fairdraw.questions.race.odds import Method, SeatOdds, TableOdds
from fairdraw.questions.race.room_odds import RaceOdds
from fairdraw.questions.showdown.api import showdown_odds
from fairdraw.questions.showdown.odds import HoldEquity, PlayerOdds, ShowdownOdds

__version__ = "1.2.0"

__all__ = [
    "ChartException",
    "ChartLine",
    "ChartPlay",
    "ChartRule",
    "ChipRace",
    "Choice",
    "Comparison",
    "DrawOdds",
    "GameOdds",
    "Hold",
    "HoldEquity",
    "InputError",
    "LineOdds",
    "Machine",
    "Method",
    "PlayerOdds",
    "PokerWish",
    "PracticeDeal",
    "PracticeRound",
    "Preset",
    "RaceOdds",
    "SeatOdds",
    "ShowdownOdds",
    "StrategyChart",
    "TableOdds",
    "TripOdds",
    "break_even_meter",
    "break_even_royal",
    "compare_games",
    "draw_odds",
    "game_odds",
    "practice_round",
    "presets",
    "race_odds",
    "showdown_odds",
    "strategy_chart",
    "trip_odds",
]
