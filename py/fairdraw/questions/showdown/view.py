"""The showdown, as the page and the command line see it."""

from collections.abc import Iterator, Sequence
from typing import Literal, Never, TypedDict

from fairdraw.errors import Changes
from fairdraw.payloads import Table, Text, numbered
from fairdraw.poker.cards import codes
from fairdraw.poker.decks import ALL_DECKS, PLAIN
from fairdraw.poker.rankings import HIGH
from fairdraw.questions.showdown.api import result_of
from fairdraw.questions.showdown.descriptions import usual_descriptions
from fairdraw.questions.showdown.opponents import AGAINST, MOST_OPPONENTS
from fairdraw.questions.showdown.question import (
    OPTIONS,
    WILD,
    Opponent,
    hold_given,
    read_deal,
    read_showdown,
)
from fairdraw.questions.showdown.report import ShowdownReport, showdown_report
from fairdraw.questions.showdown.solving import solve
from fairdraw.reading.lowball import RANKING
from fairdraw.reading.options import EXPLAIN, Options, if_readable
from fairdraw.view import Command, Steps, View, promptly
from fairdraw.wording import capitalised


class Seat(TypedDict):
    """An opponent. One that cannot be read has only its text."""

    text: str  # as typed
    cards: Sequence[str]
    drawn: int | None
    description: str  # as it is written, if it is one
    label: str


class ShowdownForm(TypedDict):
    """A field that cannot be read is None."""

    hand: Sequence[str] | None
    dead: Sequence[str] | None
    hold: Sequence[str] | Literal["best"] | None
    opponents: list[Seat]
    most_opponents: int
    descriptions: list[dict[str, str]]  # the usual ones' labels, by the cards drawn
    ranking: str | None
    wild: str
    jokers: int
    explain: bool


def _form(options: Options) -> ShowdownForm:
    ranking = if_readable(lambda: options[RANKING])
    deck = ALL_DECKS[if_readable(lambda: options[WILD]) or PLAIN.name]
    hand, opponents, dead, suitless = read_deal(options, ranking or HIGH, deck)

    def hold() -> Sequence[str] | Literal["best"]:
        chosen = hold_given(options, hand or (), deck, suitless)
        return "best" if chosen is None else codes(chosen)

    return {
        "hand": None if hand is None else codes(hand),
        "dead": None if dead is None else codes(dead),
        "hold": if_readable(hold),
        "opponents": list(map(_seat, if_readable(lambda: options[AGAINST]) or [], opponents)),
        "most_opponents": MOST_OPPONENTS,
        "descriptions": usual_descriptions(ranking or HIGH),
        "ranking": ranking.name if ranking else None,
        "wild": deck.name,
        "jokers": deck.size - PLAIN.size,
        "explain": bool(if_readable(lambda: options[EXPLAIN])),
    }


def _seat(text: str, opponent: Opponent | None) -> Seat:
    if not opponent:
        return {"text": text, "cards": (), "drawn": None, "description": "", "label": ""}
    player, described = opponent
    return {
        "text": text,
        "cards": codes(player.cards),
        "drawn": player.drawn,
        "description": described.written if described else "",
        "label": capitalised(described.phrase.removeprefix("is ")) if described else "",
    }


def _answer(options: Options) -> Steps[ShowdownReport]:
    """Against known cards one hold is quick, so it comes before the ranking of them all."""
    question = read_showdown(options)
    is_one_of_many = question.hold is not None and len(question.hand) == 5
    is_quick = len(question.opponents) == 1 and not question.opponents[0].described
    ranking = solve(question)
    # A ranking that is remembered ends at once, and is asked for again below.
    if is_one_of_many and is_quick and next(ranking, None) is not None:
        first = showdown_report(question, (yield from promptly(solve(question, ranks_holds=False))))
        first["is_partial"] = True
        yield first
    yield showdown_report(question, (yield from promptly(solve(question))))


def _edit(options: Options, edit: Never) -> Changes:
    """Its controls need none of the rules."""
    return {}


def _paragraphs(report: ShowdownReport, form: ShowdownForm) -> Iterator[Text | Table]:
    yield report["table"]
    yield "\n".join(report.get("small_print", ()))
    yield report["final_hands"]
    if len(report["holds"]) > 1:
        yield report["ranking"]
    yield from numbered(report["working"]) if form["explain"] else ()


VIEW: View[ShowdownForm, ShowdownReport, Never] = View(
    options=OPTIONS,
    example={"hand": "Js 8h 6d 4c 2s", "against": "draws 1 to 8", "ranking": "2-7"},
    form=_form,
    answer=_answer,
    edit=_edit,
    result=result_of,
    paragraphs=_paragraphs,
    command=Command(
        "what to throw against other players, and whether to call",
        subject="hand",
        reads="a question a line",
        examples=(
            "J8642 --ranking 2-7 --against 'draws 1 to 8'",
            "As 4s 8s 3s Jc --against 'draws 3 to jacks-or-better' --pot 40 --call 10",
            "As Ah --against 'Kd Qd 8d 3d; 9c 9s 5h 5c'",
        ),
    ),
)
