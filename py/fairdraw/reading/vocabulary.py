"""The names that a goal may use, for --help."""

from fairdraw.poker.lines import LINES
from fairdraw.poker.presets import GAMES

GOAL_VOCABULARY = {
    "lines": [
        *LINES,
        "aces-or-better",
        "four-234",
        "four-A-with-234",
        "five-A",
        "five-with-one-wild",
        "four-deuces-with-A",
        "…",
    ],
    "games": list(GAMES),
}
