"""One seat's chance, chip by chip, in steps that a reader can check by hand."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import prod
from typing import TypedDict

from fairdraw.engine.work import Work
from fairdraw.errors import InputError
from fairdraw.payloads import EXACT, Step, Table, Text, number_columns, text_column
from fairdraw.questions.race.chances import chances_by_holding
from fairdraw.questions.race.options import SEAT
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import MAX_TABLES, Race
from fairdraw.reading.options import EXPLAIN, Options, if_readable
from fairdraw.wording import counted, percent

_SEATS_WORKED_UNASKED = 12
_SEATS_IN_A_TREE, _CHIPS_IN_A_TREE = 5, 3


class Branch(TypedDict):
    depth: int
    text: str
    product: str  # only where the seat wins


class RaceWorking(TypedDict):
    seat: int
    steps: list[Step]
    tree: list[Branch]


def race_working(room: Room, options: Options) -> Work[RaceWorking | None]:
    """Return the working for one seat. A large table has none unless it is asked for."""
    asked = options.get(SEAT) if options[EXPLAIN] else if_readable(lambda: options.get(SEAT))
    if asked and asked > (seats := len(room.roster.players)):
        if options[EXPLAIN]:
            raise InputError(f"Use a whole number from 1 to {seats:,}, not {asked:,}.", "seat")
        asked = None
    number = asked or 1 + _first_with_most(room)
    [table] = [table for table in room.tables if number - 1 in table.places]
    race, index = table.race, table.places.index(number - 1)
    if len(race.seats) > _SEATS_WORKED_UNASKED and not (asked or options[EXPLAIN]):
        return None
    places, so_far = _places(race, index), [Fraction()]
    held = race.cards_due[index]
    for place in range(1, places + 1):
        so_far.append(chances_by_holding(race.cards_due, place, {held})[held])
        if len(race.seats) > _SEATS_WORKED_UNASKED:
            yield place / places
    by_chip = [later - earlier for earlier, later in pairwise(so_far)]
    is_small = sum(map(bool, race.cards_due)) <= _SEATS_IN_A_TREE and places <= _CHIPS_IN_A_TREE
    tree = list(_branches(race, index, places)) if is_small and places else []
    return {"seat": number, "steps": list(_steps(race, index, by_chip)), "tree": tree}


def _first_with_most(room: Room) -> int:
    """The place of the first seat with most odd chips, last chips aside."""
    best = (_fullest_seat(table.race) for table in room.tables)
    pairs = zip(room.tables, best, strict=True)
    return min((-odd, table.places[at]) for table, (odd, at) in pairs)[1]


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def _fullest_seat(race: Race) -> tuple[int, int]:
    holdings = [0 if seat.last else seat.odd for seat in race.seats]
    return max(holdings), holdings.index(max(holdings))


def _places(race: Race, index: int) -> int:
    """How far down the order of winners this seat can still get a chip."""
    held = race.cards_due[index]
    spare = race.has_spare_chip and race.earns_spare_chip(held)
    return min(race.awarded + spare, sum(map(bool, race.cards_due))) if held else 0


def _steps(race: Race, index: int, by_chip: list[Fraction]) -> Iterator[Step]:
    seat, cards = race.seats[index], sum(race.cards_due)
    if race.is_paid_first(seat):
        yield {"text": f"{seat.label} is on their last chips and is paid first, so has 100%."}
        return
    if not seat.odd:
        yield {"text": f"{seat.label} has no odd chip, so gets no card and has 0%."}
        return
    worth = f"{race.total:,} × {race.small:,} = {race.total * race.small:,}"
    pool = f", and {race.awarded} after the pool has paid" if race.awarded < race.prizes else ""
    yield {
        "text": f"The table’s odd chips are worth {worth}. Divided by {race.large:,} and rounded, "
        f"that is {counted(race.prizes, 'new chip')}{pool}."
    }
    if not by_chip and not seat.last:
        yield {"text": f"There is nothing to race for, so {seat.label} has 0%."}
        return
    share = f"{seat.odd} of the {counted(cards, 'card')}"
    yield {"text": f"Each odd chip gets one card, so {seat.label} has {share}."}
    if len(by_chip) > race.awarded:
        yield {"text": "The next in line gets one too, if their odd chips make half of one."}
    if by_chip:
        yield {
            "text": "Every card is as likely as any other to be the highest, so the chance "
            f"of the first chip is {seat.odd} in {cards}. Each winner’s cards then drop out, "
            "and the next chip goes the same way among the rest."
        }
    parts = [(f"Wins chip {number}", chance) for number, chance in enumerate(by_chip, 1)]
    if seat.last:
        parts.append(("Loses, and is kept in", 1 - sum(by_chip, Fraction())))
    total = sum((chance for _, chance in parts), Fraction())
    rows: list[list[Text]] = [
        [label, percent(chance), str(chance)] for label, chance in (*parts, ("In all", total))
    ]
    table: Table = {
        "caption": f"{seat.label}, chip by chip",
        "columns": [text_column("Outcome"), *number_columns("Chance"), EXACT],
        "rows": rows,
    }
    yield {"text": f"Nobody wins twice, so the chances add up: {percent(total)}.", "table": table}


def _branches(
    race: Race, index: int, places: int, winners: tuple[int, ...] = ()
) -> Iterator[Branch]:
    """Every order of winners that ends with this seat."""
    others = [
        seat for seat, held in enumerate(race.cards_due) if held and seat not in (index, *winners)
    ]
    for seat in (index, *others) if len(winners) + 1 < places else (index,):
        left, chances = sum(race.cards_due), []
        for winner in (*winners, seat):
            chances.append((race.cards_due[winner], left))
            left -= race.cards_due[winner]
        shares = [f"{own}/{cards}" for own, cards in chances]
        product = f"{' × '.join(shares)} = {prod(Fraction(*each) for each in chances)}"
        yield {
            "depth": len(winners),
            "text": f"{race.seats[seat].label} wins chip {len(shares)}: {shares[-1]}",
            "product": product if seat == index else "",
        }
        if seat != index:
            yield from _branches(race, index, places, (*winners, seat))


def tree_text(tree: list[Branch]) -> str:
    """Return a probability tree as indented lines."""
    return "\n".join(f"{'    ' * b['depth']}{b['text']}   {b['product']}".rstrip() for b in tree)
