"""The preset pay tables. To add one, add a row here."""

from typing import NamedTuple

from fairdraw.poker.cards import JACK, KING, TEN
from fairdraw.poker.decks import DEUCES, PLAIN, WITH_JOKER, Deck
from fairdraw.poker.lines import (
    FIVE_OF_A_KIND,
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
    Line,
    pair_or_better,
)


class Preset(NamedTuple):
    id: str
    name: str
    pays: tuple[int, ...]  # in the order of the family's lines
    nicknames: tuple[str, ...] = ()

    @property
    def written_pays(self) -> str:
        return "-".join(map(str, self.pays))


class Family(NamedTuple):
    """Games with the same lines. A family's name or nickname means its first preset."""

    name: str
    nicknames: tuple[str, ...]
    lines: tuple[Line, ...]
    presets: tuple[Preset, ...]
    deck: Deck = PLAIN


_FOUR_ACES, _LOW_FOURS = FOUR_OF_A_KIND.of("A"), FOUR_OF_A_KIND.of("234")

_TOP = (ROYAL_FLUSH, STRAIGHT_FLUSH)
_MIDDLE = (FOUR_OF_A_KIND, FULL_HOUSE, FLUSH, STRAIGHT, THREE_OF_A_KIND)
_LOWER = (*_MIDDLE, TWO_PAIR, pair_or_better(JACK))
_WITH_KICKERS = (_FOUR_ACES.with_kicker("234"), _LOW_FOURS.with_kicker("A234"))

_JACKS = (*_TOP, *_LOWER)
_TENS = (*_TOP, *_MIDDLE, TWO_PAIR, pair_or_better(TEN))
_BONUS = (*_TOP, _FOUR_ACES, _LOW_FOURS, *_LOWER)
_EIGHTS = (*_TOP, FOUR_OF_A_KIND.of("A8"), FOUR_OF_A_KIND.of("7"), *_LOWER)
_KICKERS = (*_TOP, *_WITH_KICKERS, _FOUR_ACES, _LOW_FOURS, *_LOWER)
_DEUCES = (ROYAL_FLUSH, FOUR_DEUCES, WILD_ROYAL, FIVE_OF_A_KIND, STRAIGHT_FLUSH, *_MIDDLE)
_JOKER_TOP = (ROYAL_FLUSH, FIVE_OF_A_KIND, WILD_ROYAL, STRAIGHT_FLUSH)
_JOKER = (*_JOKER_TOP, *_MIDDLE, TWO_PAIR, pair_or_better(KING))

# fmt: off
FAMILIES = (
    Family("Jacks or Better", ("JoB", "Jacks"), _JACKS, (
        Preset("jacks-9-6", "9/6 Jacks or Better",
               (800, 50, 25, 9, 6, 4, 3, 2, 1), ("Full-pay Jacks",)),
        Preset("jacks-9-5", "9/5 Jacks or Better", (800, 50, 25, 9, 5, 4, 3, 2, 1)),
        Preset("jacks-8-6", "8/6 Jacks or Better", (800, 50, 25, 8, 6, 4, 3, 2, 1)),
        Preset("jacks-8-5", "8/5 Jacks or Better", (800, 50, 25, 8, 5, 4, 3, 2, 1)),
        Preset("jacks-7-5", "7/5 Jacks or Better", (800, 50, 25, 7, 5, 4, 3, 2, 1)),
        Preset("jacks-6-5", "6/5 Jacks or Better", (800, 50, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("Tens or Better", ("ToB", "Tens"), _TENS, (
        Preset("tens-6-5", "6/5 Tens or Better", (800, 50, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("Bonus Poker", ("BP", "Bonus"), _BONUS, (
        Preset("bonus-8-5", "8/5 Bonus Poker", (800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1)),
        Preset("bonus-7-5", "7/5 Bonus Poker", (800, 50, 80, 40, 25, 7, 5, 4, 3, 2, 1)),
        Preset("bonus-6-5", "6/5 Bonus Poker", (800, 50, 80, 40, 25, 6, 5, 4, 3, 2, 1)),
    )),
    Family("Bonus Deluxe", ("BPD", "BD", "Bonus Poker Deluxe"), _JACKS, (
        Preset("bonus-deluxe-9-6", "9/6 Bonus Deluxe", (800, 50, 80, 9, 6, 4, 3, 1, 1)),
        Preset("bonus-deluxe-8-6", "8/6 Bonus Deluxe", (800, 50, 80, 8, 6, 4, 3, 1, 1)),
    )),
    Family("Double Bonus", ("DB",), _BONUS, (
        Preset("double-bonus-10-7", "10/7 Double Bonus", (800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1)),
        Preset("double-bonus-9-7", "9/7/5 Double Bonus", (800, 50, 160, 80, 50, 9, 7, 5, 3, 1, 1)),
    )),
    Family("Triple Bonus Plus", ("TBP",), _BONUS, (
        Preset("triple-bonus-plus-9-5", "9/5 Triple Bonus Plus",
               (800, 100, 240, 120, 50, 9, 5, 4, 3, 1, 1)),
    )),
    Family("Aces and Eights", ("A&8",), _EIGHTS, (
        Preset("aces-and-eights-8-5", "Aces and Eights", (800, 50, 80, 50, 25, 8, 5, 4, 3, 2, 1)),
    )),
    Family("Double Double Bonus", ("DDB",), _KICKERS, (
        Preset("double-double-bonus-9-6", "9/6 Double Double Bonus",
               (800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1)),
        Preset("double-double-bonus-10-6", "10/6 Double Double Bonus",
               (800, 50, 400, 160, 160, 80, 50, 10, 6, 4, 3, 1, 1)),
        Preset("double-double-bonus-9-5", "9/5 Double Double Bonus",
               (800, 50, 400, 160, 160, 80, 50, 9, 5, 4, 3, 1, 1)),
        Preset("double-double-bonus-8-5", "8/5 Double Double Bonus",
               (800, 50, 400, 160, 160, 80, 50, 8, 5, 4, 3, 1, 1)),
    )),
    Family("Triple Double Bonus", ("TDB",), _KICKERS, (
        Preset("triple-double-bonus-9-7", "9/7 Triple Double Bonus",
               (800, 50, 800, 400, 160, 80, 50, 9, 7, 4, 2, 1, 1)),
    )),
    Family("Deuces Wild", ("DW", "Deuces"), _DEUCES, (
        Preset("deuces-full-pay", "Full-pay Deuces Wild",
               (800, 200, 25, 15, 9, 5, 3, 2, 2, 1), ("FPDW",)),
        Preset("deuces-not-so-ugly", "Not So Ugly Deuces",
               (800, 200, 25, 16, 10, 4, 4, 3, 2, 1), ("NSUD", "NSU", "Not So Ugly Ducks")),
        Preset("deuces-illinois", "Illinois / Airport Deuces",
               (800, 200, 25, 15, 9, 4, 4, 3, 2, 1), ("Illinois Deuces", "Airport Deuces")),
    ), deck=DEUCES),
    Family("Joker Poker", ("JW", "Joker", "Joker Wild"), _JOKER, (
        Preset("joker-kings-full-pay", "Joker Poker Kings or Better 20/7/5",
               (800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1), ("Kings or Better", "KoB")),
    ), deck=WITH_JOKER),
)
# fmt: on
