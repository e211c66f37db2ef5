"""A race's answer, ready to show."""

from typing import Literal, TypedDict

from fairdraw.payloads import Report, Table
from fairdraw.poker.cards import codes, shown
from fairdraw.questions.race import sentences, tables
from fairdraw.questions.race.odds import RaceOdds
from fairdraw.questions.race.question import RaceQuestion, why_no_deal
from fairdraw.questions.race.running import Run
from fairdraw.wording import listed, percent


class SeatBar(TypedDict):
    chance: str
    share: str
    chance_size: float
    share_size: float
    odd: int
    exchanged: int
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


class RaceReport(Report):
    read_as: str
    causes: str
    comparison: Table
    chart: list[tables.MethodBars]
    bars: list[SeatBar]
    run: RunReport | None
    no_deal: str
    ratio: int


def race_report(question: RaceQuestion, odds: RaceOdds) -> RaceReport:
    race = question.race
    return {
        "question": f"Chip race from {race.small:,}s to {race.large:,}s",
        "headline": sentences.headline(race, odds.seats),
        "notes": [
            sentences.fairness(odds.seats),
            *sentences.special_rules(race),
            *sentences.looks_like_stacks(question),
        ],
        "table": tables.seat_table(odds),
        "read_as": sentences.read_as(question),
        "causes": sentences.causes(odds.seats),
        "comparison": tables.comparison(odds),
        "chart": tables.chart(odds),
        "bars": [
            {
                "chance": percent(seat.chance),
                "share": percent(seat.fair_share),
                "chance_size": float(seat.chance),
                "share_size": float(seat.fair_share),
                "odd": seat.odd,
                "exchanged": held.exchanged,
                "last": held.last,
            }
            for seat, held in zip(odds.seats, race.seats, strict=True)
        ],
        "run": _run(question, question.run) if question.run else None,
        "no_deal": why_no_deal(race),
        "ratio": race.ratio,
    }


def _run(question: RaceQuestion, run: Run) -> RunReport:
    race, start = question.race, run.count_off_start
    winners = [race.seats[seat].name for seat in run.winners]
    sentence = "Nobody wins a chip."
    if winners:
        sentence = f"{listed(winners, 'and then')} {'wins a chip' if len(winners) == 1 else 'win'}."
    if start:
        sentence = f"Counting off in {race.ratio}s from chip {start}: {sentence}"
    if run.rescued:
        sentence += f" Kept in with a chip: {listed([race.seats[s].name for s in run.rescued])}."

    seats: list[DealtSeat] = []
    for index, (seat, dealt) in enumerate(zip(race.seats, run.dealt, strict=True)):
        won = index in run.winners
        if start:
            items = [str(place) for place in dealt]
            winning = [place % race.ratio == start % race.ratio for place in dealt]
        else:
            items = [str(card + 1) for card in dealt] if question.by_number else list(codes(dealt))
            winning = [won and card == max(dealt) for card in dealt]
        seats.append(
            {
                "name": seat.name,
                "items": items,
                "text": " ".join(items) if start or question.by_number else shown(items),
                "winning": winning,
                "place": run.winners.index(index) + 1 if won else 0,
                "rescued": index in run.rescued,
            }
        )
    if start:
        return {"sentence": sentence, "kind": "chips", "seats": seats}
    return {
        "sentence": sentence,
        "kind": "numbers" if question.by_number else "cards",
        "seats": seats,
    }
