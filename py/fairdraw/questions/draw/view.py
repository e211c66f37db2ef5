"""The draw, as the page and the command line see it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, TypedDict

from fairdraw.engine.work import finish
from fairdraw.odds import DrawOdds
from fairdraw.payloads import Table, Text, numbered
from fairdraw.poker.cards import Card, codes, shown
from fairdraw.poker.decks import ALL_DECKS
from fairdraw.questions.draw.details import hold_details
from fairdraw.questions.draw.question import (
    DEAD,
    FOUR_WITH_ACE,
    HAND,
    OPTIONS,
    dead_given,
    hand_given,
    hold_given,
    read_draw,
)
from fairdraw.questions.draw.report import DrawReport, draw_report
from fairdraw.reading.goal_edits import GoalEdit, edit_goal, follow_goal
from fairdraw.reading.goal_form import GoalForm, goal_form, pays_as_read
from fairdraw.reading.goals import VOCABULARY
from fairdraw.reading.options import EXPLAIN, Options, if_readable
from fairdraw.view import Command, Steps, View

_MOST_WORDS = 100  # more than a deck has cards


class DrawForm(TypedDict):
    """A field that cannot be read is None. Of the hand and the dead cards, the good ones stand."""

    hand: tuple[str, ...]
    dead: tuple[str, ...]
    not_cards: dict[str, list[str]]  # the other words of those two
    hold: tuple[str, ...] | Literal["best"] | None
    four_with_ace: bool | None
    explain: bool
    goal: GoalForm


def _form(options: Options) -> DrawForm:
    goal = goal_form(options)
    deck = ALL_DECKS[goal["wild"]]
    hand, not_in_hand = _good_cards(options, HAND.name, lambda each: hand_given(each, deck))
    dead, not_dead = _good_cards(options, DEAD.name, lambda each: dead_given(each, deck, hand))

    def hold() -> tuple[str, ...] | Literal["best"]:
        chosen = hold_given(options, hand, deck)
        return "best" if chosen is None else codes(chosen)

    return {
        "hand": codes(hand),
        "dead": codes(dead),
        "not_cards": {HAND.name: not_in_hand, DEAD.name: not_dead},
        "hold": if_readable(hold),
        "four_with_ace": if_readable(lambda: options[FOUR_WITH_ACE]),
        "explain": bool(if_readable(lambda: options[EXPLAIN])),
        "goal": goal,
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


def _answer(options: Options) -> Steps[DrawReport]:
    """What is on screen first, so that it is painted while the other holds are explained."""
    question = yield from read_draw(options).planned()
    odds = _without_twins(question.solve())
    on_screen = [sorted(odds.holds[0].cards)]
    if question.hold is not None:
        on_screen.append(sorted(codes(question.hold)))
    first = [
        hold_details(question, odds, hold) if sorted(hold.cards) in on_screen else None
        for hold in odds.holds
    ]
    report = draw_report(question, odds, first)
    yield report

    whole = report.copy()
    whole["details"] = []
    for hold, known in zip(odds.holds, first, strict=True):
        whole["details"].append(known or hold_details(question, odds, hold))
        yield None
    yield whole


def _without_twins(odds: DrawOdds) -> DrawOdds:
    """Keeping one of two jokers is one hold to a reader, whichever it is."""
    distinct = {tuple(sorted(hold.cards)): hold for hold in odds.holds}
    return replace(odds, holds=tuple(distinct.values()))


def _exact(options: Options) -> dict[str, object]:
    odds = finish(read_draw(options).planned()).solve()
    holds = [
        {"hold": hold.cards, "draws": hold.draws, "value": hold.value, "counts": hold.counts}
        | ({} if hold.pay is None else {"pay": hold.pay, "next": hold.value - hold.pay})
        for hold in odds.holds
    ]
    return {"hand": odds.hand, "holds": holds, "warnings": odds.warnings}


def _paragraphs(report: DrawReport, form: DrawForm) -> Iterator[Text | Table]:
    yield pays_as_read(form["goal"])
    yield report["table"]
    chosen = report["holds"][0]["cards"] if form["hold"] == "best" else form["hold"]
    for hold, details in zip(report["holds"], report["details"], strict=True):
        if details and sorted(hold["cards"]) == sorted(chosen or ()):
            outs = (f"\n  {out['label']}: {shown(out['cards'])}" for out in details["outs"])
            yield [*details["cost"], *outs]
            yield details["table"]
            yield from numbered(details["working"]) if form["explain"] else ()
            return
    yield report["not_allowed"]


VIEW: View[DrawForm, DrawReport, GoalEdit] = View(
    options=OPTIONS,
    example={"hand": "AS,4S,8S,3S,JC"},
    form=_form,
    answer=_answer,
    edit=edit_goal,
    follow=follow_goal,
    exact=_exact,
    paragraphs=_paragraphs,
    command=Command(
        "which of five cards to hold",
        subject="hand",
        reads="a question a line",
        examples=(
            "AS,4S,8S,3S,JC",
            "9d 9c 10s Js Qd --game '9/6 JoB' --hold '9d 9c'",
            "- --target two-pair+ --json < hands.txt",
        ),
        vocabulary=VOCABULARY,
    ),
)
