"""A Python function's keywords are a question's options, so they need no second declaration."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import Parameter, Signature
from inspect import signature as signature_of
from typing import Any, TypeVar

from fairdraw.errors import keyword_for
from fairdraw.reading.options import Option, Options
from fairdraw.reading.values import rereadable

Result = TypeVar("Result")


def python_function(
    options: Sequence[Option[Any]], subject: Option[Any], required: Sequence[Option[Any]] = ()
) -> Callable[[Callable[[Options], Result]], Callable[..., Result]]:
    """Return a decorator that has a function of `Options` take them as keyword arguments.

    `subject` may also be given by position, and None leaves any option out. Type checkers see the
    keywords in `__init__.pyi`, which `python3 build.py types` writes from these signatures.
    """
    names = {keyword_for(option.name): option.name for option in options}
    parameters = [
        Parameter(
            keyword_for(option.name),
            Parameter.POSITIONAL_OR_KEYWORD if option is subject else Parameter.KEYWORD_ONLY,
            default=Parameter.empty if option in required else option.default,
            annotation=option.type.annotation + ("" if option in required else " | None"),
        )
        for option in sorted(options, key=lambda option: option is not subject)
    ]

    def decorate(solve: Callable[[Options], Result]) -> Callable[..., Result]:
        signature = Signature(parameters, return_annotation=signature_of(solve).return_annotation)

        @wraps(solve)
        def function(*args: object, **keywords: object) -> Result:
            given = {
                names[keyword]: rereadable(value, names[keyword])
                for keyword, value in signature.bind(*args, **keywords).arguments.items()
                if value is not None
            }
            return solve(Options(options, given))

        function.__signature__ = signature  # type: ignore[attr-defined]
        return function

    return decorate
