"""What a description of an opponent stands for."""

import re
from typing import NamedTuple

from fairdraw.engine.showdown.players import FlushDraw, Groups, LowDraw, Pat, Player
from fairdraw.goals.holds import NUMBER_WORDS
from fairdraw.poker.cards import ACE, RANKS, rank_plural, rank_shown
from fairdraw.poker.lines import HandType
from fairdraw.poker.lows import Low, best_low
from fairdraw.poker.rankings import HIGH, Ranking, low_phrase
from fairdraw.reading.lines import line_named

_WHEEL = [ACE, 0, 1, 2, 3]
_LOWS_OFFERED = 5

# What a draw to each high hand keeps.
_HIGH_DRAWS: dict[HandType, tuple[Player, str]] = {
    HandType.PAIR: (Groups((2,)), "one pair"),
    HandType.TWO_PAIR: (Groups((2, 2)), "two pair"),
    HandType.THREE_OF_A_KIND: (Groups((3,)), "three of a kind"),
    HandType.FLUSH: (FlushDraw(), "four cards of one suit"),
}


class DescribedHand(NamedTuple):
    player: Player
    written: str  # as it reads back
    phrase: str  # as in "a player who …"
    meaning: str  # what is kept


def pat_high() -> DescribedHand:
    """Return a player who stands on a straight or better."""
    return DescribedHand(Pat(HIGH.strength(_WHEEL, False)), "pat", "is pat", "a straight or better")


def drawing_high(name: str) -> DescribedHand | None:
    """Return a player who draws to the hand of this name, if it is one that can be described."""
    name = re.sub(r"(?i)^an? |[ -]draw$", "", name)
    plurals = [rank_plural(rank) for rank in range(len(RANKS))]
    if (plural := re.sub("^pair of ", "", name.lower())) in plurals:
        kept = f"a pair of {plural}"
        player: Player = Groups((2,), frozenset([plurals.index(plural)]))
        return DescribedHand(player, f"draws 3 to {plural}", f"draws three to {kept}", kept)
    line = line_named(name)
    if not line or line.hand_type not in _HIGH_DRAWS:
        return None
    player, kept = _HIGH_DRAWS[line.hand_type]
    if line.is_high_pair:
        player, kept = Groups((2,), line.ranks), line.phrase
    phrase = f"draws {NUMBER_WORDS[player.drawn]} to {line.phrase}"
    return DescribedHand(player, f"draws {player.drawn} to {line.name}", phrase, kept)


def pat_low(low: Low) -> DescribedHand:
    """Return a player who stands on this low or better."""
    kept = f"five cards that make {low.phrase}"
    return DescribedHand(
        Pat(low.weakest or 0), written_low(0, low.top), f"is pat with {low.phrase}", kept
    )


def drawing_low(drawn: int, top: tuple[int, ...]) -> DescribedHand:
    """Return a player who keeps unpaired cards, the highest of which are no worse than these."""
    name, cards = low_phrase(top).removesuffix(" low"), NUMBER_WORDS[5 - drawn]
    limit = f"none above {name}" if len(top) == 1 else f"no worse than {name}"
    kept = f"{cards} unpaired cards, {limit}" if drawn < 4 else f"one card, no higher than {name}"
    phrase = f"draws {NUMBER_WORDS[drawn]} to {name}"
    return DescribedHand(LowDraw(top, drawn), written_low(drawn, top), phrase, kept)


def written_low(drawn: int, top: tuple[int, ...]) -> str:
    """Return a lowball description as it is typed."""
    return f"{f'draws {drawn} to' if drawn else 'pat'} {'-'.join(RANKS[rank] for rank in top)}"


def usual_descriptions(ranking: Ranking) -> list[dict[str, str]]:
    """Return, by the cards drawn, a short label for each description that players often want."""
    if not ranking.is_low:
        return [
            {"pat": "Straight or better"},
            {"draws 1 to two-pair": "Two pair", "draws 1 to flush": "Flush"},
            {"draws 2 to three-of-a-kind": "Three of a kind"},
            {"draws 3 to pair": "Any pair", "draws 3 to jacks-or-better": "Jacks or better"},
        ]
    tops = range(best_low(ranking)[0], best_low(ranking)[0] + _LOWS_OFFERED)
    return [
        {written_low(drawn, (top,)): f"{rank_shown(top)} low" for top in tops} for drawn in range(4)
    ]
