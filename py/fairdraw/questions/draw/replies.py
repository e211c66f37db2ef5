"""What the page and the command line hear about a draw."""

from collections.abc import Iterator

from fairdraw.payloads import Json
from fairdraw.poker.cards import codes
from fairdraw.questions.draw.details import hold_details
from fairdraw.questions.draw.question import read_draw, read_hold
from fairdraw.questions.draw.report import draw_report
from fairdraw.reading.cards import read_cards
from fairdraw.reading.goal_form import goal_form
from fairdraw.reading.options import Options


def _hold(options: Options) -> tuple[str, ...] | None:
    hold = read_hold(options)
    return None if hold is None else codes(hold)


READERS = {
    "hand": lambda options: codes(read_cards(options.text("hand"), "hand")),
    "dead": lambda options: codes(read_cards(options.text("dead"), "dead")),
    "hold": _hold,
    "goal": goal_form,
    "four-with-ace": lambda options: options.switch("four-with-ace"),
}


def replies(options: Options) -> Iterator[Json]:
    """What is on screen first, so that it is painted while the other holds are explained."""
    question = read_draw(options)
    odds = question.solve()
    in_view = ({*odds.holds[0].cards}, {*codes(question.hold or ())})
    first = [hold_details(question, odds, h) if {*h.cards} in in_view else None for h in odds.holds]
    yield {"answer": {**draw_report(question, odds), "details": first}}
    details = []
    for hold in odds.holds:
        details.append(hold_details(question, odds, hold))
        yield {}
    yield {"more": {"details": details}}


def exact(options: Options) -> Json:
    odds = read_draw(options).solve()
    holds = [
        {"hold": hold.cards, "draws": hold.draws, "value": hold.value, "counts": hold.counts}
        for hold in odds.holds
    ]
    return {"hand": odds.hand, "holds": holds}
