"""A folder for each question: how it is read, its report, and the `VIEW` in its `view.py`."""

NAMES = (
    "race",
    "draw",
    "showdown",
    "game",
    "chart",
    "practice",
    "bankroll",
    "compare",
)
