"""A chart in a JSON file: `{"lines": [{"text": "High pair", "holds": ["AA", "KK"]}, …]}`."""

import json
from collections.abc import Sequence
from pathlib import Path

from fairdraw.errors import InputError
from fairdraw.goals.goal import Goal
from fairdraw.poker.decks import DECKS
from fairdraw.strategy.chart import Chart, StrategyLine
from fairdraw.strategy.choice import check_deck
from fairdraw.strategy.hold_codes import HoldCode, is_in_deck, parse_code
from fairdraw.strategy.hold_types import Variant
from fairdraw.strategy.links import read_condition
from fairdraw.strategy.rules import MOST_RULES, Rule
from fairdraw.wording import quoted

MAX_BYTES = 1_000_000
MAX_LINES = 200
MAX_TEXT = 300


def read_file(path: str, goal: Goal) -> Chart:
    """Return the chart in a JSON file."""
    found, variant = _json_in(path), Variant.of(goal.table)
    lines = found.get("lines") if isinstance(found, dict) else None
    if not isinstance(found, dict) or not isinstance(lines, list) or not lines:
        raise InputError('A chart needs "lines": a list, each with "text" and "holds".', "file")
    if len(lines) > MAX_LINES:
        message = f"Line {MAX_LINES + 1} is past the limit of {MAX_LINES}; this has {len(lines):,}."
        raise InputError(message, "file")
    parsed = tuple(_parse_line(line, number, variant) for number, line in enumerate(lines, 1))
    if str(found.get("wild")) in DECKS:
        check_deck("From line 1, this chart", DECKS[found["wild"]], goal, "file")
    return Chart(variant, _with_rules(parsed, found.get("rules") or [], variant))


def _with_rules(
    lines: Sequence[StrategyLine], rules: object, variant: Variant
) -> tuple[StrategyLine, ...]:
    if not isinstance(rules, list) or len(rules) > MOST_RULES:
        raise InputError(f'"rules" must be a list of at most {MOST_RULES}.', "file")
    ruled = list(lines)
    for number, given in enumerate(rules, 1):
        where, given = f"Rule {number}", given if isinstance(given, dict) else {}
        line, sides = given.get("line"), (given.get("played"), given.get("better"))
        condition = read_condition(str(given.get("condition")))
        is_whole = all(isinstance(side, list) and side for side in sides)
        if not (is_whole and condition and isinstance(line, int) and 1 <= line <= len(lines)):
            needs = 'the number of its "line", "played", "better" and its "condition"'
            raise InputError(f"{where} needs {needs}.", "file")
        played, better = (tuple(_code(each, where, variant) for each in s or ()) for s in sides)
        text = _printable(str(given.get("text", where))[:MAX_TEXT])
        rule, own = Rule(text, frozenset(played), better, condition), ruled[line - 1]
        ruled[line - 1] = own._replace(rules=tuple(dict.fromkeys((*own.rules, rule))))
    return tuple(ruled)


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text).strip()


def _json_in(path: str) -> object:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"{quoted(path)} cannot be read: {error}.", "file") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"That file is too large: the limit is {MAX_BYTES:,} bytes.", "file")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"That file is not JSON: at {where}, {error.msg}.", "file") from error
    except (ValueError, RecursionError) as error:
        raise InputError("That file is not JSON text. Save it as UTF-8.", "file") from error


def _parse_line(line: object, number: int, variant: Variant) -> StrategyLine:
    text = line.get("text") if isinstance(line, dict) else None
    if not isinstance(line, dict) or not isinstance(text, str) or not text.strip():
        raise InputError(f'Line {number} needs its "text" and its "holds".', "file")
    where, holds = f"Line {number}, {quoted(text)},", line.get("holds")
    if len(text) > MAX_TEXT:
        raise InputError(f"{where} is too long: the limit is {MAX_TEXT} characters.", "file")
    if not isinstance(holds, list) or not holds:
        raise InputError(f'{where} needs "holds": a list of codes such as "JJ" or "QJs".', "file")
    return StrategyLine(_printable(text), tuple(_code(hold, where, variant) for hold in holds))


def _code(hold: object, where: str, variant: Variant) -> HoldCode:
    code = parse_code(hold) if isinstance(hold, str) else None
    if code is None:
        cause = "which is no hold code. Codes look like JJ, KQJ, QJs, WW76s and none"
    elif not is_in_deck(code, variant.deck):
        cause = f"which is for another deck: this game has {variant.deck.phrase}"
    else:
        return code
    raise InputError(f"{where} has {quoted(str(hold))}, {cause}.", "file")
