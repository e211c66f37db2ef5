"""What the player is drawing for: a target or a pay table, read from the options."""

from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.poker.decks import DECKS, PLAIN, Deck
from fairdraw.poker.paytable import PayTable
from fairdraw.reading.games import Game, find_game
from fairdraw.reading.lines import Target, check_lines
from fairdraw.reading.options import Options
from fairdraw.reading.pays import read_pay, split_pays

DEFAULT_TARGET = "straight,flush"


class Goal(NamedTuple):
    table: PayTable
    title: str
    is_target: bool
    game: Game | None = None

    def preset_table(self) -> PayTable | None:
        """The preset that this table is an edit of, if it is one."""
        if not self.game:
            return None
        preset = self.game.table()
        return None if preset == self.table else preset


def read_goal(options: Options) -> Goal:
    wild = options.choice("wild")
    if not has_pay_table(options):
        return _target_goal(target_text(options), wild)
    if options.text("target"):
        raise InputError("Give a target or a pay table, not both.", "target")
    return _table_goal(options.text("game"), options.text("pays"), wild)


def has_pay_table(options: Options) -> bool:
    return bool(options.text("game") or options.text("pays"))


def target_text(options: Options) -> str:
    return options.text("target") if "target" in options else DEFAULT_TARGET


def chosen_deck(wild: str, game: Game | None) -> Deck:
    return DECKS[wild] if wild else _usual_deck(game)


def _usual_deck(game: Game | None) -> Deck:
    return game.family.deck if game else PLAIN


@lru_cache(maxsize=32)
def _target_goal(text: str, wild: str) -> Goal:
    target, deck = Target(text), chosen_deck(wild, None)
    title = target.phrase()
    if deck.wild_cards:
        title += f", with {deck.phrase}"
    return Goal(PayTable.of(deck, dict.fromkeys(target.lines(deck), 1)), title, is_target=True)


@lru_cache(maxsize=32)
def _table_goal(game_text: str, pays_text: str, wild: str) -> Goal:
    game = find_game(game_text) if game_text else None
    deck = chosen_deck(wild, game)
    preset = game.pays() if game else {}
    typed = split_pays(pays_text, game)
    check_lines(list(preset), deck, "wild")
    pays = preset | {line: read_pay(text, line) for line, text in typed.pays.items()}
    if not pays:
        raise InputError("A pay table needs at least one line, as in flush=6.", "pays")
    check_lines(list(pays), deck, "pays")

    title = game.preset.name if game else "this pay table"
    if game and pays != preset:
        title += " (edited)"
    if deck != _usual_deck(game):
        title += f" with {deck.phrase}"
    return Goal(PayTable.of(deck, pays), title, is_target=False, game=game)
