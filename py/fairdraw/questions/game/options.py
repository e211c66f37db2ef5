"""The whole game's options."""

from fairdraw.reading.options import GOAL, Option

OPTIONS = GOAL

BREAK_EVEN = Option("break-even", "", "add the break-even royal and meter to the JSON (slower)")
