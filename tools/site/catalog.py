"""What the page must know before Python has loaded. This runs inside Pyodide, at build time."""

import json
from collections.abc import Mapping, Sequence
from typing import Generic, TypedDict

from fairdraw.entry import respond, view_named
from fairdraw.goals.features import FEATURES
from fairdraw.payloads import Report
from fairdraw.poker.decks import DECKS
from fairdraw.poker.presets import FAMILIES
from fairdraw.poker.rankings import RANKINGS
from fairdraw.questions import NAMES
from fairdraw.reading.goals import DEFAULT_TARGET, GOAL
from fairdraw.reading.lowball import TABLE_GAME
from fairdraw.strategy.choice import CHART_CHOICE
from fairdraw.view import Answer, Form

# The questions in the example post.
POST = {
    "race": {"chips": "North: 1\nEast: 2\nSouth: 3\nWest: 4"},
    "draw": {"hand": "9d 9c 10s Js Qd", "game": "jacks-9-6"},
    "game": {"game": "jacks-8-5"},
    "chart": {"game": "jacks-9-6", "lines": "pocket"},
}


class Solved(TypedDict, Generic[Form, Answer]):
    options: Mapping[str, str]
    form: Form
    answer: Answer


class ListedGame(TypedDict):
    id: str
    name: str
    nicknames: Sequence[str]


class ListedFamily(TypedDict):
    name: str
    nicknames: Sequence[str]
    wild: str
    games: list[ListedGame]


class ListedRanking(TypedDict):
    label: str
    decks: dict[str, str]  # labels by name


class Catalog(TypedDict):
    examples: dict[str, Solved[object, Report]]
    openings: dict[str, Solved[object, Report]]  # for the views that begin elsewhere
    defaults: dict[str, dict[str, str]]  # each view's options, with their defaults
    retained: dict[str, list[str]]  # the options that each view keeps when it takes over a goal
    accumulating: list[str]  # the views whose input outlives Back
    machines_only: list[str]  # the views that have no use for a target
    goal_options: list[str]
    chart_options: list[str]
    default_target: str
    usual_machine: Mapping[str, str]  # for a view that changes from a target to a pay table
    table_game: str  # a pattern for the names of games that no machine plays
    decks: dict[str, str]  # labels by name
    rankings: dict[str, ListedRanking]
    features: dict[str, str]  # labels by id
    families: list[ListedFamily]


def solved(view: str, options: Mapping[str, str]) -> Solved[object, Report]:
    """Asked as the page asks, so that whatever the page's way imports is seen and shipped."""
    heard = {}
    for reply in filter(None, respond(json.dumps({"view": view, "options": options}))):
        heard.update(json.loads(reply))
    if "error" in heard:
        raise ValueError(heard["error"]["message"])
    return {"options": options, "form": heard["form"], "answer": heard["answer"]}


def catalog() -> str:
    views = {name: view_named(name) for name in NAMES}
    page: Catalog = {
        "examples": {name: solved(name, view.example) for name, view in views.items()},
        "openings": {name: solved(name, v.opening) for name, v in views.items() if v.opening},
        "defaults": {
            name: {option.name: option.default_text for option in view.options}
            for name, view in views.items()
        },
        "retained": {name: [each.name for each in view.retains] for name, view in views.items()},
        "accumulating": [name for name, view in views.items() if view.accumulates],
        "machines_only": [name for name, view in views.items() if view.needs_machine],
        "goal_options": [option.name for option in GOAL],
        "chart_options": [option.name for option in CHART_CHOICE],
        "default_target": DEFAULT_TARGET,
        "usual_machine": views["game"].example,
        "table_game": TABLE_GAME,
        "decks": {name: deck.label for name, deck in DECKS.items()},
        "rankings": {
            name: {"label": each.label, "decks": {deck.name: deck.label for deck in each.decks}}
            for name, each in RANKINGS.items()
        },
        "features": {name: feature.name or "None" for name, feature in FEATURES.items()},
        "families": [
            {
                "name": family.name,
                "nicknames": family.nicknames,
                "wild": family.deck.name,
                "games": [
                    {"id": game.id, "name": game.name, "nicknames": game.preset.nicknames}
                    for game in family.games()
                ],
            }
            for family in FAMILIES
        ],
    }
    return json.dumps({"page": page, "post": {view: solved(view, POST[view]) for view in POST}})
