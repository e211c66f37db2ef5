"""A roster from a program's list, dict or Series, which is never written out as text."""

from collections.abc import Sequence
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.hints import Hints, check_keys, row_key
from fairdraw.questions.race.reading.lines import one_seat_a_line
from fairdraw.questions.race.reading.sheet import read_seats
from fairdraw.questions.race.reading.tokens import chips_in, whole_chips
from fairdraw.questions.race.roster import Player, Roster, player_name
from fairdraw.reading import values
from fairdraw.wording import quoted

_MISSING = ("None", "nan", "<NA>", "NaT")  # how Python and pandas print a gap


class Holding(NamedTuple):
    """One item. Text, as in "6.175", means nothing until it is known whether it is a stack."""

    name: str | None
    chips: int | str


def holdings_in(value: object) -> list[Holding]:
    """Return the items of a list, or of anything with labels."""
    if (labelled := values.labelled_items(value)) is not None:
        return [Holding(_name(label), _chips(held)) for label, held in labelled]
    values.check_ordered(value)
    return [Holding(None, _chips(item)) for item in values.items_of(value)]


def roster_of(holdings: Sequence[Holding], hints: Hints) -> Roster:
    """Return a roster with a player for each item, but for those that `skip` names."""
    players = [_player(holding, hints) for holding in holdings]
    if hints.keep or hints.skip:
        check_keys({player.name: {row_key(player.name)} for player in players}, hints)
        players = [player for player in players if row_key(player.name) not in hints.skip]
    if not players:
        raise InputError("Give the chips at each seat, as in [2, 3, 1, 0, 2].", "chips")
    return Roster(tuple(players), bool(hints.stacks))


def _player(holding: Holding, hints: Hints) -> Player:
    name, chips = holding
    if isinstance(chips, int):
        return Player(chips, name or "")
    if chips_in(chips):
        return Player(whole_chips(chips, may_be_stack=bool(hints.stacks)), name or "")
    if name is not None or not any(map(str.isdigit, chips)):
        cause = f"{quoted(repr(chips))} is not a number of chips. Give each seat one count."
        raise InputError(cause, "chips")
    line = " ".join(chips.splitlines())
    if len(one_seat_a_line(line, stacks=False)) > 1:
        raise InputError(
            f"{quoted(line)} has more than one number. Give one seat an item.", "chips"
        )
    alone = Hints(small=1, stacks=bool(hints.stacks), columns=hints.columns)
    return read_seats(line, alone._replace(keep=frozenset({row_key(line)})))[0].players[0]


def _chips(held: object) -> int | str:
    if isinstance(held, str):
        return values.text(held)
    if (number := values.whole(held)) < 0:
        raise InputError(f"Nobody can hold {number:,} chips: it is negative.")
    return number


def _name(label: object) -> str:
    try:
        name = str(label)
    except ValueError:  # Python will not write out an integer of thousands of digits
        raise values.refusal(label, "is too long. Give a shorter one") from None
    is_gap = name in _MISSING and not isinstance(label, str)
    if isinstance(label, bytes) or is_gap or name == object.__repr__(label):
        raise values.refusal(label, "is not a name. Label each seat with text")
    return player_name(name)
