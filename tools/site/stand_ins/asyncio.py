"""Pyodide looks these up as it starts. The solvers never await anything."""

from typing import NoReturn


def get_event_loop(*_: object) -> NoReturn:
    raise NotImplementedError("This copy of Python has no event loop.")


ensure_future = get_event_loop
