"""Random races and pay tables."""

from fractions import Fraction

from hypothesis import strategies as st

from tests.enumerated.plain import deck_for

# Strongest first.
LINES = [
    "five-wilds",
    *("royal-flush", "four-deuces-with-A", "four-deuces-with-345", "four-deuces", "wild-royal"),
    *("five-with-one-wild", "five-A", "five-345", "five-of-a-kind", "straight-flush"),
    *("four-A-with-234", "four-JQK-with-JQKA", "four-A", "four-234", "four-of-a-kind"),
    *("full-house", "flush", "straight", "three-of-a-kind", "two-pair"),
    *("aces-or-better", "kings-or-better", "queens-or-better", "jacks-or-better"),
    *("tens-or-better", "sixes-or-better", "pair"),
]
IMPOSSIBLE = {
    "none": LINES[:1] + LINES[2:10],
    "joker": LINES[:1] + LINES[2:5],
    "two-jokers": LINES[:1] + LINES[2:5],
    "deuces": LINES[:1],
    "deuces-and-joker": [],
}


@st.composite
def tables(draw):
    wild = draw(st.sampled_from(list(IMPOSSIBLE)))
    possible = [line for line in LINES if line not in IMPOSSIBLE[wild]]
    lines = draw(st.sets(st.sampled_from(possible), min_size=1))
    pay = st.integers(0, 4) | st.integers(0, 10**10).map(lambda n: Fraction(n, 10**4))
    return {"wild": wild, "pays": {line: draw(pay) for line in LINES if line in lines}}


@st.composite
def deals(draw):
    """A table and a shuffled deck for it, often with its wild cards or a few ranks on top."""
    table = draw(tables())
    deck = deck_for(table["wild"])
    draw(st.randoms(use_true_random=True)).shuffle(deck)
    favoured = draw(st.sampled_from(["", "2A3J", "2TJQKA"]))
    return table, sorted(deck, key=lambda card: card[0] not in favoured)


@st.composite
def races(draw, most_seats):
    ratio = draw(st.integers(2, 10))
    chips = draw(st.lists(st.integers(0, ratio - 1), min_size=1, max_size=most_seats))
    return {
        "chips": chips,
        "from_": 25,
        "to": 25 * ratio,
        "rounding": draw(st.sampled_from(["half-up", "half-down", "up", "down", "roberts"])),
        "last": [n for n, held in enumerate(chips, 1) if held and draw(st.integers(0, 3)) == 3],
        "rescue": draw(st.sampled_from(["extra", "pool"])),
    }
