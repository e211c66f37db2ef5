"""What the player is drawing for, read from the options: a target, or else a machine."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal, Target
from fairdraw.poker.decks import ALL_DECKS, PLAIN
from fairdraw.poker.lines import LINES, Line
from fairdraw.poker.presets import GAMES
from fairdraw.reading import values
from fairdraw.reading.lines import check_lines, line_named, read_line
from fairdraw.reading.machines import (
    COIN,
    GAME,
    MACHINE,
    PAYS,
    WILD,
    has_machine,
    read_machine,
    refuse_the_bug,
)
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.options import Option, Options

DEFAULT_TARGET = "straight,flush"

# The names that a goal may use, for --help.
VOCABULARY = {
    "lines": [
        *LINES,
        *("aces-or-better", "four-234", "four-A-with-234", "five-A", "five-with-one-wild"),
        *("four-deuces-with-A", "…"),
    ],
    "games": list(GAMES),
}

_BETWEEN = re.compile(r"(?i)[,;/|\n]|\sor\s(?!better|higher)|(?<=\+)\s|(?<=or.better)\s")
_OR_BETTER = re.compile(r"(?i)[ -]or[ -]better$")


class TargetLines(OptionType[Target]):
    """
    >>> TargetLines().read("Two pair or better", "target").title
    'two pair or better'
    """

    metavar, annotation = "LINES", "Names"
    is_a_list = True

    def read(self, text: str, name: str) -> Target:
        return _target(list(_lines_in(text, name)))

    def take(self, value: object, name: str) -> Target:
        return _target([each for text in values.strings(value) for each in _lines_in(text, name)])


TARGET = Option(
    "target",
    TargetLines(),
    "lines, any of which wins; two-pair+ is that or better; or a low, as 8-low",
)

# Every question about the draw or a whole game has these.
GOAL: Sequence[Option[Any]] = (TARGET, *MACHINE)


def read_goal(options: Options) -> Goal:
    """Return the machine that the options give, or else their target."""
    goal = read_goal_for_a_hand(options)
    refuse_the_bug(goal.table.deck, "Only the draw and a showdown can have the bug.")
    return goal


def read_goal_for_a_hand(options: Options) -> Goal:
    """Return the goal for a single hand, which may be played with the bug."""
    given = {each.name: options.given[each.name] for each in GOAL if each.name in options.given}
    if all(isinstance(value, str) for value in given.values()):
        return _read_once(tuple(given.items()))
    return _goal(options)


def target_given(options: Options) -> Target:
    """Return the target on a plain deck. A blank one is refused, since nothing is ticked."""
    return options[TARGET] if TARGET.name in options.given else TARGET.type.read(DEFAULT_TARGET, "")


def written_target(target: Target) -> dict[str, str]:
    """Return the options that read back to this target."""
    names = (line.name + ("+" if line in target.or_better else "") for line in target.lines)
    wild = {} if target.deck == PLAIN else {WILD.name: target.deck.name}
    return {TARGET.name: ",".join(names), **wild}


def refuse_machine_options(options: Options) -> None:
    """Ask about any option that only a machine has. A coin is harmless, if it can be read."""
    options.get(COIN)
    unused = (option for option in MACHINE if option not in (GAME, PAYS, WILD, COIN))
    options.refuse(unused, "This is a target and not a machine")


@lru_cache(maxsize=32)  # every keystroke in a hand asks for the same goal
def _read_once(given: tuple[tuple[str, object], ...]) -> Goal:
    return _goal(Options(GOAL, dict(given)))


def _goal(options: Options) -> Goal:
    is_cleared = PAYS.name in options.typed and TARGET not in options  # and no target was meant
    if has_machine(options) or is_cleared:
        if TARGET in options:
            raise InputError("Give a target or a pay table, not both.", TARGET.name)
        return read_machine(options)
    refuse_machine_options(options)
    target = replace(target_given(options), deck=ALL_DECKS[options.get(WILD) or PLAIN.name])
    check_lines(list(target.lines), target.deck, TARGET.name)
    return target


def _target(named: Sequence[tuple[Line, bool]]) -> Target:
    if not named:
        raise InputError("Choose at least one hand to aim for.", "target")
    lines = tuple(dict.fromkeys(line for line, _ in named))
    return Target(lines, frozenset(line for line, or_better in named if or_better))


def _lines_in(text: str, option: str) -> Iterator[tuple[Line, bool]]:
    """A piece that is no line may be the rest of the one before, as in "four 2s, 3s or 4s"."""
    items: list[str] = []
    for piece in _BETWEEN.split(text):
        if not _without_plus(piece)[0]:
            continue
        if items and not _is_line(piece) and _is_line(f"{items[-1]},{piece}"):
            items[-1] += f",{piece}"
        else:
            items.append(piece)
    for name, or_better in map(_without_plus, items):
        yield read_line(name, option), or_better


def _is_line(item: str) -> bool:
    return line_named(_without_plus(item)[0]) is not None


def _without_plus(item: str) -> tuple[str, bool]:
    """The words "or better" are a plus, except in a line's own name: jacks or better."""
    name = item.strip(" \t\r+'\"[]")
    if not line_named(name) and _OR_BETTER.search(name):
        return _OR_BETTER.sub("", name), True
    return name, "+" in item[item.index(name) :]
