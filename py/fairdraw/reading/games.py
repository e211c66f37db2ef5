"""A game's name is a family and some pays, in any order and spelling."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product

from fairdraw.errors import Choice, InputError
from fairdraw.goals.money import CENT, FULL_BET
from fairdraw.goals.naming import table_name
from fairdraw.poker.families import Game, Preset
from fairdraw.poker.presets import FAMILIES, GAMES
from fairdraw.reading.cells import respelt
from fairdraw.reading.lowball import refuse_table_game
from fairdraw.reading.money import COIN_NAMES
from fairdraw.reading.numbers import CURRENCY, NUMBER, amount_in
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.options import if_readable
from fairdraw.reading.pays.evidence import WHOLE_TABLE, usual_pays
from fairdraw.reading.pays.lists import Layout, layouts, partings, written_pays
from fairdraw.wording import fixed, quoted

_PAYS_IN_WORDS = ("five", "six", "seven", "eight", "nine", "ten")
# Numbers that are no pays, and words that have several forms.
_RESPELT = {
    r"\ba(ces)?\W*((&|and|n)\W*8['’]?s?|8['’]?s)\b": "aces eights",
    r"\b10['’]?s\b": "tens",
    r"\b2['’]?s\b|\bdeuce(['’]s)?\b|\bdueces\b|\bducks\b": "deuces",
    r"\b(2|two)[ -]?(pairs?|pr)\b": "two pair",
    r"\bgame king\b": "",  # a make of machine
    r"\bjw2\b": "joker two pair",
    r"\bjoker['’]?s\b": "joker",
    r"\bja(ck(['’]s)?|x)\b": "jacks",
    r"\bk(ob\b|\+)": "kings",
    r"\bdbl\b": "double",
    r"\b(trpl|tripple)\b": "triple",
    r"\b(dlx|delux)\b": "deluxe",
    r"\bfp(?=job|db|jw)": "",
    r"(?<=super )ddb\b": "double double bonus",
    r"(?<=[a-z])(10|[5-9])([5-7])\b": r" \1/\2",  # JoB96
    **{
        rf"\b{word}\b(?![ -](?:of|pair|aces|eights))": str(n)
        for n, word in enumerate(_PAYS_IN_WORDS, 5)
    },
    r"(jacks|tens|kings|pair) ?(\+|and up|or higher)": r"\1",
    r"\+": " plus",
    r"\bfull\W*pay\b|\bfp\b": "",  # a family's first preset is its full-pay game
    r"&|['’]": "",
}
_FILLERS = {"poker", "video", "vp", "draw", "wild", "or", "better", "and", "n", "the"} | {
    *("game", "machine", "pay", "table", "paytable", "progressive", "classic", "aka", "version"),
    *("at", "bar", "bartop", "denom", "denomination"),
}
# These are compiled only when needed, since a link mostly has a preset's id.
_RETURN = (
    r"(?i)(\d{2,3}(?:[.,]\d+)?(?= ?%)|(?<![\d.,/-])(?:[89]|10)\d\.\d+(?![\d/-]))"
    r"(?: ?%)?(?: (?:rtp|return|payback))?"
)
_PLAYS = {"single": "1", "triple": "3", "five": "5", "ten": "10", "fifty": "50", "hundred": "100"}
_FEATURES = dict.fromkeys(("stp", "supertimespay"), "super-times-pay") | {"hotroll": "hot-roll"}
_FEATURES |= dict.fromkeys(("ultimatex", "ultx", "ux"), "ultimate-x")
# Digits with their points and commas, but for a comma that goes before pays, as in $1,9/6.
_DIGITS = r"(?=\.?\d)\d*(?:\.\d+|,\d+(?![\d/]|-\d))*"
# What a name may say of the bet, by the option that it stands for.
_STAKES = {
    "coin": rf"(?i)((?<!\d){CURRENCY} ?{_DIGITS}(?:k\b)?"
    rf"|(?<![/\d-]){_DIGITS}(?:[ -]?(?:¢|c\b|cents?|dollars?|euros?)|p\b|{CURRENCY}(?!\d))"
    rf"|(?<![\d/.,-])(?:(?:[1-7]?\d)?\.|0,)\d\d(?![\d/%-])|\b(?:{'|'.join(COIN_NAMES)})s?\b)",
    "plays": rf"(?i)(?<!/)\b(\d+(?:,\d{{3}})*|{'|'.join(_PLAYS)})[ -]?(?:play|hand|line)s?",
    "feature": r"(?i)(?:\bwith )?\b(super[ -]?times[ -]?pay|stp|hot[ -]?roll"
    r"|ult(?:imate)?[ -]?x|ux)\b",
}
_COINS_BET = r"(?i)\b(\d+|one|two|three|four|five|max|single)[ -]?(?:coins?|(?<=max )bet)"
_WHOLE_BET = r"(?i)\b(?:(?:max )?bet|(?:a|per) (?:hand|spin))\b"
_NOT_OFFERED = (
    r"(?i)ultimate.?x.?(?:gold|bonus streak|spin)|double super times pay|\bdstp\b"
    r"|multi.?strike|spin poker|quick quads"
    r"|dream card|pick.?(?:em|a pair)"
    r"|(?:sevens|7s|eights|8s) wild|one.eyed jacks|sequential|reversible|hold.?em|omaha|stud\b"
    r"|badugi|london lowball|\b(?:a|ace)\W+(?:to\W+)?(?:6|six)\b"
)
_USUAL_GAMES = ("9/6 Double Double Bonus", "8/6 Jacks or Better", "7/5 Bonus Poker")
_MOST_CHOICES = 8
_SUGGESTIONS = 3


class GameName(OptionType[Game]):
    metavar = "NAME"

    def read(self, text: str, name: str) -> Game:
        return find_game(text.strip(), name)


@lru_cache(maxsize=32)
def find_game(text: str, option: str = "game") -> Game:
    """Return the game that a name means. One that fits several is a doubt.

    >>> [find_game(text).name for text in ("NSUD", "job 8/5", "7-6 Bonus Poker")]
    ['Not So Ugly Deuces', '8/5 Jacks or Better', '7/6 Bonus Poker']
    """
    if text in GAMES:
        return GAMES[text]
    _check_it_is_offered(text, option)
    _check_for_a_whole_bet(text, option)
    refuse_table_game(text, option)
    stated, name = re.search(_RETURN, text), _bare(text)
    named, sets = _games_named(name), _sets_of_pays(name)
    if not named:
        raise _unknown(text, name, option)
    try:
        found = {(g.family.id, g.preset.pays): g for pays in sets for g in _with_pays(named, pays)}
        games = list(found.values()) or (named if stated else named[:1])
    except InputError as error:
        if not (games := _related_presets(name)):
            raise InputError(f"There is no game called {quoted(text)}. {error}", option) from error
    question = f"Which game is {quoted(text)}?"
    if len(named) == 1 < len(named[0].family.presets) and games != named:
        games, question = named + games, f"{question} Those are not the pays of {named[0].name}."
    if stated and (returning := [game for game in games if _returns(game, stated[1])]):
        games = returning
    elif stated:
        games = games + [game for game in named if game not in games and _returns(game, stated[1])]
        question += f" Its pays do not return {stated[1]}%."
    is_unnamed = len(named) == len(GAMES) and len(sets[0]) < WHOLE_TABLE and not stated
    if len(games) > 1 or is_unnamed or (stated and not returning):
        choices = [_choice(game, text, option) for game in games[:_MOST_CHOICES]]
        raise InputError(question, option, choices)
    return games[0]


def stakes_in(name: str, option: str) -> list[str]:
    """Return all that a game's name gives for `coin`, `plays` or `feature`.

    >>> [stakes_in("25c 9/6 Jacks, triple play", option) for option in ("coin", "plays")]
    [['25c'], ['3']]
    """
    found = re.findall(_STAKES[option], name)
    return [(_PLAYS | _FEATURES).get(re.sub("[ -]", "", text.lower()), text) for text in found]


def stake_in(name: str, option: str) -> str | None:
    """Return the first of `stakes_in`, if there is any."""
    return next(iter(stakes_in(name, option)), None)


def without_stake(name: str, option: str) -> str:
    """Return a game's name without what it gives for `coin`, `plays` or `feature`."""
    return " ".join(re.sub(_STAKES[option], " ", name).split())


def is_game_name(text: str) -> bool:
    """Return whether text could be a pay table's title."""
    (words, numbers), named = _words_and_numbers(_bare(text)), _games_named(_bare(text))
    if not words or not named:
        return False
    return not numbers or bool(if_readable(lambda: _with_pays(named, numbers)))


def written_game(game: Game) -> str:
    """Return a name that means just this game."""
    return game.name if game.id else f"{written_pays(game)} {game.family.name}"


def _bare(text: str) -> str:
    return respelt(text, dict.fromkeys((*_STAKES.values(), _RETURN, _COINS_BET), " "))


def _with_stakes(name: str, text: str) -> str:
    """A name to put in place of `text`, which loses nothing of the bet."""
    found = (each[0] for pattern in _STAKES.values() for each in re.finditer(pattern, text))
    return ", ".join([name, *found])


def _choice(game: Game, text: str, option: str) -> Choice:
    name = _with_stakes(game.id or written_game(game), text)
    return Choice(f"{game.name} ({written_pays(game)})", {option: name})


def _check_it_is_offered(text: str, option: str) -> None:
    if other := re.search(_NOT_OFFERED, text):
        advice = "It plays five-card draw for any pay table that you paste."
        raise InputError(f"Fairdraw does not offer {quoted(other[0])}. {advice}", option)
    if (bet := re.search(_COINS_BET, text)) and bet[1].lower() not in ("5", "five", "max"):
        advice = "For a smaller bet, give its royal’s pay, as in royal=250."
        raise InputError(f"A game’s name is for five coins, not {quoted(bet[0])}. {advice}", option)


def _check_for_a_whole_bet(text: str, option: str) -> None:
    """In "$1.25 max bet", the money is likelier to be all five coins than one."""
    money, rest = stake_in(text, "coin") or "", without_stake(text, "coin")
    if re.search(_WHOLE_BET, rest) and (amount := amount_in(money)) and not amount.unit:
        name, fifth = re.sub(_WHOLE_BET, "", rest).strip(" ,"), amount.readings[0] / FULL_BET
        coins = {"One coin": money, "All five coins": amount.currency + fixed(fifth, 2)}
        choices = [Choice(label, {option: f"{name}, {coin}"}) for label, coin in coins.items()]
        question = f"Is {quoted(money)} one coin, or the whole bet?"
        raise InputError(question, option, choices[:1] if fifth % CENT else choices)


def _games_named(name: str) -> list[Game]:
    """Return the presets that a name's words allow. Its parts, such as a nickname, must agree."""
    words, numbers = _words_and_numbers(name)
    if not words:
        return list(GAMES.values()) if numbers else []
    if games := _by_name().get(_in_any_order(words)) or _by_name().get("".join(words)):
        return games
    parts = re.split(r'[(),:="“”]|\s[-–—/]\s', name)
    parts = [part for part in parts if _words_and_numbers(part)[0]]
    if len(parts) < 2:
        return []
    first, *others = map(_games_named, parts)
    return [game for game in first if all(game in games for games in others)]


def _with_pays(named: list[Game], numbers: Sequence[str]) -> list[Game]:
    """Return the presets with those pays, or else those that agree most, with the pays changed."""
    families = list({game.family.id: game.family for game in named}.values())
    found = layouts(partings("/".join(numbers)), families, is_a_name=True)
    games = [game for layout in found for game in layout.presets() if game in named]
    for layout in [] if games else found:
        bases = [game for game in named if game.family == layout.family]
        most = max(map(layout.agreement, bases))
        games += [_edited(base, layout) for base in bases if layout.agreement(base) == most]
    return games


def _sets_of_pays(name: str) -> list[list[str]]:
    """Runs of pays with words or a comma between them are not one longer run.

    >>> _sets_of_pays("9/6 or 8/5 Jacks"), _sets_of_pays("9/6 Jacks 940")
    ([['9', '6'], ['8', '5']], [['9', '6', '940']])
    """
    parts = re.split(r"(?i)(?:(?<=[a-z])|, )\W*(?=\d+[/-]\d)", name)
    sets = [numbers for part in parts if (numbers := _words_and_numbers(part)[1])]
    return sets if all(len(numbers) > 1 for numbers in sets) else [_words_and_numbers(name)[1]]


def _related_presets(name: str) -> list[Game]:
    """The presets with a name's pays in families that add to its words, as Joker Two Pair does.

    With no words, that is every family.
    """
    words, numbers = _words_and_numbers(name)
    related = [f.games() for f in FAMILIES if {*words} < {*_words_and_numbers(f.name)[0]}]
    found = (if_readable(partial(_with_pays, games, numbers)) or [] for games in related)
    return list({game.id: game for games in found for game in games if game.id}.values())


def _edited(base: Game, layout: Layout) -> Game:
    usual, pays = usual_pays([base.family]), base.pays()
    for line, figure in layout.figures.items():
        pay = layout.pays.get(line, figure.number)
        # No machine's name gives a royal of 4,000 per coin.
        is_for_five = pay >= 1000 and usual.is_for(FULL_BET, line, pay)
        per_coin = (pay / FULL_BET if is_for_five else pay,)
        pays[line] = figure._replace(readings=per_coin).pay(line, None)
    edited = Game(base.family, Preset("", tuple(pays.values()), table_name(pays, base.family)))
    return next((game for game in base.family.games() if game.pays() == pays), edited)


def _returns(game: Game, stated: str) -> bool:
    """Whether perfect play returns that per cent, rounded or cut to the digits given."""
    from fairdraw.engine.play import play_once  # noqa: PLC0415 (slow to import, and rarely needed)
    from fairdraw.engine.work import finish  # noqa: PLC0415

    whole, _, decimals = stated.replace(",", ".").partition(".")
    gap = 100 * finish(play_once(game.table())).expected_return - Fraction(f"{whole}.{decimals}0")
    return bool(Fraction(-1, 2) <= gap * 10 ** len(decimals) < 1)


def _words_and_numbers(text: str) -> tuple[list[str], list[str]]:
    """
    >>> _words_and_numbers("8/5 Aces & 8s Poker")
    (['aces', 'eights'], ['8', '5'])
    """
    text = respelt(text.lower(), _RESPELT)
    all_words = re.findall(r"[^\W\d_]+", text)
    numbers = re.findall(rf"{NUMBER}(?:,\d+)*", text)
    return [word for word in all_words if word not in _FILLERS], numbers


def _in_any_order(words: list[str]) -> str:
    """Only these two words keep their order: Double Triple is not Triple Double."""
    return " ".join(sorted(words, key=lambda word: word.replace("triple", "double")))


@cache
def _by_name() -> dict[str, list[Game]]:
    """Every name, with the games that it may mean. Where two are alike, the earlier wins."""
    names: list[tuple[str, list[Game]]] = []
    for family in FAMILIES:
        family_names = (family.name, *family.nicknames, family.id)
        names += [(name, family.games()) for name in family_names]
        for game in family.games():
            both = map(" ".join, product(game.preset.nicknames, family_names))
            names += [(name, [game]) for name in (game.name, *game.preset.nicknames, *both)]
    by_name: dict[str, list[Game]] = {}
    for name, games in names:
        words, _ = _words_and_numbers(name)
        run_together = re.sub(r"[\W_]|\d+/[\d/]+", "", name.lower())
        for key in (_in_any_order(words), "".join(words), run_together):
            by_name.setdefault(key, games)
    return by_name


def _unknown(text: str, name: str, option: str) -> InputError:
    words, numbers = _words_and_numbers(name)
    if not words and (feature := re.search(_STAKES["feature"], text)):
        usual = [Choice(each, {option: _with_stakes(each, text)}) for each in _USUAL_GAMES]
        question = f"{quoted(feature[1])} is played on many pay tables. Which is yours?"
        return InputError(f"{question} Name it too, or paste it.", option, usual)
    from difflib import get_close_matches  # noqa: PLC0415 (rarely needed)

    near = get_close_matches("".join(words), _by_name(), n=4 * _SUGGESTIONS, cutoff=0.7)
    names = []
    for games in map(_by_name().__getitem__, near):
        family = f"{'/'.join(numbers)} {games[0].family.name}".strip()
        names.append(family if games == games[0].family.games() else games[0].name)
    names = list(filter(is_game_name, dict.fromkeys(names)))
    choices = [Choice(each, {option: _with_stakes(each, text)}) for each in names]
    hint = "Try a name such as 8/5 JoB, DDB or NSUD, or paste its pay table."
    hint = "Did you mean another? If not, paste its pay table." if names else hint
    message = f"Fairdraw has no game called {quoted(text)}. {hint}"
    return InputError(message, option, choices[:_SUGGESTIONS])
