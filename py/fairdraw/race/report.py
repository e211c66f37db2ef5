"""A race's answer in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from fairdraw.cards import codes, shown
from fairdraw.race.odds import RaceOdds, SeatOdds
from fairdraw.race.question import RaceQuestion, why_no_deal
from fairdraw.race.rules import Race
from fairdraw.race.running import DECK_SIZE, Run
from fairdraw.report import EXACT, Column, Json, Report, Table, number_columns, text_column
from fairdraw.wording import amount, counted, listed, percent, quoted, signed

METHOD_LABELS = {
    "race": "This race",
    "round-up": "Round up",
    "round-nearest": "Round to nearest",
    "round-down": "Round down",
    "winner-takes-all": "Winner takes all",
    "count-off": "Count-off",
}


class RaceReport(Report):
    reading: str
    causes: str
    comparison: Table
    chart: list[Json]
    bars: list[Json]
    run: Json | None
    no_deal: str
    ratio: int


def race_report(question: RaceQuestion, odds: RaceOdds) -> RaceReport:
    race = question.race
    return {
        "question": f"Chip race from {race.small:,}s to {race.large:,}s",
        "headline": _headline(race, odds.seats),
        "notes": [_fairness(odds.seats), *_special_rules(race), *_looks_like_stacks(question)],
        "table": _seat_table(odds),
        "reading": _reading(question),
        "causes": _causes(odds.seats),
        "comparison": _comparison(odds),
        "chart": _chart(odds),
        "bars": [
            {
                "chance": percent(seat.chance),
                "share": percent(seat.fair_share),
                "gain": signed(seat.gain),
                "sizes": [float(seat.chance), float(seat.fair_share)],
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


def _names(seats: Sequence[SeatOdds]) -> str:
    names = [seat.name for seat in seats]
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"])


def _headline(race: Race, seats: Sequence[SeatOdds]) -> str:
    if not race.total:
        return "Nobody has an odd chip, so there is nothing to race for."
    pot = f"{counted(race.total, 'odd chip')} {'makes' if race.total == 1 else 'make'}"
    pot += f" {counted(race.prizes, 'new chip') if race.prizes else 'no new chip'}"
    pot += ", and maybe one more" * (race.has_spare_chip and race.prizes > 0)
    racing = [
        odds for odds, seat in zip(seats, race.seats, strict=True) if seat.odd and not seat.last
    ]
    best = max((seat.chance for seat in racing), default=Fraction())
    leaders = [seat for seat in racing if seat.chance == best]
    if not best:
        cause = "which leaves nothing" if race.prizes else "so there is nothing"
        kept_in = " once players on their last chips are paid" * bool(race.prizes)
        return f"{pot}, {cause} to race for{kept_in}."
    any_last = any(seat.last for seat in race.seats)
    if len(leaders) == len(racing) > 1:
        everyone = "Last chips aside, everyone" if any_last else "Everyone racing"
        return f"{pot}. {everyone} has the same chance: {percent(best)}."
    verb = "has" if len(leaders) == 1 else "have"
    among = "Last chips aside, " * any_last
    return f"{pot}. {among}{_names(leaders)} {verb} the best chance: {percent(best)}."


def _fairness(seats: Sequence[SeatOdds]) -> str:
    holders = [seat for seat in seats if seat.odd]
    if not any(seat.gain for seat in holders):
        return "This race is fair: every seat’s chance equals its fair share."
    most, least = max(s.gain for s in holders), min(s.gain for s in holders)
    if most == least:
        return (
            f"This race is not fair value: {'each holder' if holders[1:] else holders[0].name} "
            f"{'gains' if most > 0 else 'loses'} {amount(abs(most), 2)} in chips on average."
        )
    top, bottom = (_names([s for s in holders if s.gain == gain]) for gain in (most, least))
    best, worst = f"({signed(most)} in chip value, on average)", f"({signed(least)})"
    if least >= 0:
        return f"This race is not fair. Nobody loses by it, but it favours {top} most {best}."
    if most <= 0:
        return f"This race is not fair. It costs {top} least {best} and {bottom} most {worst}."
    return f"This race is not fair. It favours {top} most {best} and costs {bottom} most {worst}."


def _special_rules(race: Race) -> Iterator[str]:
    if race.has_spare_chip:
        yield "Whoever is next in line gets a chip too, if their odd chips make half of one."
    if last := [seat.name for seat in race.seats if seat.last]:
        how = "is paid first" if race.rescue == "pool" else "gets a chip from the house on losing"
        yield f"Nobody is raced out: {'each of ' * (len(last) > 1)}{listed(last)} {how}."
    if why_no_deal(race):
        yield f"With more than {DECK_SIZE} cards to deal, these odds stand for a larger deck."


def _looks_like_stacks(question: RaceQuestion) -> Iterator[str]:
    small, amounts = question.race.small, question.holdings.amounts
    if not question.stacks and small > 1 and any(amounts) and not any(a % small for a in amounts):
        yield "These were read as numbers of chips. If they are values, turn on the stacks rule."


def _reading(question: RaceQuestion) -> str:
    race, kind = question.race, "stack values" if question.stacks else "chip counts"
    text = f"Read as {kind} for {counted(len(race.seats), 'seat')}."
    if exchanged := sum(seat.exchanged for seat in race.seats):
        text += f" Whole multiples are first exchanged for {counted(exchanged, 'new chip')}."
    if skipped := question.holdings.skipped:
        text += f" Not counted as seats: {listed([quoted(row) for row in skipped])}."
    return text


def _causes(seats: Sequence[SeatOdds]) -> str:
    rounding = sum((seat.from_rounding for seat in seats), Fraction())
    cap = sum((seat.from_cap for seat in seats if seat.from_cap > 0), Fraction())
    rescue = sum((seat.from_rescue for seat in seats), Fraction())
    text = f"Rounding the table’s total {_change_in_play(rounding)}. The one-chip cap moves "
    text += f"{amount(cap, 2)} from larger holdings to smaller ones." if cap else "nothing."
    return text + (f" Keeping players in {_change_in_play(rescue)}." if rescue else "")


def _change_in_play(value: Fraction) -> str:
    if not value:
        return "adds nothing to play"
    size = amount(abs(value), 2)
    return f"adds {size} to play" if value > 0 else f"takes {size} out of play"


def _seat_table(odds: RaceOdds) -> Table:
    rescues = any(seat.from_rescue for seat in odds.seats)
    columns: list[Column] = [
        text_column("Seat"),
        *number_columns("Odd chips", "Chance", "Fair share", "Gain", "From rounding", "From cap"),
        *number_columns("From rescue") * rescues,
    ]
    rows = [
        [
            *(seat.name, str(seat.odd), percent(seat.chance), percent(seat.fair_share)),
            *map(signed, (seat.gain, seat.from_rounding, seat.from_cap)),
            *[signed(seat.from_rescue)] * rescues,
        ]
        for seat in odds.seats
    ]
    extra = [(EXACT, [str(seat.chance) for seat in odds.seats])]
    if odds.winners is not None:
        results = dict.fromkeys(odds.winners, "Wins") | dict.fromkeys(odds.rescued, "Kept in")
        extra.insert(0, (text_column("Result"), [results.get(i + 1, "") for i in range(len(rows))]))
    for column, cells in extra:
        columns.append(column)
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    return {"caption": "Each seat’s chance and expected gain", "columns": columns, "rows": rows}


def _comparison(odds: RaceOdds) -> Table:
    rows = [
        [seat.name, *(signed(method.gains[index]) for method in odds.methods)]
        for index, seat in enumerate(odds.seats)
    ]
    return {
        "caption": "Expected gain under each way to colour up",
        "columns": [
            text_column("Seat"),
            *number_columns(*(METHOD_LABELS[method.name] for method in odds.methods)),
        ],
        "rows": [*rows, ["Added to play", *(signed(m.value_added) for m in odds.methods)]],
    }


def _chart(odds: RaceOdds) -> list[Json]:
    """Each gain as a share of the largest, so that all methods are drawn to one scale."""
    largest = max(abs(gain) for method in odds.methods for gain in method.gains) or 1
    return [
        {
            "label": METHOD_LABELS[method.name],
            "added": signed(method.value_added),
            "sizes": [round(float(gain / largest), 3) for gain in method.gains],
        }
        for method in odds.methods
    ]


def _run(question: RaceQuestion, run: Run) -> Json:
    race, start = question.race, run.count_off_start
    winners = [race.seats[seat].name for seat in run.winners]
    sentence = "Nobody wins a chip."
    if winners:
        sentence = f"{listed(winners, 'and then')} {'wins a chip' if len(winners) == 1 else 'win'}."
    if start:
        sentence = f"Counting off in {race.ratio}s from chip {start}: {sentence}"
    if run.rescued:
        sentence += f" Kept in with a chip: {listed([race.seats[s].name for s in run.rescued])}."

    seats = []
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
    kind = "chips" if start else "numbers" if question.by_number else "cards"
    return {"sentence": sentence, "kind": kind, "seats": seats}
