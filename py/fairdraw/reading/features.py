"""A feature, and changes to its multipliers: `2=20%, 3=30%`, `one-in=14` or `flush=10`."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from fairdraw.errors import InputError
from fairdraw.goals.features import FEATURES, NO_FEATURE, Feature, shares
from fairdraw.poker.lines import Line
from fairdraw.reading import values
from fairdraw.reading.lines import read_line
from fairdraw.reading.numbers import amount_in, plainly, whole_in
from fairdraw.reading.option_types import OneOf, OptionType
from fairdraw.reading.options import Option
from fairdraw.wording import quoted, trimmed

ONE_IN = "one-in"
MAX_MULTIPLIER, MAX_ONE_IN = 100, 1000
_MOST_MULTIPLIERS = 40
_ROUNDING = Fraction(1, 10)  # points by which chances may miss 100%, as those of dice must

_ITEM = re.compile(r"(?i)[x×]?\s*(\d{1,4}|(?:one|1)[ -]in)\s*[x×]?\s*[=:\s]\s*(.*)")
_BY_LINE = re.compile(r"(?i)(.*[a-z]{3}.*?)\s*(?:[=:]\s*(.*)|\s([x×]?\d[\d.]*[x×]?))")

# Each multiplier's chance in per cent and, under `ONE_IN`, the deals to one that has a multiplier.
# Or else each line's multiplier.
MultiplierKey = int | str | Line
MultiplierChanges = Mapping[MultiplierKey, Fraction]


class MultipliersType(OptionType[MultiplierChanges]):
    metavar, annotation = "CHANCES", "str | Labelled"
    is_a_list = True

    def read(self, text: str, name: str) -> MultiplierChanges:
        return _checked([(key, _figure(key, typed)) for key, typed in items_in(text)])

    def take(self, value: object, name: str) -> MultiplierChanges:
        if (labelled := values.labelled_items(value)) is None:
            raise values.refusal(value, "has no labels. Give each multiplier's chance in a dict")
        keys = [_key(key) if isinstance(key, str) else values.whole(key) for key, _ in labelled]
        figures = [own for _, own in labelled]
        return _checked(
            [
                (key, _figure(key, own) if isinstance(own, str) else _taken(own))
                for key, own in zip(keys, figures, strict=True)
            ]
        )


FEATURE = Option("feature", OneOf("NAME", tuple(FEATURES)), "what the machine adds, for more coins")
MULTIPLIERS = Option(
    "multipliers", MultipliersType(), "changes to the feature's own, as in 2=20%,3=30% or flush=10"
)


def items_in(text: str) -> list[tuple[MultiplierKey, str]]:
    """Return each multiplier, line or `ONE_IN`, with its figure as it was typed."""
    items: list[tuple[MultiplierKey, str]] = []
    for item in filter(None, map(str.strip, re.split(r"[;\n]|,(?=\s|[^,;]*[=:])", text))):
        if found := _ITEM.fullmatch(item):
            items.append((int(found[1]) if found[1].isdecimal() else ONE_IN, found[2]))
        elif found := _BY_LINE.fullmatch(item):
            items.append((_key(found[1]), found[2] or found[3] or ""))
        else:
            forms = "a multiplier and its chance, as in 3=33%, or a line and its multiplier"
            raise InputError(f"Give {forms}, as in flush=10; not {quoted(item)}.")
    return items


def with_changes(feature: Feature, changes: MultiplierChanges) -> Feature:
    """Return the feature with those chances. If they are whole by themselves, they replace its own.

    >>> with_changes(FEATURES["hot-roll"], {7: Fraction(100)}).chances
    ((7, Fraction(1, 1)),)
    """
    if not changes:
        return feature
    if feature == NO_FEATURE:
        raise InputError("Multipliers belong to a feature. Choose one.", FEATURE.name)
    if any(isinstance(key, Line) for key in changes):
        cause = f"{feature.name} multiplies whole deals. Give chances, as in 3=33%."
        raise InputError(cause, MULTIPLIERS.name)
    given = {key: chance for key, chance in changes.items() if isinstance(key, int)}
    merged = {multiplier: 100 * chance for multiplier, chance in feature.chances} | given
    total, merged_total = (sum(own.values(), Fraction()) for own in (given, merged))
    are_shares = total == 1 and len(given) > 1
    chances = given if are_shares or abs(total - 100) <= _ROUNDING else merged
    if chances is merged and abs(merged_total - 100) > _ROUNDING:
        cause = f"The multipliers’ chances add up to {trimmed(merged_total, 2)}%, not 100%."
        raise InputError(cause, MULTIPLIERS.name)
    one_in = int(changes.get(ONE_IN, feature.one_in))
    changed = feature._replace(one_in=one_in, chances=shares(chances))
    return changed if changed == feature else changed._replace(caveat="")


def written_changes(feature: Feature) -> str:
    """Return the `multipliers` that make this feature of the standard one."""
    standard = FEATURES[feature.id]
    items = [f"{ONE_IN}={feature.one_in}"] if feature.one_in != standard.one_in else []
    if feature.chances != standard.chances:
        items += [
            f"{multiplier}={written_chance(chance)}" for multiplier, chance in feature.chances
        ]
    return ",".join(items)


def written_chance(chance: Fraction) -> str:
    """Return a chance exactly, in per cent where that is short.

    >>> written_chance(Fraction(33, 100)), written_chance(Fraction(1, 36))
    ('33%', '1/36')
    """
    return str(chance) if 10_000 % chance.denominator else f"{plainly(100 * chance)}%"


def _key(text: str) -> MultiplierKey:
    if text.strip().isdecimal():
        return int(text)
    return ONE_IN if text == ONE_IN else read_line(text, MULTIPLIERS.name)


def _figure(key: MultiplierKey, text: str) -> Fraction:
    if not isinstance(key, Line):
        return _per_cent(text)
    if (multiplier := _multiplier_in(text)) is None:
        raise InputError(f"{key.label} needs a whole multiplier such as 4, not {quoted(text)}.")
    return Fraction(multiplier)


def _multiplier_in(text: str) -> int | None:
    return whole_in(text.strip().strip("xX×"))


def _per_cent(text: str) -> Fraction:
    if ratio := re.fullmatch(r"(\d{1,15}) ?(?:/|in) ?([1-9]\d{0,14})", text):
        return 100 * Fraction(int(ratio[1]), int(ratio[2]))
    amount = amount_in(text)
    if not amount or amount.currency or amount.unit not in ("", "%"):
        raise InputError(f"{quoted(text)} is no chance. Give one such as 33% or 1/36.")
    return min(amount.readings)  # no chance is in the thousands


def _taken(value: object) -> Fraction:
    return (
        value if isinstance(value, Fraction) else values.exact(value, 15, "is too long. Round it")
    )


def _checked(pairs: list[tuple[MultiplierKey, Fraction]]) -> MultiplierChanges:
    changes: dict[MultiplierKey, Fraction] = {}
    for key, number in pairs:
        if key in changes:
            raise InputError(f"{quoted(getattr(key, 'label', str(key)))} is given twice.")
        if isinstance(key, str) and (number.denominator > 1 or not 1 <= number <= MAX_ONE_IN):
            raise InputError(f"After {ONE_IN}, give a whole number of deals up to {MAX_ONE_IN:,}.")
        if isinstance(key, int) and not (1 <= key <= MAX_MULTIPLIER and 0 <= number <= 100):
            raise InputError(
                f"Use a multiplier from 1 to {MAX_MULTIPLIER}, and a chance up to 100%."
            )
        changes[key] = number
    if len(changes) > _MOST_MULTIPLIERS:
        raise InputError(f"That is {len(changes)} multipliers; the limit is {_MOST_MULTIPLIERS}.")
    return changes


Showing = int | Sequence[int]  # a total, or the multipliers themselves


class ShowingType(OptionType[Showing]):
    """
    >>> [ShowingType().read(text, "showing") for text in ("24", "12x", "12x, 3x 1")]
    [24, [12], [12, 3, 1]]
    """

    metavar, annotation = "TOTAL", "Number | Iterable[Number]"

    def read(self, text: str, name: str) -> Showing:
        words = re.split(r"[\s,;+]+", text.strip(" \t\n,;+[]()"))
        found = [own for own in map(_multiplier_in, words) if own is not None]
        if len(found) < len(words):
            raise InputError(f"Give multipliers, as in 12x 3x, or their total; not {quoted(text)}.")
        is_a_total = len(words) == 1 and whole_in(words[0]) is not None
        return found[0] if is_a_total else found

    def take(self, value: object, name: str) -> Showing:
        if not hasattr(value, "__iter__"):
            return values.whole(value)
        return [values.whole(item) for item in values.items_of(value)]


SHOWING = Option("showing", ShowingType(), "Ultimate X's multipliers on screen, or their total")
