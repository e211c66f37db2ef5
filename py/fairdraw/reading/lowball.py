"""Lowball as players name it: `2-7 triple draw`, `California lowball`, an `8-6 low`."""

import re
from collections.abc import Sequence

from fairdraw.errors import Changes, Choice, InputError
from fairdraw.poker.decks import PLAIN, WITH_JOKER, Deck
from fairdraw.poker.lows import Low, best_low
from fairdraw.poker.rankings import (
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    HIGH,
    RANKINGS,
    Ranking,
    low_phrase,
)
from fairdraw.reading.cards import typed_cards
from fairdraw.reading.option_types import OptionType, WholeNumber
from fairdraw.reading.options import Option, if_readable
from fairdraw.wording import listed, quoted

LOW_RANKINGS = (DEUCE_TO_SEVEN, ACE_TO_FIVE)

_NAMES = {
    DEUCE_TO_SEVEN: r"(?:2|deuces?|two) ?(?:to )?(?:7|sevens?)|kansas city|kc",
    ACE_TO_FIVE: r"(?:a|aces?) ?(?:to )?(?:5|fives?)|california|gardena",
}
_DRAWS = {
    "1": "single draw|sd|(?:1|one) draw",
    "2": "double draw|(?:2|two) draws",
    "3": "triple draw|tdl?|(?:3|three) draws",
}
_HIGH = "(?:5|five) card draw"
_JOKER, _NO_JOKER = "california|gardena|joker|bug", "no joker|without"
_ASIDES = "low ?ball|low|draw|poker|(?:no |pot |fixed )?limit|nl|pl|fl|with|the|a|(?:5|five) card"

# What marks a game's name as that of a game at a table, once it is in lower case and plain words.
TABLE_GAME = (
    rf"(?:^| |[npf]l)(?:{'|'.join(_NAMES.values())}|low ?ball|triple draw|{_HIGH})(?: |[st]d|$)"
)

_THE_BEST = r"(?i)(?:the )?(?:wheel|bicycle|nuts|number (?:one|1)|#1)"
_AROUND_A_LOW = r"(?i)^an? (?=[2-9tjqk]|10|eight|five|six|seven|nine|ace)|low|or[ -]better|\+"
_A_HAND = "7s 4h 3d 2c Kd"


class RankingName(OptionType[Ranking]):
    metavar, choices = "RANKING", tuple(RANKINGS)

    def read(self, text: str, name: str) -> Ranking:
        if _words(text) in (HIGH.name, "hi"):
            return HIGH
        readings = table_games_named(text) or table_games_named(f"{text} ball")
        if not readings:
            raise InputError(f"Choose {listed(self.choices, 'or')}, not {quoted(text)}.", name)
        if len(readings) > 1:
            raise InputError("Which kind of lowball is it?", name, readings)
        [(_, options)] = readings
        if "wild" in options or options.get(DRAWS.name, "1") != "1":
            raise InputError(f"{quoted(text)} is more than a ranking.", name, readings)
        return RANKINGS[str(options[name])]


RANKING = Option("ranking", RankingName(), "which hand wins", default=HIGH.name)
DRAWS = Option("draws", WholeNumber(1, 3, "draws?"), "draws to come, in lowball", default=1)


def table_games_named(text: str) -> list[Choice]:
    """Return the options for each game at a table that a name could mean.

    >>> [choice.changes for choice in table_games_named("Deuce-to-Seven Triple Draw")]
    [{'ranking': '2-7', 'draws': '3'}]
    """
    if not re.search(TABLE_GAME, _words(text)):
        return []
    words = _words(re.sub(r"(?i)(?<=\d)(?=[st]d)|(?<=l)(?=2)", " ", text))
    known = "|".join([*_NAMES.values(), *_DRAWS.values(), _NO_JOKER, _JOKER, _ASIDES])
    if re.sub(rf"\b(?:{known})\b", "", words).strip():
        return []
    named = [ranking for ranking, name in _NAMES.items() if _has(name, words)]
    counts = [count for count, name in _DRAWS.items() if _has(name, words)]
    rest = {DRAWS.name: counts[-1]} if counts else {}
    if _has(_JOKER, words) and not _has(_NO_JOKER, words):
        rest["wild"] = WITH_JOKER.name
    if not (named or rest or "low" in words):
        return [Choice("a high game", {RANKING.name: HIGH.name})]
    return [Choice(each.label, {RANKING.name: each.name, **rest}) for each in named or LOW_RANKINGS]


def refuse_table_game(game: str, option: str) -> None:
    """Raise InputError if a machine's name is that of a game at a table, and point to the draw."""
    readings = table_games_named(game)
    if readings or _has("low ?ball|triple draw", _words(game)):
        choices = [
            Choice(f"The draw, in {label}", {**own, "hand": _A_HAND})
            for label, own in readings or table_games_named("lowball")
        ]
        cause = "is played at a table, not on a machine. The draw answers it."
        unknown = "is not a kind of lowball that Fairdraw knows. The draw has these."
        raise InputError(
            f"{quoted(game)} {cause if readings else unknown}", option, choices, "draw"
        )


def low_ranks(text: str, ranking: Ranking) -> tuple[int, ...]:
    """Return the ranks that name one low, from the highest, or none if the text is no such name.

    >>> [low_ranks(text, ACE_TO_FIVE) for text in ("an eight-six low or better", "7-low, 8-low")]
    [(6, 4), ()]
    """
    if re.fullmatch(_THE_BEST, text.strip()):
        return tuple(best_low(ranking))
    bare = re.sub("(?i)jk", "j k", re.sub(_AROUND_A_LOW, " ", text.strip()))
    typed = if_readable(lambda: typed_cards(bare, "")) or []
    ranks = [each.rank for each in typed if each.rank is not None and each.card is None]
    is_a_list = text.lower().count("low") > 1 or ("," in text and len(ranks) < 5)
    if is_a_list or not len(ranks) == len(typed) <= 5:
        return ()
    return tuple(sorted(ranks, key=ranking.place.__getitem__, reverse=True))


def read_low(text: str, option: str, ranking: Ranking, deck: Deck) -> Low:
    """Return a low to make or beat. It must be one that some hand is."""
    if not (top := low_ranks(text, ranking)):
        cause = f"In lowball, give one low such as 8-low or 8-6-low, not {quoted(text)}."
        raise InputError(cause, option)
    low = Low(ranking, top, deck)
    if low.weakest is None:
        cause = f"No hand is {low_phrase(top)} in {ranking.label}"
        if len(top) == 5:
            raise InputError(
                f"{cause}: it is {ranking.phrase(ranking.strength(top, False))}.", option
            )
        raise InputError(f"{cause}, where the best is {low_phrase(best_low(ranking))}.", option)
    return low


def check_deck(ranking: Ranking, deck: Deck, option: str) -> None:
    """Raise InputError if a ranking is not played with that deck."""
    if deck not in ranking.decks:
        decks: Sequence[Deck] = ranking.decks[:2] if ranking.is_low else (PLAIN,)
        choices = [Choice(f"Play with {each.phrase}", _wild(each, option)) for each in decks]
        raise InputError(f"{ranking.label} is not played with {deck.phrase} here.", option, choices)


def _wild(deck: Deck, option: str) -> Changes:
    return {option: None if deck == PLAIN else deck.name}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words))
