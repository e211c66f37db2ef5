"""Reading standard input and files, never much further than the limit on what they hold."""

import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TextIO

from fairdraw.errors import InputError

# A bad line is reported and passed over, but one this long may never end.
LONGEST_LINE = 1_000_000


def read_text(source: str, limit: int) -> str:
    """Return the text of a file, or of standard input for `-`, to one character past `limit`."""
    if source == "-":
        return _standard_input().read(limit + 1)
    with Path(source).open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(limit + 1)


def numbered_lines() -> Iterator[tuple[int, str]]:
    """Yield each line of standard input, with its number from 1."""
    for number in count(1):
        line = _standard_input().readline(LONGEST_LINE)
        if not line:
            return
        if len(line) == LONGEST_LINE:
            raise InputError(
                f"line {number}: That is too long: the limit is {LONGEST_LINE:,} characters a "
                "line. Nothing after it was read."
            )
        yield number, line


def ask_for_a_line(prompt: str) -> str | None:
    """Return the line typed after a prompt, or None once the input has ended."""
    print(prompt, end="", flush=True)
    line = _standard_input().readline(LONGEST_LINE)
    if not line or not _standard_input().isatty():  # nobody's Enter has ended the prompt's line
        print()
    return line if 0 < len(line) < LONGEST_LINE else None


def _standard_input() -> TextIO:
    if sys.stdin is None:
        raise InputError("Standard input is closed, so there is nothing to read.")
    return sys.stdin
