"""The preset pay tables. To add one, add a row here."""

from typing import NamedTuple


class Preset(NamedTuple):
    id: str
    name: str
    pays: str  # per coin, in the order of the family's lines
    nicknames: tuple[str, ...] = ()


class Family(NamedTuple):
    """Games with the same lines. A family's name or nickname means its first preset."""

    name: str
    nicknames: tuple[str, ...]
    lines: str
    presets: tuple[Preset, ...]
    wild: str = "none"


_TOP = "royal-flush straight-flush"
_MIDDLE = "four-of-a-kind full-house flush straight three-of-a-kind"
_LOWER = f"{_MIDDLE} two-pair jacks-or-better"
_BONUS = f"{_TOP} four-A four-234 {_LOWER}"
_KICKERS = f"{_TOP} four-A-with-234 four-234-with-A234 four-A four-234 {_LOWER}"

# fmt: off
FAMILIES = (
    Family("Jacks or Better", ("JoB", "Jacks"), f"{_TOP} {_LOWER}", (
        Preset("jacks-9-6", "9/6 Jacks or Better", "800-50-25-9-6-4-3-2-1", ("Full-pay Jacks",)),
        Preset("jacks-9-5", "9/5 Jacks or Better", "800-50-25-9-5-4-3-2-1"),
        Preset("jacks-8-6", "8/6 Jacks or Better", "800-50-25-8-6-4-3-2-1"),
        Preset("jacks-8-5", "8/5 Jacks or Better", "800-50-25-8-5-4-3-2-1"),
        Preset("jacks-7-5", "7/5 Jacks or Better", "800-50-25-7-5-4-3-2-1"),
        Preset("jacks-6-5", "6/5 Jacks or Better", "800-50-25-6-5-4-3-2-1"),
    )),
    Family("Tens or Better", ("ToB", "Tens"), f"{_TOP} {_MIDDLE} two-pair tens-or-better", (
        Preset("tens-6-5", "6/5 Tens or Better", "800-50-25-6-5-4-3-2-1"),
    )),
    Family("Bonus Poker", ("BP", "Bonus"), _BONUS, (
        Preset("bonus-8-5", "8/5 Bonus Poker", "800-50-80-40-25-8-5-4-3-2-1"),
        Preset("bonus-7-5", "7/5 Bonus Poker", "800-50-80-40-25-7-5-4-3-2-1"),
        Preset("bonus-6-5", "6/5 Bonus Poker", "800-50-80-40-25-6-5-4-3-2-1"),
    )),
    Family("Bonus Deluxe", ("BPD", "BD", "Bonus Poker Deluxe"), f"{_TOP} {_LOWER}", (
        Preset("bonus-deluxe-9-6", "9/6 Bonus Deluxe", "800-50-80-9-6-4-3-1-1"),
        Preset("bonus-deluxe-8-6", "8/6 Bonus Deluxe", "800-50-80-8-6-4-3-1-1"),
    )),
    Family("Double Bonus", ("DB",), _BONUS, (
        Preset("double-bonus-10-7", "10/7 Double Bonus", "800-50-160-80-50-10-7-5-3-1-1"),
        Preset("double-bonus-9-7", "9/7/5 Double Bonus", "800-50-160-80-50-9-7-5-3-1-1"),
    )),
    Family("Triple Bonus Plus", ("TBP",), _BONUS, (
        Preset("triple-bonus-plus-9-5", "9/5 Triple Bonus Plus", "800-100-240-120-50-9-5-4-3-1-1"),
    )),
    Family("Aces and Eights", ("A&8",), f"{_TOP} four-A8 four-7 {_LOWER}", (
        Preset("aces-and-eights-8-5", "Aces and Eights", "800-50-80-50-25-8-5-4-3-2-1"),
    )),
    Family("Double Double Bonus", ("DDB",), _KICKERS, (
        Preset("double-double-bonus-9-6", "9/6 Double Double Bonus",
               "800-50-400-160-160-80-50-9-6-4-3-1-1"),
        Preset("double-double-bonus-10-6", "10/6 Double Double Bonus",
               "800-50-400-160-160-80-50-10-6-4-3-1-1"),
        Preset("double-double-bonus-9-5", "9/5 Double Double Bonus",
               "800-50-400-160-160-80-50-9-5-4-3-1-1"),
        Preset("double-double-bonus-8-5", "8/5 Double Double Bonus",
               "800-50-400-160-160-80-50-8-5-4-3-1-1"),
    )),
    Family("Triple Double Bonus", ("TDB",), _KICKERS, (
        Preset("triple-double-bonus-9-7", "9/7 Triple Double Bonus",
               "800-50-800-400-160-80-50-9-7-4-2-1-1"),
    )),
    Family("Deuces Wild", ("DW", "Deuces"),
           f"royal-flush four-deuces wild-royal five-of-a-kind straight-flush {_MIDDLE}", (
        Preset("deuces-full-pay", "Full-pay Deuces Wild", "800-200-25-15-9-5-3-2-2-1", ("FPDW",)),
        Preset("deuces-not-so-ugly", "Not So Ugly Deuces", "800-200-25-16-10-4-4-3-2-1",
               ("NSUD", "NSU", "Not So Ugly Ducks")),
        Preset("deuces-illinois", "Illinois / Airport Deuces", "800-200-25-15-9-4-4-3-2-1",
               ("Illinois Deuces", "Airport Deuces")),
    ), wild="deuces"),
    Family("Joker Poker", ("JW", "Joker", "Joker Wild"),
           f"royal-flush five-of-a-kind wild-royal straight-flush {_MIDDLE} two-pair"
           " kings-or-better", (
        Preset("joker-kings-full-pay", "Joker Poker Kings or Better 20/7/5",
               "800-200-100-50-20-7-5-3-2-1-1", ("Kings or Better", "KoB")),
    ), wild="joker"),
)
# fmt: on
