"""The race's options."""

from fairdraw.reading.options import Option

OPTIONS = (
    Option("chips", "TEXT", "small chips at each seat, with or without names", max_length=20_000),
    Option("from", "N", "the denomination that leaves play", "5"),
    Option("to", "N", "the denomination that replaces it", "25"),
    Option("stacks", "", "the numbers are whole stack values"),
    Option(
        "rounding",
        "RULE",
        "how the table's total becomes whole chips",
        "half-up",
        ("half-up", "half-down", "up", "down", "roberts"),
    ),
    Option("last", "SEATS", "seats, from 1, whose odd chips are all that they have"),
    Option("rescue", "RULE", "how those seats are kept in", "extra", ("extra", "pool")),
    Option("cards", "CARDS", "the cards as dealt, in seat order", max_length=2000),
    Option("deal", "SEED", "shuffle and deal; a seed always gives the same deal"),
    Option("count-off", "START", "settle it by a count-off that starts at this chip"),
)
