# Written from the options' declarations by `python3 build.py types`. Do not edit.
from collections.abc import Iterable
from fractions import Fraction
from os import PathLike

from fairdraw.reading.values import Labelled, Names, Number
from fairdraw.questions.chart.api import ChartException as ChartException
from fairdraw.questions.chart.api import ChartLine as ChartLine
from fairdraw.questions.chart.api import ChartPlay as ChartPlay
from fairdraw.questions.chart.api import ChartRule as ChartRule
from fairdraw.questions.race.api import ChipRace as ChipRace
from fairdraw.errors import Choice as Choice
from fairdraw.questions.compare.api import Comparison as Comparison
from fairdraw.odds import DrawOdds as DrawOdds
from fairdraw.odds import GameOdds as GameOdds
from fairdraw.odds import Hold as Hold
from fairdraw.questions.showdown.odds import HoldEquity as HoldEquity
from fairdraw.errors import InputError as InputError
from fairdraw.odds import LineOdds as LineOdds
from fairdraw.questions.compare.api import MachineOdds as Machine
from fairdraw.questions.race.odds import Method as Method
from fairdraw.questions.showdown.odds import PlayerOdds as PlayerOdds
from fairdraw.questions.draw.api import PokerWish as PokerWish
from fairdraw.questions.practice.api import PracticeDeal as PracticeDeal
from fairdraw.questions.practice.api import PracticeRound as PracticeRound
from fairdraw.questions.game.api import Preset as Preset
from fairdraw.questions.race.room_odds import RaceOdds as RaceOdds
from fairdraw.questions.race.odds import SeatOdds as SeatOdds
from fairdraw.questions.showdown.odds import ShowdownOdds as ShowdownOdds
from fairdraw.questions.chart.api import StrategyChart as StrategyChart
from fairdraw.questions.race.odds import TableOdds as TableOdds
from fairdraw.questions.bankroll.api import TripOdds as TripOdds
from fairdraw.questions.game.api import presets as presets

__version__: str
__all__ = ['ChartException', 'ChartLine', 'ChartPlay', 'ChartRule', 'ChipRace', 'Choice', 'Comparison', 'DrawOdds', 'GameOdds', 'Hold', 'HoldEquity', 'InputError', 'LineOdds', 'Machine', 'Method', 'PlayerOdds', 'PokerWish', 'PracticeDeal', 'PracticeRound', 'Preset', 'RaceOdds', 'SeatOdds', 'ShowdownOdds', 'StrategyChart', 'TableOdds', 'TripOdds', 'break_even_meter', 'break_even_royal', 'compare_games', 'draw_odds', 'game_odds', 'practice_round', 'presets', 'race_odds', 'showdown_odds', 'strategy_chart', 'trip_odds']

def break_even_meter(
    game: str | None = ...,
    *,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
) -> Fraction:
    """Return the least money on the royal's meter for a return of 100%; 0 if any royal will do."""

def break_even_royal(
    game: str | None = ...,
    *,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
) -> Fraction | None:
    """Return the least royal pay per coin, in hundredths, for 100%; None if the table has that."""

def compare_games(
    games: Names,
    *,
    coin: Number | None = ...,
    cashback: Number | None = ...,
    pace: Number | None = ...,
) -> Comparison:
    """Return some machines side by side, the best first."""

def draw_odds(
    hand: Names,
    *,
    target: Names | None = ...,
    game: str | None = ...,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
    ranking: str | None = ...,
    draws: Number | None = ...,
    dead: Names | None = ...,
    max_discards: Number | None = ...,
    four_with_ace: bool | None = ...,
) -> DrawOdds:
    """Return every allowed hold, best first, for a game or a target (a straight or a flush)."""

def game_odds(
    game: str | None = ...,
    *,
    target: Names | None = ...,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
    break_even: bool | None = ...,
) -> GameOdds:
    """Return what a pay table or target is worth when every deal is played perfectly."""

def practice_round(
    game: str | None = ...,
    *,
    target: Names | None = ...,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
    seed: str | int | None = ...,
    hands: Number | None = ...,
    deals: Names | None = ...,
    drill: str | None = ...,
    line: Number | None = ...,
    lines: Number | None = ...,
    chart_of: str | None = ...,
    chart: str | None = ...,
) -> PracticeRound:
    """Return some deals, each with its best holds."""

def race_odds(
    chips: str | Iterable[Number] | Labelled | None = ...,
    *,
    roster: str | None = ...,
    stacks: bool | None = ...,
    together: bool | None = ...,
    split: bool | None = ...,
    columns: str | Iterable[Number] | None = ...,
    keep: str | Iterable[Number] | None = ...,
    skip: str | Iterable[Number] | None = ...,
    from_: Number | None = ...,
    to: Number | None = ...,
    rounding: str | None = ...,
    rescue: str | None = ...,
    last: str | Iterable[Number] | None = ...,
    cards: str | Iterable[Number] | None = ...,
    deal: str | int | None = ...,
    count_off: Number | None = ...,
) -> RaceOdds:
    """Return each seat's chance of a new chip and, if the race is run, the winners."""

def showdown_odds(
    hand: Names,
    *,
    against: Names | None = ...,
    hold: str | None = ...,
    ranking: str | None = ...,
    wild: str | None = ...,
    dead: Names | None = ...,
    max_discards: Number | None = ...,
    pot: Number | None = ...,
    call: Number | None = ...,
) -> ShowdownOdds:
    """Return each player's win, tie and equity after one draw, and your holds, best first."""

def strategy_chart(
    game: str | None = ...,
    *,
    target: Names | None = ...,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
    lines: Number | None = ...,
    chart_of: str | None = ...,
    chart: str | None = ...,
    file: str | PathLike[str] | None = ...,
    hand: str | None = ...,
) -> StrategyChart:
    """Return a chart for a pay table or target, with its exact return and its exceptions."""

def trip_odds(
    game: str | None = ...,
    *,
    pays: str | Labelled | Iterable[Number] | None = ...,
    pay_column: Number | None = ...,
    pays_for: Number | None = ...,
    coin: Number | None = ...,
    wild: str | None = ...,
    plays: Number | None = ...,
    feature: str | None = ...,
    multipliers: str | Labelled | None = ...,
    showing: Number | Iterable[Number] | None = ...,
    cashback: Number | None = ...,
    name: str | None = ...,
    bankroll: Number | None = ...,
    hands: Number | None = ...,
    hours: Number | None = ...,
    coin_in: Number | None = ...,
    free_play: Number | None = ...,
    risk: Number | None = ...,
    pace: Number | None = ...,
    hand_pay: Number | None = ...,
) -> TripOdds:
    """Return what a trip costs and risks with perfect play. `cashback` and `risk` are per cent."""
