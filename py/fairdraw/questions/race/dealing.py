"""Each table's result: from its players' own cards, or as the options say to run it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.cards import CODES, JOKER, Card
from fairdraw.questions.race.marks import listed_words, whole_number
from fairdraw.questions.race.options import CARDS, COUNT_OFF, DEAL, WAYS_TO_RUN
from fairdraw.questions.race.question import RaceTable, Room
from fairdraw.questions.race.roster import CountOffPlace, Player
from fairdraw.questions.race.rules import MAX_TABLES, Race
from fairdraw.questions.race.running import (
    DECK_SIZE,
    Run,
    hand_out,
    run_count_off,
    run_with_cards,
    shuffled,
    table_seed,
)
from fairdraw.reading.cards import cards_in, named
from fairdraw.reading.options import Options, if_readable
from fairdraw.wording import counted, listed, listed_briefly


class TableResult(NamedTuple):
    """A table's result or, if what was dealt there gives none, the reason."""

    run: Run | None = None
    misfit: str = ""


def read_outcomes(options: Options, room: Room) -> list[TableResult]:
    """Return each table's outcome. A seed or a start is only for tables with nothing dealt."""
    given = [way.name for way in WAYS_TO_RUN if way in options]
    if len(given) > 1:
        raise InputError(f"Run the race one way: by {listed(given, 'or')}.", given[0])
    if CARDS in options:
        return list(map(TableResult, _dealt_in_turn(options[CARDS], room)))
    outcomes = [_own_outcome(table.race, table.players) for table in room.tables]
    is_begun = given or any(outcome.run for outcome in outcomes)
    for at, table in enumerate(room.tables):
        if outcomes[at] != TableResult():
            continue
        if given:
            outcomes[at] = TableResult(
                run_table(room, at, options.get(DEAL), options.get(COUNT_OFF))
            )
        elif is_begun and not any(table.race.cards_due):  # there is nothing to wait for
            outcomes[at] = TableResult(run_with_cards(table.race, ()))
    return outcomes


def run_table(room: Room, at: int, seed: str | None, start: int | None) -> Run:
    """Return one table's result, counted off from `start` or else dealt from `seed`."""
    race = room.tables[at].race
    if start:
        if start > race.ratio:
            raise InputError(
                f"Use a whole number from 1 to {race.ratio}, not {start}.", "count-off"
            )
        return run_count_off(race, start)
    _check_deck(room, room.tables[at], "deal")
    return run_with_cards(race, shuffled(table_seed(seed or "", at + 1)))


def with_run(table: RaceTable, run: Run) -> list[Player]:
    """Return the table's players, each holding their own part of its result."""
    players = []
    for player, dealt in zip(table.players, run.dealt, strict=True):
        if not run.count_off_start:
            player = player.undealt._replace(cards=" ".join(_written(dealt, run.by_number)))
        elif dealt:
            line = CountOffPlace(dealt[0], dealt[-1], run.count_off_start, table.race.ratio)
            player = player.undealt._replace(counted=line)
        else:
            player = player.undealt
        players.append(player)
    return players


def shared_out(text: str, due: Sequence[int]) -> list[str]:
    """Return the cards of each seat in turn. Nothing typed is lost, whether or not it fits.

    >>> shared_out("AsKd 2c 3c", [1, 0, 2]), shared_out("As K", [1, 1])
    (['As', '', 'Kd 2c 3c'], ['As K', ''])
    """
    cards = if_readable(lambda: _read_cards(text, _is_numbers(text)))
    if not cards:
        return [" ".join(text.split()), *[""] * (len(due) - 1)]
    words = _written(cards, _is_numbers(text))
    shares = [list(own) for own in hand_out(words, due)]
    last = max((at for at, count in enumerate(due) if count), default=0)
    shares[last] += words[sum(due) :]
    return [" ".join(own) for own in shares]


def why_no_deal(room: Room, table: RaceTable) -> str:
    """Return why one deck cannot deal this table, or "" if it can."""
    if (due := sum(table.race.cards_due)) <= DECK_SIZE:
        return ""
    where = f" at {table.name}" if len(room.tables) > 1 else ""
    return f"One deck cannot deal {due:,} cards{where}: it has {DECK_SIZE}."


def _check_deck(room: Room, table: RaceTable, option: str) -> None:
    if reason := why_no_deal(room, table):
        raise InputError(f"{reason} Use a count-off instead.", option)


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def _own_outcome(race: Race, players: tuple[Player, ...]) -> TableResult:
    try:
        if any(player.cards for player in players):
            return TableResult(_from_own_cards(race, players))
    except InputError as error:
        return TableResult(misfit=error.message)
    if not (lines := [player.counted for player in players if player.counted]):
        return TableResult()
    run = run_count_off(race, lines[0].start)
    now = [
        CountOffPlace(own[0], own[-1], lines[0].start, race.ratio) if own else None
        for own in run.dealt
    ]
    if now != [player.counted for player in players]:
        return TableResult(
            misfit="The count-off no longer fits, since the line of chips has changed."
        )
    return TableResult(run)


def _from_own_cards(race: Race, players: Sequence[Player]) -> Run:
    by_number = _is_numbers(" ".join(player.cards for player in players))
    cards: list[Card] = []
    awaited = []
    for player, seat, due in zip(players, race.seats, race.cards_due, strict=True):
        try:
            own = _read_cards(player.cards, by_number)
        except InputError as error:
            raise InputError(f"{seat.label}’s cards: {error.message}") from None
        if own and len(own) != due:
            raise InputError(
                f"{seat.label} has {counted(len(own), 'card')}, but is due {due or 'none'}."
            )
        awaited += [seat.label] if due and not own else []
        cards += own
    _check_repeats(cards, by_number, "")
    if awaited:
        raise InputError(f"Cards are still to come for {listed_briefly(awaited)}.")
    return run_with_cards(race, cards)._replace(by_number=by_number)


def _dealt_in_turn(text: str, room: Room) -> list[Run]:
    """The cards come table by table, and each table has a deck of its own."""
    for table in room.tables:
        _check_deck(room, table, "cards")
    by_number = _is_numbers(text)
    cards = _read_cards(text, by_number)
    due = [sum(table.race.cards_due) for table in room.tables]
    if len(cards) != sum(due):
        who = "This race deals" if len(due) == 1 else "These tables deal"
        raise InputError(f"{who} {counted(sum(due), 'card')}; this is {len(cards)}.", "cards")
    runs = []
    for table, own in zip(room.tables, hand_out(cards, due), strict=True):
        _check_repeats(own, by_number, f" at {table.name}" if len(due) > 1 else "")
        runs.append(run_with_cards(table.race, own)._replace(by_number=by_number))
    return runs


def _check_repeats(cards: Sequence[Card], by_number: bool, where: str) -> None:
    if twice := [card for card in cards if cards.count(card) > 1]:
        card = f"Card {twice[0] + 1}" if by_number else named(twice[0])
        raise InputError(f"{card} appears twice{where}.", "cards")


def _is_numbers(text: str) -> bool:
    return bool(re.fullmatch(r"(?:[\x00-/:-@\[-`{-~\d]|and)+", text))


def _read_cards(text: str, by_number: bool) -> list[Card]:
    if not by_number:
        if JOKER in (cards := cards_in(text, "cards")):
            raise InputError("A chip race is dealt without a joker.", "cards")
        return cards
    numbers = [whole_number(word, "cards") for word in listed_words(text)]
    for number in numbers:
        if not 1 <= number <= DECK_SIZE:
            raise InputError(f"Cards are numbered 1 to {DECK_SIZE}, so not {number}.", "cards")
    return [number - 1 for number in numbers]


def _written(cards: Sequence[Card], by_number: bool) -> list[str]:
    return [str(card + 1) if by_number else CODES[card] for card in cards]
