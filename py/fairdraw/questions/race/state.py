"""The roster is the page's state. Other options are taken into it as soon as they could go stale.

`last`, `cards`, `deal` and `count-off` hold only for one list of seats under one set of rules. In
the roster each player has their own mark and cards, so nothing need follow anything.
"""

from fairdraw.errors import Changes
from fairdraw.questions.race.dealing import read_outcomes, shared_out, with_run
from fairdraw.questions.race.options import (
    CARDS,
    CHIPS,
    CORRECTIONS,
    KEEP,
    LAST,
    RACE,
    ROSTER,
    SKIP,
    WAYS_TO_RUN,
)
from fairdraw.questions.race.question import read_room, read_roster, sheet_of
from fairdraw.questions.race.reading.hints import row_key, written_keys
from fairdraw.questions.race.reading.remarks import remarks
from fairdraw.questions.race.roster import Player, Roster, written
from fairdraw.reading.options import Followed, Options, if_readable
from fairdraw.wording import listed_briefly

_BY_PLACE = (LAST, *WAYS_TO_RUN)


def current_roster(options: Options) -> Roster:
    """Return the roster, with every mark and card that the other options give its players."""
    roster = read_roster(options)[0].roster
    if not any(way in options for way in WAYS_TO_RUN):
        return roster
    dealt = if_readable(lambda: _as_run(options)) or _as_typed(options, roster)
    return roster._replace(players=tuple(dealt.get(at, p) for at, p in enumerate(roster.players)))


def _as_run(options: Options) -> dict[int, Player]:
    room = read_room(options)
    dealt: dict[int, Player] = {}
    for table, outcome in zip(room.tables, read_outcomes(options, room), strict=True):
        if outcome.run:
            dealt.update(zip(table.places, with_run(table, outcome.run), strict=True))
    return dealt


def _as_typed(options: Options, roster: Roster) -> dict[int, Player]:
    """Cards that do not fit are kept, for the user to correct."""
    if CARDS not in options:
        return {}
    room = if_readable(lambda: read_room(options))
    due: dict[int, int] = {}
    for table in room.tables if room else ():
        due.update(zip(table.places, table.race.cards_due, strict=True))
    shares = zip(due or [0], shared_out(options[CARDS], [*due.values()] or [0]), strict=True)
    return {at: roster.players[at].undealt._replace(cards=cards) for at, cards in shares}


def as_state(roster: Roster) -> Changes:
    """Return the changes that make this roster the whole of the seats' options."""
    is_text = roster.is_list or not roster.players
    text = written(roster)
    return {
        **dict.fromkeys(option.name for option in (*CORRECTIONS, *_BY_PLACE)),
        CHIPS.name: text if is_text else None,
        ROSTER.name: None if is_text else text,
    }


def follow(before: Options, after: Options) -> Followed:
    """Return `after`, with what `before` knew of its players kept in the roster."""
    changed = {o for o in RACE if before.given.get(o.name) != after.given.get(o.name)}
    if not changed or ROSTER in changed:
        return Followed(after)
    is_replaced = CHIPS in changed and _is_another_text(before, after)
    at_risk = [option.name for option in _BY_PLACE if option in before and option not in changed]
    must_keep = (is_replaced or at_risk) and changed.isdisjoint(_BY_PLACE)
    if must_keep and (roster := if_readable(lambda: current_roster(before))):
        kept = {ROSTER.name: as_state(roster)[ROSTER.name]}
        after = after.changed({**kept, **dict.fromkeys(at_risk)})
    if changed == {CHIPS}:
        return _without_stale_answers(
            before, after.changed(_stale_corrections(before, after, is_replaced))
        )
    return Followed(after)


def _is_another_text(before: Options, after: Options) -> bool:
    """Whether no line is left of it. A single line changes whole with every key."""
    old, new = (own.typed.get(CHIPS.name, "").strip().splitlines() for own in (before, after))
    return bool(old) and set(old).isdisjoint(new) and not len(old) == len(new) == 1


def _stale_corrections(before: Options, after: Options, is_replaced: bool) -> Changes:
    """A correction lasts as long as its text, and a row's as long as the row."""
    changes: dict[str, str | None] = {}
    if is_replaced:
        changes = {"columns": None, "split": None}
        if after.given.get("stacks") == "0":  # or a column headed Stack would be read as counts
            changes["stacks"] = None
    if (KEEP in after or SKIP in after) and (new := sheet_of(after.changed(changes))):
        # A row that was left out for want of a count comes back when it has one.
        old = sheet_of(before)
        uncounted = {row_key(row.text) for row in old.rows if not row.has_count} if old else set()
        fitting = {k for r in new.rows for k in (r.keys - uncounted if r.has_count else r.keys)}
        changes |= {option.name: written_keys(after[option] & fitting) for option in (KEEP, SKIP)}
    return changes


def _without_stale_answers(before: Options, after: Options) -> Followed:
    """Whether a player has gone was asked because of a remark, so the answer goes with that."""
    if KEEP not in after and SKIP not in after:
        return Followed(after)
    stale = _remarks_by_row(before).items() - _remarks_by_row(after).items()
    names = {key: name for key, (name, _) in sorted(stale) if key in after[KEEP] | after[SKIP]}
    if not names:
        return Followed(after)
    changes = {each.name: written_keys(after[each].difference(names)) for each in (KEEP, SKIP)}
    about = listed_briefly(list(names.values()))
    return Followed(after.changed(changes), f"Your choice about {about} went with the old remark.")


def _remarks_by_row(options: Options) -> dict[str, tuple[str, str]]:
    """The name and the last remark for each row's key, before any row is kept or skipped."""
    sheet = sheet_of(options.changed({KEEP.name: None, SKIP.name: None}))
    found = remarks(sheet) if sheet else ()
    return {row_key(entry.row.text): (entry.name, row_key(row.text)) for entry, row in found}
