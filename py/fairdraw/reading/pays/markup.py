"""A pasted table without its markup: tags, bullets, footnotes, and cells that have run together."""

import re

from fairdraw.errors import Choice, InputError
from fairdraw.poker.lines import ROYAL_FLUSH
from fairdraw.reading.cells import respelt, tidy, without_tags
from fairdraw.reading.numbers import CURRENCY
from fairdraw.reading.pays.evidence import WHOLE_TABLE
from fairdraw.reading.pays.figures import AT_FULL_BET, figures_in
from fairdraw.reading.pays.names import names_in
from fairdraw.wording import quoted

_PAY = rf"{CURRENCY}?\d+(?:[.,]\d+)*"
_VERB = r"(?:(?:chang|rais|reduc|increas)e[sd]?|lower(?:ed)?|cut|drop(?:s|ped)?|goes|went)"
# Under "Four aces 160", the row "with 2, 3, 4" shares its name.
_ABOVE_A_KICKER = (
    r"(?im)^(.+?)([ \t:=–—|]+\d\d[^\na-z]*)\n\W*"
    r"(?=(?:with |w/ ?)(?:an?y? )?(?:[2-4ajqk]\b(?! coin)|ace))"
)
_RESPELT = {
    r"\[([^][]*)\]\([^()]*\)": r"\1",  # a link in Markdown
    r"(?i)</?[bi]>|\[/?(?:b|i|code)\]": "",
    r"(?<=[a-z]{2})(?=[A-Z][A-Za-z])|(?<=Of A)(?=K)": " ",  # RoyalFlush
    _ABOVE_A_KICKER: r"\1\2\n\1 ",
    r"(?i)\s*\n(?=with |w/)|(?<=two)\n(?=pair)|(?<=royal)\n(?=flush)": " ",  # a wrapped name
    r"(?<![\d,.])0,(?=\d{3})": "0.",
    r"(?<=  )-+(?=  )|(?<=, )(?=, )": "\t-\t",  # an empty cell
    r"(?i)(\d+),? (?:and )?(?:as|so) do(?:es)? ([^,.;]+)": r"\1, \2 \1",
    r"(?i)^[^\d\n:]*(?:follows|are|payouts):(?= *[a-z]{2})": "",  # a lead-in
    r"(?<![\w.,-])([45]) (?=[2-9]-(?:[3-9]|10)\b(?!-))": r"\1 of a kind ",  # 4 2-4
    r"\b([45])\((\w+(?:[-–,]\w+)*)\)": r"\1 of a kind \2",  # 4(2-4)
    rf"(?i)(?<=\d),? \(?(?:was|(?:up|down) from) {_PAY}\)?": "",
    rf"(?i)(\d[a-z ]*?),? \(?(?:instead of|rather than|not) {_PAY}(?![\d/])\)?": r"\1",
}
# A change keeps only its new pay. With a figure after it, "from 2 to 4" is a run of ranks.
_CHANGES = {
    rf"(?i)\b{_VERB} (?=(?:[a-z][^\n,;]* )?to {_PAY})": "",
    rf"(?im)(?<=[a-z]):? (?:(?:up |down )?from {_PAY} to|was {_PAY},? (?:is )?now"
    rf"|{_PAY} ?(?:-+>|=>|→)|(?:is )?now) ?"
    rf"(?={_PAY}(?: coins)?(?:\.? *$|[,;.] (?!pay)| and ))": " ",
}
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=\d)|(?<=\d)(?=[A-Z][A-Za-z]{2})")
_SEVERAL_FIGURES = re.compile(r"(?i)[a-z ]*[a-z](?:(?:,?\d){5,}|\d\d+ (?:of|aces|deuces|pair))")
_FOOTNOTE = re.compile(r"(?i)[\s(]*(?:([*†‡]+)|royal|[\d,]+ (?:with|at|on)\b)")
_STARRED_250 = r"(?m)^(?:[^\d\n*]+250 ?[*†‡]+|[^\d\n*]+[*†‡][^\d\n*]+250)[^\d\n*]*$"
# Footnote marks, emphasis and the bullets of a list.
_DECORATION = re.compile(r"(?m)[*†‡]|\[\d\]|^[ \t]*(?:\d+[.)]|[•>-])[ \t]+")


def without_markup(text: str) -> str:
    r"""Return plain text, with a tab wherever markup parted two cells.

    >>> without_markup("- Royal 250*\n*4000 with max coins")
    'Royal 250 (4000 at max bet)'
    """
    text = respelt(without_tags(text), _RESPELT)
    if text.count("\n") < WHOLE_TABLE:  # in a whole table, such words are a description
        text = respelt(text, _CHANGES)
    text = _with_footnote(_parted(tidy(text)))
    _check_for_a_lost_footnote(text)
    return _DECORATION.sub("", text)


def _parted(text: str) -> str:
    """Some pages copy with nothing between cells. One figure to a row can still be told apart."""
    if len(_RUN_TOGETHER.findall(text)) < WHOLE_TABLE:
        return re.sub(r"(?<=\d)(?=[A-Z][a-z]{2})", " ", text)  # a lost line break
    if found := _SEVERAL_FIGURES.search(text):
        advice = "Copy the table again, or put a space between its cells."
        raise InputError(f"The cells have run together, as in {quoted(found[0])}. {advice}", "pays")
    return _RUN_TOGETHER.sub("\t", text)


def _with_footnote(text: str) -> str:
    """Move a note such as "*4000 with max coins" to the row that is marked, or to the royal's."""
    lines = text.split("\n")
    for note in lines:
        found = _FOOTNOTE.match(note)
        pays = [each.text for each in figures_in(note) if each.readings and each.readings[-1] > 250]
        if found and len(pays) <= 1 and re.search(rf"{AT_FULL_BET}|\bfive\b", note):
            others = [line for line in lines if line != note]
            marked = [line for line in others if found[1] and found[1] in line]
            short = [line for line in others if pays and _is_a_short_royal(line)]
            if len(marked := marked or short) == 1:
                pay = "".join(pay for pay in pays if pay not in marked[0])
                row = f"{marked[0]} ({pay} at max bet)"
                return "\n".join(row if line == marked[0] else line for line in others)
    return text


def _check_for_a_lost_footnote(text: str) -> None:
    """A royal of 250* points to its pay for the full bet, which the paste may have left behind."""
    for row in filter(_is_a_short_royal, re.findall(_STARRED_250, text)):
        if not re.search(r"\b(?:800|4\W?000)\b", text):
            plain = re.sub("[*†‡]", "", row)
            pays = {"800 per coin, as on most machines": "800", "250 per coin": "250"}
            choices = [
                Choice(label, {"pays": text.replace(row, plain.replace("250", pay))})
                for label, pay in pays.items()
            ]
            question = "What does a royal pay at the full bet?"
            raise InputError(f"{quoted(row)} has no footnote. {question}", "pays", choices)


def _is_a_short_royal(row: str) -> bool:
    return bool(re.search(r"\b250\b", row)) and ROYAL_FLUSH in (name.line for name in names_in(row))
