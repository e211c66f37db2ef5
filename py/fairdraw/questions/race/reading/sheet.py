"""From text to a roster: a sheet of rows and columns is proposed, and then checked."""

import re
from functools import lru_cache

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import players, rows, tables, words
from fairdraw.questions.race.reading.choices import refusal, settling
from fairdraw.questions.race.reading.columns import Layout, read_layout
from fairdraw.questions.race.reading.counts import check_counts
from fairdraw.questions.race.reading.entries import Entry, Sheet, read_entries
from fairdraw.questions.race.reading.hints import Hints, check_keys, row_key
from fairdraw.questions.race.reading.histories import check_history, mark_history
from fairdraw.questions.race.reading.lines import one_seat_a_line
from fairdraw.questions.race.reading.remarks import check_recounts
from fairdraw.questions.race.reading.titles import mark_titles
from fairdraw.questions.race.reading.typos import Typos, find_typos
from fairdraw.questions.race.roster import Player, Roster, player_name, read_written
from fairdraw.questions.race.rules import FEW_CHIPS, MAX_ROOM_SEATS
from fairdraw.reading.cells import tidy, words_in
from fairdraw.wording import listed, quoted

_SCALED = re.compile(r"(?i)\b0{3}s?\b|[x×] ?1[,.]?000|thousands|millions|\([km]\)|\bin [km]\b")
_MOST_IN_A_ROW = 400
_TOO_MANY_CHIPS = 1000  # for anyone to have counted


@lru_cache(maxsize=4)
def read_seats(text: str, hints: Hints) -> tuple[Roster, Sheet | None]:
    """Return the roster, with the sheet that it was read from unless it was in its written form.

    >>> read_seats("Friday game\\nSeat 4: Ann – 2\\nTotal: 2", Hints())[0].players[0][:3]
    (2, 'Ann', 4)
    """
    if not (hints.columns or hints.keep or hints.skip) and (roster := read_written(text)):
        return roster, None
    sheet = read_sheet(text, hints)
    if hints.keep or hints.skip:
        check_keys({row.text: row.keys for row in sheet.rows}, hints)
    check_history(sheet.rows)
    _check_header(sheet)
    check_recounts(sheet)
    typos = find_typos(sheet)
    check_counts(sheet, typos)
    if typos.choices and not hints.columns:
        raise _which_number(sheet, typos)
    players.check_players(sheet)
    if not sheet.layout.is_settled:
        raise _which_number(sheet, typos)
    stacks = _are_stacks(sheet)
    strays = [entry.row for entry in sheet.entries if entry.amount % hints.small]
    if stacks and 0 < 2 * len(strays) <= len(sheet.entries):
        raise refusal(dict.fromkeys(strays, f"is no multiple of {hints.small:,}"), hints)
    players.check_totals(sheet)
    entries = tables.with_tables(sheet)
    seated = tuple(_player(entry, sheet.layout) for entry in entries)
    chosen = " ".join(sheet.layout.chips.label.split()) if hints.columns else ""
    roster = Roster(seated, stacks, chosen)
    tables.check_tables(roster, entries, sheet)
    players.check_namesakes(roster, sheet)
    return roster, sheet


@lru_cache(maxsize=4)
def read_sheet(text: str, hints: Hints) -> Sheet:
    """Return the text's rows and columns, and its entries under the likeliest reading."""
    if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
        raise InputError("That is not UTF-8 text. Save it as CSV UTF-8 and try again.", "chips")
    text = tidy(text)
    lines = one_seat_a_line(text, bool(hints.stacks))
    if sum(map(bool, lines)) > 3 * MAX_ROOM_SEATS:
        raise InputError(f"That is too many seats; the limit is {MAX_ROOM_SEATS:,}.", "chips")
    found = rows.read_rows(lines)
    mark_history(found)
    rows.apply_hints(found, hints)
    rows.end_blocks(found)
    tables.mark_headings(found, hints)
    mark_titles(found, hints)
    if not (seats := [row for row in found if not row.left_out]):
        if any(row.left_out == rows.HISTORY for row in found):
            raise InputError("This hand history has no seats. Paste it from its start.", "chips")
        raise InputError("Give the chips at each seat, as in 2, 3, 1, 0, 2.", "chips")
    if wide := next((row for row in seats if len(row.tokens) > _MOST_IN_A_ROW), None):
        cause = f"{quoted(wide.text)} is past a row’s limit of {_MOST_IN_A_ROW} words and numbers."
        raise InputError(cause, "chips")
    header = rows.header_of(found)
    layout = read_layout(seats, header, hints)
    return Sheet(text, lines, hints, found, header, layout, read_entries(found, layout))


def _check_header(sheet: Sheet) -> None:
    if not sheet.header:
        return
    if not sheet.layout.is_settled:
        titles, choices = _columns(sheet)
        question = f"Which column holds the chips: {listed(titles, 'or')}?"
        lone = f"No column is plainly the chips. Is it {titles[0]}?"
        raise InputError(question if titles[1:] else lone, "chips", choices)
    if len(rivals := sheet.layout.holding("table")) > 1 and not sheet.hints.columns:
        pairs = list(zip(sheet.layout.columns, sheet.layout.readings[0], strict=True))
        choices = []
        for rival in rivals:
            roles = (
                "skip" if role == "table" and own is not rival else role for own, role in pairs
            )
            choices.append(Choice(f"The tables are {rival.title}", {"columns": ",".join(roles)}))
        raise InputError("Which column holds the tables?", "chips", choices)
    if _SCALED.search(label := sheet.layout.chips.label):
        cause = f"{quoted(label)} scales its figures. Give them in full, or as 12.5k."
        raise InputError(cause, "chips")


def _columns(sheet: Sheet) -> tuple[list[str], list[Choice]]:
    """The titles of the columns that may hold the chips, and a choice for each."""
    columns, readings, _ = sheet.layout
    rivals = [columns[roles.index("chips")] for roles in readings]
    is_headed = len({column.label for column in rivals}) == len(rivals)
    titles = [(column if is_headed else column._replace(label="")).title for column in rivals]
    return titles, [
        Choice(f"The chips are {title}", {"columns": ",".join(roles)})
        for title, roles in zip(titles, readings, strict=True)
    ]


def _which_number(sheet: Sheet, typos: Typos) -> InputError:
    titles, choices = _columns(sheet)
    busiest = max((e.row for e in sheet.entries), key=lambda r: len(re.findall("[NB]", r.shape)))
    question = f"Which column holds the chips: {listed(titles, 'or')}?"
    if typos.choices:
        question = "Which is meant?"
    elif len(titles) == 1:
        question = "Does the last give the chips? If not, correct the text."
    if sheet.layout.is_settled:
        first = next(entry for entry in sheet.entries if entry.row in typos.rows)
        label = f"{quoted(first.name or first.row.text)} is one player, with {first.chips}"
        more = ", and so on" * (len(typos.rows) > 1)
        choices = [Choice(label + more, settling(sheet.hints, keep=typos.rows))]
    row = next(iter(typos.rows), busiest)
    question = f"{quoted(row.text)} has more than one number. {question}"
    return InputError(question, "chips", [*typos.choices, *choices])


def _are_stacks(sheet: Sheet) -> bool:
    """As the user says, or the header, a site or their size. Else counts, unless they look odd."""
    if (hints := sheet.hints).stacks is not None:
        return hints.stacks
    above = [row.text for row in sheet.rows if row.left_out in (rows.HEADER, rows.TITLE)]
    label = words_in(sheet.layout.chips.label or " ".join(above[-1:]))
    most = max(entry.amount for entry in sheet.entries)
    all_fit = not any(entry.amount % hints.small for entry in sheet.entries)
    if label & words.STACK and (all_fit or most >= hints.large):
        return True
    is_a_sites = any(r.left_out == rows.HISTORY or " in chips" in r.line for r in sheet.rows)
    if is_a_sites and most > FEW_CHIPS:
        return True
    is_money = re.search("[$€£¥]", sheet.entries[0].chips)
    looks_odd = is_money or most >= _TOO_MANY_CHIPS or (all_fit and most > FEW_CHIPS)
    if not looks_odd or hints.small == 1 or label & {"odd", "small"}:
        return False
    if all_fit and most >= _TOO_MANY_CHIPS and sum(bool(e.name) for e in sheet.entries) > 1:
        return True
    choices = [
        Choice("They are stacks", {"stacks": "1"}),
        Choice(f"They are numbers of {hints.small:,}s", {"stacks": "0"}),
    ]
    question = f"Is {most:,} the value of a stack, or a number of small chips?"
    raise InputError(question, "chips", choices)


def _player(entry: Entry, layout: Layout) -> Player:
    """A seat such as North, or the button, stands in for a missing name."""
    name = entry.name or (entry.seat if entry.seat_number is None else "")
    ticked = zip(layout.columns, entry.row.cells, strict=False)
    remarks = [column.label for column, cell in ticked if cell and cell.casefold() not in words.NO]
    remarks += [token.text for token in entry.row.tokens if token.kind == "A"]
    is_last = any(row_key(remark) in ("last chip", "last chips") for remark in remarks)
    return Player(entry.amount, player_name(name), entry.seat_number, entry.table, is_last)
