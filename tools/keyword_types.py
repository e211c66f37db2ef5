"""Writes the package's stub, so that type checkers see each function's keywords."""

import inspect
from pathlib import Path

import fairdraw

FILE = Path(fairdraw.__file__).with_suffix(".pyi")

_HEADER = """\
# Written from the options' declarations by `python3 build.py types`. Do not edit.
from collections.abc import Iterable
from fractions import Fraction
from os import PathLike

from fairdraw.reading.values import Labelled, Names, Number"""


def stub() -> str:
    public = {name: getattr(fairdraw, name) for name in fairdraw.__all__}
    imports = [
        f"from {each.__module__} import {each.__name__} as {name}"
        for name, each in public.items()
        if not hasattr(each, "__wrapped__")  # it has types of its own
    ]
    functions = [_function(name) for name, each in public.items() if hasattr(each, "__wrapped__")]
    names = f"__version__: str\n__all__ = {fairdraw.__all__!r}"
    return "\n\n".join(("\n".join((_HEADER, *imports)), names, *functions)) + "\n"


def _function(name: str) -> str:
    function = getattr(fairdraw, name)
    signature = inspect.signature(function)
    subject, *keywords = (
        f"{each.name}: {each.annotation}" + ("" if each.default is each.empty else " = ...")
        for each in signature.parameters.values()
    )
    parameters = "".join(f"    {each},\n" for each in (subject, "*", *keywords))
    result = signature.return_annotation
    returns = getattr(result, "__name__", str(result).replace("fractions.", ""))
    summary = function.__doc__.splitlines()[0]
    return f'def {name}(\n{parameters}) -> {returns}:\n    """{summary}"""'


if __name__ == "__main__":
    FILE.write_text(stub(), encoding="utf-8")
