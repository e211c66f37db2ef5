"""The draw's options, read into a question."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from fairdraw.engine.holds import House
from fairdraw.errors import Choice, InputError
from fairdraw.poker.cards import Card, codes
from fairdraw.poker.decks import ALL_DECKS, PLAIN, WITH_JOKER, Deck
from fairdraw.poker.lows import Low
from fairdraw.poker.rankings import Ranking
from fairdraw.questions.draw.high import HighDraw
from fairdraw.questions.draw.question import FEWEST_HELD, DrawQuestion
from fairdraw.reading import values
from fairdraw.reading.cards import TypedCard, named
from fairdraw.reading.goal_edits import follow_goal
from fairdraw.reading.goals import GOAL, TARGET, read_goal_for_a_hand, refuse_machine_options
from fairdraw.reading.hands import CardsType, deck_cards, read_held
from fairdraw.reading.house import DEAD, MAX_DISCARDS, check_joker
from fairdraw.reading.lowball import (
    DRAWS,
    LOW_RANKINGS,
    RANKING,
    check_deck,
    low_ranks,
    read_low,
    table_games_named,
)
from fairdraw.reading.machines import GAME, PAYS, WILD, has_machine
from fairdraw.reading.option_types import Switch, TextType
from fairdraw.reading.options import EXPLAIN, Followed, Option, Options, if_readable
from fairdraw.reading.suits import filled_in, whole_cards, with_suits
from fairdraw.wording import quoted

HAND = Option("hand", CardsType(), "five cards; in lowball, ranks alone will do")
FOUR_WITH_ACE = Option(
    "four-with-ace", Switch(), "despite that limit, four may be drawn to an ace", default=False
)
HOLD = Option("hold", TextType("CARDS"), "a hold to compare with the best, or none")

KEYWORDS = (HAND, *GOAL, RANKING, DRAWS, DEAD, MAX_DISCARDS, FOUR_WITH_ACE)
OPTIONS = (*KEYWORDS, HOLD, EXPLAIN)

DEFAULT_LOW = "8-low"


class _LowName(TextType):
    def take(self, value: object, name: str) -> str:
        return str(value) if isinstance(value, int) else " ".join(values.strings(value))


_LOW_TARGET = Option(TARGET.name, _LowName(), TARGET.help, default=DEFAULT_LOW)


class Rules(NamedTuple):
    """All that the reading of cards depends on."""

    ranking: Ranking
    deck: Deck


def read_draw(options: Options) -> DrawQuestion:
    """Return the draw that the options give."""
    options = with_game_spelt_out(options)
    ranking, draws = options[RANKING], options[DRAWS]
    if not ranking.is_low:
        _check_it_is_high(options)
        goal = read_goal_for_a_hand(options)
        return HighDraw(*_deal(options, Rules(ranking, goal.table.deck), draws), goal)
    from fairdraw.questions.draw import lowball, several_draws  # noqa: PLC0415 (slow to load)

    target = low_given(options)
    hand, house, hold = _deal(options, Rules(ranking, target.deck), draws)
    dead = sorted(house.dead, reverse=True)
    suitless = (*filled_in(options[HAND], hand), *filled_in(options.get(DEAD) or (), dead))
    if draws == 1:
        return lowball.LowballDraw(hand, house, hold, target, suitless)
    return several_draws.SeveralDraws(hand, house, hold, target, suitless, draws)


def with_game_spelt_out(options: Options) -> Options:
    """Return the options with a table game's name turned into those that it stands for."""
    name = options.typed.get(GAME.name, "")
    readings = table_games_named(name[: GAME.type.max_length])
    if not readings:
        return options
    given = options.get(RANKING)
    fitting = [own for _, own in readings if given is None or own[RANKING.name] == given.name]
    if len(fitting) != 1:
        choices = [Choice(label, {**own, GAME.name: None}) for label, own in readings]
        choices += [Choice(given.label, {GAME.name: None})] if given else []
        raise InputError(f"Which ranking goes with {quoted(name)}?", GAME.name, choices)
    # In triple draw there may be fewer draws left, so an option stands over the name.
    implied = {option: text for option, text in fitting[0].items() if not options.given.get(option)}
    return options.changed({**implied, GAME.name: None})


def follow_draw(before: Options, after: Options) -> Followed:
    """Return the options after a change. Cards that leave lowball keep the suits that they had."""
    was, now = (if_readable(partial(_ranking_given, each)) for each in (before, after))
    followed = follow_goal(before, after)
    if not (was and was.is_low and now and not now.is_low):
        return followed
    rules = Rules(was, WITH_JOKER)  # which reads any hand that lowball does
    hand = if_readable(lambda: hand_given(after, rules)) or ()
    dead = if_readable(lambda: dead_given(after, rules, hand)) or ()
    written = {
        option.name: " ".join(codes(cards))
        for option, cards in ((HAND, hand), (DEAD, dead))
        if cards and filled_in(after[option], cards)
    }
    notice = "Your cards now have the suits that were filled in." if written else followed.notice
    return Followed(followed.options.changed(written), notice)


def _ranking_given(options: Options) -> Ranking:
    return with_game_spelt_out(options)[RANKING]


def low_given(options: Options) -> Low:
    """Return the target of a question whose ranking is low."""
    ranking, deck = options[RANKING], ALL_DECKS[options.get(WILD) or PLAIN.name]
    if has_machine(options):
        choices = [
            Choice(ranking.label, {GAME.name: None, PAYS.name: None}),
            Choice("The pay table", {RANKING.name: None, DRAWS.name: None}),
        ]
        raise InputError("Lowball has no pay table. Which is meant?", RANKING.name, choices)
    refuse_machine_options(options)
    check_deck(ranking, deck, WILD.name)
    return read_low(options[_LOW_TARGET], TARGET.name, ranking, deck)


def hand_given(options: Options, rules: Rules) -> tuple[Card, ...]:
    """Return the hand's cards, however many there are so far."""
    typed_dead = if_readable(lambda: options.get(DEAD)) or ()
    dead = if_readable(lambda: deck_cards(typed_dead, DEAD.name, rules.deck))
    _check_for_other_words(options[HAND])
    typed = with_suits(options[HAND], HAND.name, *rules, whole_cards(typed_dead))
    return deck_cards(typed, HAND.name, rules.deck, dead or ())


def dead_given(options: Options, rules: Rules, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """Return the dead cards."""
    typed = with_suits(options.get(DEAD) or (), DEAD.name, *rules, hand)
    return deck_cards(typed, DEAD.name, rules.deck, hand)


def hold_given(options: Options, rules: Rules, hand: tuple[Card, ...]) -> tuple[Card, ...] | None:
    """Return the cards that the user would hold, or None if they name none."""
    if HOLD not in options:
        return None
    suitless = filled_in(options[HAND], hand) if rules.ranking.is_low else ()
    return read_held(options[HOLD], HOLD.name, hand, rules.deck, suitless)


def _check_for_other_words(typed: Sequence[TypedCard]) -> None:
    """In "Ah Kh Qh Jh 9c in deuces wild", "deuces" is no card that lacks its suit."""
    others = [each.word for each in typed if each.card is None]
    if others and len(typed) - len(others) == 5:
        cause = f"The hand has five cards without {quoted(others[0])}. Give only those here."
        raise InputError(cause, HAND.name)


def _check_it_is_high(options: Options) -> None:
    target = options.typed.get(TARGET.name, "")[: TARGET.type.max_length]
    choices = [Choice(each.label, {RANKING.name: each.name}) for each in LOW_RANKINGS]
    if "low" in target.lower() and low_ranks(target, LOW_RANKINGS[0]):
        raise InputError(f"{quoted(target)} needs a low ranking. Which?", RANKING.name, choices)
    if options[DRAWS] > 1:
        choices.append(Choice("One draw, for a high hand", {DRAWS.name: None}))
        raise InputError("More than one draw needs a low ranking.", DRAWS.name, choices)


def _deal(
    options: Options, rules: Rules, draws: int
) -> tuple[tuple[Card, ...], House, tuple[Card, ...] | None]:
    """The hand, the house's rules and the hold."""
    hand = hand_given(options, rules)
    check_joker(hand, *rules, HAND.name)
    if len(hand) != 5:
        raise InputError(f"A hand has five cards; this has {len(hand)}.", HAND.name)
    dead = dead_given(options, rules, hand)
    check_joker(dead, *rules, DEAD.name)
    needed = max(5, draws * (5 - FEWEST_HELD))
    if len(dead) > (limit := rules.deck.size - 5 - needed):
        cause = f"That is {len(dead)} dead cards; the limit is {limit}, which leaves {needed}"
        raise InputError(f"{cause} to draw.", DEAD.name)
    for card in hand:
        if card in dead:
            raise InputError(f"{named(card)} is in the hand, so it cannot be dead.", DEAD.name)
    house = House(frozenset(dead), options[MAX_DISCARDS], options[FOUR_WITH_ACE])
    return hand, house, hold_given(options, rules, hand)
