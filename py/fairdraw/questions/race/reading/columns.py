"""One role for each column, chosen once for the whole text."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from fairdraw.errors import InputError
from fairdraw.questions.race.reading import vocabulary
from fairdraw.questions.race.reading.amounts import amount_in, read_amount
from fairdraw.questions.race.reading.grid import Column, Place
from fairdraw.reading.cells import words_in
from fairdraw.reading.options import if_readable
from fairdraw.wording import listed, quoted

Role = Literal["name", "chips", "table", "seat", "skip"]
ROLES: tuple[Role, ...] = get_args(Role)

_NUMBERS = (Place.BEFORE_NAME, Place.AFTER_NAME, Place.BRACKETED)
_BY_PLACE: dict[Place | None, Role] = {Place.TABLE: "table", Place.SEAT: "seat", Place.NAME: "name"}


class Roles(NamedTuple):
    """No column is "chips" while several could be."""

    roles: list[Role]
    could_be_chips: Sequence[int] = ()
    doubts: Sequence[str] = ()


def typed_roles(text: str) -> list[Role]:
    """
    >>> typed_roles("Seat, name, -, stack")
    ['seat', 'name', 'skip', 'chips']
    """
    spellings: dict[str, Role] = {"-": "skip", "stack": "chips", "player": "name"}
    spellings |= {role: role for role in ROLES}
    roles = []
    for word in text.lower().replace(",", " ").replace(";", " ").split():
        if word not in spellings:
            cause = f"A column is {listed(ROLES, 'or')}, not {quoted(word)}."
            raise InputError(cause, "columns")
        roles.append(spellings[word])
    return roles


def roles_by_label(columns: Sequence[Column]) -> Roles:
    roles = [_role_of_label(column.label) for column in columns]
    unknown = [at for at, role in enumerate(roles) if role == "skip" and columns[at].texts]
    chips = [at for at, role in enumerate(roles) if role == "chips"]
    chips = [at for at in chips if _holds_numbers(columns[at])] or chips
    plain = [at for at in chips if words_in(columns[at].label) <= vocabulary.PLAIN_LABELS]
    chips = plain or sorted([*chips, *(at for at in unknown if _holds_numbers(columns[at]))])
    roles = ["skip" if role == "chips" else role for role in roles]
    if len(chips) == 1:
        roles[chips[0]] = "chips"

    if "name" not in roles:
        others = [at for at in unknown if at not in chips]
        named = vocabulary.NICKNAME | vocabulary.NAME
        names = [at for at in others if words_in(columns[at].label) & named]
        names = names or [at for at in others if not _holds_numbers(columns[at])]
        if names:
            roles[names[0]] = "name"
    return Roles(roles, chips)


def _role_of_label(label: str) -> Role:
    words = words_in(label)
    if words & vocabulary.CHIPS:
        return "skip" if words & vocabulary.BIG_BLINDS else "chips"
    if words & vocabulary.TABLE:
        return "table"
    if label == "#" or "seat" in words or (words and words <= vocabulary.SEAT):
        return "seat"
    is_identifier = words & vocabulary.IDENTIFIER or "#" in label
    # "Last" is a name, and "Last seen" is not.
    is_name = words & {"name", "player"} or (words & vocabulary.NAME and words <= vocabulary.LABELS)
    return "name" if is_name and not is_identifier else "skip"


def _holds_numbers(column: Column) -> bool:
    return 2 * sum(bool(amount_in(text)) for text in column.texts) > len(column.texts)


def roles_by_shape(columns: Sequence[Column], stacks_of: int | None) -> Roles:
    """The chips are the one column of numbers for which every other has another explanation.

    `stacks_of` is the chip that leaves play, if the numbers are stacks and so multiples of it.
    """
    roles = [_BY_PLACE.get(column.place, "skip") for column in columns]
    numbers = [at for at, column in enumerate(columns) if column.place in _NUMBERS]
    # A number that opens every row is a seat's, even where a row then lacks its count.
    later = [at for at in numbers if columns[at].place is not Place.BEFORE_NAME]
    if not any(columns[at].is_full or not columns[at].touches_name for at in later):
        later = numbers
    most = max((len(columns[at].texts) for at in later), default=0)
    for chips in (at for at in reversed(later) if len(columns[at].texts) == most):
        rivals = {at: _explained(columns[at], columns[chips], stacks_of) for at in numbers}
        del rivals[chips]
        explained = {at: reading for at, reading in rivals.items() if reading}
        if len(explained) == len(rivals):
            roles[chips] = "chips"
            for at, (role, _) in explained.items():
                roles[at] = role
            doubts = [
                _doubt(columns[at], r) for at, (r, is_sure) in explained.items() if not is_sure
            ]
            return Roles(roles, [chips], list(dict.fromkeys(doubts)))
    return Roles(roles, numbers)


def _explained(rival: Column, chips: Column, stacks_of: int | None) -> tuple[Role, bool] | None:
    """What else a column of numbers is, given the chips, and whether that is sure."""
    is_part_of_name = rival.touches_name and chips.is_set_apart
    if is_part_of_name and not rival.is_full:
        return "name", chips.place is Place.BRACKETED or rival.place is Place.BEFORE_NAME
    if rival.place is Place.BEFORE_NAME:
        return ("seat", True) if rival.is_full and _counts_upwards(rival) else ("skip", False)
    if _is_called_chips(chips) and not _is_called_chips(rival):
        return "name" if is_part_of_name else "skip", True
    if _is_called_chips(rival):
        return None
    if stacks_of and rival.is_full and not chips.runs_on:
        fits = [_holds_stacks(column, stacks_of) for column in (chips, rival)]
        if fits[0] != fits[1]:
            return ("name" if is_part_of_name else "skip", False) if fits[0] else None
    if chips.place is Place.BRACKETED:
        return None
    if rival.place is Place.BRACKETED:
        return "skip", False
    return ("name", False) if is_part_of_name else None


def _counts_upwards(column: Column) -> bool:
    """As seats do, perhaps starting again for each table."""
    if not all(text.isdecimal() and len(text) < 5 for text in column.texts):
        return False
    numbers = list(map(int, column.texts))
    return all(after > before or after == 1 < before for before, after in pairwise(numbers))


def _is_called_chips(column: Column) -> bool:
    return all("chip" in text.lower() for text in column.texts)


def _holds_stacks(column: Column, small: int) -> bool:
    def is_stack(text: str) -> bool:
        amount = if_readable(lambda: read_amount(amount_in(text) or text, stacks=True))
        return amount is not None and amount % small == 0

    return all(map(is_stack, column.texts))


def _doubt(column: Column, role: Role) -> str:
    fate = "as part of the name" if role == "name" else "as something other than chips"
    return (
        f"Rows have more than one number. The column with {quoted(column.texts[0])} was read "
        f"{fate}; if that is wrong, set the columns."
    )
