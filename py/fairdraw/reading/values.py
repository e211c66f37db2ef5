"""What a program may pass as text, a number or a list.

Each function takes what has one plain meaning as that kind of thing, and refuses the rest. Arrays
and Series are known by their attributes, so numpy and pandas are never imported.
"""

import reprlib
from collections.abc import Iterable, Sequence, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral, Rational
from typing import Any, Protocol, SupportsFloat, TypeGuard, TypeVar

from fairdraw.errors import InputError
from fairdraw.reading.numbers import MAX_DIGITS
from fairdraw.wording import quoted

MAX_ITEMS = 1000  # far more than any option has use for; it is what stops an endless iterator
MAX_ITEM_LENGTH = 2000

T = TypeVar("T")


class Labelled(Protocol):
    def items(self) -> Iterable[tuple[Any, Any]]: ...


Number = str | SupportsFloat
Names = str | Iterable[str]


def text(value: object) -> str:
    """Return a program's string as a plain one. Anything else is refused."""
    if not isinstance(value, str):
        raise refusal(value, "is not text. Give a string")
    return str.__str__(value)  # the characters, whatever a subclass such as an enum prints


def exact(value: object, places: int, fault_and_fix: str) -> Fraction:
    """Return a number exactly. One that needs more decimal places is refused, never rounded.

    >>> exact(0.1, 2, ""), exact(Decimal("1E+3"), 0, "")
    (Fraction(1, 10), Fraction(1000, 1))
    """
    number = _number(value)
    # Before any arithmetic, which on Decimal("1e999999999") would not end.
    if not -(10**MAX_DIGITS) < number < 10**MAX_DIGITS:
        raise refusal(value, f"is too large. Keep to {MAX_DIGITS} digits")
    if isinstance(number, Decimal):
        rounded = Fraction(f"{number:.{places}f}")
    else:
        rounded = round(number, places)
    if rounded != number:
        raise refusal(value, fault_and_fix)
    return rounded


def whole(value: object) -> int:
    """Return a program's number as an int. One with a fraction is refused."""
    if type(value) is int and abs(value) < 10**MAX_DIGITS:  # by far the commonest
        return value
    return int(exact(value, 0, "is not a whole number. Correct it or round it"))


def strings(value: object) -> list[str]:
    """Return the strings in a list or a set. A set's are sorted, so that every run is alike."""
    found = [text(item) for item in items_of(value)]
    return sorted(found) if isinstance(value, set | frozenset) else found


def items_of(value: object) -> list[object]:
    """Return the items of a flat list. Anything else that stands alone is a list of one."""
    _check_not_table(value)
    if not _is_collection(value):
        return [value]
    if _has_labels(value) and _axes(value) != 1:
        raise refusal(value, "has labels, which mean nothing here. Give a list")
    return [_flat(item) for item in _bounded(value, value)]


def labelled_items(value: object) -> list[tuple[object, object]] | None:
    """Return each label and item, or None if it has no labels but a Series' row numbers."""
    _check_not_table(value)
    if not _has_labels(value):
        return None
    pairs = [(label, _flat(item)) for label, item in _bounded(value.items(), value)]
    is_numbered = _axes(value) == 1 and all(isinstance(label, Integral) for label, _ in pairs)
    return None if is_numbered else pairs


def rereadable(value: object, name: str) -> object:
    """Return a generator's items as a list, since a second look at it would find nothing."""
    if not _is_collection(value) or isinstance(value, Sequence | Set):
        return value
    if _has_labels(value) or _axes(value):
        return value
    try:
        return _bounded(value, value)
    except InputError as error:
        error.option = name
        raise


def check_ordered(value: object) -> None:
    """Raise InputError for a set, where the order of the items matters."""
    if isinstance(value, set | frozenset) and len(value) > 1:
        raise refusal(value, "is a set, which has no order and drops repeats. Give a list")


def refusal(value: object, fault_and_fix: str) -> InputError:
    """Return the error for a program's value, which quotes it briefly."""
    if isinstance(value, bytes | bytearray | memoryview):
        fault_and_fix = "is bytes. Decode it to text first"
    try:
        shown = quoted(reprlib.repr(value))
    except ValueError:  # Python will not write out an integer of thousands of digits
        shown = f"That {type(value).__name__}"
    return InputError(f"{shown} {fault_and_fix}.")


def _number(value: object) -> Fraction | Decimal:
    number = unwrapped(value)
    if isinstance(number, bool):
        raise refusal(value, "is a truth value. Give a number")
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, float):
        number = Decimal(float.__repr__(number))  # the digits that it prints: 0.1 is a tenth
    if not isinstance(number, Decimal):
        raise refusal(value, "is not a number. Give an int, a float, a Decimal or a Fraction")
    if not number.is_finite():
        raise refusal(value, "is missing or infinite. Give a number or leave it out")
    return number


def _is_collection(value: object) -> TypeGuard[Iterable[object]]:
    is_single = isinstance(value, str | bytes | bytearray | memoryview) or _axes(value) == 0
    return isinstance(value, Iterable) and not is_single


def _has_labels(value: object) -> TypeGuard[Labelled]:
    return callable(getattr(value, "items", None))


def _flat(item: object) -> object:
    if _is_collection(item):
        raise refusal(item, "is nested. Give a flat list, or a dict in place of pairs")
    if isinstance(item, str) and len(item) > MAX_ITEM_LENGTH:
        raise refusal(item, f"is too long. Keep an item to {MAX_ITEM_LENGTH:,} characters")
    return item


def _bounded(items: Iterable[T], source: object) -> list[T]:
    found = list(islice(items, MAX_ITEMS + 1))
    if len(found) > MAX_ITEMS:
        raise refusal(source, f"has over {MAX_ITEMS:,} items, and may never end. Give fewer")
    return found


def _check_not_table(value: object) -> None:
    if (_axes(value) or 0) > 1:
        raise InputError(f"That {type(value).__name__} is a table. Give one column of it.")


def _axes(value: object) -> int | None:
    """For numpy and pandas: 0 for one value, 1 for a column, 2 for a table."""
    shape = getattr(value, "shape", None)
    return len(shape) if isinstance(shape, tuple) else None


def unwrapped(value: Any) -> object:
    """Return one numpy value as Python's own. Dates, masked values and the like give None."""
    if _axes(value) != 0 or not hasattr(value, "dtype"):
        return value
    if value.dtype.kind not in "biuf" or getattr(value, "mask", False):
        return None
    if value.dtype.kind != "f":
        return value.item()
    # By its own digits, since a float32 of 0.1 is no longer a tenth once it is widened.
    return int(value) if value[()].is_integer() else Decimal(str(value))
