"""Opponents as people give them: the cards that they keep, or a description such as `pat 9`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fairdraw.engine.showdown.players import FlushDraw, Groups, LowDraw, Pat, Player
from fairdraw.errors import InputError
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.poker.cards import ACE, RANKS, rank_shown
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import FLUSH, PAIR, THREE_OF_A_KIND, TWO_PAIR, HandType, Line
from fairdraw.poker.lows import best_low
from fairdraw.poker.rankings import Ranking, low_phrase
from fairdraw.reading import values
from fairdraw.reading.cards import TypedCard, typed_cards
from fairdraw.reading.lines import line_named
from fairdraw.reading.lowball import low_ranks, read_low
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.options import Option, if_readable
from fairdraw.wording import capitalised, quoted

MOST_OPPONENTS = 5

_BETWEEN = re.compile(r"(?i)[;\n|]|\bvs?\b\.?|,\s*(?=pat|stand|draw)")
_COUNT = rf"(?P<count>[0-5]|{'|'.join(NUMBER_WORDS)})"
_PAT = re.compile(r"(?i)(?:an? |is |stands? |standing |stood )?pat\b[ :-]*(?:with )?(?P<rest>.*)")
_PAT_LAST = re.compile(r"(?i)(?P<rest>.+?),? (?:stands? )?pat")
_DRAWS = re.compile(
    rf"(?i)(?:draws?|drawing|drew|takes?|d)[ -]?{_COUNT}(?: cards?)?"
    r"(?:[ -](?:to|at|for)\b[ -]*(?P<rest>.*))?"
)
_WHEEL = [ACE, 0, 1, 2, 3]

# What each high description keeps.
_HIGH_DRAWS: dict[HandType, tuple[Player, str]] = {
    PAIR.hand_type: (Groups((2,)), "one pair"),
    TWO_PAIR.hand_type: (Groups((2, 2)), "two pair"),
    THREE_OF_A_KIND.hand_type: (Groups((3,)), "three of a kind"),
    FLUSH.hand_type: (FlushDraw(), "four cards of one suit"),
}


class Described(NamedTuple):
    player: Player
    written: str  # as it reads back
    phrase: str  # as in "a player who …"
    meaning: str  # what is kept


class Unclear(Exception):  # noqa: N818 (it is no error until it is given its choices)
    """A description that says too little, or that suits another ranking."""

    def __init__(self, cause: str, drawn: int | None = None) -> None:
        self.cause, self.drawn = cause, drawn


class Opponents(OptionType[list[str]]):
    """Each opponent's text. What it means depends on the ranking."""

    metavar, annotation = "PLAYERS", "Names"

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


def read_opponent(text: str, ranking: Ranking, deck: Deck) -> Described | Sequence[TypedCard]:
    """Return a description, or else the cards kept. `pat 97542` gives cards."""
    if text.lower() in ("none", "nothing"):
        return ()
    found = _PAT.fullmatch(text) or _DRAWS.fullmatch(text) or _PAT_LAST.fullmatch(text)
    if not found:
        if re.match(r"(?i)(?:draw|drew|stand|take)", text):
            raise Unclear(f"{quoted(text)} is not a description that Fairdraw knows.")
        return typed_cards(text, AGAINST.name)
    count, rest = (found.groupdict().get("count") or "0").lower(), (found["rest"] or "").strip()
    drawn = int(count) if count.isdigit() else NUMBER_WORDS.index(count)
    cards = if_readable(lambda: typed_cards(rest, AGAINST.name))
    is_whole = cards is not None and len(cards) == 5 - drawn
    if (
        is_whole
        and cards is not None
        and (drawn < 4 or all(each.card is not None for each in cards))
    ):
        return cards
    return (
        _low(text, drawn, rest, ranking, deck)
        if ranking.is_low
        else _high(text, drawn, rest, ranking)
    )


def usual_descriptions(ranking: Ranking) -> dict[int, dict[str, str]]:
    """Return, by the cards drawn, a short label for each description that players often want."""
    if not ranking.is_low:
        return {
            0: {"pat": "Straight or better"},
            1: {"draws 1 to two-pair": "Two pair", "draws 1 to flush": "Flush"},
            2: {"draws 2 to three-of-a-kind": "Three of a kind"},
            3: {"draws 3 to pair": "Any pair", "draws 3 to jacks-or-better": "Jacks or better"},
        }
    tops = range(best_low(ranking)[0], best_low(ranking)[0] + 5)
    return {
        drawn: {f"{_action(drawn)} {RANKS[top]}": f"{rank_shown(top)} low" for top in tops}
        for drawn in range(4)
    }


def _action(drawn: int) -> str:
    return f"draws {drawn} to" if drawn else "pat"


def _low(text: str, drawn: int, rest: str, ranking: Ranking, deck: Deck) -> Described:
    ranks = low_ranks(rest)
    if not ranks or len(ranks) > 5 - drawn:
        raise Unclear(f"In lowball, {quoted(text)} needs the highest card kept.", drawn)
    top = tuple(sorted(ranks, key=ranking.place.__getitem__, reverse=True))
    written = f"{_action(drawn)} {'-'.join(RANKS[rank] for rank in top)}"
    if not drawn:
        low = read_low(rest, AGAINST.name, ranking, deck)
        kept = f"five cards that make {low.phrase}"
        return Described(Pat(low.weakest or 0), written, f"is pat with {low.phrase}", kept)
    name, cards = low_phrase(top).removesuffix(" low"), NUMBER_WORDS[5 - drawn]
    limit = f"none above {name}" if len(top) == 1 else f"no worse than {name}"
    kept = f"{cards} unpaired cards, {limit}" if drawn < 4 else f"one card, no higher than {name}"
    return Described(LowDraw(top, drawn), written, f"draws {NUMBER_WORDS[drawn]} to {name}", kept)


def _high(text: str, drawn: int, rest: str, ranking: Ranking) -> Described:
    if not drawn and not rest:
        straight = ranking.strength(_WHEEL, False)
        return Described(Pat(straight), "pat", "is pat", "a straight or better")
    line = _high_line(rest)
    if not line or not drawn:
        cause = "needs a low ranking" if low_ranks(rest) else "does not say what is kept"
        raise Unclear(f"{quoted(text)} {cause}.", drawn)
    player, kept = _HIGH_DRAWS[line.hand_type]
    if line.is_high_pair:
        player, kept = Groups((2,), min(line.ranks)), line.phrase
    if player.drawn != drawn:
        cause = (
            f"{capitalised(kept)} draws {NUMBER_WORDS[player.drawn]}, not {NUMBER_WORDS[drawn]}."
        )
        raise Unclear(cause, player.drawn)
    phrase = f"draws {NUMBER_WORDS[drawn]} to {line.phrase}"
    return Described(player, f"draws {drawn} to {line.name}", phrase, kept)


def _high_line(text: str) -> Line | None:
    line = line_named(re.sub(r"(?i)^an? |[ -]draw$", "", text))
    return line if line and line.hand_type in _HIGH_DRAWS else None
