"""A machine's options, read into a `Machine`, and a `Machine` written as those options."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from fairdraw.errors import Choice, InputError
from fairdraw.goals.features import FEATURES, NO_FEATURE, ULTIMATE_X, Feature
from fairdraw.goals.goal import Machine
from fairdraw.goals.money import CENT, FULL_BET, Coin
from fairdraw.goals.naming import nearest_game
from fairdraw.poker.decks import ALL_DECKS, DECKS, PLAIN, Deck
from fairdraw.poker.families import Family, Game, Pays
from fairdraw.poker.lines import deck_can_make
from fairdraw.poker.overlaps import in_general_form, overlaid
from fairdraw.poker.paytable import PayTable
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading.features import FEATURE, MULTIPLIERS, SHOWING, with_changes, written_changes
from fairdraw.reading.games import GameName, stakes_in, without_stake, written_game
from fairdraw.reading.lines import check_lines
from fairdraw.reading.money import COINS, MoneyType, Sum
from fairdraw.reading.numbers import plainly
from fairdraw.reading.option_types import OneOf, Percent, TextType, WholeNumber
from fairdraw.reading.options import Option, Options
from fairdraw.reading.pays import option as pays_option
from fairdraw.reading.pays.evidence import (
    WHOLE_TABLE,
    least_contradicted,
    nearest_families,
    usual_pays,
)
from fairdraw.reading.pays.figures import Figure, read_figure
from fairdraw.reading.pays.option import Figures, PaysRead, check_bets, read_pays, rewritten
from fairdraw.wording import capitalised, listed, quoted, trimmed

T = TypeVar("T")

MAX_PLAYS = 100

GAME = Option("game", GameName(), "a pay table by id or name, such as 9/6 TDB")
PAYS = Option("pays", pays_option.Pays(), "line=pay,…, 800-50-25-… or the rows of a table")
PAY_COLUMN = Option("pay-column", WholeNumber(1, 99), "which column of figures holds the pays")
PAYS_FOR = Option("pays-for", WholeNumber(1, FULL_BET, "coins?"), "the bet that the pays are for")
COIN = Option(
    "coin",
    MoneyType(10_000, "0.25, 25¢ or $1"),
    "one coin, such as 0.25; a pay such as $1,850 is then a meter",
)
WILD = Option("wild", OneOf("CARDS", tuple(ALL_DECKS)), "wild cards, if not the game's")

PLAYS = Option(
    "plays",
    WholeNumber(1, MAX_PLAYS, "plays?|hands?"),
    f"hands drawn to each deal, from 1 to {MAX_PLAYS}",
    default=1,
)
CASHBACK = Option("cashback", Percent(0, 50), "per cent of all that is bet, paid back", default=0)
NAME = Option("name", TextType(max_length=60), "your own name for the machine")

STAKES: Sequence[Option[Any]] = (COIN, PLAYS, FEATURE)  # which a game's name may give too

# Every question about a machine takes these, and so does each machine in a list.
MACHINE: Sequence[Option[Any]] = (
    *(GAME, PAYS, PAY_COLUMN, PAYS_FOR, COIN, WILD),
    *(PLAYS, FEATURE, MULTIPLIERS, SHOWING, CASHBACK, NAME),
)


def has_machine(options: Options) -> bool:
    """Return whether the options give a game or any pays."""
    return GAME in options or (PAYS in options and bool(options[PAYS]))


def read_machine(options: Options, sign: str = "") -> Machine:
    """Return the machine. A coin with no currency takes a meter's, or else `sign`."""
    if not has_machine(options):
        raise InputError("Choose a game, or give its pays.", GAME.name)
    if PAYS not in options:
        options.refuse([PAYS_FOR], "There are no pays for it to describe")
    game, read = options.get(GAME), pays_given(options)
    coin = coin_given(options, read.figures, sign)
    if not coin:
        _check_for_money(read.figures)
    if game:
        _check_it_is_that_game(read, game)
    deck = deck_given(options, read)
    refuse_the_bug(deck, "No machine has the bug. It goes with a target hand.")
    alike = [family for family in read.families if family.deck == deck]
    families = nearest_families(alike, _per_coin(read.figures))
    if game and read.columns and families and game.family not in families:
        game = None  # the table gives every pay, and is another family's
    families = [game.family] if game else families
    if PAYS_FOR not in options and (families or len(read.figures) >= WHOLE_TABLE):
        check_bets(read, usual_pays(families), coin.sign if coin else "")

    preset = game.pays() if game else {}
    check_lines(list(preset), deck, WILD.name)
    changes = {line: figure.pay(line, coin) for line, figure in read.figures.items()}
    _check_high_pairs(preset, changes, read.figures)
    pays = overlaid(preset, changes, deck)
    check_lines(list(pays), deck, PAYS.name)
    like = game or nearest_game(pays, deck)
    roundings = tuple(_roundings(read.figures, changes, coin))
    feature, multipliers = feature_given(options, read), options[MULTIPLIERS]
    machine = Machine(
        PayTable.of(deck, pays),
        like and like.family,
        coin,
        stake_given(options, PLAYS) or options[PLAYS],
        feature if feature.by_line else with_changes(feature, multipliers),
        options[CASHBACK],
        " ".join("".join(char if char.isprintable() else " " for char in options[NAME]).split()),
        game=game,
        meters=tuple((line, own.written) for line, own in read.figures.items() if own.currency),
        roundings=roundings,
    )
    if feature.by_line:
        from fairdraw.reading.ultimate_x import ultimate_x_machine  # noqa: PLC0415 (slow to load)

        multipliers = dict([*read.multipliers.items(), *multipliers.items()])
        has_plays = bool(stake_given(options, PLAYS))
        return ultimate_x_machine(machine, multipliers, options.get(SHOWING), has_plays)
    if SHOWING in options:
        raise InputError(f"Only {ULTIMATE_X.name} has multipliers showing.", SHOWING.name)
    return machine


def refuse_the_bug(deck: Deck, why: str) -> None:
    """Raise InputError if the deck has the bug, and offer the decks nearest to it."""
    if deck.is_bug:
        decks = {"Make the joker fully wild": "joker", "Leave it out": None}
        raise InputError(why, WILD.name, [Choice(k, {WILD.name: v}) for k, v in decks.items()])


def feature_given(options: Options, read: PaysRead) -> Feature:
    """Return the feature asked for, or else the one that a pasted column of multipliers implies."""
    implied = ULTIMATE_X if read.multipliers else NO_FEATURE
    return FEATURES[stake_given(options, FEATURE) or implied.id]


def written_machine(machine: Machine) -> dict[str, str]:
    """Return the options that read back to this machine, and leave nothing to ask about."""
    table, coin, family = machine.table, machine.coin, machine.family
    pays = table.pays()
    game = machine.game or nearest_game(pays, table.deck)
    preset = game.pays() if game else {}
    changes = {x: pay for x, pay in pays.items() if pay != preset.get(x)}
    if any(line.is_high_pair for line in changes):
        changes |= {line: pay for line, pay in pays.items() if line.is_high_pair}
    if overlaid(preset, changes, table.deck) != pays:
        changes = pays
    if overlaid(preset, changes, table.deck) != pays:
        game = None
    usual = usual_pays([family] if family else [])
    figures = {
        line: Figure.of(pay, None if usual.expects(line, pay) and pay.denominator == 1 else 1)
        for line, pay in changes.items()
    }
    figures |= {line: read_figure(text) for line, text in machine.meters}
    written = {
        GAME.name: written_game(game) if game else "",
        PAYS.name: pays_option.written(figures),
        WILD.name: "" if table.deck == (game.family.deck if game else PLAIN) else table.deck.name,
        COIN.name: coin.written(coin.value) if coin else "",
        PLAYS.name: str(machine.plays) if machine.plays > 1 else "",
        FEATURE.name: machine.feature.id if machine.feature.name else "",
        MULTIPLIERS.name: written_changes(machine.feature),
        CASHBACK.name: plainly(100 * machine.cashback) if machine.cashback else "",
        NAME.name: machine.name,
    }
    if machine.feature.by_line:
        from fairdraw.reading.ultimate_x import written_multipliers  # noqa: PLC0415 (slow to load)

        written |= written_multipliers(machine)
    return {name: text for name, text in written.items() if text}


def pays_given(options: Options) -> PaysRead:
    """Return the figures that `pays` gives, before they are checked against each other."""
    wild, given = options.get(WILD), options.get(PAYS) or {}
    families = [family for family in FAMILIES if wild in (None, family.deck.name)]
    return read_pays(
        given, options.get(GAME), families, options.get(PAY_COLUMN), options.get(PAYS_FOR)
    )


def stake_given(options: Options, option: Option[T]) -> T | None:
    """Return the coin, plays or feature, from that option or the game's name. They must agree."""
    name = options.typed.get(GAME.name, "")
    given = {text: option.type.value_of(text, GAME.name) for text in stakes_in(name, option.name)}
    if option in options:
        given[str(options.given[option.name])] = options[option]
    if len(set(map(_size, given.values()))) > 1:
        rest = without_stake(name, option.name)
        choices = [Choice(f"Use {quoted(t)}", {GAME.name: rest, option.name: t}) for t in given]
        both = listed(list(map(quoted, given)), "or")
        raise InputError(f"Which is meant for “{option.name}”: {both}?", GAME.name, choices)
    return next(reversed(given.values()), None)


def coin_given(options: Options, figures: Figures, sign: str = "") -> Coin | None:
    """Return the coin, in its own currency, or else in a meter's, in `sign` or in dollars."""
    if not (given := stake_given(options, COIN)):
        return None
    value, own = given
    if own == COINS:
        raise InputError("Give the coin in money, such as 0.25, 25¢ or $1.", COIN.name)
    signs = (own, *(figure.currency for figure in figures.values()), sign, "$")
    return Coin(value, next(filter(None, signs)))


def deck_given(options: Options, read: PaysRead) -> Deck:
    """Return the deck asked for, or else the game's, or else the one that the pays allow."""
    if WILD in options:
        return ALL_DECKS[options[WILD]]
    if GAME in options:
        return options[GAME].family.deck
    decks = list(dict.fromkeys(family.deck for family in _likely(read))) or _decks_for(read.figures)
    if PLAIN in decks or len(decks) == 1:
        return decks[0]
    choices = [Choice(capitalised(deck.phrase), {WILD.name: deck.name}) for deck in decks]
    raise InputError("These pays need wild cards. Which are they?", WILD.name, choices)


def _decks_for(figures: Figures) -> list[Deck]:
    """The decks that can make these lines. Two kinds of wild card are meant only if needed."""
    able = [deck for deck in DECKS.values() if all(deck_can_make(line, deck) for line in figures)]
    return [deck for deck in able if len(deck.wild_kinds) < 2] or able


def _size(stake: object) -> object:
    return stake.value if isinstance(stake, Sum) else stake


def _per_coin(figures: Figures) -> Pays:
    return {line: f.per_coin for line, f in figures.items() if f.readings and not f.currency}


def _likely(read: PaysRead) -> list[Family]:
    """Of the families with a table's lines, those that its pays do not contradict."""

    def misfits(family: Family) -> set[int]:
        pays = in_general_form(_per_coin(read.figures), family.deck)
        return usual_pays([family]).misfits(pays.items())

    return least_contradicted(read.families, misfits)


def _check_for_money(figures: Figures) -> None:
    """A whole table in money needs its coin. Its least pay is usually the bet of five."""
    if len(figures) >= WHOLE_TABLE and all(f.currency and f.readings for f in figures.values()):
        least = min(figures.values(), key=lambda figure: figure.number)
        coin = Coin(least.number / FULL_BET, least.currency)
        label = f"The coin is {coin.written(coin.value)}, so the least pay returns the bet"
        choices = [Choice(label, {COIN.name: coin.written(coin.value)})]
        cause = "These pays are money. Give the coin too, such as 0.25."
        raise InputError(cause, PAYS.name, choices if coin.value % CENT == 0 < coin.value else [])


def _check_it_is_that_game(read: PaysRead, game: Game) -> None:
    """A pasted table that is whole, and has other lines than the game's, may be meant alone."""
    if not read.columns or len(read.figures) < WHOLE_TABLE or game.family in read.families:
        return
    deck, types = game.family.deck, {line.hand_type for line in read.figures}
    given = {*read.figures, *in_general_form(dict.fromkeys(read.figures, 1), deck)}
    kept = set(game.family.lines) - given
    can_mix = all(deck_can_make(line, deck) for line in read.figures)
    # Lines that a table merely leaves out come from the game, unless it has their like.
    if can_mix and not (kept and (read.families or types & {line.hand_type for line in kept})):
        return
    choices = [
        Choice(f"The table alone, which is {family.name}", {GAME.name: family.games()[0].id})
        for family in {each.deck: each for each in reversed(_likely(read))}.values()
    ] or [Choice("The table alone", {GAME.name: None})]
    if can_mix:
        choices.append(rewritten(f"{game.family.name}, with these pays changed", read.figures))
    question = f"This table’s lines are not those of {game.name}. Which is meant?"
    raise InputError(question, PAYS.name, choices)


def _check_high_pairs(preset: Pays, changes: Pays, figures: Figures) -> None:
    """Kings or better at the pay of jacks or better changes nothing, unless it replaces that."""
    old = next((line for line in preset if line.is_high_pair and line not in changes), None)
    for new in changes:
        if old and new.is_high_pair and new.ranks < old.ranks and changes[new] <= preset[old]:
            pays = {f"Only {new.label.lower()} pays": 0, f"{old.label} still pays": preset[old]}
            choices = [rewritten(text, figures | {old: Figure.of(p)}) for text, p in pays.items()]
            raise InputError(f"Does “{new.label}” replace “{old.label}”?", PAYS.name, choices)


def _roundings(figures: Figures, pays: Pays, coin: Coin | None) -> Iterator[str]:
    for line, figure in figures.items():
        if coin and figure.currency and pays[line] * figure.bet(coin) != figure.number:
            yield f"{quoted(figure.text)} was rounded to {trimmed(pays[line])} a coin."
