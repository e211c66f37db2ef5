"""The `pays` option: named pays, a pasted table or bare numbers, as a figure for each line."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fairdraw.errors import Choice, InputError
from fairdraw.goals.money import FULL_BET
from fairdraw.poker.families import Family, Game
from fairdraw.poker.lines import FLUSH, FULL_HOUSE, Line
from fairdraw.poker.presets import FAMILIES
from fairdraw.reading import values
from fairdraw.reading.lines import line_named, read_line
from fairdraw.reading.option_types import OptionType
from fairdraw.reading.pays.evidence import WHOLE_TABLE, UsualPays, families_with, usual_pays
from fairdraw.reading.pays.figures import (
    AT_FULL_BET,
    Figure,
    PastedTable,
    bet_in_words,
    read_figure,
)
from fairdraw.reading.pays.lists import Partings, layouts, partings
from fairdraw.wording import capitalised, counted, quoted, trimmed

Figures = dict[Line, Figure]

_ASSIGNMENT = r"([\w-]+)=(?!.*[,;]\s*[a-zA-Z]{3}.*\d)([^=\n]*?)[,;]*"
_PAY_PLACES = 4


class BareNumbers(NamedTuple):
    ways: Partings


GivenPays = Figures | PastedTable | BareNumbers


class PaysRead(NamedTuple):
    """One figure for each line, and how they were found."""

    figures: Figures
    how: str = ""  # in a sentence, unless it is plain
    coins: int = 1
    columns: Sequence[str] = ()  # the labels of a pasted table's
    column: int = 1
    families: Sequence[Family] = ()  # that have just these lines, and could have these pays
    multipliers: Mapping[Line, Fraction] = {}  # from a column of their own


class Pays(OptionType[GivenPays]):
    metavar, annotation, max_length = "PAYS", "str | Labelled | Iterable[Number]", 6000

    def read(self, text: str, name: str) -> GivenPays:
        return _read_text(text.strip().strip("{}[]").strip())

    def take(self, value: object, name: str) -> GivenPays:
        if (labelled := values.labelled_items(value)) is not None:
            return _once_each(
                [(read_line(values.text(k), name), _taken(v, 1)) for k, v in labelled]
            )
        items = values.items_of(value)
        figures = [_taken(item, None) for item in items]
        if all(figure.readings for figure in figures):
            values.check_ordered(value)
            return BareNumbers([figures]) if figures else {}
        return self.value_of("\n".join(values.strings(items)), name)  # a list of rows of text


def read_pays(
    given: GivenPays,
    game: Game | None,
    families: Sequence[Family],
    column: int | None,
    coins: int | None,
) -> PaysRead:
    """Return each line's figure. `column` and `coins` are the user's word on those, if any."""
    if isinstance(given, BareNumbers):
        return _from_numbers(given, game, families, coins)
    lines = list(given) if isinstance(given, dict) else [row.line for row in given.rows]
    alike = [family for family in families_with(lines) if family in families]
    usual = usual_pays(alike or ([game.family] if game else []))
    if isinstance(given, dict):
        figures, bet = _with_bet(given, coins, usual)
        how = "Read as pays for five coins." if bet == FULL_BET else ""
        return PaysRead(figures, how, bet, families=alike)

    from fairdraw.reading.pays import columns  # noqa: PLC0415 (as for rows)

    found, multipliers = columns.columns_of(given)
    chosen = columns.pay_column(found, usual, column)
    figures, bet = _with_bet(chosen.figures, coins or chosen.coins, usual)
    if not coins and (odd := columns.row_out_of_step(chosen, found)):
        line, for_one, question = odd
        readings = (figures | {line: for_one}, figures)
        choices = [rewritten(f"{trimmed(each[line].per_coin)} per coin", each) for each in readings]
        raise InputError(question, "pays", choices)
    labels = [each.label for each in found]
    where = f" from column {chosen.number} of {len(labels)}," if len(labels) > 1 else ""
    how = f"Read {counted(len(figures), 'line')}{where} as pays {bet_in_words(bet)}"
    how += ", and a column of multipliers." if multipliers else "."
    return PaysRead(figures, how, bet, labels, chosen.number, alike, multipliers)


def check_bets(read: PaysRead, usual: UsualPays, sign: str) -> None:
    """Ask about any figure that makes sense only for the other bet, or as money in `sign`."""
    if read.coins not in (1, FULL_BET):  # only other columns can have shown such a bet
        return
    other_bet = 1 if read.coins == FULL_BET else FULL_BET
    others: Figures = {}
    for line, figure in read.figures.items():
        if figure.currency or not figure.readings or figure.coins == 1:
            continue
        if sign and re.fullmatch(r"[\d,]{3,}\.\d\d", figure.text):
            others[line] = figure._replace(text=sign + figure.text, currency=sign, coins=None)
        elif (figure.coins or 1) == read.coins and usual.is_for(other_bet, line, figure.number):
            others[line] = figure._replace(coins=other_bet)
        elif read.columns and read.coins == 1 and _is_too_little(line, figure, usual):
            others[line] = figure._replace(coins=1)
    if not others:
        return
    line, other = next(iter(others.items()))
    own = read.figures[line]
    as_given = {each: Figure.of(read.figures[each].per_coin, 1) for each in others}
    readings = {_meaning(other): others, _meaning(own): as_given}
    choices = [rewritten(label, read.figures | changed) for label, changed in readings.items()]
    if line == FULL_HOUSE and own.coins == FULL_BET != read.coins and FLUSH not in read.figures:
        both = read.figures | others | {FLUSH: Figure.of(FULL_BET, 1)}
        choices.insert(0, rewritten(f"{own.text} for a full house and 5 for a flush", both))
    more = f", like {counted(len(others) - 1, 'other pay')}," if len(others) > 1 else ""
    units = ("money" if each.currency else bet_in_words(each.coins or 1) for each in (other, own))
    question = f"{line.label} pays {quoted(own.text)}. Is that{more} {' or '.join(units)}?"
    raise InputError(question, "pays", choices)


def written(figures: Mapping[Line, Figure]) -> str:
    """Return pays in their plain form, which needs neither `pay-column` nor `pays-for`."""
    return ",".join(f"{line.name}={figure.written}" for line, figure in figures.items())


def rewritten(label: str, figures: Figures) -> Choice:
    """Return a choice that puts these pays in place of the text."""
    return Choice(label, {"pays": written(figures)})


def assignments(text: str) -> list[tuple[Line, Figure]]:
    """Return the items of `line=pay,line=pay` that name a line, however their pays are typed."""
    found = filter(None, (re.fullmatch(_ASSIGNMENT, item) for item in _items(text)))
    return [(read_line(m[1], "pays"), read_figure(m[2])) for m in found if line_named(m[1])]


def _items(text: str) -> list[str]:
    return re.split(r"[,;\s]+(?=[\w-]+=)", text)


@lru_cache(maxsize=8)  # the form and the answer each read it
def _read_text(text: str) -> GivenPays:
    if not text.strip("\"' "):
        return {}
    if not re.search(r"[^\W\d]|\d\(", text):  # any letter, or 4(2-4)
        return BareNumbers(partings(text.strip("\"'")))
    named = assignments(text)
    if len(named) == len(_items(text)) and not re.search(AT_FULL_BET, text):
        return _once_each(named)
    from fairdraw.reading.pays import rows  # noqa: PLC0415 (slow to load, and only a paste needs it)

    return rows.read_rows(text)


def _taken(value: object, coins: int | None) -> Figure:
    if isinstance(value, str):
        return read_figure(value)
    number = values.exact(
        value, _PAY_PLACES, "cannot be a pay: the limit is four decimals. Round it"
    )
    return Figure.of(number, coins) if number >= 0 else Figure(trimmed(number))


def _once_each(pairs: Sequence[tuple[Line, Figure]]) -> Figures:
    figures: Figures = {}
    for line, figure in pairs:
        if line in figures:
            raise InputError(f"{line.label} ({line.name}) is given twice.", "pays")
        figures[line] = figure
    return figures


def _from_numbers(
    given: BareNumbers, game: Game | None, families: Sequence[Family], coins: int | None
) -> PaysRead:
    found = layouts(given.ways, [game.family] if game else families or FAMILIES)
    readings = {}
    for each in (each._replace(coins=coins or each.coins) for each in reversed(found)):
        bet = coins or (FULL_BET if each.coins == FULL_BET else None)
        figures, _ = _with_bet(each.figures, bet, usual_pays([each.family]))
        readings[each.family.deck, frozenset(each.pays.items())] = each, figures
    if len(readings) == 1:
        [(layout, figures)] = readings.values()
        alike = [each.family for each in found if each.order]
        return PaysRead(figures, f"Read as {layout.in_words()}.", layout.coins, families=alike)
    if len({each.family.id for each in found}) == 1:
        choices = [rewritten(capitalised(x.in_words()), f) for x, f in reversed(readings.values())]
        raise InputError("Which lines are those pays for?", "pays", choices)
    games = [max(each.family.games(), key=each.agreement) for each in found]
    choices = list({g.family.id: Choice(g.family.name, {"game": g.id}) for g in games}.values())
    raise InputError("Which game are those pays for?", "pays", choices)


def _with_bet(figures: Figures, coins: int | None, usual: UsualPays) -> tuple[Figures, int]:
    """Give each figure one reading and the table's bet, and return that bet too.

    With no word on it, a whole table is for five coins if most of its figures can only be.
    """
    figures = {line: _one_reading(line, figure, usual) for line, figure in figures.items()}
    unmarked = {x: f for x, f in figures.items() if f.readings and not f.coins and not f.currency}
    for_five = sum(usual.is_for(FULL_BET, line, figure.number) for line, figure in unmarked.items())
    is_for_five = len(figures) >= WHOLE_TABLE and 2 * for_five > len(figures)

    def bet_of(line: Line, figure: Figure) -> int | None:
        if coins or not figure.needs_full_bet:
            return coins or (FULL_BET if is_for_five else None)
        is_per_coin = usual.allows(line, figure.number) and not usual.expects(
            line, figure.number / FULL_BET
        )
        return 1 if is_per_coin else FULL_BET

    figures |= {line: f._replace(coins=bet_of(line, f)) for line, f in unmarked.items()}
    return figures, coins or (FULL_BET if is_for_five else 1)


def _one_reading(line: Line, figure: Figure, usual: UsualPays) -> Figure:
    """Of 4 and 4,000 for "4.000", the one that is nearer by ratio to what the line can pay."""
    if len(figure.readings) < 2:
        return figure
    small, large = figure.readings
    least, most = usual.limits(line) or usual_pays().limits(line) or (1, 25)
    is_large = figure.currency or small * large < least * most * FULL_BET
    return figure._replace(readings=(large if is_large else small,))


def _is_too_little(line: Line, figure: Figure, usual: UsualPays) -> bool:
    """Whether a figure's own bet, as in "Full house 8/5", leaves less than any machine pays."""
    least, _ = usual.limits(line) or (0, 0)
    return figure.per_coin < min(least, figure.number) and not usual.allows(line, figure.per_coin)


def _meaning(figure: Figure) -> str:
    if figure.currency:
        return f"{figure.text} on the meter"
    coins = figure.coins or 1
    other = FULL_BET if coins == 1 else 1
    same = f"{trimmed(other * figure.per_coin)} {bet_in_words(other)}"
    return f"{trimmed(figure.number)} {bet_in_words(coins)} (which is {same})"
