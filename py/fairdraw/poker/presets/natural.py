"""The games with no wild card."""

from fairdraw.poker.cards import ACE, JACK, KING, TEN
from fairdraw.poker.families import BY_FOURS, Family, Preset
from fairdraw.poker.lines import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    Line,
    pair_or_better,
)


def _lines(*bonus_fours: Line, lowest_pair: int = JACK) -> tuple[Line, ...]:
    middle = (FOUR_OF_A_KIND, FULL_HOUSE, FLUSH, STRAIGHT, THREE_OF_A_KIND, TWO_PAIR)
    return (ROYAL_FLUSH, STRAIGHT_FLUSH, *bonus_fours, *middle, pair_or_better(lowest_pair))


_ACES, _LOW, _COURT = map(FOUR_OF_A_KIND.of, ("A", "234", "JQK"))
_ACES_WITH_LOW, _ACES_WITH_COURT = _ACES.with_kicker("234"), _ACES.with_kicker("JQK")
_LOW_WITH_LOW, _COURT_WITH_COURT = _LOW.with_kicker("A234"), _COURT.with_kicker("JQKA")

_JACKS = _lines()
_TENS = _lines(lowest_pair=TEN)
_BONUS = _lines(_ACES, _LOW)
_BONUS_KINGS = _lines(_ACES, _LOW, lowest_pair=KING)
_BONUS_ACES = _lines(_ACES, _LOW, lowest_pair=ACE)
_EIGHTS = _lines(FOUR_OF_A_KIND.of("A8"), FOUR_OF_A_KIND.of("7"))
_FACES = _lines(_ACES, _COURT)
_SUPER = _lines(_ACES, _COURT, _LOW)
_KICKERS = _lines(_ACES_WITH_LOW, _LOW_WITH_LOW, _ACES, _LOW)
_FACE_KICKERS = _lines(_ACES_WITH_COURT, _COURT_WITH_COURT, _ACES, _COURT)
_SUPER_KICKERS = _lines(
    _ACES_WITH_LOW, _ACES_WITH_COURT, _LOW_WITH_LOW, _COURT_WITH_COURT, _ACES, _LOW
)
_TRIPLE_KICKERS = _lines(
    _ACES_WITH_LOW, _LOW.with_kicker("A"), _LOW.with_kicker("234"), _ACES, _LOW
)

# fmt: off
FAMILIES = (
    Family("jacks", "Jacks or Better", ("JoB", "JB", "Jacks"), _JACKS, (
        Preset("9-6", (800, 50, 25, 9, 6, 4, 3, 2, 1)),
        Preset("9-5", (800, 50, 25, 9, 5, 4, 3, 2, 1)),
        Preset("8-6", (800, 50, 25, 8, 6, 4, 3, 2, 1)),
        Preset("8-5", (800, 50, 25, 8, 5, 4, 3, 2, 1)),
        Preset("7-5", (800, 50, 25, 7, 5, 4, 3, 2, 1)),
        Preset("6-5", (800, 50, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("tens", "Tens or Better", ("ToB", "Tens"), _TENS, (
        Preset("6-5", (800, 50, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("bonus", "Bonus Poker", ("BP", "Bonus"), _BONUS, (
        Preset("8-5", (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1)),
        Preset("7-5", (800, 50, 80, 40, 25, 7, 5, 4, 3, 2, 1)),
        Preset("6-5", (800, 50, 80, 40, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("bonus-deluxe", "Bonus Deluxe", ("BPD", "BD", "BDlx", "Bonus Poker Deluxe"), _JACKS, (
        Preset("9-6", (800, 50, 80, 9, 6, 4, 3, 1, 1)),
        Preset("8-6", (800, 50, 80, 8, 6, 4, 3, 1, 1)),
        Preset("8-5", (800, 50, 80, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 50, 80, 7, 5, 4, 3, 1, 1)),
        Preset("6-5", (800, 50, 80, 6, 5, 4, 3, 1, 1)),
    )),
    Family("double-bonus", "Double Bonus", ("DB", "DBP"), _BONUS, (
        Preset("10-7", (800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1)),
        Preset("9-7", (800, 50, 160, 80, 50, 9, 7, 5, 3, 1, 1), "9/7/5 Double Bonus"),
        Preset("9-6-5", (800, 50, 160, 80, 50, 9, 6, 5, 3, 1, 1)),
        Preset("9-6-4", (800, 50, 160, 80, 50, 9, 6, 4, 3, 1, 1)),
        Preset("8-5-4", (800, 50, 160, 80, 50, 8, 5, 4, 3, 1, 1)),
    )),
    Family("double-double-bonus", "Double Double Bonus",
           ("DDB", "DDBP", "Double Double"), _KICKERS, (
        Preset("9-6", (800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1)),
        Preset("10-6", (800, 50, 400, 160, 160, 80, 50, 10, 6, 4, 3, 1, 1)),
        Preset("8-5", (800, 50, 400, 160, 160, 80, 50, 8, 5, 4, 3, 1, 1)),
        Preset("9-5", (800, 50, 400, 160, 160, 80, 50, 9, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 50, 400, 160, 160, 80, 50, 7, 5, 4, 3, 1, 1)),
        Preset("6-5", (800, 50, 400, 160, 160, 80, 50, 6, 5, 4, 3, 1, 1)),
    )),
    Family("triple-double-bonus", "Triple Double Bonus",
           ("TDB", "TDBP", "Triple Double"), _KICKERS, (
        Preset("9-7", (800, 50, 800, 400, 160, 80, 50, 9, 7, 4, 2, 1, 1)),
        Preset("9-6", (800, 50, 800, 400, 160, 80, 50, 9, 6, 4, 2, 1, 1)),
        Preset("9-5", (800, 50, 800, 400, 160, 80, 50, 9, 5, 4, 2, 1, 1)),
        Preset("8-5", (800, 50, 800, 400, 160, 80, 50, 8, 5, 4, 2, 1, 1)),
        Preset("7-5", (800, 50, 800, 400, 160, 80, 50, 7, 5, 4, 2, 1, 1)),
    )),
    Family("triple-triple-bonus", "Triple Triple Bonus", ("TTB",), _TRIPLE_KICKERS, (
        Preset("9-5", (800, 50, 800, 800, 400, 160, 80, 50, 9, 5, 3, 2, 1, 1)),
        Preset("8-5", (800, 50, 800, 800, 400, 160, 80, 50, 8, 5, 3, 2, 1, 1)),
    )),
    Family("triple-bonus", "Triple Bonus", ("TB",), _BONUS_KINGS, (
        Preset("11-7", (800, 50, 240, 120, 75, 11, 7, 4, 3, 1, 1)),
        Preset("10-7", (800, 50, 240, 120, 75, 10, 7, 4, 3, 1, 1)),
    )),
    Family("triple-bonus-plus", "Triple Bonus Plus", ("TBP", "TB+", "TBPP"), _BONUS, (
        Preset("9-5", (800, 100, 240, 120, 50, 9, 5, 4, 3, 1, 1)),
        Preset("8-5", (800, 100, 240, 120, 50, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 100, 240, 120, 50, 7, 5, 4, 3, 1, 1)),
    )),
    Family("super-double-bonus", "Super Double Bonus", ("SDB",), _SUPER, (
        Preset("9-5", (800, 80, 160, 120, 80, 50, 9, 5, 4, 3, 1, 1)),
        Preset("8-5", (800, 80, 160, 120, 80, 50, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 80, 160, 120, 80, 50, 7, 5, 4, 3, 1, 1)),
    )),
    Family("super-double-double-bonus", "Super Double Double Bonus", ("SDDB",), _SUPER_KICKERS, (
        Preset("8-5", (800, 50, 400, 320, 160, 160, 160, 80, 50, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 50, 400, 320, 160, 160, 160, 80, 50, 7, 5, 4, 3, 1, 1)),
    )),
    Family("super-aces", "Super Aces", ("SA", "SAB", "Super Aces Bonus"), _BONUS, (
        Preset("8-5", (800, 60, 400, 80, 50, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 60, 400, 80, 50, 7, 5, 4, 3, 1, 1)),
    )),
    Family("white-hot-aces", "White Hot Aces", ("WHA",), _BONUS, (
        Preset("9-5", (800, 80, 240, 120, 50, 9, 5, 4, 3, 1, 1)),
        Preset("8-5", (800, 80, 240, 120, 50, 8, 5, 4, 3, 1, 1)),
        Preset("7-5", (800, 80, 240, 120, 50, 7, 5, 4, 3, 1, 1)),
    )),
    Family("royal-aces-bonus", "Royal Aces Bonus", ("RAB", "Royal Aces"), _BONUS_ACES, (
        Preset("9-6", (800, 100, 800, 80, 50, 9, 6, 4, 3, 1, 1)),
        Preset("9-5", (800, 100, 800, 80, 50, 9, 5, 4, 3, 1, 1)),
    )),
    Family("aces-and-eights", "Aces and Eights", ("A&8",), _EIGHTS, (
        Preset("8-5", (800, 50, 80, 50, 25, 8, 5, 4, 3, 2, 1), "Aces and Eights"),
    )),
    Family("aces-and-faces", "Aces and Faces", ("A&F", "Bonus Aces and Faces"), _FACES, (
        Preset("8-5", (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1)),
        Preset("7-5", (800, 50, 80, 40, 25, 7, 5, 4, 3, 2, 1)),
    )),
    Family("double-aces-and-faces", "Double Aces and Faces",
           ("DA&F", "Double Bonus Aces and Faces"), _FACES, (
        Preset("9-7-5", (800, 50, 160, 80, 50, 9, 7, 5, 3, 1, 1)),
        Preset("9-6-5", (800, 50, 160, 80, 50, 9, 6, 5, 3, 1, 1)),
        Preset("9-6-4", (800, 50, 160, 80, 50, 9, 6, 4, 3, 1, 1)),
    )),
    Family("double-double-aces-and-faces", "Double Double Aces and Faces",
           ("DDA&F", "Double Double Bonus Aces and Faces"), _FACE_KICKERS, (
        Preset("9-6", (800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1)),
        Preset("9-5", (800, 50, 400, 160, 160, 80, 50, 9, 5, 4, 3, 1, 1)),
    )),
    Family("all-american", "All American", ("AA", "USA Poker"), _JACKS, (
        Preset("40-8-8", (800, 200, 40, 8, 8, 8, 3, 1, 1)),
        Preset("35-8-8", (800, 200, 35, 8, 8, 8, 3, 1, 1)),
        Preset("30-8-8", (800, 200, 30, 8, 8, 8, 3, 1, 1)),
    ), shorthands=BY_FOURS),
)
# fmt: on
