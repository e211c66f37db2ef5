"""Who sits where and with what, and the one way that Fairdraw writes that down.

    Stack at each seat
    [Table 1]
    1. Ann North: 6175 | cards Ks 4d 9h
    2. "Total": 950 | count-off 4-5 from 2 in 4s
    3. Cy: 25 | last chips

The first line says what the amounts are. Everything but the amounts appears only where the roster
has it, and a few small counts with nothing else are only a list: `2, 3, 1`.
"""

import re
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.questions.race.reading.words import EVENT
from fairdraw.questions.race.rules import FEW_CHIPS, MAX_NAME, MAX_ROOM_SEATS
from fairdraw.reading.cells import words_in
from fairdraw.wording import quoted

_STACKS, _COUNTS = "Stack at each seat", "Small chips at each seat"
_FIRST_LINE = re.compile(rf"({_STACKS}|{_COUNTS})(?:, from the column (.+))?")
_PLAIN_NAME = re.compile(r"[^\W\d_][\w .'’-]*")
_ROW = re.compile(
    r'(?:(?P<seat>\d{1,6})\. )?(?:(?P<name>"(?:[^"]|"")*"|[^":|]+): )?(?P<amount>\d{1,15})'
    r"(?P<last> \| last chips)?(?: \| cards (?P<cards>.+)| \| count-off (?P<counted>"
    r"\d{1,4}-\d{1,4} from \d{1,3} in \d{1,3}s))?"
)


class CountOffPlace(NamedTuple):
    """A player's part in a count-off: where their chips stood, and how the line was counted."""

    first: int
    last: int
    start: int
    ratio: int


class Player(NamedTuple):
    amount: int
    name: str = ""
    seat: int | None = None
    table: str = ""
    marked: bool = False  # as on their last chips, which applies only while the amount allows
    cards: str = ""  # as typed, whether or not they fit
    counted: CountOffPlace | None = None

    @property
    def undealt(self) -> "Player":
        return self._replace(cards="", counted=None)

    @property
    def plain(self) -> "Player":
        """Without the mark and the cards, which no count of chips has."""
        return Player(*self[:4])


class Roster(NamedTuple):
    """Players in the order given. Their amounts are stack values, or counts of small chips."""

    players: tuple[Player, ...]
    stacks: bool = False
    column: str = ""  # the heading under which the user said that the amounts stand

    @property
    def has_small_counts(self) -> bool:
        """Whether its players have no names, seats or tables, and too few chips to be stacks."""
        is_bare = (p.plain == Player(p.amount) and p.amount <= FEW_CHIPS for p in self.players)
        return not self.stacks and all(is_bare)

    @property
    def is_list(self) -> bool:
        """Whether it is nothing but such counts."""
        return self.has_small_counts and not self.column and all(p == p.plain for p in self.players)


def player_name(text: str) -> str:
    """Return a name on one line, with single spaces."""
    name = " ".join(text.split())
    if len(name) > MAX_NAME:
        raise InputError(f"{quoted(name)} is past a name’s limit of {MAX_NAME} letters.", "chips")
    return name


def written(roster: Roster, as_count: bool = False) -> str:
    """Return the roster as text that is read back as the same roster, with no doubt.

    As a count it has only the names, seats and amounts, for a person to edit.

    >>> print(written(Roster((Player(2, "Ann", marked=True), Player(3, "Table 2", seat=4)))))
    Small chips at each seat
    Ann: 2 | last chips
    4. "Table 2": 3
    """
    if not roster.players or (roster.has_small_counts if as_count else roster.is_list):
        return ", ".join(str(player.amount) for player in roster.players)
    lines = [_STACKS if roster.stacks else _COUNTS]
    if roster.column and not as_count:
        lines[0] += f", from the column {roster.column}"
    for table, players in groupby(roster.players, key=attrgetter("table")):
        if table or len(lines) > 1:
            lines.append(f"[{table}]")
        lines += map(_count if as_count else _row, players)
    return "\n".join(lines)


@lru_cache(maxsize=4)
def read_written(text: str) -> Roster | None:
    """Return the roster that `written` writes as this text, under its first line, or None."""
    first, *lines = text.strip().split("\n")
    if not (opening := _FIRST_LINE.fullmatch(first)):
        return None
    players, table = [], ""
    for line in lines:
        if line[:1] == "[" and line[-1] == "]":
            table = line[1:-1]
        elif player := _read_row(line, table):
            players.append(player)
        else:
            return None
    return Roster(tuple(players), opening[1] == _STACKS, opening[2] or "") if players else None


# An edit changes one row, so the others are remembered.
@lru_cache(maxsize=2 * MAX_ROOM_SEATS)
def _read_row(line: str, table: str) -> Player | None:
    if not (row := _ROW.fullmatch(line)):
        return None
    name = row["name"] or ""
    if name.startswith('"'):
        name = name[1:-1].replace('""', '"')
    player = Player(
        amount=int(row["amount"]),
        name=player_name(name),
        seat=int(row["seat"]) if row["seat"] else None,
        table=table,
        marked=bool(row["last"]),
        cards=row["cards"] or "",
        counted=CountOffPlace(*map(int, re.findall(r"\d+", row["counted"])))
        if row["counted"]
        else None,
    )
    return player if _row(player) == line else None  # not so for a total, typed in underneath


@lru_cache(maxsize=2 * MAX_ROOM_SEATS)
def _count(player: Player) -> str:
    seat, name = "" if player.seat is None else f"{player.seat}. ", player.name
    if name and (not _PLAIN_NAME.fullmatch(name) or words_in(name) <= EVENT):
        name = '"{}"'.format(name.replace('"', '""'))
    return f"{seat}{name}: {player.amount}" if name else f"{seat}{player.amount}"


@lru_cache(maxsize=2 * MAX_ROOM_SEATS)
def _row(player: Player) -> str:
    parts = [_count(player)]
    if player.marked:
        parts.append("last chips")
    if player.cards:
        parts.append(f"cards {player.cards}")
    elif player.counted:
        parts.append("count-off {}-{} from {} in {}s".format(*player.counted))
    return " | ".join(parts)
