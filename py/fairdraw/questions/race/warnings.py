"""True remarks about a room, which may lead its director to ask a better question."""

from collections.abc import Iterator, Sequence
from math import gcd

from fairdraw.payloads import AnswerWarning, Button
from fairdraw.questions.race.dealing import TableResult
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import DENOMINATIONS, next_denomination
from fairdraw.questions.race.state import as_state
from fairdraw.wording import listed_briefly

_MISFITS_NAMED = 3


def race_warnings(room: Room, outcomes: Sequence[TableResult]) -> Iterator[AnswerWarning]:
    """Yield each warning about a room, with a button if one tap would mend it."""
    if room.gone:
        yield _gone(room)
    pairs = zip(room.tables, outcomes, strict=True)
    misfits = {table.name: outcome.misfit for table, outcome in pairs if outcome.misfit}
    if len(misfits) > _MISFITS_NAMED:
        yield {"text": f"What was dealt gives no result at {listed_briefly(list(misfits))}."}
    else:
        for name, misfit in misfits.items():
            yield {"text": f"{name if len(outcomes) > 1 else 'The race'} has no result. {misfit}"}
    lone = [table.name for table in room.tables if len(table.places) == 1]
    if lone and len(room.tables) > 1:
        pool: Button = {"label": "Race everyone together", "options": {"together": "1"}}
        yield {"text": f"There is only one seat at {listed_briefly(lone)}.", "fix": pool}
    common = gcd(*(player.amount for player in room.roster.players))
    if room.roster.stacks and common and not common % room.rules.large:
        yield _no_odd_chips(common, room.rules.small)


def _gone(room: Room) -> AnswerWarning:
    gone, everyone = [player for _, player in room.gone], list(room.roster.players)
    for place, player in room.gone:
        everyone.insert(place, player)
    names = listed_briefly([player.name or f"a seat with {player.amount:,}" for player in gone])
    own = ", with their marks and cards" if any(p != p.plain for p in gone) else ""
    changes = as_state(room.roster._replace(players=tuple(everyone)))
    fix: Button = {"label": "Keep them as they were", "options": dict(changes)}
    return {"text": f"The new count leaves out {names}{own}.", "fix": fix}


def _no_odd_chips(common: int, small: int) -> AnswerWarning:
    warning: AnswerWarning = {"text": f"No stack needs a {small:,}, so there is nothing to race."}
    if likely := [chip for chip in DENOMINATIONS if chip > small and not common % chip]:
        leaving, coming = likely[-1], next_denomination(likely[-1])
        options: dict[str, str | None] = {"from": str(leaving), "to": str(coming)}
        warning["fix"] = {"label": f"Race {leaving:,}s to {coming:,}s", "options": options}
    return warning
