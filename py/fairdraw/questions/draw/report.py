"""A draw's answer in words."""

from collections.abc import Iterator, Sequence

from fairdraw.goals.holds import (
    NUMBER_WORDS,
    HoldBar,
    held,
    hold_bars,
    house_rules,
    places,
    tie_note,
)
from fairdraw.goals.words import HoldWords
from fairdraw.odds import DrawOdds, Hold
from fairdraw.payloads import EXACT, Report, Table, Text, number_columns, statement, text_column
from fairdraw.poker.cards import codes
from fairdraw.questions.draw.details import HoldDetails
from fairdraw.questions.draw.question import DrawQuestion

_HOLDS_IN_A_POST = 5


class DrawReport(Report):
    holds: list[HoldBar]
    details: list[HoldDetails | None]  # for each hold; None until it is worked out
    not_allowed: str  # what to say of any other hold
    wild: Sequence[str]
    whole_percent: str


def draw_report(
    question: DrawQuestion, odds: DrawOdds, details: list[HoldDetails | None]
) -> DrawReport:
    """Return the report on a draw: the best hold, and all the others."""
    words, best, stated = question.words, odds.holds[0], question.stated
    asked: Text = [f"{words.aim} {question.title}: ", {"cards": odds.hand}]
    # After a list of pays, the hand would read as an example of the last.
    in_full: Text = ["Dealt ", {"cards": odds.hand}, f", {words.aim.lower()} {stated}"]
    report: DrawReport = {
        "question": asked,
        "statement": statement(
            asked if stated == question.title else in_full,
            *house_rules(question.house, question.unseen),
        ),
        "headline": _headline(best, words),
        "notes": [
            *_ties(question, odds.best),
            *question.notes(odds),
            *house_rules(question.house, question.unseen),
        ],
        "warnings": question.warnings(odds),
        "table": _table(odds.holds, words),
        "holds": hold_bars([(hold.cards, hold.value) for hold in odds.holds]),
        "details": details,
        "not_allowed": question.why_not_ranked(),
        "wild": codes(question.deck.wild_cards),
        "whole_percent": words.topcoder_percent(best.value),
    }
    if len(odds.holds) > _HOLDS_IN_A_POST:
        caption = f"The best {_HOLDS_IN_A_POST} of {len(odds.holds)} holds"
        report["excerpt"] = {"caption": caption, "rows": _HOLDS_IN_A_POST}
    return report


def _headline(best: Hold, words: HoldWords) -> Text:
    if not best.value:
        return [f"No hold can {words.win}: ", {"figure": "0%"}, " whatever you keep."]
    if len(best.cards) == 5:
        return ["Hold all five: ", *words.hold_outcome(best)]
    drawn = NUMBER_WORDS[5 - len(best.cards)]
    return ["Hold ", held(best.cards), f" and draw {drawn}: ", *words.hold_outcome(best)]


def _ties(question: DrawQuestion, best: Sequence[Hold]) -> Iterator[Text]:
    if len(best) > 1 and best[0].value:
        note = tie_note([hold.cards for hold in best])
        is_stronger = len(set(question.ending_strengths(best))) > 1
        yield [*note, " This one tends to end as the stronger hand."] if is_stronger else note


def _table(holds: Sequence[Hold], words: HoldWords) -> Table:
    rows: list[list[Text]] = []
    for hold, place in zip(holds, places([hold.value for hold in holds]), strict=True):
        exact = [str(hold.value)] if words.has_exact_holds else []
        rows.append([place, [held(hold.cards, "Nothing")], *words.hold_figures(hold), *exact])
    figures = [*number_columns(*words.hold_labels), *[EXACT] * words.has_exact_holds]
    return {
        "caption": "Every hold, best first",
        "columns": [*number_columns("Rank"), text_column("Hold"), *figures],
        "rows": rows,
    }
