"""The one way in for the page and the command line: options as text, replies as JSON.

A question is answered by a stream of replies, any of which may be the last that is read:

    {"reading": …}   how each field was understood, for the page's controls
    {"progress": …}  the share done of some slow work
    {"answer": …}    the report
    {"more": …}      keys to add to the report
    {"error": …}     the option at fault and the cause, in place of an answer
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from fairdraw.errors import InputError
from fairdraw.payloads import Json
from fairdraw.questions.draw import replies as draw
from fairdraw.questions.game import replies as game
from fairdraw.questions.race import replies as race
from fairdraw.reading.options import Options


class View(NamedTuple):
    readers: Mapping[str, Callable[[Options], object]]
    replies: Callable[[Options], Iterator[Json]]
    exact: Callable[[Options], Json]


VIEWS = {
    "race": View(race.READERS, race.replies, race.exact),
    "draw": View(draw.READERS, draw.replies, draw.exact),
    "game": View(game.READERS, game.replies, game.exact),
}


def replies(view: str, typed: Mapping[str, str]) -> Iterator[Json]:
    reading: Json = {}
    try:
        options = Options(view, typed)
        for field, read in VIEWS[view].readers.items():
            with suppress(InputError):  # the answer reports it; other fields are still read
                reading[field] = read(options)
        stream = VIEWS[view].replies(options)
        yield {"reading": reading} | next(stream)
        yield from stream
    except InputError as error:
        yield {"reading": reading, "error": {"option": error.option, "message": str(error)}}


def respond(request: str) -> Iterator[str]:
    """For the worker. An empty reply is only a chance to pause."""
    question = json.loads(request)
    for reply in replies(question["view"], question["options"]):
        yield json.dumps(reply) if reply else ""
