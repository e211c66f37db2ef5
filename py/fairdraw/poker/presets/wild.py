"""The games with deuces or jokers wild."""

from fairdraw.poker.cards import KING
from fairdraw.poker.decks import DEUCES, DEUCES_AND_JOKER, TWO_JOKERS, WITH_JOKER
from fairdraw.poker.families import BY_FOURS, BY_WILD_ROYAL, Family, Preset
from fairdraw.poker.lines import (
    FIVE_OF_A_KIND,
    FIVE_WILDS,
    FIVE_WITH_ONE_WILD,
    FLUSH,
    FOUR_DEUCES,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    WILD_ROYAL,
    pair_or_better,
)

_MIDDLE = (STRAIGHT_FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, FLUSH, STRAIGHT, THREE_OF_A_KIND)
_BONUS_TOP = (ROYAL_FLUSH, FOUR_DEUCES.with_kicker("A"), FOUR_DEUCES, WILD_ROYAL)

_DEUCES = (ROYAL_FLUSH, FOUR_DEUCES, WILD_ROYAL, FIVE_OF_A_KIND, *_MIDDLE)
_BONUS_DEUCES = (*_BONUS_TOP, *map(FIVE_OF_A_KIND.of, ("A", "345")), FIVE_OF_A_KIND, *_MIDDLE)
_SUPER_DEUCES = (*_BONUS_TOP, FIVE_WITH_ONE_WILD, FIVE_OF_A_KIND, *_MIDDLE)
_JOKER = (ROYAL_FLUSH, FIVE_OF_A_KIND, WILD_ROYAL, *_MIDDLE, TWO_PAIR)
_JOKER_KINGS = (*_JOKER, pair_or_better(KING))
_DOUBLE_JOKER = (ROYAL_FLUSH, WILD_ROYAL, FIVE_OF_A_KIND, *_MIDDLE, TWO_PAIR)

# fmt: off
FAMILIES = (
    Family("deuces", "Deuces Wild", ("DW", "Deuces", "Ducks"), _DEUCES, (
        Preset("full-pay", (800, 200, 25, 15, 9, 5, 3, 2, 2, 1),
               "Full-pay Deuces Wild", ("FPDW",)),
        Preset("not-so-ugly", (800, 200, 25, 16, 10, 4, 4, 3, 2, 1),
               "Not So Ugly Deuces", ("NSUD", "NSU", "Not So Ugly")),
        Preset("illinois", (800, 200, 25, 15, 9, 4, 4, 3, 2, 1),
               "Illinois / Airport Deuces", ("Illinois", "Airport", "pNSUD")),
        Preset("25-15-11-4-4-3", (800, 200, 25, 15, 11, 4, 4, 3, 2, 1)),
        Preset("600-20-10-8-4-3-2", (800, 600, 20, 10, 8, 4, 3, 2, 2, 1),
               nicknames=("Triple Deuces",)),
        Preset("20-12-10-4-4-3", (800, 200, 20, 12, 10, 4, 4, 3, 2, 1)),
        Preset("20-12-9-4-4-3", (800, 200, 20, 12, 9, 4, 4, 3, 2, 1)),
        Preset("25-16-13-4-3-2", (800, 200, 25, 16, 13, 4, 3, 2, 2, 1), nicknames=("Colorado",)),
        Preset("20-10-8-4-4-3", (800, 200, 20, 10, 8, 4, 4, 3, 2, 1)),
        Preset("25-15-10-4-3-2", (800, 200, 25, 15, 10, 4, 3, 2, 2, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("bonus-deuces", "Bonus Deuces Wild", ("BDW", "DWB", "DWBP"), _BONUS_DEUCES, (
        Preset("25-20-9-4-4-3", (800, 400, 200, 25, 80, 40, 20, 9, 4, 4, 3, 1, 1)),
        Preset("25-20-13-4-3-3", (800, 400, 200, 25, 80, 40, 20, 13, 4, 3, 3, 1, 1)),
        Preset("25-20-10-4-3-3", (800, 400, 200, 25, 80, 40, 20, 10, 4, 3, 3, 1, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("double-bonus-deuces", "Double Bonus Deuces Wild", ("DBDW",), _BONUS_DEUCES, (
        Preset("25-20-12-4-3-2", (800, 400, 200, 25, 160, 50, 20, 12, 4, 3, 2, 1, 1)),
        Preset("25-20-9-4-3-2", (800, 400, 200, 25, 160, 50, 20, 9, 4, 3, 2, 1, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("super-bonus-deuces", "Super Bonus Deuces Wild", ("SBDW",), _SUPER_DEUCES, (
        Preset("25-15-10-4-3-2", (800, 400, 200, 25, 160, 15, 10, 4, 3, 2, 2, 1)),
        Preset("25-15-9-4-3-2", (800, 400, 200, 25, 160, 15, 9, 4, 3, 2, 2, 1)),
        Preset("25-10-8-4-3-2", (800, 400, 200, 25, 160, 10, 8, 4, 3, 2, 2, 1)),
        Preset("20-10-8-4-3-2", (800, 400, 200, 20, 160, 10, 8, 4, 3, 2, 2, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("loose-deuces", "Loose Deuces", ("LD", "LDW"), _DEUCES, (
        Preset("25-17-10-4-3-2", (800, 500, 25, 17, 10, 4, 3, 2, 2, 1)),
        Preset("25-15-10-4-3-2", (800, 500, 25, 15, 10, 4, 3, 2, 2, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("double-deuces", "Double Deuces", ("DDW",), _DEUCES, (
        Preset("25-16-11-4-3-2", (800, 400, 25, 16, 11, 4, 3, 2, 2, 1)),
        Preset("25-15-10-4-3-2", (800, 400, 25, 15, 10, 4, 3, 2, 2, 1)),
    ), DEUCES, BY_WILD_ROYAL),
    Family("joker-kings", "Joker Poker",
           ("JW", "JP", "Joker", "Joker Wild", "Kings or Better", "KoB", "KBJW",
            "Joker Kings or Better"),
           _JOKER_KINGS, (
        Preset("full-pay", (800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1),
               "Joker Poker Kings or Better 20/7/5"),
        Preset("20-5-4", (800, 200, 100, 40, 20, 5, 4, 3, 2, 1, 1)),
    ), WITH_JOKER, BY_FOURS),
    Family("joker-two-pair", "Joker Poker Two Pair", ("JW2", "Joker Two Pair or Better"), _JOKER, (
        Preset("20-10-6", (1000, 100, 50, 50, 20, 10, 6, 5, 2, 1)),
    ), WITH_JOKER, BY_FOURS),
    Family("joker-two-pair-ac", "Atlantic City Joker Poker",
           ("AC Joker", "AC Joker Two Pair", "Atlantic City Joker Two Pair"), _JOKER, (
        Preset("16-8-5", (100, 800, 100, 100, 16, 8, 5, 4, 2, 1)),
    ), WITH_JOKER, BY_FOURS),
    Family("double-joker", "Double Joker", ("DJ", "DJW", "Double Joker Poker"), _DOUBLE_JOKER, (
        Preset("9-5-4", (800, 100, 50, 25, 9, 5, 4, 3, 2, 1)),
    ), TWO_JOKERS, BY_FOURS),
    Family("deuces-and-joker", "Deuces and Joker", ("Deuces + Joker",), (FIVE_WILDS, *_DEUCES), (
        Preset("12-9-6", (2000, 800, 25, 12, 9, 6, 3, 3, 3, 2, 1), "Deuces and Joker"),
    ), DEUCES_AND_JOKER, BY_WILD_ROYAL),
)
# fmt: on
