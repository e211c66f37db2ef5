"""The preset pay tables. To add one, add a row to its family."""

from fairdraw.poker.presets import natural, wild

FAMILIES = (*natural.FAMILIES, *wild.FAMILIES)

GAMES = {game.id: game for family in FAMILIES for game in family.games()}
