"""A list of machines: `9/6 JoB | coin=0.25 | name=By the bar; NSUD | cashback=0.5`."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence

from fairdraw.errors import InputError
from fairdraw.wording import listed, quoted

# One machine's options, as text. `game=` may be left out.
Fields = dict[str, str]

_QUOTED_FIELD_OR_END = re.compile(r'(?i)([a-z-]+) *= *"((?:[^"]|"")*)"|[;\r\n]|"')
_FIELD = re.compile(r"([a-z-]+) *=(.*)", re.IGNORECASE | re.DOTALL)


def split_machines(text: str) -> list[list[str]]:
    """Return each machine's cells.

    >>> split_machines('NSUD | Name="A | B"; JoB')
    [['NSUD', 'Name=A | B'], ['JoB']]
    """

    def as_csv(found: re.Match[str]) -> str:
        """A value's quotes move out to take in its name, and a stray quote waits as a NUL."""
        return f'"{found[1]}={found[2]}"' if found[1] else "\0" if found[0] == '"' else "\n"

    lines = _QUOTED_FIELD_OR_END.sub(as_csv, text.replace("\0", "")).splitlines(keepends=True)
    rows = csv.reader(lines, delimiter="|", skipinitialspace=True)
    machines = ([c.replace("\0", '"').strip() for c in row if c.strip()] for row in rows)
    return list(filter(None, machines))


def fields_of(cells: Iterable[str], names: Sequence[str]) -> Fields:
    """Return one machine's fields, which must be among `names`."""
    fields: Fields = {}
    for cell in cells:
        found = _FIELD.fullmatch(cell)
        name, value = (found[1].lower(), found[2].strip()) if found else ("game", cell)
        if name not in names or name in fields:
            known = listed([f"{each}=" for each in names if each != "game"], "or")
            raise InputError(f"{quoted(cell)} is out of place. After the game, give {known} once.")
        fields[name] = value
    return fields


def written_fields(fields: Mapping[str, str]) -> str:
    """Return one machine as a list holds it."""
    given = sorted((name for name in fields if fields[name]), key=lambda name: name != "game")
    text = " | ".join(f"{name}={_quoted(fields[name])}" for name in given) or "game="
    return text.removeprefix("game=") if re.match(r'game=[^"=|]+(\||$)', text) else text


def written_list(machines: Iterable[str]) -> str:
    """Return machines, each in its written form, as one list."""
    return "; ".join(machines)


def _quoted(value: str) -> str:
    return '"' + value.replace('"', '""') + '"' if re.search(r'[;|"\r\n]', value) else value
