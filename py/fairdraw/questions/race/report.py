"""A room's answer, ready to show."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from fairdraw.payloads import Report, Table, Text, text_column
from fairdraw.questions.race import sentences, tables, totals
from fairdraw.questions.race.dealing import TableResult, why_no_deal
from fairdraw.questions.race.question import Room
from fairdraw.questions.race.rules import MAX_DENOMINATION, MAX_TABLES, Race, next_denomination
from fairdraw.questions.race.statement import race_statement
from fairdraw.questions.race.table_report import TableReport, table_report
from fairdraw.questions.race.warnings import race_warnings
from fairdraw.questions.race.working import RaceWorking


class RoomTotals(TypedDict):
    """`table` has a row for each of several tables."""

    facts: list[tuple[str, str]]
    table: Table | None


class RaceReport(Report):
    """Its own `table` has every seat, with its payout once there is one."""

    read_as: str
    tables: Sequence[TableReport]
    totals: RoomTotals
    is_run: bool  # at every table
    no_deal: str
    ratio: int
    next_colour_up: tuple[int, int] | None
    working: RaceWorking | None


def race_report(
    room: Room,
    outcomes: Sequence[TableResult],
    reports: list[TableReport],
    working: RaceWorking | None,
) -> RaceReport:
    """Return the report on a whole room."""
    rules, stacks, is_lone = room.rules, room.roster.stacks, len(room.tables) == 1
    pairs = list(zip(room.tables, outcomes, strict=True))
    needs = [totals.table_needs(table.race, outcome.run, stacks) for table, outcome in pairs]
    runs = [outcome.run for outcome in outcomes if outcome.run]
    in_all, is_run = totals.total_needs(needs), len(runs) == len(outcomes)
    headline: Text = reports[0]["headline"]
    notes: list[Text] = [*reports[0]["notes"]]
    if not is_lone:
        headline = totals.headline(room, in_all, runs)
        notes = [*totals.notes(in_all, is_run, stacks)]
    in_a_post = ["Odd chips", "Chance", "Fair share"]
    if runs:
        in_a_post = ["Race", "New chips", "New stack", "Result"]
    following = next_denomination(rules.large)
    can_go_on = is_run and stacks and following <= MAX_DENOMINATION
    question = f"Chip race from {rules.small:,}s to {rules.large:,}s"
    return {
        "question": question,
        "statement": race_statement(question, room, outcomes),
        "headline": headline,
        "notes": notes,
        "warnings": list(race_warnings(room, outcomes)),
        "table": _every_seat(room, outcomes, reports),
        "excerpt": {"caption": "Seat by seat", "columns": ["Table", "Seat", *in_a_post]},
        "working": working,
        "read_as": sentences.read_as(room),
        "tables": reports,
        "totals": {
            "facts": totals.facts(in_all, is_run, stacks),
            "table": None if is_lone else totals.by_table(room, needs, is_run),
        },
        "is_run": is_run,
        "no_deal": next(filter(None, (why_no_deal(room, table) for table in room.tables)), ""),
        "ratio": rules.ratio,
        "next_colour_up": (rules.large, following) if can_go_on else None,
    }


def _every_seat(room: Room, outcomes: Sequence[TableResult], reports: list[TableReport]) -> Table:
    """For a spreadsheet or a post."""
    first = tables.with_payouts(reports[0]["odds"], reports[0]["payouts"])
    if len(reports) == 1:
        return first
    parts = [part for own in reports for part in (own["odds"], own["payouts"]) if part]
    columns = tables.shared_columns(parts)
    labels = tuple(column["label"] for column in columns)
    rows: list[list[Text]] = []
    for table, outcome in zip(room.tables, outcomes, strict=True):
        rows += _rows(table.name, table.race, outcome, room.roster.stacks, labels)
    return {"caption": first["caption"], "columns": [text_column("Table"), *columns], "rows": rows}


@lru_cache(maxsize=2 * MAX_TABLES)  # an edit changes one table
def _rows(
    name: str, race: Race, outcome: TableResult, stacks: bool, labels: Sequence[str]
) -> list[list[Text]]:
    report = table_report(name, race, outcome, stacks)
    own = tables.with_payouts(report["odds"], report["payouts"])
    return [[name, *row] for row in tables.rows_under(labels, own)]
