"""What the user has said about a text, besides the text itself."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, get_args

from fairdraw.errors import Choice, InputError
from fairdraw.wording import listed, quoted

Role = Literal["name", "chips", "table", "seat", "skip"]
ROLES: tuple[Role, ...] = get_args(Role)


class Hints(NamedTuple):
    small: int = 5
    large: int = 25
    stacks: bool | None = None  # None leaves it to the text
    together: bool = False
    split: bool = False
    columns: tuple[Role, ...] = ()
    keep: frozenset[str] = frozenset()
    skip: frozenset[str] = frozenset()
    chips_heading: str = ""  # what the user chose for an earlier count


def read_roles(items: Iterable[str | int]) -> tuple[Role, ...]:
    """Return the roles that the `columns` option lists.

    >>> read_roles(["Seat, name, -", "stack"])
    ('seat', 'name', 'skip', 'chips')
    """
    spellings: dict[str, Role] = {"-": "skip", "stack": "chips", "player": "name"}
    spellings |= {role: role for role in ROLES}
    given = [word for item in items for word in re.findall(r"[^\s,;]+", str(item).lower())]
    if unknown := [word for word in given if word not in spellings]:
        raise InputError(f"A column is {listed(ROLES, 'or')}, not {quoted(unknown[0])}.", "columns")
    return tuple(spellings[word] for word in given)


def row_key(text: str) -> str:
    """Return what `keep` and `skip` know a name or a row by, however it is punctuated."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def written_keys(keys: frozenset[str]) -> str | None:
    """Return the text of `keep` or `skip` for these keys, or None if there are none."""
    return ";".join(sorted(keys)) or None


def check_keys(rows: Mapping[str, set[str]], hints: Hints) -> None:
    """Refuse a `keep` or a `skip` that fits no row. `rows` gives the keys of each row's text."""
    for option, keys in (("keep", hints.keep), ("skip", hints.skip)):
        if unused := min(keys.difference(*rows.values()), default=""):
            near = [text for text, own in rows.items() if any(k[:2] == unused[:2] for k in own)]
            others = keys - {unused}
            meant = {f"It is {quoted(text)}": others | {row_key(text)} for text in near[:3]}
            meant["Go on without it"] = others
            choices = [Choice(label, {option: written_keys(own)}) for label, own in meant.items()]
            raise InputError(f"No row is {quoted(unused)} to {option}.", option, choices)
