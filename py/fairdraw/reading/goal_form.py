"""The goal as the page's ticks and pay-table editor show it, whatever is mistyped in it."""

from fractions import Fraction
from typing import Literal, TypedDict

from fairdraw.errors import InputError
from fairdraw.poker.decks import Deck
from fairdraw.poker.lines import FOUR_OF_A_KIND, LINES, Line, deck_can_make, strongest_first
from fairdraw.poker.paytable import Pay
from fairdraw.reading.games import Game, find_game
from fairdraw.reading.goal import DEFAULT_TARGET, chosen_deck, has_pay_table, target_text
from fairdraw.reading.lines import Target, read_line
from fairdraw.reading.options import Changes, Options, if_readable
from fairdraw.reading.pays import FULL_BET, TypedPays, read_pay, readable_pays, split_pays
from fairdraw.wording import trimmed


class Offer(TypedDict):
    line: str
    label: str


class Tick(TypedDict):
    line: str
    or_better: bool


class PayRow(Offer):
    typed: str | None
    preset: str | None
    cells: tuple[str, str]  # per coin, and for five coins
    problem: str


class GoalForm(TypedDict):
    game: str
    wild: str
    targets: list[Offer]
    ticks: list[Tick]
    or_better: bool
    rows: list[PayRow]
    is_whole: bool  # whether the rows hold all that was typed as the pays
    addable: list[Offer]
    echo: str


class AddLine(TypedDict):
    kind: Literal["add-line"]
    line: str


def goal_form(options: Options) -> GoalForm:
    game = if_readable(lambda: _game(options))
    deck = chosen_deck(if_readable(lambda: options.choice("wild")) or "", game)
    target = if_readable(lambda: Target(target_text(options)))
    named = target.named if target else []
    typed = if_readable(lambda: split_pays(options.text("pays"), game))
    pays = typed.pays if typed else if_readable(lambda: readable_pays(options.text("pays")))
    rows = _rows(pays or {}, game)
    return {
        "game": game.preset.id if game else "",
        "wild": deck.name,
        "targets": _targets(named, deck),
        "ticks": _ticks(target) if target else [],
        # A lone plus keeps this choice in the link while no line is ticked.
        "or_better": bool(target.or_better) if target else "+" in options.typed.get("target", ""),
        "rows": list(rows.values()),
        "is_whole": typed is not None,
        "addable": [_offer(line) for line in _possible(deck) if line not in rows],
        "echo": _echo(options, typed) if typed else "",
    }


def add_line(options: Options, edit: AddLine) -> Changes:
    """A new line starts at the pay of four of a kind if it narrows that, and otherwise at 1."""
    line, game = read_line(edit["line"], "pays"), _game(options)
    rows = _rows(split_pays(options.text("pays"), game).pays, game)
    if line in rows:
        raise InputError(f"{rows[line]['label']} is already in the table.", "pays")
    is_standard = line in LINES.values()
    fours = None if is_standard else rows.get(FOUR_OF_A_KIND)
    pays = {row["line"]: row["typed"] for row in rows.values() if _is_changed(row)}
    pays[line.name] = fours["cells"][0] if fours else "1"
    return {"pays": ",".join(f"{name}={pay}" for name, pay in pays.items())}


def _game(options: Options) -> Game | None:
    return find_game(options.text("game")) if options.text("game") else None


def _possible(deck: Deck) -> list[Line]:
    return [line for line in LINES.values() if deck_can_make(line, deck)]


def _offer(line: Line) -> Offer:
    return {"line": line.name, "label": line.label}


def _targets(named: list[Line], deck: Deck) -> list[Offer]:
    lines = strongest_first({*named, *_possible(deck)})
    return [{"line": line.name, "label": line.target_label} for line in lines]


def _ticks(target: Target) -> list[Tick]:
    return [{"line": line.name, "or_better": line in target.or_better} for line in target.named]


def _echo(options: Options, typed: TypedPays) -> str:
    if if_readable(lambda: has_pay_table(options)) is False:
        return f"With no pays, the answer is for {Target(DEFAULT_TARGET).phrase()}."
    return typed.echo


def _rows(typed: dict[Line, str], game: Game | None) -> dict[Line, PayRow]:
    preset = game.pays() if game else {}
    lines = preset | typed
    order = list(preset) if len(lines) == len(preset) else strongest_first(lines)
    return {line: _row(line, typed.get(line), preset.get(line)) for line in order}


def _row(line: Line, typed: str | None, preset: Pay | None) -> PayRow:
    problem = ""
    try:
        pay = Fraction(preset or 0) if typed is None else read_pay(typed, line)
        cells = trimmed(pay), trimmed(FULL_BET * pay)
    except InputError as error:
        text, for_five_coins, _ = (typed or "").partition(f"/{FULL_BET}")
        cells = ("", text) if for_five_coins else (text, "")
        problem = str(error)
    return {
        "line": line.name,
        "label": line.label,
        "typed": typed,
        "preset": None if preset is None else trimmed(Fraction(preset)),
        "cells": cells,
        "problem": problem,
    }


def _is_changed(row: PayRow) -> bool:
    return row["typed"] not in (None, row["preset"])


def pays_as_read(form: GoalForm) -> str:
    """For the terminal, which has no editor to show how a bare list of pays was read."""
    if not form["echo"] or not form["rows"]:
        return ""
    pays = ", ".join(f"{row['label'].lower()} {row['cells'][0]}" for row in form["rows"])
    return f"{form['echo']}\nPer coin: {pays}."
