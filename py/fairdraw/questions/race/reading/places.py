"""Tables and seats as people mark them: `Table 2`, `T2S7`, `2-7` or `(Amazon / 412 / 3)`.

The patterns are in verbose form, and ignore case.
"""

import re

from fairdraw.questions.race.reading import words

_NAMED = r"(?:table|tbl\.?)(?:(?:\ no\.?|\ number)?[ :\#,\t-]*\d+[a-z]?|\ [a-z])\b"
_SHORT = r"t\d{1,3}[ /-]?s\d\d? | t(?!(?:25|50|75)\b)\d\d?(?![,.]\d{3})"  # T25 and T50 are chips
_BEFORE_A_PLAYER = r"(?=\W+(?:\d+\W+)?[^\W\d].*\d)"

# After a word, "table 3" may end a name and give its chips, unless another number follows.
TABLE = rf"""
      (?=t)(?: (?<![^\W\d]\ ) | (?<=\ (?:at|on|to)\ ) | (?=\w+\ \d+\ (?:has\ )?\d) ){_NAMED}
    | {_SHORT}
    | ^(?:t\d{{1,3}} | \d{{1,3}}[-/]\d\d? | (?:{"|".join(words.TABLE)})\ \d+){_BEFORE_A_PLAYER}
    | [(\[] (?:{_NAMED}(?:\W+seat\ \d+)? | {_SHORT} | [^\W\d][^()/]{{0,40}}/\ ?\d+\ ?/\ ?\d+) [)\]]
"""
SEAT = rf"""
      (?:{"|".join(words.SEAT - {"no"})})\ ?\#?\d{{1,6}}\b[.)]?
    | (?<![^,\t])\d{{1,6}}[.)](?=\s+\S)
    | ^(?:s\d\d? | \#\d{{1,3}} | \d{{1,3}}(?:st|nd|rd|th|[ºª°])){_BEFORE_A_PLAYER}
"""
# What may be a table and a seat. But (2/9) may be a rank, and B7 part of a name.
MARK = (
    rf"\(?\d{{1,3}}[-/]\d\d?(?![\d/-]|[,.]\d)\)? | ^(?-i:[A-Z])\d\d?(?=\ [^\W\d]){_BEFORE_A_PLAYER}"
)

_PLACE = re.compile(
    r"(?i)(?:(?P<room>[^/]+?) ?/ ?(?=\d+ ?/)|(?:t|tbl\.?|table)?[ :#]*)"
    r"(?P<table>\d+|[a-z](?=\d|$))(?:\.0+)?(?:e\+0+)?"  # a program may export table 2 as 2.0
    r"(?:(?: ?[-/] ?|\W*s(?:eat )?|(?<=[a-z]))(?P<seat>\d+))?"
)


def table_and_seat(text: str) -> tuple[str, str]:
    """Return the name of the table that a text gives, and any seat there.

    >>> [table_and_seat(text) for text in ("3", "T3S7", "(Amazon / 412 / 3)", "B7", "Kitchen")]
    [('Table 3', ''), ('Table 3', '7'), ('Amazon 412', '3'), ('Table B', '7'), ('Kitchen', '')]
    """
    if found := _PLACE.fullmatch(text.strip("()[]")):
        return f"{found['room'] or 'Table'} {found['table']}", found["seat"] or ""
    return " ".join(text.strip("[]").split()), ""
