"""The draw's options."""

from fairdraw.reading.options import EXPLAIN, GOAL, Option

OPTIONS = (
    Option("hand", "CARDS", "five cards"),
    *GOAL,
    Option("dead", "CARDS", "cards known to be out of the deck", max_length=2000),
    Option("max-discards", "N", "the house limit on the draw", "5"),
    Option("four-with-ace", "", "despite that limit, four may be drawn to an ace"),
    Option("hold", "CARDS", "a hold to compare with the best, or none"),
    EXPLAIN,
)
