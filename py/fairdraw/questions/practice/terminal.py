"""A round played by typing holds."""

import os
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from fairdraw.engine.subsets import Subset
from fairdraw.engine.work import finish
from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.goals.money import FULL_BET
from fairdraw.payloads import plain
from fairdraw.poker.cards import codes, shown
from fairdraw.poker.decks import Deck
from fairdraw.questions.practice.drawing import (
    UNPAID,
    MultiPlayDraw,
    after_the_draw,
    hand_name,
    paying_lines,
)
from fairdraw.questions.practice.lessons import Lesson
from fairdraw.questions.practice.marking import HoldLosses, hold_losses
from fairdraw.questions.practice.rounds import SEED, read_round, with_a_seed
from fairdraw.questions.practice.seeded import Hand, replacements
from fairdraw.questions.practice.stakes import Stakes
from fairdraw.questions.practice.teaching import contrast, hold_name
from fairdraw.reading.hands import read_held
from fairdraw.reading.options import Options, if_readable
from fairdraw.strategy.choice import chosen_chart
from fairdraw.strategy.pricing import price
from fairdraw.wording import counted, quoted, trimmed

Ask = Callable[[str], str | None]

_MOST_TRIES = 100  # input that goes longer with no hold may never end

_HOW = "Type the cards to hold (KK7, Ks Qs), their places (1 3 5), all or none. Type quit to stop."


class _Played(NamedTuple):
    deal: HoldLosses
    hold: Subset
    standard: Subset  # the hold that it is judged against
    lesson: str

    @property
    def loss(self) -> Fraction:
        return max(self.deal.losses[self.hold] - self.deal.losses[self.standard], Fraction())


def converse(options: Options, ask: Ask) -> Iterator[str]:
    """Yield the paragraphs of a round in the terminal, asking for each hold in turn."""
    options = with_a_seed(options)
    dealt = finish(read_round(options))
    goal, seed, deck = dealt.goal, options.get(SEED), dealt.goal.table.deck
    yield f"Practice for {goal.title}" + (f", with the seed {quoted(seed)}" if seed else "")
    yield from (f"Warning: {warning['text']}" for warning in dealt.warnings)
    yield _HOW
    priced = finish(price(goal.table, finish(chosen_chart(options, goal))))
    played, shuffle = [], seed or os.urandom(5).hex()
    showing = Stakes.of(goal).showing
    for number, hand in enumerate(dealt.hands, 1):
        goal = dealt.goal.for_this_deal(showing)
        deal = hold_losses(hand, goal)
        yield f"\nHand {number} of {len(dealt.hands)}:  {shown(codes(hand))}"
        if showing:
            yield f"Multipliers: {' '.join(f'{each}x' for each in showing)}"
        if (hold := _ask_for_a_hold(ask, deal, deck)) is None:
            break
        held, index, rule = priced.chart.play(hand)
        standard = deal.hold_of(held) if dealt.by_chart else deal.best[0]
        lesson = Lesson(priced, index, rule).text
        if deal.losses[deal.hold_of(held)] and not dealt.by_chart:
            lesson += " (this deal is an exception)"
        played.append(_Played(deal, hold, standard, lesson))
        is_warned = dealt.correct == "before" and played[-1].loss
        if is_warned:
            yield from _verdict(played[-1], goal)
            yield "Hold again, the same cards or others."
            if (hold := _ask_for_a_hold(ask, deal, deck)) is None:
                break
        yield _draw(hand, hold, shuffle, number, goal)
        showing = showing and _earned(hand, hold, shuffle, number, goal)
        if dealt.correct != "summary" and not is_warned:
            yield from _verdict(played[-1], goal)
    if played:
        yield from _summary(played, Stakes.of(goal))


def typed_hold(text: str, deal: HoldLosses, deck: Deck) -> Subset:
    """Return the hold that was typed. Digits are places or ranks, whichever fits."""
    digits = re.findall(r"\d", text)
    if not re.fullmatch(r"[1-5\s,]+", text) or len(set(digits)) < len(digits) or not digits:
        return deal.hold_of(read_held(text, "", deal.hand, deck))
    by_place = sum(1 << (int(digit) - 1) for digit in digits)
    by_rank = if_readable(lambda: deal.hold_of(read_held(text, "", deal.hand, deck)))
    if by_rank not in (None, by_place):
        either = f"places or ranks. Give the cards, as in {' '.join(deal.cards(by_place))}"
        raise InputError(f"{quoted(text)} could be {either}.")
    return by_place


def _ask_for_a_hold(ask: Ask, deal: HoldLosses, deck: Deck) -> Subset | None:
    prompt = "Hold: "
    for _ in range(_MOST_TRIES):
        text = ask(prompt)
        if text is None or text.strip().lower() in ("quit", "stop"):
            return None
        try:
            if text.strip():
                return typed_hold(text.strip(), deal, deck)
            prompt = f"{_HOW}\nHold: "
        except InputError as error:
            prompt = f"{error}\n{_HOW}\nHold: "
    raise InputError(f"The last {_MOST_TRIES} lines had no hold in them, so the round has stopped.")


def _draw(hand: Hand, hold: Subset, seed: str, number: int, goal: Goal) -> str:
    table, stakes = goal.table, Stakes.of(goal)
    plays = replacements(hand, seed, number, table.deck, stakes.plays)
    multipliers, lines = stakes.drawn_multipliers(f"{seed}:{number}"), paying_lines(table)
    paid = zip(MultiPlayDraw(hand, plays, table).lines(hold), multipliers, strict=True)
    wins = [lines[at].pay * multiplier for at, multiplier in paid if at != UNPAID]
    final = after_the_draw(hand, hold, plays[0])
    said = f"Drawn:  {shown(codes(final))}  {hand_name(final, table)}."
    if not stakes.coin:
        return f"{said} {'That makes it.' if wins else 'That misses.'}"
    if stakes.plays > 1:
        said += f" Winning hands: {len(wins)} of {stakes.plays}."
    if not wins:
        return f"{said} No win."
    is_shared = multipliers[0] > 1 and not stakes.showing
    times = f", multiplied by {multipliers[0]}" if is_shared else ""
    return f"{said} Paid {trimmed(FULL_BET * sum(wins))} credits{times}."


def _earned(hand: Hand, hold: Subset, seed: str, number: int, goal: Goal) -> list[int]:
    table, lines = goal.table, paying_lines(goal.table)
    plays = replacements(hand, seed, number, table.deck, Stakes.of(goal).plays)
    paid = MultiPlayDraw(hand, plays, table).lines(hold)
    return [1 if at == UNPAID else goal.earned[lines[at].line] for at in paid]


def _verdict(played: _Played, goal: Goal) -> Iterator[str]:
    (deal, hold, standard, lesson), stakes = played, Stakes.of(goal)
    best = plain(deal.best_in_words())
    if not deal.losses[hold]:
        yield "Best." if len(deal.best) == 1 else f"Best. These tie: {best}."
    elif not played.loss:
        yield f"Right by the chart, though holding {best} gains {stakes.cost(deal.losses[hold])}."
    else:
        why = contrast(deal, hold, standard, goal.table, stakes)
        yield f"That costs {why['cost']}."
        for label, own in (("Yours: ", hold), ("Better:", standard)):
            yield f"  {label} {hold_name(deal.hand, own, goal.table)} ({plain(deal.in_words(own))})"
        for line in why["lines"]:
            yield f"  {line['label']}: {line['better']}, against {line['yours']} with yours"
    yield lesson


def _summary(played: list[_Played], stakes: Stakes) -> Iterator[str]:
    """A round is too short to tell what return a player gets, so it gives none."""
    mistakes = sorted((each for each in played if each.loss), key=lambda each: -each.loss)
    right = f"\n{len(played) - len(mistakes)} of {len(played)} right."
    lost = stakes.cost(sum((each.loss for each in mistakes), Fraction()))
    yield f"{right} {counted(len(mistakes), 'mistake')} cost {lost}." if mistakes else right
    for each in mistakes:
        hand, better = shown(codes(each.deal.hand)), plain(each.deal.in_words(each.standard))
        yield f"{hand}: hold {better}, for {stakes.cost(each.loss)} more. {each.lesson}"
