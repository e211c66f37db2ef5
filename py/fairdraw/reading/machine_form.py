"""A machine as the page's bar names it, and its feature as the editor shows it."""

from collections.abc import Sequence
from typing import TypedDict

from fairdraw.goals.features import NO_FEATURE
from fairdraw.goals.goal import Machine
from fairdraw.poker.families import Family
from fairdraw.poker.lines import Line
from fairdraw.reading.features import (
    FEATURE,
    MULTIPLIERS,
    ONE_IN,
    MultiplierKey,
    items_in,
    with_changes,
    written_chance,
)
from fairdraw.reading.machines import PLAYS, feature_given, stake_given, written_machine
from fairdraw.reading.options import Options, if_readable
from fairdraw.reading.pays.option import PaysRead
from fairdraw.wording import capitalised, counted, trimmed


class MachineSummary(TypedDict):
    title: str  # the user's own name for it, or else the game's
    details: str
    options: dict[str, str]  # its written form


class MultiplierCell(TypedDict):
    key: str
    label: str
    text: str
    standard: str  # what holds if none is typed; empty if a link must hold it even so


class FeatureForm(TypedDict):
    id: str
    cells: list[MultiplierCell]
    caveat: str
    is_by_line: bool  # whether each cell's key is a line of the table, and some may be showing


def machine_summary(machine: Machine) -> MachineSummary:
    """Return all that makes it this machine, in two short lines."""
    game, coin = capitalised(machine.title.replace("this pay", "your own")), machine.coin
    details = [
        game if machine.name else "",
        *(f"{line.label} {money}" for line, money in machine.meters),
        f"{coin.written(coin.value)} a coin" if coin else "",
        counted(machine.plays, "play") if machine.plays > 1 else "",
        machine.feature.name,
        f"{trimmed(100 * machine.cashback)}% cashback" if machine.cashback else "",
    ]
    return {
        "title": machine.name or game,
        "details": " · ".join(filter(None, details)),
        "options": written_machine(machine),
    }


def feature_form(
    options: Options, read: PaysRead, lines: Sequence[Line], family: Family | None
) -> FeatureForm:
    """Return the feature with a cell for each multiplier, whatever is mistyped in them."""
    standard = if_readable(lambda: feature_given(options, read))
    if not standard or standard == NO_FEATURE:
        name = standard.id if standard else options.typed.get(FEATURE.name, "")
        return {"id": name, "cells": [], "caveat": "", "is_by_line": False}
    typed = dict(if_readable(lambda: items_in(options.typed.get(MULTIPLIERS.name, ""))) or [])
    if standard.by_line:
        plays = if_readable(lambda: stake_given(options, PLAYS) or 1)
        usual = standard.by_line(family, plays or 1)
        cells = []
        for line in lines:
            own = str(read.multipliers.get(line, usual.get(line, "")))
            text = typed.get(line, own)
            cells.append(MultiplierCell(key=line.name, label=line.label, text=text, standard=own))
        return {"id": standard.id, "cells": cells, "caveat": "", "is_by_line": True}
    feature = if_readable(lambda: with_changes(standard, options[MULTIPLIERS])) or standard
    texts: dict[MultiplierKey, str] = {ONE_IN: str(feature.one_in)}
    texts |= {multiplier: written_chance(own) for multiplier, own in feature.chances}
    texts |= {key: text for key, text in typed.items() if not isinstance(key, Line)}
    cells = [
        MultiplierCell(key=str(key), label=_label(key), text=text, standard="")
        for key, text in texts.items()
    ]
    return {"id": standard.id, "cells": cells, "caveat": feature.caveat, "is_by_line": False}


def _label(key: MultiplierKey) -> str:
    return "One deal in" if key == ONE_IN else f"Chance of ×{key}"
