"""The goal as the page's ticks and pay-table editor show it, even while a pay is mistyped."""

from fairdraw.errors import InputError
from fairdraw.payloads import Json
from fairdraw.poker.lines import LINES, Line, deck_can_make, strongest_first
from fairdraw.poker.paytable import in_coins
from fairdraw.reading.games import find_game
from fairdraw.reading.goal import chosen_deck, has_pay_table, target_text
from fairdraw.reading.lines import Target
from fairdraw.reading.options import Options
from fairdraw.reading.pays import FULL_BET, read_pay, split_pays
from fairdraw.wording import trimmed


def goal_form(options: Options) -> Json:
    game = find_game(options.text("game")) if options.text("game") else None
    deck = chosen_deck(options.choice("wild"), game)
    form = {
        "game": game.preset.id if game else "",
        "wild": deck.name,
        "possible": [name for name, line in LINES.items() if deck_can_make(line, deck)],
    }
    if not has_pay_table(options):
        return form | {"ticks": _ticks(target_text(options)), "rows": [], "echo": ""}
    preset, typed = game.pays() if game else {}, split_pays(options.text("pays"), game)
    lines = preset | typed.pays
    order = list(preset) if len(lines) == len(preset) else strongest_first(lines)
    rows = [_row(line, typed.pays.get(line), preset.get(line)) for line in order]
    return form | {"ticks": [], "rows": rows, "echo": typed.echo}


def _ticks(text: str) -> list[Json]:
    try:
        target = Target(text)
    except InputError:  # the answer reports it, and ticking afresh mends it
        return []
    return [
        {"line": line.name, "label": line.label, "or_better": line in target.or_better}
        for line in target.named
    ]


def _row(line: Line, typed: str | None, preset: int | None) -> Json:
    row = {
        "line": line.name,
        "label": line.label,
        "typed": typed,
        "preset": None if preset is None else trimmed(in_coins(preset)),
    }
    try:
        pay = in_coins(preset or 0 if typed is None else read_pay(typed, line))
    except InputError as error:
        text, five_coin, _ = (typed or "").partition(f"/{FULL_BET}")
        pays = ["", text] if five_coin else [text, ""]
        return row | {"pays": pays, "problem": str(error)}
    return row | {"pays": [trimmed(pay), trimmed(FULL_BET * pay)], "problem": ""}
