"""Rows that speak of a player, who may have gone or may have a new count."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from fairdraw.errors import Choice, InputError
from fairdraw.questions.race.reading import words
from fairdraw.questions.race.reading.choices import settling
from fairdraw.questions.race.reading.entries import Entry, Sheet
from fairdraw.questions.race.reading.rows import HEADER, HEADING, HISTORY, PLAY, TITLE, Row
from fairdraw.reading.cells import words_in
from fairdraw.wording import quoted

_SHORT_NAME = 3  # letters, as Tim has of Timothy
_LINKING = words_in("i m s am is are was were has have just got both all now too")


def remarks(sheet: Sheet) -> Iterator[tuple[Entry, Row]]:
    """Yield each player whom another row speaks of, with that row."""
    rows = [row for row in sheet.rows if row.left_out not in (HEADER, HEADING, HISTORY, PLAY)]
    if not (rows := [row for row in rows if not (row.is_sure or _is_a_name(row))]):
        return
    # Each player is filed under the rarest word of their name, so that a full room stays quick.
    names = {entry: words_in(entry.name) for entry in sheet.entries if words_in(entry.name)}
    uses = Counter(word for name in names.values() for word in name)
    by_word, by_start = defaultdict(list), defaultdict(list)
    for entry, name in names.items():
        by_word[min(sorted(name), key=uses.__getitem__)].append(entry)
        for start in {word[:_SHORT_NAME] for word in name}:
            by_start[start].append(entry)
    for row in rows:
        named = [e for word in sorted(row.words) for e in by_word[word] if _is_about(e.name, row)]
        for said in _who_has_gone(row):
            near = min((by_start[word[:_SHORT_NAME]] for word in sorted(said)), key=len)
            named += [entry for entry in near if _is_short_for(names[entry], said)]
        yield from ((entry, row) for entry in dict.fromkeys(named) if entry.row is not row)


def check_recounts(sheet: Sheet) -> None:
    """Ask whether a remark that ends in a number is its player's new count."""
    for entry, row in remarks(sheet):
        before, old, after = sheet.lines[entry.row.at].rpartition(entry.chips or "\n")
        is_a_count = re.fullmatch("W+N", row.shape) and not words.HAS_LEFT.search(row.text)
        if not (old and is_a_count) or entry.row.is_sure or row.left_out:
            continue
        lines, name, new, hints = list(sheet.lines), entry.name, row.tokens[-1].text, sheet.hints
        lines[entry.row.at] = before + new + after
        del lines[row.at]
        choices = [
            Choice(f"{name} has {new}", {"chips": "\n".join(lines)}),
            Choice(f"{name} still has {old}", settling(hints, keep=[entry.row], skip=[row])),
            Choice(f"{name} has gone", settling(hints, skip=[entry.row, row])),
            Choice("That is another player", settling(hints, keep=[entry.row, row])),
        ]
        raise InputError(f"Is {quoted(row.text)} a new count for {name}?", "chips", choices)


def _is_a_name(row: Row) -> bool:
    """Whether its words are only a player's name, as most rows' are."""
    is_plain = len(row.words) < 2 or (row.name.istitle() and not row.words & words.CORRECTING)
    return is_plain and not row.left_out and not row.words & words.GONE


def _who_has_gone(row: Row) -> list[set[str]]:
    """The words of each name in "Stan and Bo are out", "Ann: Stan's out" or "Stan: I'm out"."""
    found = words.HAS_LEFT.search(row.text) if row.left_out else None
    for subject in reversed(row.text[: found.start()].split(":")) if found else ():
        if names := [s for p in re.split("[,&]| and ", subject) if (s := words_in(p) - _LINKING)]:
            return names
    return []


def _is_short_for(name: set[str], said: set[str]) -> bool:
    """As Stan is for Stanley, or for Stan Lee."""
    return all(
        word in name or (len(word) >= _SHORT_NAME and any(w.startswith(word) for w in name))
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
