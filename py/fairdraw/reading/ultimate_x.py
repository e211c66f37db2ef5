"""The multipliers that each line earns, and those that are showing, read into a machine."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace

from fairdraw.engine.ultimate_x import Multipliers, possible_totals
from fairdraw.errors import Choice, InputError
from fairdraw.goals.goal import Machine
from fairdraw.goals.ultimate_x import UltimateXMachine
from fairdraw.poker.lines import Line
from fairdraw.poker.paytable import MAX_PAY
from fairdraw.poker.presets.ultimate_x import STANDARD_PLAYS
from fairdraw.reading.features import (
    MAX_MULTIPLIER,
    MULTIPLIERS,
    SHOWING,
    MultiplierChanges,
    Showing,
)
from fairdraw.wording import counted, listed, quoted


def ultimate_x_machine(
    machine: Machine, changes: MultiplierChanges, showing: Showing | None, has_plays: bool
) -> UltimateXMachine:
    """Return the machine with each line's multiplier, and with those showing."""
    multipliers = _multipliers(machine, changes, has_plays)
    top_pay = max(machine.table.pays().values(), default=0)
    if top_pay * max(dict(multipliers).values(), default=1) > MAX_PAY:
        raise InputError(f"A pay times a multiplier may be at most {MAX_PAY:,}.", MULTIPLIERS.name)
    return UltimateXMachine(
        **{each.name: getattr(machine, each.name) for each in fields(Machine)},
        multipliers=multipliers,
        showing=() if showing is None else _showing(showing, multipliers, machine.plays),
        is_total=isinstance(showing, int),
    )


def standard_of(machine: Machine) -> Mapping[Line, int]:
    """Return the standard multipliers for a machine's lines, as far as there are any."""
    by_line = machine.feature.by_line
    return by_line(machine.family, machine.plays) if by_line else {}


def written_multipliers(machine: Machine) -> dict[str, str]:
    """Return the options that give a machine these multipliers."""
    standard, pays, showing = standard_of(machine), machine.table.pays(), machine.multipliers_now
    is_total = isinstance(machine, UltimateXMachine) and machine.is_total
    changed = [(x, own) for x, own in machine.earned.items() if pays[x] and own != standard.get(x)]
    listed_showing = re.sub(r"( 1x)+$", "", " ".join(f"{own}x" for own in showing))
    return {
        MULTIPLIERS.name: ",".join(f"{line.name}={own}" for line, own in changed),
        SHOWING.name: str(sum(showing)) if is_total else listed_showing,
    }


def _multipliers(machine: Machine, changes: MultiplierChanges, has_plays: bool) -> Multipliers:
    pays, name = machine.table.pays(), machine.feature.name
    given = dict(standard_of(machine))
    for key, number in changes.items():
        if not isinstance(key, Line):
            cause = f"In {name} each line earns a multiplier. Give them as in flush=10."
            raise InputError(cause, MULTIPLIERS.name)
        if key not in pays:
            cause = f"This game has no line for {key.phrase}, so that cannot have a multiplier."
            raise InputError(cause, MULTIPLIERS.name)
        if number.denominator > 1 or not 1 <= number <= MAX_MULTIPLIER:
            cause = f"Give {key.label} a whole multiplier from 1 to {MAX_MULTIPLIER}."
            raise InputError(cause, MULTIPLIERS.name)
        given[key] = int(number)
    if missing := [line for line, pay in pays.items() if pay and line not in given]:
        raise _no_standard(machine, missing, has_plays)
    return tuple((line, given[line] if pay else 1) for line, pay in pays.items())


def _no_standard(machine: Machine, missing: Sequence[Line], has_plays: bool) -> InputError:
    name, lines = machine.feature.name, [quoted(line.label) for line in missing]
    needed = listed([*lines[:3], f"{len(lines) - 3} more lines"] if lines[4:] else lines, "and")
    if standard_of(machine):
        cause = f"{name} has no standard multiplier for an added line."
    elif not standard_of(replace(machine, plays=STANDARD_PLAYS[0])):
        cause = f"{name} has no standard multipliers for {machine.title}."
    elif has_plays:
        cause = f"{name} has standard multipliers only for 3, 5 and 10 plays."
    else:
        choices = [Choice(f"{plays} plays", {"plays": str(plays)}) for plays in STANDARD_PLAYS]
        question = f"How many hands are played? The multipliers of {name} depend on that."
        return InputError(question, "plays", choices)
    advice = f"Give them for {needed}, as in {missing[0].name}=2."
    return InputError(f"{cause} {advice}", MULTIPLIERS.name)


def _showing(showing: Showing, multipliers: Multipliers, plays: int) -> tuple[int, ...]:
    """Each hand's multiplier. For a total, one way to make it."""
    possible = sorted({1, *dict(multipliers).values()}, reverse=True)
    if isinstance(showing, int):
        totals = possible_totals(multipliers, plays)
        if showing not in totals:
            nearest = [str(total) for total in sorted(totals, key=lambda n: abs(n - showing))[:2]]
            raise InputError(
                f"{counted(plays, 'hand')} cannot show a total of {showing}; the nearest is "
                f"{listed(nearest, 'or')}. A hand with no multiplier counts 1.",
                SHOWING.name,
            )
        found: list[int] = []
        for left in reversed(range(plays)):
            rest, reachable = showing - sum(found), possible_totals(multipliers, left)
            found.append(next(own for own in possible if rest - own in reachable))
        return tuple(found)
    if len(showing) > plays:
        cause = f"That is {len(showing)} multipliers, for {counted(plays, 'hand')}."
        raise InputError(cause, SHOWING.name)
    for own in set(showing) - set(possible):
        raise InputError(f"No line of this game earns a multiplier of {own}.", SHOWING.name)
    return (*showing, *[1] * (plays - len(showing)))
