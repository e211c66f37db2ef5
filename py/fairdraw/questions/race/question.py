"""A race, read from its options and checked against the limits."""

import re
from dataclasses import replace
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.cards import JOKER, Card
from fairdraw.questions.race.odds import RaceOdds, solve
from fairdraw.questions.race.reading.amounts import read_amount
from fairdraw.questions.race.reading.seats import read_seats
from fairdraw.questions.race.rules import (
    MAX_NAME,
    MAX_ODD_CHIPS,
    MAX_RATIO,
    MAX_SEATS,
    Race,
    Seat,
    default_name,
)
from fairdraw.questions.race.running import DECK_SIZE, Run, run_count_off, run_with_cards, shuffled
from fairdraw.reading.cards import read_cards
from fairdraw.reading.options import Options
from fairdraw.wording import counted, listed, quoted

MAX_DENOMINATION = 10**12


class Holdings(NamedTuple):
    """The chips as given. A name is empty where none was."""

    names: list[str]
    amounts: list[int]
    skipped: list[str]


class RaceQuestion(NamedTuple):
    race: Race
    holdings: Holdings
    stacks: bool
    run: Run | None
    by_number: bool  # the cards were typed as numbers from 1 to 52

    def solve(self) -> RaceOdds:
        odds = solve(self.race)
        if not self.run:
            return odds
        winners, rescued = (tuple(s + 1 for s in to) for to in (self.run.winners, self.run.rescued))
        return replace(odds, winners=winners, rescued=rescued)


def read_race(options: Options) -> RaceQuestion:
    small, large = read_denominations(options)
    stacks, holdings = options.switch("stacks"), read_holdings(options)
    last = read_last(options)
    if absent := [number for number in last if not 1 <= number <= len(holdings.names)]:
        raise InputError(f"There is no seat {absent[0]} at this table.", "last")

    seats = []
    for number, (name, amount) in enumerate(zip(holdings.names, holdings.amounts, strict=True), 1):
        name = name or default_name(number)
        chips, stray = divmod(amount, small if stacks else 1)
        if stray:
            raise InputError(f"{name}’s stack of {amount:,} is no multiple of {small:,}.", "chips")
        exchanged, odd = divmod(chips, large // small)
        could_be_last = odd > 0 and not exchanged
        if number in last and not could_be_last:
            cause = "gets a new chip by exchange" if exchanged else "has no odd chips"
            raise InputError(f"{name} {cause}, so is not down to their last chips.", "last")
        seats.append(Seat(name, odd, exchanged, could_be_last and (stacks or number in last)))

    race = Race(tuple(seats), small, large, options.choice("rounding"), options.choice("rescue"))
    if race.total > MAX_ODD_CHIPS:
        raise InputError(
            f"That is {race.total:,} odd chips; the limit is {MAX_ODD_CHIPS:,}.", "chips"
        )
    return RaceQuestion(race, holdings, stacks, _read_run(options, race), _numbered(options))


def read_denominations(options: Options) -> tuple[int, int]:
    small, large = (options.number(name, 1, MAX_DENOMINATION) for name in ("from", "to"))
    if large <= small or large % small:
        raise InputError(f"The new chip ({large:,}) must be a larger multiple of {small:,}.", "to")
    if large // small > MAX_RATIO:
        raise InputError(f"That is a ratio of {large // small:,}; the limit is {MAX_RATIO}.", "to")
    return small, large


def read_holdings(options: Options) -> Holdings:
    stacks = options.switch("stacks")
    entries, skipped, total = read_seats(options.text("chips"), stacks)
    if len(entries) > MAX_SEATS:
        raise InputError(f"That is {len(entries):,} seats; the limit is {MAX_SEATS}.", "chips")
    for name, _ in entries:
        if len(name) > MAX_NAME:
            raise InputError(
                f"{quoted(name)} is past a name’s limit of {MAX_NAME} letters.", "chips"
            )
    amounts = [read_amount(entry.amount, stacks) for entry in entries]
    if total and read_amount(total.amount, stacks) != sum(amounts):
        raise InputError(
            f"{quoted(total.name)} says {total.amount}, but the seats add up to "
            f"{sum(amounts):,}. Is a seat missing?",
            "chips",
        )
    return Holdings([entry.name for entry in entries], amounts, skipped)


def read_last(options: Options) -> list[int]:
    return _numbers(re.sub(r"(?i)\bseats?\b", " ", options.text("last")), "last")


def why_no_deal(race: Race) -> str:
    due = sum(race.cards_due)
    return f"One deck cannot deal {due:,} cards: it has {DECK_SIZE}." if due > DECK_SIZE else ""


def _read_run(options: Options, race: Race) -> Run | None:
    given = [name for name in ("cards", "deal", "count-off") if options.text(name)]
    if not given:
        return None
    if len(given) > 1:
        raise InputError(f"Run the race one way: by {listed(given, 'or')}.", given[0])
    if given == ["count-off"]:
        return run_count_off(race, options.number("count-off", 1, race.ratio))
    if reason := why_no_deal(race):
        raise InputError(f"{reason} Use a count-off instead.", given[0])
    if given == ["deal"]:
        return run_with_cards(race, shuffled(options.text("deal").strip()))
    cards, due = _read_dealt(options), sum(race.cards_due)
    if len(cards) != due:
        raise InputError(f"This race deals {counted(due, 'card')}; this is {len(cards)}.", "cards")
    return run_with_cards(race, cards)


def _numbered(options: Options) -> bool:
    return bool(re.fullmatch(r"(?:[\x00-/:-@\[-`{-~\d]|and)+", options.text("cards")))


def _read_dealt(options: Options) -> list[Card]:
    if not _numbered(options):
        cards = read_cards(options.text("cards"), "cards")
        if JOKER in cards:
            raise InputError("A chip race is dealt without a joker.", "cards")
        return list(cards)
    numbers = _numbers(options.text("cards"), "cards")
    for index, number in enumerate(numbers):
        if not 1 <= number <= DECK_SIZE:
            raise InputError(f"Cards are numbered 1 to {DECK_SIZE}, so not {number}.", "cards")
        if number in numbers[:index]:
            raise InputError(f"Card {number} appears twice.", "cards")
    return [number - 1 for number in numbers]


def _numbers(text: str, option: str) -> list[int]:
    words = [word for word in re.findall(r"""[^\s,;/|&#{}\[\]()"']+""", text) if word != "and"]
    for word in words:
        if not re.fullmatch(r"\d{1,6}", word):
            raise InputError(f"Use whole numbers such as 1, 3 here, not {quoted(word)}.", option)
    return [int(word) for word in words]
