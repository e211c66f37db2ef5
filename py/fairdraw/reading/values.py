"""Python values as the text of options."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from fairdraw.reading.options import Option, Options

Names = str | Iterable[str]
Pays = str | Mapping[str, int | float | str | Decimal | Fraction]


def options_from(known: Iterable[Option], **values: object) -> Options:
    names = {name: name.rstrip("_").replace("_", "-") for name in values}
    return Options(
        known,
        {names[name]: _text(v) for name, v in values.items() if v is not None},
    )


def _text(value: object) -> str:
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, Mapping):
        return ";".join(f"{key}={_text(item)}" for key, item in value.items())
    if isinstance(value, Iterable):
        return ";".join(map(_text, value))
    if isinstance(value, Fraction):
        value = Decimal(value.numerator) / value.denominator
    return f"{value:f}" if isinstance(value, Decimal) else str(value)
