"""The goal as the page's ticks and pay-table editor show it, whatever is mistyped in it."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import TypedDict

from fairdraw.errors import Changes, InputError
from fairdraw.goals.goal import Machine, Target
from fairdraw.goals.money import FULL_BET, QUARTER, Coin
from fairdraw.poker.cards import ACE, JACK
from fairdraw.poker.decks import PLAIN, Deck
from fairdraw.poker.families import Game
from fairdraw.poker.lines import (
    FIVE_OF_A_KIND,
    FIVE_WITH_ONE_WILD,
    FOUR_DEUCES,
    LINES,
    ROYAL_FLUSH,
    Line,
    deck_can_make,
    pair_or_better,
    strongest_first,
)
from fairdraw.poker.paytable import Pay
from fairdraw.reading.features import FEATURE, MULTIPLIERS, SHOWING
from fairdraw.reading.games import stake_in
from fairdraw.reading.goals import GOAL, read_goal_for_a_hand, target_given
from fairdraw.reading.machine_form import FeatureForm, MachineSummary, feature_form, machine_summary
from fairdraw.reading.machine_lists import written_fields
from fairdraw.reading.machines import (
    GAME,
    PAY_COLUMN,
    PAYS,
    PAYS_FOR,
    STAKES,
    WILD,
    coin_given,
    deck_given,
    pays_given,
    read_machine,
)
from fairdraw.reading.numbers import CURRENCY
from fairdraw.reading.options import Options, if_readable
from fairdraw.reading.pays.figures import Figure
from fairdraw.reading.pays.lists import written_pays
from fairdraw.reading.pays.option import Figures, PaysRead, assignments
from fairdraw.wording import trimmed

# Corrections to the reading of one text, which go when it does.
AS_PASTED: Changes = {PAY_COLUMN.name: None, PAYS_FOR.name: None}

_WITHOUT_A_FEATURE: Changes = {FEATURE.name: "none", MULTIPLIERS.name: None, SHOWING.name: None}

_NO_PAYS = "With no pays, the answer is for a straight or a flush."

# Lines to offer in a pay table, beside the standard ones.
_RARER = (
    FOUR_DEUCES.with_kicker("A"),
    FIVE_WITH_ONE_WILD,
    *map(FIVE_OF_A_KIND.of, ("A", "345")),
    *map(pair_or_better, (ACE, JACK + 1)),
)


class Offer(TypedDict):
    line: str
    label: str


class Checkbox(TypedDict):
    line: str
    or_better: bool


class PayRow(Offer):
    typed: str | None
    preset: str | None
    cells: tuple[str, str]  # per coin, and for five coins
    problem: str


class PastedColumns(TypedDict):
    labels: Sequence[str]
    column: int
    coins: int


class GoalForm(TypedDict):
    game: str  # a preset's id
    game_name: str
    game_pays: str
    wild: str
    jokers: int
    pasted: PastedColumns | None
    targets: list[Offer]
    ticks: list[Checkbox]
    or_better: bool
    rows: list[PayRow]
    is_whole: bool  # whether the rows hold all that was typed as the pays
    addable: list[Offer]
    echo: str
    title: str  # empty if the goal cannot be read
    machine: MachineSummary | None
    listed: str  # the machine as Compare lists it
    stakes: dict[str, str]  # the coin and plays, where the game's name gives them
    sign: str  # of the coin's currency
    meter: str  # the royal's pay, where that is money
    feature: FeatureForm


class GoalOnlyForm(TypedDict):
    """For a view whose other fields are plain text."""

    goal: GoalForm


def goal_only_form(options: Options) -> GoalOnlyForm:
    """Return the form of a view that has no fields but the goal's."""
    return {"goal": goal_form(options)}


def goal_form(options: Options) -> GoalForm:
    """Return the form of the goal that the page's options give."""
    typed = options.typed
    return _goal_form(tuple((each.name, typed[each.name]) for each in GOAL if each.name in typed))


@lru_cache(maxsize=8)  # most keystrokes leave the goal as it was
def _goal_form(given: tuple[tuple[str, str], ...]) -> GoalForm:
    options = Options(GOAL, dict(given))
    game, target = (
        if_readable(lambda: options.get(GAME)),
        if_readable(lambda: target_given(options)),
    )
    goal = if_readable(lambda: read_goal_for_a_hand(options))
    is_blank = GAME not in options and PAYS not in options
    # A field that cannot be read is left out, so that the others can be shown.
    wild = if_readable(lambda: options.get(WILD))
    options = options.changed(
        {each.name: None for each, read in ((GAME, game), (WILD, wild)) if not read}
    )
    read = pays_read(options)
    figures = read.figures if read else if_readable(lambda: _readable_items(options)) or {}
    deck = if_readable(lambda: deck_given(options, read or PaysRead({}))) or PLAIN
    coin = if_readable(lambda: coin_given(options, figures))
    rows, royal = pay_rows(figures, game, coin), figures.get(ROYAL_FLUSH)
    machine = machine_summary(goal) if isinstance(goal, Machine) else None
    name = options.typed.get(GAME.name, "")
    plain = if_readable(lambda: read_machine(options.changed(_WITHOUT_A_FEATURE)))
    family = plain.family if plain else game and game.family
    return {
        "game": game.id if game else "",
        "game_name": game.name if game else "",
        "game_pays": written_pays(game) if game else "",
        "wild": deck.name,
        "jokers": deck.size - PLAIN.size,
        "pasted": _pasted(read) if read and read.columns else None,
        "targets": _targets(target.lines if target else (), deck),
        "ticks": _ticks(target) if target else [],
        # A lone plus keeps this choice in the link while no line is ticked.
        "or_better": bool(target.or_better) if target else "+" in options.typed.get("target", ""),
        "rows": list(rows.values()),
        "is_whole": read is not None,
        "addable": [_offer(line) for line in _on_offer(deck) if line not in rows],
        "title": goal.title if goal else "",
        "machine": machine,
        "listed": written_fields(machine["options"]) if machine else "",
        "stakes": {each.name: text for each in STAKES if (text := stake_in(name, each.name))},
        "sign": (coin or QUARTER).sign,
        "meter": royal.text if royal and re.search(CURRENCY, royal.text) else "",
        "feature": feature_form(options, read or PaysRead({}), list(rows), family),
        "echo": _NO_PAYS if is_blank else read.how if read else "",
    }


def pays_read(options: Options) -> PaysRead | None:
    """Return the pays as far as they can be read, even if a correction to them is at fault."""
    as_pasted = options.changed(AS_PASTED)
    return if_readable(lambda: pays_given(options)) or if_readable(lambda: pays_given(as_pasted))


def _readable_items(options: Options) -> Figures:
    return dict(assignments(options.typed.get(PAYS.name, "")[: PAYS.type.max_length]))


def _pasted(read: PaysRead) -> PastedColumns:
    return {"labels": read.columns, "column": read.column, "coins": read.coins}


@cache
def _on_offer(deck: Deck) -> list[Line]:
    return _possible(strongest_first([*LINES.values(), *_RARER]), deck)


def _possible(lines: Iterable[Line], deck: Deck) -> list[Line]:
    return [line for line in lines if deck_can_make(line, deck)]


def _offer(line: Line) -> Offer:
    return {"line": line.name, "label": line.label}


def _targets(named: Sequence[Line], deck: Deck) -> list[Offer]:
    lines = strongest_first({*named, *_possible(LINES.values(), deck)})
    return [{"line": line.name, "label": line.target_label} for line in lines]


def _ticks(target: Target) -> list[Checkbox]:
    return [{"line": line.name, "or_better": line in target.or_better} for line in target.lines]


def pay_rows(figures: Figures, game: Game | None, coin: Coin | None) -> dict[Line, PayRow]:
    """Return the editor's rows: the game's lines, and any others that have a figure."""
    preset = game.pays() if game else {}
    lines = preset | figures
    order = list(preset) if len(lines) == len(preset) else strongest_first(lines)
    return {line: _row(line, figures.get(line), preset.get(line), coin) for line in order}


def _row(line: Line, figure: Figure | None, preset: Pay | None, coin: Coin | None) -> PayRow:
    problem, meter = "", figure.text if figure and figure.currency else ""
    try:
        pay = figure.pay(line, coin) if figure else Fraction(preset or 0)
        cells = trimmed(pay), meter or trimmed(FULL_BET * pay)
    except InputError as error:
        text = figure.text if figure else ""
        cells = ("", text) if meter or (figure and figure.coins == FULL_BET) else (text, "")
        problem = error.message
    return {
        "line": line.name,
        "label": line.label,
        "typed": figure.written if figure else None,
        "preset": None if preset is None else trimmed(preset),
        "cells": cells,
        "problem": problem,
    }


def pays_as_read(form: GoalForm) -> str:
    """Return how a bare list of pays was read, for the terminal, which has no editor."""
    if not form["echo"] or not form["rows"]:
        return ""
    labels = [row["label"][0].lower() + row["label"][1:] for row in form["rows"]]
    pays = ", ".join(
        f"{label} {row['cells'][0]}" for label, row in zip(labels, form["rows"], strict=True)
    )
    return f"{form['echo']}\nPer coin: {pays}."
