"""The race's options."""

from fairdraw.reading.options import EXPLAIN, Option

OPTIONS = (
    Option(
        "chips",
        "TEXT",
        "small chips at each seat, with or without names and tables",
        max_length=100_000,
    ),
    Option("from", "N", "the denomination that leaves play", "5"),
    Option("to", "N", "the denomination that replaces it", "25"),
    Option("stacks", "", "the numbers are whole stack values"),
    Option("together", "", "race everyone as one table, whatever the text says"),
    Option("columns", "ROLES", "what each column holds: name, chips, table, seat or skip"),
    Option("keep", "NAMES", "rows that are seats, whatever they look like", max_length=5000),
    Option("skip", "ROWS", "rows that are not seats, by name or in full", max_length=5000),
    Option(
        "rounding",
        "RULE",
        "how the table's total becomes whole chips",
        "half-up",
        ("half-up", "half-down", "up", "down", "roberts"),
    ),
    Option(
        "last", "SEATS", "seats, from 1, whose odd chips are all that they have", max_length=5000
    ),
    Option(
        "rescue",
        "RULE",
        "how those seats are kept in (extra is the TDA's rule, pool Robert's)",
        "extra",
        ("extra", "pool"),
    ),
    Option(
        "cards", "CARDS", "the cards as dealt, in seat order and table by table", max_length=20_000
    ),
    Option("deal", "SEED", "shuffle and deal; a seed always gives the same deal"),
    Option("count-off", "START", "settle it by a count-off that starts at this chip"),
    EXPLAIN,
    Option("seat", "N", "the seat whose working to show, from 1"),
)
