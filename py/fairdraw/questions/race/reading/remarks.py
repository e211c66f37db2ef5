"""Rows that speak of a player, who may have gone or may have a new count."""

import re
from collections.abc import Iterator

from fairdraw.errors import Choice
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.entries import Entry, Sheet
from fairdraw.questions.race.reading.rows import HEADER, HEADING, HISTORY, PLAY, TITLE, Row
from fairdraw.reading.cells import words_in

_SHORT_NAME = 3  # letters, as Tim has of Timothy
_LINKING = words_in("i m s am is are was were has have just got both all now too")
_MOST_RECOUNTS = 3


def remarks(sheet: Sheet) -> Iterator[tuple[Entry, Row]]:
    """Yield each player whom another row speaks of, with that row."""
    by_start: dict[str, list[Entry]] = {}
    for entry in sheet.entries:
        for start in {word[:_SHORT_NAME] for word in words_in(entry.name)}:
            by_start.setdefault(start, []).append(entry)
    for row in sheet.rows:
        if row.left_out in (HEADER, HEADING, HISTORY, PLAY) or row.is_sure or _is_a_name(row):
            continue
        gone = _who_has_gone(row)
        starts = sorted({word[:_SHORT_NAME] for word in words_in(row.text)})
        for entry in {e.row: e for start in starts for e in by_start.get(start, ())}.values():
            has_gone = any(_is_short_for(entry.name, said) for said in gone)
            if entry.row is not row and (has_gone or _is_about(entry.name, row)):
                yield entry, row


def recounts(sheet: Sheet) -> list[Choice]:
    """Return a choice for each remark that ends in a count, which gives that to its player."""
    choices = []
    for entry, row in remarks(sheet):
        before, old, after = sheet.lines[entry.row.at].rpartition(entry.chips or "\n")
        if old and re.fullmatch("W+N", row.shape) and not words.HAS_LEFT.search(row.text):
            lines, count = list(sheet.lines), row.tokens[-1].text
            lines[entry.row.at] = before + count + after
            del lines[row.at]
            choices.append(Choice(f"{entry.name} has {count}", {"chips": "\n".join(lines)}))
    return choices if len(choices) <= _MOST_RECOUNTS else []


def _is_a_name(row: Row) -> bool:
    """Whether its words are only a player's name, as most rows' are."""
    is_plain = len(row.words) < 2 or (row.name.istitle() and not row.words & words.CORRECTING)
    return is_plain and not row.left_out and not words.HAS_LEFT.search(row.text)


def _who_has_gone(row: Row) -> list[set[str]]:
    """The words of each name in "Stan and Bo are out", "Ann: Stan's out" or "Stan: I'm out"."""
    found = words.HAS_LEFT.search(row.text) if row.left_out else None
    for subject in reversed(row.text[: found.start()].split(":")) if found else ():
        if names := [s for p in re.split("[,&]| and ", subject) if (s := words_in(p) - _LINKING)]:
            return names
    return []


def _is_short_for(name: str, said: set[str]) -> bool:
    """As Stan is for Stanley, or for Stan Lee."""
    own = words_in(name)
    return all(
        word in own or (len(word) >= _SHORT_NAME and any(w.startswith(word) for w in own))
        for word in said
    )


def _is_about(name: str, row: Row) -> bool:
    """As "Di just busted" and "Out: Cy, Di" are about Di, and "Cy out, beaten by Di" is not."""
    if not words_in(name) < row.words:
        return False
    others = row.words - words_in(name)
    if others & words.CORRECTING or words.HAS_LEFT.match(row.text):
        return True
    # "Ann Lee" and "Ann van Dyk" are other people than Ann, and "ann marie" is another than "ann".
    if row.left_out == TITLE or (name.islower() and not row.left_out):
        return False
    after = re.match(rf"(?i:{re.escape(name)})(?:['’]s)?\W+([a-z]{{2,}})\b", row.text)
    if after and after[1] not in words.PARTICLES:
        return True
    has_no_other_name = name in row.name and row.name.replace(name, "").islower()  # make Ann 2
    return has_no_other_name and not row.text.endswith("!")
