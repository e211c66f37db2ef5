"""The one error that bad input raises, and the choices that it offers when input is in doubt."""

from collections.abc import Callable, Mapping, Sequence
from keyword import iskeyword
from typing import NamedTuple

# New text for some options, by their names in a link. None removes an option.
Changes = Mapping[str, str | None]


class Choice(NamedTuple):
    """One reading of doubtful input, in the user's own terms, and the changes that pick it."""

    label: str
    changes: Changes

    @property
    def options(self) -> dict[str, str | None]:
        """The changes as keyword arguments, to pass in place of those of the same name."""
        return {keyword_for(name): text for name, text in self.changes.items()}


class InputError(ValueError):
    """Input that cannot be answered. `option` names the option at fault.

    A doubt is input with several readings. Its `choices` are those readings. If `view` names
    another question, they are options for that one.

    >>> print(InputError("Which column?", "pays", [Choice("The second", {"pay-column": "2"})]))
    Which column?
      The second: pay_column='2'
    """

    def __init__(
        self, message: str, option: str = "", choices: Sequence[Choice] = (), view: str = ""
    ) -> None:
        super().__init__(message)
        self.message = message
        self.option = option
        self.choices = tuple(choices)
        self.view = view

    def __str__(self) -> str:
        return self.with_choices(lambda name, text: f"{keyword_for(name)}={text!r}", ", ")

    def with_choices(self, spell: Callable[[str, str | None], str], gap: str) -> str:
        """Return the message and a line for each choice, whose changes `spell` writes."""
        lines = (
            f"  {label}: {gap.join(spell(name, text) for name, text in changes.items())}"
            for label, changes in self.choices
        )
        return "\n".join((self.message, *lines))


def keyword_for(name: str) -> str:
    """Return an option's name as Python spells it.

    >>> keyword_for("count-off"), keyword_for("from")
    ('count_off', 'from_')
    """
    return f"{name}_" if iskeyword(name) else name.replace("-", "_")
