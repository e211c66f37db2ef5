"""What to call a pay table: by the pays that it has, whatever it was made from."""

from collections.abc import Sequence
from fractions import Fraction

from fairdraw.poker.decks import Deck
from fairdraw.poker.families import Family, Game, Pays
from fairdraw.poker.lines import STRAIGHT, Line
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.presets import GAMES
from fairdraw.wording import trimmed


def nearest_game(pays: Pays, deck: Deck) -> Game | None:
    """Return the preset with just these lines whose pays are closest, if there is one."""
    paid = _paid(pays, deck)
    alike = [
        game
        for game in GAMES.values()
        if game.family.deck == deck and paid.keys() == set(game.family.lines)
    ]
    return min(alike, key=lambda game: game.distance(paid), default=None)


def table_name(pays: Pays, family: Family) -> str:
    """Return a preset's name, or the family's with its shorthand and, if need be, "edited"."""
    paid = _paid(pays, family.deck)
    nearest = nearest_game(paid, family.deck)
    if nearest and nearest.pays() == paid:
        return nearest.name
    shared = {line: paid.get(line, 0) for line in family.lines}
    named = family.shorthands[0]
    games = sorted(family.games(), key=lambda game: game.distance(shared))
    for lines in (named, (*named, STRAIGHT)):
        quoted = {line: shared[line] for line in lines}
        is_taken = any(game.distance(quoted) == 1 for game in games)
        if not is_taken and any(game.pays() | quoted == paid for game in games):
            return _by_numbers(shared, lines, family)
    for game in games:
        if game.distance({line: shared[line] for line in (*named, STRAIGHT)}) == 1:
            return f"{game.name} (edited)"
    return f"{_by_numbers(shared, named, family)} (edited)"


def _paid(pays: Pays, deck: Deck) -> Pays:
    return {line: pay for line, pay in in_general_form(pays, deck).items() if pay}


def _by_numbers(pays: Pays, lines: Sequence[Line], family: Family) -> str:
    return f"{'/'.join(trimmed(Fraction(pays[line])) for line in lines)} {family.name}"
