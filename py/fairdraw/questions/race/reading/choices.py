"""Questions about rows, and the choices that settle them."""

from collections.abc import Mapping, Sequence

from fairdraw.errors import Changes, Choice, InputError
from fairdraw.questions.race.reading.hints import Hints, row_key, written_keys
from fairdraw.questions.race.reading.rows import Row
from fairdraw.questions.race.roster import Player, Roster, written
from fairdraw.wording import listed_briefly, quoted

_MOST_ROWS_TO_PICK_FROM = 4


def rewriting(label: str, roster: Roster, players: Sequence[Player], hints: Hints) -> Choice:
    """Return the choice that puts these players, written out, in place of the text."""
    stale = {name: None for name in ("columns", "keep", "skip") if getattr(hints, name)}
    return Choice(label, {"chips": written(roster._replace(players=tuple(players))), **stale})


def settling(hints: Hints, keep: Sequence[Row] = (), skip: Sequence[Row] = ()) -> Changes:
    """Return the changes that make players of the rows to `keep`, and leave out those to `skip`."""
    kept = hints.keep.difference(*(row.keys for row in skip)) | {row_key(r.text) for r in keep}
    skipped = hints.skip.difference(*(row.keys for row in keep)) | {row_key(r.text) for r in skip}
    options = (("keep", hints.keep, kept), ("skip", hints.skip, skipped))
    return {name: written_keys(new) for name, old, new in options if new != old}


def leave_out(rows: Sequence[Row], hints: Hints) -> Choice:
    """Return the choice that these rows are no players."""
    verb = "are not players" if len(rows) > 1 else "is not a player"
    return Choice(f"{listed_rows(rows)} {verb}", settling(hints, skip=rows))


def listed_rows(rows: Sequence[Row]) -> str:
    """Return the first few rows in quotes, as a phrase."""
    return listed_briefly([quoted(row.text) for row in rows])


def refusal(faults: Mapping[Row, str], hints: Hints, mends: Sequence[Choice] = ()) -> InputError:
    """Return the error for rows that cannot be raced as they stand."""
    cause = f"{_sentences(faults)} Correct the text, or leave that out."
    return InputError(cause, "chips", [*mends, leave_out(list(faults), hints)])


def _sentences(signs: Mapping[Row, str]) -> str:
    """A sentence for each sign, which names the rows that show it."""
    found = []
    for sign in dict.fromkeys(signs.values()):
        first, *others = (row for row in signs if signs[row] == sign)
        alike = f", like {listed_rows(others)}" if others else ""
        found.append(f"{quoted(first.text)} {sign}{alike}.")
    return " ".join(found)


def doubt(signs: Mapping[Row, str], hints: Hints) -> InputError:
    """Return the question whether these rows, each with its sign, are players."""
    rows = list(signs)
    everyone = "They are all players" if len(rows) > 1 else f"{quoted(rows[0].text)} is a player"
    choices = [leave_out(rows, hints), Choice(everyone, settling(hints, keep=rows))]
    alike = [[row for row in rows if signs[row] == sign] for sign in dict.fromkeys(signs.values())]
    groups = [[row] for row in rows if 1 < len(rows) <= _MOST_ROWS_TO_PICK_FROM]
    for kept in (*groups, *(group for group in alike if 1 < len(group) < len(rows))):
        changes = settling(hints, kept, [row for row in rows if row not in kept])
        verb = "are players" if kept[1:] else "is a player"
        choices.append(Choice(f"Only {listed_rows(kept)} {verb}", changes))
    question = "Are they players?" if len(rows) > 1 else "Is it a player?"
    return InputError(f"{_sentences(signs)} {question}", "chips", choices)
