"""What the page must know before Python has loaded. This runs inside Pyodide, at build time."""

import json

from fairdraw import __version__
from fairdraw.entry import respond
from fairdraw.payloads import Json
from fairdraw.poker.lines import LINES
from fairdraw.questions.race.rules import MAX_SEATS
from fairdraw.reading.games import GAMES
from fairdraw.reading.goal import DEFAULT_TARGET
from fairdraw.reading.options import OPTIONS

# A link with no options means its view's example, so these are as fixed as any option's name.
EXAMPLES = {
    "race": {"chips": "2,3,1,0,2"},
    "draw": {"hand": "AS,4S,8S,3S,JC"},
    "game": {"game": "jacks-9-6"},
}

POST = {
    "race": {"chips": "North: 1\nEast: 2\nSouth: 3\nWest: 4"},
    "draw": {"hand": "9d 9c 10s Js Qd", "game": "jacks-9-6"},
    "game": {"game": "jacks-8-5"},
}


def solved(view: str, options: dict[str, str]) -> Json:
    result: Json = {"options": options, "answer": {}}
    for text in filter(None, respond(json.dumps({"view": view, "options": options}))):
        reply = json.loads(text)
        if "error" in reply:
            raise ValueError(reply["error"]["message"])
        result.setdefault("reading", reply.get("reading"))
        result["answer"] |= reply.get("answer", {}) | reply.get("more", {})
    return result


def catalog() -> str:
    page = {
        "version": __version__,
        "examples": {view: solved(view, options) for view, options in EXAMPLES.items()},
        "options": {view: {o.name: o.default for o in known} for view, known in OPTIONS.items()},
        "lines": [{"line": line.name, "label": line.label} for line in LINES.values()],
        "games": [
            {
                "id": game.preset.id,
                "name": game.preset.name,
                "family": game.family.name,
                "pays": game.preset.pays,
                "names": [*game.names(), game.family.name],
            }
            for game in GAMES.values()
        ],
        "defaultTarget": DEFAULT_TARGET,
        "maxSeats": MAX_SEATS,
    }
    return json.dumps({"page": page, "post": {view: solved(view, POST[view]) for view in POST}})
