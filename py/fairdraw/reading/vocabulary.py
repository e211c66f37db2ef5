"""The names that a goal may use, for --help."""

from fairdraw.poker.lines import LINES
from fairdraw.reading.games import GAMES

GOAL_VOCABULARY = {"lines": [*LINES, "four-234", "four-A-with-234", "…"], "games": list(GAMES)}
