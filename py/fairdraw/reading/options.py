"""An option is declared once. Its flag, link parameter, keyword, help and page type all follow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from fairdraw.errors import Changes, Choice, InputError
from fairdraw.reading.option_types import OptionType, Switch, WholeNumber
from fairdraw.wording import listed, quoted

T = TypeVar("T")

# A link that repeats an option sends the repeat under its name with this added.
REPEATED = "~"


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    name: str
    type: OptionType[T]
    help: str
    default: object = None
    """As a program would pass it."""

    @property
    def default_text(self) -> str:
        """The default as a person would type it; empty if it is none, off or an empty list."""
        return "" if isinstance(self.default, bool | tuple | None) else str(self.default)


class Options:
    """The options of one question as they were given: as text, or as a program's values.

    >>> pace = Option("pace", WholeNumber(1, 10_000), "deals an hour", default=600)
    >>> [Options([pace], given)[pace] for given in ({}, {"pace": "1.2k"}, {"pace": 900.0})]
    [600, 1200, 900]
    """

    def __init__(self, known: Iterable[Option[Any]], given: Mapping[str, object]) -> None:
        self._known = {option.name: option for option in known}
        self._read: dict[Option[Any], Any] = {}
        self.given = given

    def __contains__(self, option: Option[Any]) -> bool:
        """Whether it was given, and is not blank."""
        value = self.given.get(option.name)
        return bool(value.strip()) if isinstance(value, str) else value is not None

    def __getitem__(self, option: Option[T]) -> T:
        """Return the option's value, or else its default. Each is read only once."""
        if option not in self._read:
            self._read[option] = self._value_of(option)
        value: T = self._read[option]
        return value

    def _value_of(self, option: Option[T]) -> T:
        value = self.given[option.name] if option in self else option.default
        try:
            return option.type.value_of("" if value is None else value, option.name)
        except InputError as error:
            error.option = error.option or option.name
            raise

    def get(self, option: Option[T]) -> T | None:
        """Return the option's value, or None if it was not given."""
        return None if option not in self else self[option]  # noqa: SIM401 (this is that method)

    def changed(self, changes: Changes) -> "Options":
        merged = {**self.given, **changes}
        given = {name: value for name, value in merged.items() if value is not None}
        return Options(self._known.values(), given)

    @property
    def typed(self) -> dict[str, str]:
        """Those that were given as text, as a link holds them."""
        return {name: text for name, text in self.given.items() if isinstance(text, str)}

    def refuse(self, unused: Iterable[Option[Any]], why: str) -> None:
        """Ask before going on without any of these options, which this question has no use for."""
        if names := [each.name for each in unused if each in self and not self._is_default(each)]:
            raise InputError(
                f"{why}, so {listed(list(map(quoted, names)))} cannot apply.",
                names[0],
                [_going_on_without(names)],
            )

    def _is_default(self, option: Option[Any]) -> bool:
        return option.default is not None and self[option] == Options([option], {})[option]

    def check_names(self) -> None:
        """Ask before going on without an option, since the answer might be to another question."""
        strangers = [name for name in self.given if name not in self._known]
        for repeat in strangers:
            if (name := repeat.rstrip(REPEATED)) in self._known:
                texts = self.typed.get(name, ""), self.typed[repeat]
                choices = [Choice(f"Use {quoted(t)}", {name: t, repeat: None}) for t in texts]
                raise InputError(f"This link gives {quoted(name)} twice.", repeat, choices)
        if strangers:
            names = listed([quoted(name) for name in strangers[:3]], "or")
            from difflib import get_close_matches  # noqa: PLC0415 (rarely needed)

            first, unused = strangers[0], sorted(self._known.keys() - self.given.keys())
            choices = [
                Choice(f"Read it as {quoted(near)}", {near: self.typed.get(first), first: None})
                for near in get_close_matches(first.lower(), unused, n=2, cutoff=0.7)
            ]
            raise InputError(
                f"This link may be mistyped, or newer than this page: there is no option {names}.",
                first,
                [*choices, _going_on_without(strangers)],
            )


def _going_on_without(names: Sequence[str]) -> Choice:
    return Choice(f"Go on without {'them' if names[1:] else 'it'}", dict.fromkeys(names))


EXPLAIN = Option("explain", Switch(), "show the working", default=False)
PACE = Option("pace", WholeNumber(1, 10_000), "deals an hour", default=600)


class Followed(NamedTuple):
    """Options after a change, with those that refer to the changed ones brought along."""

    options: Options
    notice: str = ""  # what had to be dropped, if the user would miss it


def if_readable(read: Callable[[], T]) -> T | None:
    """Return what `read` does, or None if its input is bad: a form shows its other fields."""
    try:
        return read()
    except InputError:
        return None
