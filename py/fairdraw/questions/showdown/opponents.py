"""Opponents as people give them: the cards that they keep, or a description such as `pat 9`."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from fairdraw.errors import Choice, InputError
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.poker.cards import SUIT_WORDS
from fairdraw.poker.decks import Deck
from fairdraw.poker.lows import Low
from fairdraw.poker.rankings import Ranking
from fairdraw.questions.showdown.descriptions import (
    DescribedHand,
    drawing_high,
    drawing_low,
    pat_high,
    pat_low,
    usual_descriptions,
    written_low,
)
from fairdraw.reading import values
from fairdraw.reading.cards import TypedCard, typed_cards
from fairdraw.reading.lowball import low_ranks, read_low
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.options import Option, if_readable
from fairdraw.wording import capitalised, quoted

MOST_OPPONENTS = 5

_BETWEEN = re.compile(r"(?i)[;\n|]|\bvs?\b\.?|,\s*(?=(?:pat|draws? \w+ to) \w)")
_PAT = r"(?:an? |is |stands? |standing |stood )?pat"
_DRAWS = (
    rf"(?:draws?|drawing|drew|takes?|d)[ -]?(?P<count>[0-5]|{'|'.join(NUMBER_WORDS)})(?: cards?)?"
)
_ACTIONS = (
    rf"{_PAT}\b[ :-]*(?:with )?(?P<rest>.*)",
    rf"{_DRAWS}(?:[ -](?:to|at|for)\b[ -]*(?P<rest>.*))?",
    rf"(?P<rest>.+?),? (?:{_PAT}|{_DRAWS})",
)
_OF_A_SUIT = rf"(?i)(?:[345]|three|four|five) (?:{'|'.join(SUIT_WORDS)})s"


class Opponents(OptionType[list[str]]):
    """Each opponent's text. What it means depends on the ranking."""

    metavar, annotation = "PLAYERS", "Names"
    is_a_list = True

    def read(self, text: str, name: str) -> list[str]:
        pieces = (" ".join(piece.split()).strip(",.") for piece in _BETWEEN.split(text))
        return [piece for piece in pieces if piece]

    def take(self, value: object, name: str) -> list[str]:
        texts = [each for text in values.strings(value) for each in self.value_of(text, name)]
        if len(texts) > 1 and all(re.fullmatch(r"(?i)(10|\w)[cdhs]|jk", each) for each in texts):
            raise InputError("Give each opponent as one string, such as '7s 4h 3d 2c'.", name)
        return texts


AGAINST = Option(
    "against", Opponents(), "opponents, parted by semicolons: their kept cards, or as in 'pat 9'"
)


class _UnclearError(Exception):
    """One opponent's text, with what it may have meant."""

    def __init__(self, cause: str, meanings: Iterable[str]) -> None:
        self.cause, self.meanings = cause, meanings


def read_opponent(
    texts: Sequence[str], at: int, ranking: Ranking, deck: Deck
) -> DescribedHand | Sequence[TypedCard]:
    """Return one opponent's description, or else the cards kept. `pat 97542` gives cards."""
    try:
        return _read(texts[at], ranking, deck)
    except _UnclearError as unclear:
        changed = {text: [*texts[:at], text, *texts[at + 1 :]] for text in unclear.meanings}
        choices = [Choice(capitalised(k), {AGAINST.name: "; ".join(v)}) for k, v in changed.items()]
        raise InputError(unclear.cause, AGAINST.name, choices) from None


def _read(text: str, ranking: Ranking, deck: Deck) -> DescribedHand | Sequence[TypedCard]:
    if text.lower() in ("none", "nothing"):
        return ()
    found = next(filter(None, (re.fullmatch(form, text, re.I) for form in _ACTIONS)), None)
    if not found:
        return _kept_cards(text, ranking)
    count, rest = (found.groupdict().get("count") or "0").lower(), (found["rest"] or "").strip()
    drawn = int(count) if count.isdigit() else NUMBER_WORDS.index(count)
    cards = if_readable(lambda: typed_cards(rest, AGAINST.name))
    # "Draws 4 to 8" is any one card up to an eight, as it is with fewer drawn.
    if cards is not None and len(cards) == 5 - drawn and (drawn != 4 or cards[0].card is not None):
        return cards
    described = _low(drawn, rest, ranking, deck) if ranking.is_low else _high(drawn, rest)
    if not described:
        raise _not_a_description(text, ranking, drawn)
    if (own := described.player.drawn) != drawn:
        cause = f"{capitalised(described.meaning)} draws {NUMBER_WORDS[own]}"
        raise _UnclearError(f"{cause}, not {NUMBER_WORDS[drawn]}.", [described.written])
    return described


def _low(drawn: int, rest: str, ranking: Ranking, deck: Deck) -> DescribedHand | None:
    ranks = low_ranks(rest, ranking)
    if not ranks or len(ranks) > 5 - drawn:
        return None
    return (
        drawing_low(drawn, ranks) if drawn else pat_low(read_low(rest, AGAINST.name, ranking, deck))
    )


def _high(drawn: int, rest: str) -> DescribedHand | None:
    if drawn:
        return drawing_high(rest)
    return None if rest else pat_high()


def _kept_cards(text: str, ranking: Ranking) -> Sequence[TypedCard]:
    """Cards alone, unless they could as well be a hand's name or several players."""
    top = low_ranks(text, ranking) if ranking.is_low else ()
    if 0 < len(top) < 3 and Low(ranking, top).weakest is not None:
        counts = (0, 1, 2, 5 - len(top))
        raise _UnclearError(
            f"How many cards does {quoted(text)} draw?", [written_low(n, top) for n in counts]
        )
    if re.fullmatch(_OF_A_SUIT, text):
        raise _not_a_description(text, ranking, 1)
    kept = re.sub(r"(?i)[ ,-]*x+$", "", text)  # an x is a card to come
    try:
        cards = typed_cards(kept, AGAINST.name)
    except InputError:
        if re.search(r"(?i)[a-z]{3}", text):
            raise _not_a_description(text, ranking, None) from None
        raise
    hands = _hands_in(kept)
    if len(cards) > 5:
        cause = f"{quoted(text)} is {len(cards)} cards. Put a semicolon between opponents."
        raise _UnclearError(cause, ["; ".join(hands)] if hands else [])
    if hands:
        one = "-".join(kept.replace(",", " ").split())
        raise _UnclearError(f"Is {quoted(text)} one opponent or more?", [one, "; ".join(hands)])
    return cards


def _hands_in(text: str) -> list[str]:
    """The groups that commas or spaces make, if any has several cards, as in "753, 82"."""
    for parts in (text.split(","), text.split()):
        groups = [if_readable(partial(typed_cards, part, AGAINST.name)) or () for part in parts]
        is_by_rank = all(card.card is None for group in groups for card in group)
        if (
            len(parts) > 1
            and all(groups)
            and max(map(len, groups)) > 1
            and ("," in text or is_by_rank)
        ):
            return [part.strip() for part in parts]
    return []


def _not_a_description(text: str, ranking: Ranking, drawn: int | None) -> _UnclearError:
    usual = usual_descriptions(ranking)
    one_of_each = [list(each)[len(each) // 2] for each in usual]
    alike = usual[drawn] if drawn is not None and drawn < len(usual) else {}
    game = ranking.label if ranking.is_low else "a high game"
    cause = f"In {game}, {quoted(text)} is not a description that Fairdraw can count."
    advice = "Give the cards kept, or choose one of these."
    return _UnclearError(f"{cause} {advice}", alike if len(alike) > 1 else one_of_each)
