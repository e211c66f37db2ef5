"""The draw's fields as the page shows them, whatever is mistyped in them."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal, TypedDict

from fairdraw.poker.cards import JACK, RANKS, Card, codes, rank_shown
from fairdraw.poker.decks import ALL_DECKS
from fairdraw.poker.lows import best_low
from fairdraw.poker.rankings import HIGH, Ranking
from fairdraw.questions.draw.options import (
    FOUR_WITH_ACE,
    HAND,
    Rules,
    dead_given,
    hand_given,
    hold_given,
    low_given,
    with_game_spelt_out,
)
from fairdraw.reading.goal_form import GoalForm, goal_form
from fairdraw.reading.house import DEAD
from fairdraw.reading.lowball import DRAWS, RANKING
from fairdraw.reading.options import EXPLAIN, Options, if_readable

_MOST_WORDS = 100  # more than a deck has cards


class LowballForm(TypedDict):
    ranking: str
    draws: int  # or 0, if that cannot be read
    target: str  # or empty
    targets: dict[str, str]  # the usual ones' labels, by name


class DrawForm(TypedDict):
    """A field that cannot be read is None. Of the hand and the dead cards, the good ones stand."""

    hand: tuple[str, ...]
    dead: tuple[str, ...]
    not_cards: dict[str, list[str]]  # the other words of those two
    hold: tuple[str, ...] | Literal["best"] | None
    four_with_ace: bool | None
    explain: bool
    goal: GoalForm
    lowball: LowballForm | Literal[False]


def draw_form(options: Options) -> DrawForm:
    """Return the draw's fields, as far as they can be read."""
    options = if_readable(partial(with_game_spelt_out, options)) or options
    goal, ranking = goal_form(options), if_readable(lambda: options[RANKING]) or HIGH
    rules = Rules(ranking, ALL_DECKS[goal["wild"]])
    hand, not_in_hand = _good_cards(options, HAND.name, lambda each: hand_given(each, rules))
    dead, not_dead = _good_cards(options, DEAD.name, lambda each: dead_given(each, rules, hand))

    def hold() -> tuple[str, ...] | Literal["best"]:
        chosen = hold_given(options, rules, hand)
        return "best" if chosen is None else codes(chosen)

    return {
        "hand": codes(hand),
        "dead": codes(dead),
        "not_cards": {HAND.name: not_in_hand, DEAD.name: not_dead},
        "hold": if_readable(hold),
        "four_with_ace": if_readable(lambda: options[FOUR_WITH_ACE]),
        "explain": bool(if_readable(lambda: options[EXPLAIN])),
        "goal": goal,
        "lowball": _lowball(options, ranking) if ranking.is_low else False,
    }


def _lowball(options: Options, ranking: Ranking) -> LowballForm:
    usual = range(best_low(ranking)[0], JACK + 1)
    return {
        "ranking": ranking.name,
        "draws": if_readable(lambda: options[DRAWS]) or 0,
        "target": if_readable(lambda: low_given(options).name) or "",
        "targets": {f"{RANKS[rank]}-low": rank_shown(rank) for rank in usual},
    }


def _good_cards(
    options: Options, name: str, read: Callable[[Options], tuple[Card, ...]]
) -> tuple[tuple[Card, ...], list[str]]:
    """The cards that can be read in a field, and the words that cannot."""
    if (cards := if_readable(partial(read, options))) is not None:
        return cards, []
    cards, good, bad = (), "", []
    for word in re.findall(r"[^\s,;]+", options.typed.get(name, ""))[:_MOST_WORDS]:
        more = if_readable(partial(read, options.changed({name: f"{good} {word}"})))
        if more is None:
            bad.append(word)
        else:
            cards, good = more, f"{good} {word}"
    return cards, bad
