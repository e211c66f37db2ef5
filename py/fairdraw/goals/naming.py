"""What to call a pay table: by the pays that it has, and with what its name leaves unsaid."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from fairdraw.goals.features import FEATURES, Feature
from fairdraw.poker.decks import Deck
from fairdraw.poker.families import Family, Game, Pays
from fairdraw.poker.lines import STRAIGHT, Line
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.paytable import PayTable
from fairdraw.poker.presets import GAMES
from fairdraw.wording import listed, trimmed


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


def own_pays(table: PayTable, title: str) -> Iterator[str]:
    """Yield the pays that differ from the preset in the title, or all if it names none."""
    pays = {line: pay for line, pay in in_general_form(table.pays(), table.deck).items() if pay}
    game = nearest_game(pays, table.deck)
    preset = game.pays() if game else {}
    if changed := {line: pay for line, pay in pays.items() if pay != preset.get(line)}:
        rest = f" (otherwise as {game.name})" if game and game.name not in title else ""
        yield f"a table paying, per coin, {by_line(changed)}{rest}"


def own_chances(feature: Feature) -> Iterator[str]:
    """Yield the chance of each multiplier, unless those are the feature's usual ones."""
    if feature.by_deal != FEATURES[feature.id].by_deal:
        chances = [f"{m}× {trimmed(100 * chance)}%" for m, chance in feature.chances]
        yield f"a multiplier on 1 deal in {feature.one_in} ({', '.join(chances)})"


def by_line(figures: Mapping[Line, Fraction | int], unit: str = "") -> str:
    """Return figures and their lines as a phrase: "10x for a flush and 7x for a straight"."""
    return listed([f"{trimmed(each)}{unit} for {line.phrase}" for line, each in figures.items()])
