"""The machines to compare, each read on its own, so that a bad one spoils no other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.goals.goal import Machine
from fairdraw.reading import machines, values
from fairdraw.reading.games import stake_in
from fairdraw.reading.machine_lists import fields_of, split_machines, written_fields, written_list
from fairdraw.reading.machines import CASHBACK, MACHINE, read_machine
from fairdraw.reading.numbers import plainly
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.options import PACE, Option, Options
from fairdraw.wording import capitalised, quoted

MAX_MACHINES = 100

Cells = Sequence[str]  # of one machine in a list
Defaults = tuple[tuple[str, str], ...]  # options, in their plain written form


class MachineList(OptionType[Sequence[Cells]]):
    metavar, annotation, max_length = "MACHINES", "Names", 100_000
    is_a_list = True

    def read(self, text: str, name: str) -> Sequence[Cells]:
        return split_machines(text)

    def take(self, value: object, name: str) -> Sequence[Cells]:
        return [cells for text in values.strings(value) for cells in split_machines(text)]


GAMES = Option("games", MachineList(), "parted by semicolons; see the examples")
COIN = Option("coin", machines.COIN.type, "for machines with no coin of their own", default=0.25)

OPTIONS = (GAMES, COIN, CASHBACK, PACE)


class Entry(NamedTuple):
    name: str
    machine: Machine


def read_entries(options: Options) -> tuple[list[Entry], dict[int, InputError]]:
    """Return the machines that can be read, and each other's fault by its place."""
    defaults, entries, errors = default_options(options), [], {}
    for place, cells in enumerate(options[GAMES][: MAX_MACHINES + 1]):
        try:
            entries.append(listed_machine(tuple(cells), defaults))
        except InputError as error:
            fields = editable_fields(cells)
            title = fields.get("name") or fields.get("game")
            which = f"Machine {place + 1}" + (f", {quoted(title)}" if title else "")
            message = f"{which}: {error.message}"
            choices = [_in_the_list(choice, options[GAMES], place) for choice in error.choices]
            if choices and len(options[GAMES]) > 1:  # or one doubt would hold up all the others
                others = rewritten_list(options[GAMES], place, None)
                choices.append(Choice("Leave it out", {GAMES.name: others}))
            errors[place] = InputError(message, GAMES.name, choices)
    return entries, errors


def machine_fields(cells: Cells) -> dict[str, str]:
    """Return the options that one machine's cells give, by name."""
    return fields_of(cells, [option.name for option in MACHINE])


def rewritten_list(listed: Sequence[Cells], place: int, fields: dict[str, str] | None) -> str:
    """Return the list with one machine's fields replaced, or without it if they are None."""
    texts = [written_fields(editable_fields(cells)) for cells in listed]
    texts[place : place + 1] = [] if fields is None else [written_fields(fields)]
    return written_list(texts)


def editable_fields(cells: Cells) -> dict[str, str]:
    """Return one machine's options by name, even if they are mistyped.

    What cannot be taken apart stays whole in the first field, to be corrected there.
    """
    try:
        return machine_fields(cells)
    except InputError:
        return {"game": " | ".join(cells)}


def _in_the_list(choice: Choice, listed: Sequence[Cells], place: int) -> Choice:
    changed = machine_fields(listed[place]) | {k: text or "" for k, text in choice.changes.items()}
    return Choice(choice.label, {GAMES.name: rewritten_list(listed, place, changed)})


def default_options(options: Options) -> Defaults:
    """Return the coin and cashback for a machine with none of its own."""
    coin, cashback = options[COIN], options[CASHBACK]  # a fault in these is no one machine's
    return (COIN.name, coin.sign + plainly(coin.value)), (CASHBACK.name, plainly(100 * cashback))


@lru_cache(maxsize=2 * MAX_MACHINES)  # a keystroke changes only one
def listed_machine(cells: tuple[str, ...], defaults: Defaults) -> Entry:
    """Return one machine of a list."""
    fields = {name: text for name, text in machine_fields(cells).items() if text.strip()}
    given = dict(defaults)
    if stake_in(fields.get("game", ""), COIN.name):
        given.pop(COIN.name, None)
    machine = read_machine(Options(MACHINE, given | fields))
    return Entry(machine.name or capitalised(machine.full_title), machine)
