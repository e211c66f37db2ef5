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
_DRAWS = {"1": "single draw|sd", "2": "double draw", "3": "triple draw|td"}
_JOKER = "california|gardena|joker|bug"
_ASIDES = "low ?ball|low|draw|poker|(?:no |pot |fixed )?limit|nl|pl|fl|with|the|a|(?:5|five) card"
_THE_BEST = r"(?i)(?:the )?(?:wheel|bicycle|nuts|number (?:one|1)|#1)"
_AROUND_A_LOW = r"(?i)^an? (?=[2-9tjqk]|10|eight|five|six|seven|nine|ace)|low|or[ -]better|\+"
_A_LOWBALL_HAND = "7s 4h 3d 2c Kd"


class RankingName(OptionType[Ranking]):
    metavar, choices = "RANKING", tuple(RANKINGS)

    def read(self, text: str, name: str) -> Ranking:
        if _words(text) in (HIGH.name, "hi"):
            return HIGH
        readings = lowball_named(text) or lowball_named(f"{text} ball")
        if not readings:
            raise InputError(f"Choose {listed(self.choices, 'or')}, not {quoted(text)}.", name)
        if len(readings) > 1:
            raise InputError("Which kind of lowball is it?", name, readings)
        if len(readings[0].changes) > 1:
            raise InputError(f"{quoted(text)} is more than a ranking.", name, readings)
        return RANKINGS[str(readings[0].changes[name])]


RANKING = Option("ranking", RankingName(), "which hand wins", default=HIGH.name)
DRAWS = Option("draws", WholeNumber(1, 3, "draws?"), "draws to come, in lowball", default=1)


def lowball_named(text: str) -> list[Choice]:
    """Return the options for each kind of lowball that a game's name could mean.

    >>> [choice.changes for choice in lowball_named("Deuce-to-Seven Triple Draw")]
    [{'ranking': '2-7', 'draws': '3'}]
    """
    words = _words(re.sub(r"(?i)(?<=\d)(?=[st]d\b)", " ", text))
    known = "|".join([*_NAMES.values(), *_DRAWS.values(), _JOKER, _ASIDES])
    named = [ranking for ranking, name in _NAMES.items() if _has(name, words)]
    is_lowball = named or _has("low ?ball|triple draw", words)
    if not is_lowball or re.sub(rf"\b(?:{known})\b", "", words).strip():
        return []
    counts = [count for count, name in _DRAWS.items() if _has(name, words)]
    rest = {DRAWS.name: counts[-1]} if counts else {}
    rest |= {"wild": WITH_JOKER.name} if _has(_JOKER, words) else {}
    return [Choice(each.label, {RANKING.name: each.name, **rest}) for each in named or LOW_RANKINGS]


def refuse_lowball(game: str, option: str) -> None:
    """Raise InputError if a machine's name is a kind of lowball, and point to the draw."""
    if readings := lowball_named(game):
        hand = {"hand": _A_LOWBALL_HAND}
        choices = [Choice(f"The draw, in {label}", {**own, **hand}) for label, own in readings]
        cause = f"{quoted(game)} is played at a table, not on a machine. The draw answers it."
        raise InputError(cause, option, choices, view="draw")


def low_ranks(text: str) -> list[int]:
    """Return the ranks that name a low, as they were typed, or none if the text is no such name.

    >>> low_ranks("an eight-six low or better"), low_ranks("flush")
    ([6, 4], [])
    """
    bare = re.sub("(?i)jk", "j k", re.sub(_AROUND_A_LOW, " ", text.strip()))
    typed = if_readable(lambda: typed_cards(bare, "")) or []
    ranks = [each.rank for each in typed if each.rank is not None and each.card is None]
    return ranks if len(ranks) == len(typed) <= 5 else []


def read_low(text: str, option: str, ranking: Ranking, deck: Deck) -> Low:
    """Return a low to make or beat. It must be one that some hand is."""
    best = best_low(ranking)
    ranks = best if re.fullmatch(_THE_BEST, text.strip()) else low_ranks(text)
    if not ranks:
        cause = f"In lowball, give a low such as 8-low or 8-6-low, not {quoted(text)}."
        raise InputError(cause, option)
    top = tuple(sorted(ranks, key=ranking.place.__getitem__, reverse=True))
    low = Low(ranking, top, deck)
    if low.weakest is None:
        cause = f"No hand is {low_phrase(top)} in {ranking.label}"
        raise InputError(f"{cause}, where the best is {low_phrase(best)}.", option)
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
