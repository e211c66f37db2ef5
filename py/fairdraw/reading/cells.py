"""Pasted text, tidied and split into cells."""

import csv
import re
import unicodedata
from collections.abc import Mapping

from fairdraw.reading.numbers import THIN_SPACES

_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|" "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_WRAPPED_CELL = re.compile(r'(?<![^,;\t\r\n])"[^",;\t]*"(?![^,;\t\r\n])')
_STRAY_THIN_SPACE = re.compile(rf"(?<!\d)[{THIN_SPACES}]|[{THIN_SPACES}](?!\d{{3}}\b)")
_WIDE = str.maketrans("０１２３４５６７８９，：；、\u3000│┃║", "0123456789,:;, |||")
# Of a web page's source, or of a forum post's.
_TAGS = {
    r"(?i)\[(/?(?:table|t[rdh]|list|[biu]))\]": r"<\1>",
    r"\[\*\]": "<br>",
    r"(?i)\s*(</?(?:table|thead|tbody|t[rdh]|[ou]l|li|list)\b[^<>]*>)\s*": r"\1",
    r"(?i)</(?:table|li|p|div|h\d|caption)>|<(?:br ?/?|table|[ou]l)>": "\n",
    r"(?i)<tr\b[^<>]*>": "\n",
    r"(?i)(?<!\n)<t[dh]\b[^<>]*>": "\t",
    r"(?i)</?[a-z][^<>]*>": "",
    "&nbsp;": " ",
    "&[nm]dash;": "–",
    "&amp;": "&",
}


def tidy(text: str) -> str:
    """Return text without what cannot be seen, and with one kind of line break, digit and comma."""
    text = _WRAPPED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text)).translate(_WIDE)
    return "\n".join(_STRAY_THIN_SPACE.sub(" ", text).splitlines())


def without_tags(text: str) -> str:
    r"""Return a list or a table in HTML or BBCode as plain text. Other text stays as it is.

    >>> without_tags("<tr><td><b>Ann</b></td><td>3</td></tr>"), without_tags("<b>Ann</b> 3")
    ('\nAnn\t3', '<b>Ann</b> 3')
    """
    unquoted = re.sub(r'"[^"\n]*"', "", text)  # a name in quotes may be anything
    is_marked_up = re.search(r"(?i)[<\[](/(table|t[rdh]|li|list|p|div)|br ?/?)[>\]]", unquoted)
    return respelt(text, _TAGS) if is_marked_up else text


def respelt(text: str, spellings: Mapping[str, str]) -> str:
    """Return text with each pattern replaced in turn."""
    for pattern, plain in spellings.items():
        text = re.sub(pattern, plain, text)
    return text


def split_cells(line: str, delimiter: str) -> list[str]:
    """Return the cells of one line of delimited text, without their quotes and outer spaces.

    >>> split_cells('"North, by the door",, 2', ",")
    ['North, by the door', '', '2']
    """
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def words_in(text: str) -> set[str]:
    """Return the text's words, in lower case.

    >>> sorted(words_in("Total (in chips): 1,200"))
    ['chips', 'in', 'total']
    """
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


def is_rule(text: str) -> bool:
    """Return whether it is blank, or only a line drawn across a table."""
    return not text.strip('-=+_:|,;*" \t') or text.strip().startswith("```")
