"""Changes to a goal's options that take the rules to make."""

from functools import reduce
from typing import Literal, TypedDict

from fairdraw.errors import Changes, Choice, InputError
from fairdraw.goals.features import ULTIMATE_X
from fairdraw.poker.decks import ALL_DECKS, Deck
from fairdraw.poker.families import Game
from fairdraw.poker.lines import Line, deck_can_make, whole
from fairdraw.reading.features import FEATURE, MULTIPLIERS, items_in
from fairdraw.reading.games import stakes_in, without_stake
from fairdraw.reading.goal_form import AS_PASTED
from fairdraw.reading.goals import TARGET
from fairdraw.reading.lines import read_line
from fairdraw.reading.machines import GAME, PAYS, STAKES, WILD, deck_given, pays_given
from fairdraw.reading.options import Followed, Options, if_readable
from fairdraw.reading.pays.evidence import WHOLE_TABLE
from fairdraw.reading.pays.figures import Figure, PastedTable
from fairdraw.reading.pays.option import PaysRead, written


class AddLine(TypedDict):
    kind: Literal["add-line"]
    line: str


class NameGame(TypedDict):
    kind: Literal["name-game"]
    name: str


GoalEdit = AddLine | NameGame


def add_line(options: Options, name: str) -> Changes:
    """Return the options with one more line. It pays what any that it narrows does, or else 1."""
    line, game, read = read_line(name, PAYS.name), options.get(GAME), pays_given(options)
    preset = {each: Figure.of(pay) for each, pay in (game.pays() if game else {}).items()}
    table = preset | read.figures
    if line in table:
        raise InputError(f"{line.label} is already in the table.", PAYS.name)
    # Naming the game's own high pair says that a new one does not replace it.
    pairs = {each: table[each] for each in table if each.is_high_pair and line.is_high_pair}
    figures = pairs | read.figures | {line: table.get(whole(line.hand_type), Figure.of(1))}
    changes = {PAYS.name: written(figures)}
    deck = deck_given(options, read)
    if not game and deck.wild_cards:  # the lines that implied the deck are changing
        changes[WILD.name] = deck.name
    return {**changes, **AS_PASTED}


def name_game(options: Options, name: str) -> Changes:
    """Return the changes that make the named game the goal. A name in doubt changes nothing yet."""
    cleared = dict.fromkeys((TARGET.name, PAYS.name, WILD.name, *AS_PASTED))
    try:
        options.changed({GAME.name: name}).get(GAME)
    except InputError as error:
        if error.view:
            raise
        choices = [Choice(label, {**cleared, **changes}) for label, changes in error.choices]
        raise InputError(error.message, GAME.name, choices) from error
    return {**cleared, **game_and_stakes(name)}


def game_and_stakes(name: str) -> dict[str, str]:
    """Return a name as the options that it gives, so that each can be changed in its own field.

    >>> game_and_stakes("9/6 DDB ten play with Hot Roll")
    {'game': '9/6 DDB', 'plays': '10', 'feature': 'hot-roll'}
    """
    found = {each.name: stakes_in(name, each.name) for each in STAKES}
    stakes = {option: own[0] for option, own in found.items() if len(own) == 1}  # two may differ
    return {GAME.name: reduce(without_stake, stakes, name).strip(" ,"), **stakes}


def edit_goal(options: Options, edit: GoalEdit) -> Changes:
    """Return the changes that an edit makes."""
    if edit["kind"] == "add-line":
        return add_line(options, edit["line"])
    return name_game(options, edit["name"])


def follow_goal(before: Options, after: Options) -> Followed:
    """Return the options after a change, with those that refer to the changed ones in step."""
    after, first = _follow_pays(before, _keep_column(before, _follow_stakes(before, after)))
    after, second = _follow_multipliers(before, after)
    return Followed(after, f"{first} {second}".strip())


def _keep_column(before: Options, after: Options) -> Options:
    """A pasted column of multipliers outlives its text, when the editor's rows replace that."""
    old, new = _as_found(before), _as_found(after)
    if not old or not old.multipliers or not new or new.columns or not new.figures:
        return after
    if after.typed.get(FEATURE.name, ULTIMATE_X.id) != ULTIMATE_X.id:
        return after
    column = {line: str(own) for line, own in old.multipliers.items() if line in new.figures}
    kept = _written_multipliers(column | _typed_multipliers(after))
    return after.changed({FEATURE.name: ULTIMATE_X.id, MULTIPLIERS.name: kept})


def _follow_multipliers(before: Options, after: Options) -> Followed:
    """Typed multipliers give way to a newly pasted column, and stay only within a family."""
    typed = _typed_multipliers(after)
    if not typed or typed != _typed_multipliers(before):
        return Followed(after)
    old, new = (_as_found(each) or PaysRead({}) for each in (before, after))
    game = if_readable(lambda: after.get(GAME))
    if pasted := [x for x in typed if new.multipliers.get(x) not in (None, old.multipliers.get(x))]:
        gone, notice = pasted, "The table’s multipliers replaced those that you typed."
    elif game and after.typed[GAME.name] != before.typed.get(GAME.name):
        last = if_readable(lambda: before.get(GAME))
        is_same_family = game.family in ([last.family] if last else old.families)
        lines = {*game.pays(), *new.figures} if is_same_family else set()
        gone = [line for line in typed if line not in lines]
        notice = "Multipliers that you typed for the last game were dropped."
    else:
        return Followed(after)
    kept = _written_multipliers({line: text for line, text in typed.items() if line not in gone})
    return Followed(after.changed({MULTIPLIERS.name: kept}), notice) if gone else Followed(after)


def _typed_multipliers(options: Options) -> dict[Line, str]:
    items = if_readable(lambda: items_in(options.typed.get(MULTIPLIERS.name, ""))) or []
    return {key: text for key, text in items if isinstance(key, Line)}


def _written_multipliers(texts: dict[Line, str]) -> str | None:
    return "; ".join(f"{line.name}={text}" for line, text in texts.items()) or None


def _follow_stakes(before: Options, after: Options) -> Options:
    """What a link's game name says of the stakes moves to their options, once either changes."""
    named = game_and_stakes(before.typed.get(GAME.name, ""))
    changed = {name for name in named if before.typed.get(name) != after.typed.get(name)}
    if len(named) == 1 or not changed or GAME not in after:
        return after
    return after.changed({name: text for name, text in named.items() if name not in changed})


def _follow_pays(before: Options, after: Options) -> Followed:
    """Drops the options that were meant for a table that has been replaced."""
    old, new = (each.typed.get(PAYS.name, "") for each in (before, after))
    if old == new:
        return Followed(after)
    notices = []
    kept = [name for name in after.typed if before.typed.get(name) == after.typed[name]]
    is_new_table = not _is_retouched(old, new) and _shape(before) != _shape(after)
    if is_new_table and (stale := [name for name in AS_PASTED if name in kept]):
        after = after.changed(dict.fromkeys(stale))
        notices.append("Your choice of column or bet went with the old table.")
    game = if_readable(lambda: after.get(GAME))
    alone = after.changed({GAME.name: None, WILD.name: None})
    if game and _is_another_game(_as_found(alone), game):
        after = alone
        notices.append(f"Your table replaced {game.name}.")
    elif is_new_table and WILD.name in kept and (deck := _outgrown_deck(before, after)):
        after = after.changed({WILD.name: None})
        notices.append(f"This table is not for {deck.phrase}, so the wild cards were reset.")
    return Followed(after, " ".join(notices))


def _is_retouched(old: str, new: str) -> bool:
    """Whether most of the text stands, as it does while one figure or name is being retyped."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return 2 * (start + end) >= max(len(old), len(new))


def _shared_start(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)


def _outgrown_deck(before: Options, after: Options) -> Deck | None:
    """The deck that `wild` asks for, if a whole table with other lines calls for another."""
    wild, unwild = if_readable(lambda: after.get(WILD)), after.changed({WILD.name: None})
    old, new = _as_found(before), _as_found(unwild)
    if not wild or not new or len(new.figures) < WHOLE_TABLE:
        return None
    if old and old.figures.keys() == new.figures.keys():
        return None
    deck, own = ALL_DECKS[wild], if_readable(lambda: deck_given(unwild, new))
    fits = own == deck if own else all(deck_can_make(line, deck) for line in new.figures)
    return None if fits else deck


def _is_another_game(read: PaysRead | None, game: Game) -> bool:
    if not read or not read.how or not read.families:
        return False
    if read.columns:
        return game.family not in read.families
    return len(read.figures) != len(game.family.lines)  # bare numbers, and too many or too few


def _shape(options: Options) -> object:
    """The lines and the number of columns of a pasted table, which corrections refer to."""
    given = if_readable(lambda: options.get(PAYS))
    if isinstance(given, PastedTable):
        return [(row.line, len(row.figures)) for row in given.rows]
    return list(given) if isinstance(given, dict) else object()


def _as_found(options: Options) -> PaysRead | None:
    return if_readable(lambda: pays_given(options.changed(AS_PASTED)))
