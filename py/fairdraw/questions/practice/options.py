"""Practice's options."""

from fairdraw.reading.options import GOAL, Option
from fairdraw.strategy.choice import CHOICE

MAX_HANDS = 100

OPTIONS = (
    *GOAL,
    Option("seed", "TEXT", "gives the same random deals everywhere; without it, a new one"),
    Option("hands", "N", f"the length of the round, from 1 to {MAX_HANDS}", "20"),
    Option("deals", "HANDS", "the round's own hands, parted by semicolons", max_length=12_000),
    Option("drill", "KIND", "what to deal", "random", ("random", "hard", "line", "mistakes")),
    Option("line", "N", "the chart's line to drill"),
    Option("judge", "BY", "what counts as right", "perfect", ("perfect", "chart")),
    *CHOICE,
)
