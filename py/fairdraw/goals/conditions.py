"""What a machine's name leaves unsaid, as phrases that follow "with"."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from fairdraw.goals.features import FEATURES, Feature
from fairdraw.goals.naming import nearest_game
from fairdraw.poker.lines import Line
from fairdraw.poker.overlaps import in_general_form
from fairdraw.poker.paytable import PayTable
from fairdraw.wording import listed, trimmed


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
