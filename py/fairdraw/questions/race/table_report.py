"""One table's part of the answer."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, TypedDict

from fairdraw.payloads import Table, Text
from fairdraw.poker.cards import codes, shown
from fairdraw.questions.race import sentences, tables
from fairdraw.questions.race.dealing import TableResult
from fairdraw.questions.race.odds import SeatOdds, solve
from fairdraw.questions.race.rules import MAX_TABLES, Race, Seat
from fairdraw.questions.race.running import Run
from fairdraw.wording import percent


class SeatBar(TypedDict):
    chance: str
    share: str
    chance_size: float
    share_size: float
    odd: int
    due: int  # cards
    exchanged: int | None  # which a stack does not tell
    last: bool


class DealtSeat(TypedDict):
    name: str
    items: list[str]
    text: str
    winning: list[bool]
    place: int
    rescued: bool


class RunReport(TypedDict):
    sentence: str
    kind: Literal["cards", "numbers", "chips"]
    seats: list[DealtSeat]


class TableReport(TypedDict):
    name: str
    headline: Text
    notes: list[str]
    bars: list[SeatBar]
    rule: str  # for its dealer
    run: RunReport | None
    misfit: str  # why what was dealt gives no result
    payouts: Table | None
    odds: Table
    causes: str
    comparison: Table
    chart: list[tables.MethodBars]


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table, and the rest need not be redone
def table_report(name: str, race: Race, outcome: TableResult, stacks: bool) -> TableReport:
    """Return the report on one table."""
    run = outcome.run
    named, methods = solve(race)
    seats = [replace(odds, name=seat.label) for odds, seat in zip(named, race.seats, strict=True)]
    if run:
        headline, notes = sentences.outcome(race, run), [*sentences.hindsight(race, run, seats)]
    else:
        headline = sentences.headline(race, seats)
        notes = [*sentences.fairness(seats), *sentences.special_rules(race)]
    return {
        "name": name,
        "headline": headline,
        "notes": notes,
        "bars": [_bar(*own, stacks) for own in zip(seats, race.seats, race.cards_due, strict=True)],
        "rule": sentences.dealers_rule(race),
        "misfit": outcome.misfit,
        "run": _run(race, run) if run else None,
        "payouts": tables.payout_table(race, run, stacks) if run else None,
        "odds": tables.seat_table(seats, run),
        "causes": sentences.causes(seats),
        "comparison": tables.comparison(seats, methods),
        "chart": tables.chart(methods),
    }


def _bar(odds: SeatOdds, seat: Seat, due: int, stacks: bool) -> SeatBar:
    return {
        "chance": percent(odds.chance),
        "share": percent(odds.fair_share),
        "chance_size": float(odds.chance),
        "share_size": float(odds.fair_share),
        "odd": seat.odd,
        "due": due,
        "exchanged": None if stacks else seat.exchanged,
        "last": seat.last,
    }


def _run(race: Race, run: Run) -> RunReport:
    sentence = sentences.winners(race, run)
    seats = [_dealt_seat(race, run, index) for index in range(len(race.seats))]
    if run.count_off_start:
        return {"sentence": sentence, "kind": "chips", "seats": seats}
    return {"sentence": sentence, "kind": "numbers" if run.by_number else "cards", "seats": seats}


def _dealt_seat(race: Race, run: Run, index: int) -> DealtSeat:
    dealt, start, won = run.dealt[index], run.count_off_start, index in run.winners
    if start:
        items = [str(place) for place in dealt]
        winning = [place % race.ratio == start % race.ratio for place in dealt]
    else:
        items = [str(card + 1) for card in dealt] if run.by_number else list(codes(dealt))
        winning = [won and card == max(dealt) for card in dealt]
    return {
        "name": race.seats[index].label,
        "items": items,
        "text": " ".join(items) if start or run.by_number else shown(items),
        "winning": winning,
        "place": run.winners.index(index) + 1 if won else 0,
        "rescued": index in run.rescued,
    }
