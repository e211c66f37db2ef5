"""Pay tables as pages, sheets and people lay them out. None of these is asked about."""

import csv
import io
import re
from fractions import Fraction

import pytest

from fairdraw.cli.text import table_text
from fairdraw.entry import replies
from fairdraw.poker.presets import FAMILIES, GAMES
from tests.input.machines import machine, pays_of, preset

FIRST_OF_EACH = [family.games()[0] for family in FAMILIES]


def ladder(pay):
    return [250, 500, 750, 1000, 4000] if pay == 800 else [pay * coins for coins in range(1, 6)]


def joined(gap, *cells):
    return gap.join(map(str, cells))


def by_rows(row, header="", gap="\n", footer=""):
    return lambda pays: header + gap.join(row(name, pay) for name, pay in pays) + footer


def grouped(number, mark):
    return f"{number:,}".replace(",", mark)


def sideways(gap, corner=False):
    def text(pays):
        names, figures = zip(*pays, strict=True)
        if not corner:
            return f"{joined(gap, *names)}\n{joined(gap, *figures)}"
        rows = [(f"{n} coins", *(ladder(pay)[n - 1] for pay in figures)) for n in range(1, 6)]
        return "\n".join(joined(gap, *row) for row in [("Hand", *names), *rows])

    return text


def as_csv(text):
    """As a spreadsheet saves it, with thousands grouped and each cell in quotes."""
    text = re.sub(r"\b\d{4,}\b", lambda number: f"{int(number[0]):,}", text)
    return "\n".join(",".join(f'"{cell}"' for cell in row.split("\t")) for row in text.split("\n"))


LAYOUTS = {
    "glass": by_rows(lambda name, pay: joined(" ", name.upper(), *ladder(pay))),
    "five coins first": by_rows(lambda name, pay: joined("  ", name, *ladder(pay)[::-1])),
    "sheet": by_rows(lambda n, pay: joined("\t", n, *ladder(pay)), "Hand\t1\t2\t3\t4\t5\r\n"),
    "csv": by_rows(lambda n, pay: joined(",", f'"{n}"', *ladder(pay)), "Hand,1,2,3,4,5\n"),
    "csv with no quotes": by_rows(lambda name, pay: f"{name},{pay}", "Hand,Pay\n"),
    "csv with an empty column": by_rows(lambda name, pay: f"{name},,{pay}", "Hand,,Pay\n"),
    "european csv": by_rows(lambda name, pay: joined(";", name, *ladder(pay))),
    "markdown": by_rows(lambda n, pay: f"| **{n}** | {pay:,} |", "| Hand | Pays |\n|:--|--:|\n"),
    "times": by_rows(lambda name, pay: f"{name} x {pay}"),
    "odds": by_rows(lambda name, pay: f"{name} – {pay} : 1"),
    "odds in a sentence": by_rows(lambda n, pay: f"{n} – {pay}:1", gap="; ", footer="."),
    "leaders": by_rows(lambda name, pay: f"{name}.......{pay} for 1"),
    "equals signs": by_rows(lambda name, pay: f"{name} = {pay} coins"),
    "bullets": by_rows(lambda name, pay: f"- {name}: {pay}-for-1"),
    "a cell to a line": by_rows(lambda name, pay: joined("\n", name, *ladder(pay))),
    "names and then pays": lambda pays: "\n".join(
        str(x) for c in zip(*pays, strict=True) for x in c
    ),
    "one coin and five": by_rows(lambda name, pay: f"{name}\t{pay}\t{5 * pay:,}"),
    "one coin and five, by a slash": by_rows(lambda name, pay: f"{name} {pay}/{5 * pay}"),
    "five pays by slashes": by_rows(lambda name, pay: f"{name}: {joined('/', *ladder(pay))}"),
    "five pays by dashes": by_rows(lambda name, pay: f"{name}: {joined('-', *ladder(pay))}"),
    "five pays by commas": by_rows(lambda name, pay: f"{name}: {joined(', ', *ladder(pay))}"),
    "three coins": by_rows(
        lambda name, pay: f"{name}\t{ladder(pay)[0]}\t{ladder(pay)[1]}\t{3 * pay}"
    ),
    "five coins alone": by_rows(lambda name, pay: f"{name} {5 * pay:,}"),
    "dots for thousands": by_rows(lambda name, pay: f"{name} {grouped(5 * pay, '.')}"),
    "spaces for thousands": by_rows(lambda name, pay: f"{name} {grouped(5 * pay, ' ')}"),
    "five columns with dots": by_rows(
        lambda name, pay: joined(" ", name, *(grouped(n, ".") for n in ladder(pay)))
    ),
    "five columns with spaces": by_rows(
        lambda name, pay: joined(" ", name, *(grouped(n, " ") for n in ladder(pay)))
    ),
    "decimal commas": by_rows(lambda name, pay: f"{name};{pay},00"),
    "statistics": by_rows(
        lambda name, pay: f"{name} {pay} 493,512,264 0.000025",
        "Hand Payoff Combinations Probability\n",
        footer="\nNothing 0 10,872,274,993,896 0.545435\nTotal 19,933,230,517,200 1.000000",
    ),
    "frequencies": by_rows(lambda name, pay: f"{name}\t1 in 423\t{pay}\t5.91%"),
    "pays first": by_rows(lambda name, pay: f"{pay}\t{name}", "Pay\tHand\n"),
    "pays first, with spaces": by_rows(lambda name, pay: f"{pay} {name}"),
    "pays first, in a sentence": by_rows(
        lambda name, pay: f"{pay} for {name.lower()}", "This machine pays ", ", ", "."
    ),
    "a sentence": by_rows(lambda name, pay: f"{name} pays {pay}x", gap=", "),
    "sentences": by_rows(lambda name, pay: f"{name} pays {pay} coins.", gap=" "),
    "one line": by_rows(lambda name, pay: f"{name} {pay}", gap=" "),
    "descriptions": by_rows(lambda name, pay: f"{name} | five cards, as in A-K-Q-J-10 | {pay}"),
    "descriptions after a dash": by_rows(lambda n, pay: f"{n} - 5 cards of a sort - pays {pay}"),
    "lowest first": lambda pays: by_rows(lambda name, pay: f"{name} {pay}")(pays[::-1]),
    "numbered": lambda pays: "\n".join(f"{n} {x} {p}" for n, (x, p) in enumerate(pays, 1)),
    "sideways": sideways(" | "),
    "sideways, with spaces": sideways(" "),
    "html list": by_rows(lambda n, pay: f"<li><b>{n}</b> &nbsp;{pay}</li>", "<ul>", "", "</ul>"),
    "html table": by_rows(lambda n, p: f'<tr>\n <td class="c1">{n}</td>\n <td>{p}</td>\n</tr>'),
    "bbcode": by_rows(
        lambda n, p: f"[tr][td]{n}[/td][td]{p}[/td][/tr]", "[table]", footer="[/table]"
    ),
    "old html": by_rows(
        lambda n, p: f"<TR><TD>{n}<TD ALIGN=right>{p}", "<TABLE>", footer="</TABLE>"
    ),
    "markdown links": by_rows(lambda name, pay: f"| [{name}](/hands/full-house) | {pay} |"),
    "short odds": by_rows(lambda name, pay: f"{name} | 1 in 8 | {pay} | 5.91%"),
    "european statistics": by_rows(lambda name, pay: f"{name};{pay};0,000025;0,019808"),
    "credits and money": by_rows(lambda name, pay: f"{name}\t{5 * pay}\t${1.25 * pay:,.2f}"),
    "at": by_rows(lambda name, pay: f"{name.lower()} at {pay}", gap=", "),
    "pays first, a cell to a line": by_rows(lambda name, pay: f"{pay}x\n{name}", "Pay table\n"),
    "in a page": by_rows(
        lambda name, pay: f"{name}: {pay}",
        "Posted by quadchaser71 on March 14, 2023 at 9:42 pm\nRated 4.3 out of 5 (212 votes)\n",
        footer="\nBET 5 CREDIT 185\nWins of $1,200 or more are paid by an attendant.",
    ),
    "sideways, with five bets": sideways("\t", corner=True),
    "a label under each name": by_rows(lambda name, pay: f"{name}\nPayout: {pay}x"),
    "a verb and more words": by_rows(lambda name, pay: f"{name} still pays out at {pay} for 1"),
    "the bet on each row": by_rows(lambda name, pay: f"{name} with 5 coins in pays {5 * pay}"),
    "sideways, as CSV": lambda pays: as_csv(sideways("\t", corner=True)(pays)),
}


def check_it_reads(layout, game):
    text = LAYOUTS[layout]([(line.label, pay) for line, pay in game.pays().items()])
    read = machine(pays=text)
    assert (pays_of(read), read.title, read.warnings()) == (preset(game.id), game.name, []), text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout(layout):
    """With names that hold numbers, and with each family in its turn."""
    in_turn = FIRST_OF_EACH[list(LAYOUTS).index(layout) % len(FIRST_OF_EACH)]
    for game in (GAMES["double-double-bonus-9-6"], in_turn):
        check_it_reads(layout, game)


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_family_in_every_layout(layout):
    for game in FIRST_OF_EACH:
        check_it_reads(layout, game)


def jacks(**rows):
    """9/6 Jacks or Better, a row to a line, with some rows written otherwise."""
    pays = GAMES["jacks-9-6"].pays().items()
    texts = (rows.get(line.name.replace("-", "_"), f"{line.label} {pay}") for line, pay in pays)
    return "\n".join(filter(None, texts))


@pytest.mark.parametrize(
    "royal",
    [
        "Royal Flush 250/800",
        "Royal Flush 800/250",
        "Royal Flush 250 / 4,000",
        "Royal Flush 250 or 800*",
        "Royal Flush 250-800",
        "Royal Flush 250 (800 at max bet)",
        "Royal Flush 250 (4000 at max bet)",
        "Royal Flush 250 (4,000 with 5 coins)",
        "Royal Flush: 250 for 1 (800 for 1 with 5 coins bet)",
        "Royal Flush 800 (4.000 for five)",
        "Royal Flush\t250\t4000",
        "Royal Flush 4000/5",
        "Royal Flush (max bet) 800",
        "Royal Flush (5 coins) 800",
        "Royal Flush 800 per coin",
        "Royal Flush 4000 at max bet",
        "Royal Flush 4,000 (5 coins)",
        "Royal Flush 4000 for 5 coins",
        "Royal Flush 250 (1-4 coins), 800 (5 coins)",
        "Royal Flush 250 for 1-4 coins, 800 for 5 coins",
        "Royal Flush 250 for 1, 4000 for 5",
        "Royal Flush 250/4k",
        "NRF 800",
        "Royal Flush\t8E+02",
        "Royal Flush 250\n4000 with max coins",
        "Royal Flush 250 (1-4 coins)\nRoyal Flush 800 (5 coins)",
        "The payouts of Jacks or Better are as follows: Royal Flush 800",
        "8-5 Aces & Faces\nRoyal Flush 800",
        "Royal Flush (A, K, Q, J, 10 suited) 800",
        "Royal Flush | 10 to Ace, one suit | 800",
        "Royal Flush | 10♠ J♠ Q♠ K♠ A♠ | 800",
        "Royal Flush | an ace-high straight flush | 800",
        "Royal Straight Flush 800",
        "1. Royal Flush 800[1]",
        "Royl Flsh 800",
        "Royal Flsuh 800",
        "Roayl Flush 800",
        "Jacks or Better\nRoyal Flush 800",
        "Jacks or Better 99.54%\nRoyal Flush 800",
        "9/6 Jacks or Better\nHand Pays\nRoyal Flush 800",
        "Full Pay Jacks or Better (9/6)\n\nRoyal Flush 800",
        "Jacks or Better pay table, 5 coins\nRoyal Flush 800",
        "Exported 2024-03-05 14:30\nRoyal Flush 800",
        "Payouts per 1 coin\nRoyal Flush 800",
        "royal - 800 (250 if under 5 coins)",
        "The royal is still the usual 800",
        "RoyalFlush 800",
    ],
)
def test_ways_to_write_the_top_of_a_table(royal):
    assert pays_of(machine(pays=jacks(royal_flush=royal))) == preset("jacks-9-6")


@pytest.mark.parametrize(
    "rows",
    [
        {"jacks_or_better": "Pair of Jacks 1"},
        {"jacks_or_better": "1 Pair (Jacks or better) 1"},
        {"jacks_or_better": "Pair (J+) 1"},
        {"jacks_or_better": "JoB 1", "two_pair": "2 Pr 2"},
        {"jacks_or_better": "Jacks or Beter 1", "straight": "Straigth 4"},
        {"jacks_or_better": "Jacks or Better 1\nAll other 0\nReturn 99.54%"},
        {"jacks_or_better": "Jacks or Better 1\nMax bet 5 coins"},
        {"jacks_or_better": "Jacks or Better 1\nNonpaying hand\t-\t0"},
        {"royal_flush": "Royal Flush 250*", "jacks_or_better": "JoB 1\n*4000 with max coins"},
        {"royal_flush": "Royal 250", "jacks_or_better": "JoB 1\n* Pays 800 with 5 coins bet"},
        {"royal_flush": "Royal 800*", "jacks_or_better": "JoB 1\n*800 only at max bet"},
        {"straight_flush": "Straight Flush 250 for 5 coins", "flush": "Flush 6 at max bet"},
        {"jacks_or_better": "High Pair (Jacks or Better) 1", "two_pair": "Two pair (2 + 2) 2"},
        {"straight_flush": "Staight Flush 50"},
        {"straight_flush": "Str8 Flush 50", "full_house": "Boats 9", "straight": "Strt. 4"},
        {"royal_flush": "Royal 4000*", "jacks_or_better": "JoB 1\n*total for a five-coin bet"},
        {"royal_flush": "Royal 250*", "jacks_or_better": "JoB 1\n* 4,000 when five are played"},
        {"royal_flush": "Royal 800†", "jacks_or_better": "JoB 1\n† Max bet only, or else 250."},
        {"flush": "Flush,6Straight,4", "straight": ""},
        {"jacks_or_better": "Jacks or Better 1\nBET 5 CREDITS 400\nDEAL\n© 2024"},
        {"flush": "Flush (any 5 of one suit) 6"},
        {"four_of_a_kind": "4 of a knid 25"},
        {"four_of_a_kind": "Four of a Kind - Four cards of the same rank - 25"},
        {"four_of_a_kind": "Four of a Kind | 9-9-9-9-K | 25"},
        {"full_house": "Full House (three of a kind and a pair) 9"},
        {"full_house": "Full House | 3 of a kind plus a pair | 9"},
        {"full_house": "Full House | 9 | three of a kind and a pair"},
        {"flush": "Flush: any 5 cards of the same suit, 6 to 1"},
        {"straight": "Straight | 5-6-7-8-9 | 4"},
    ],
    ids=str,
)
def test_ways_to_write_other_rows(rows):
    assert pays_of(machine(pays=jacks(**rows))) == preset("jacks-9-6")


DOUBLE_DOUBLE = """Double Double Bonus Poker
Hand\t1 Coin\t2 Coins\t3 Coins\t4 Coins\t5 Coins
Royal Flush\t250\t500\t750\t1,000\t4,000
Straight Flush\t50\t100\t150\t200\t250
4 Aces w/ any 2,3,4\t400\t800\t1,200\t1,600\t2,000
4 2s,3s,4s w/ A,2,3,4\t160\t320\t480\t640\t800
4 Aces\t160\t320\t480\t640\t800
4 2s,3s,4s\t80\t160\t240\t320\t400
4 5s thru Ks\t50\t100\t150\t200\t250
Full House\t9\t18\t27\t36\t45
Flush\t6\t12\t18\t24\t30
Straight\t4\t8\t12\t16\t20
3 of a Kind\t3\t6\t9\t12\t15
2 Pair\t1\t2\t3\t4\t5
Jacks or Better\t1\t2\t3\t4\t5"""

BONUS_IN_THREE_CELLS = """Royal Flush | | 800
Straight Flush | | 50
Four of a Kind | Aces | 80
Four of a Kind | 2s-4s | 40
Four of a Kind | 5s-Ks | 25
Full House | | 8
Flush | | 5
Straight | | 4
Three of a Kind | | 3
Two Pair | | 2
Jacks or Better | | 1"""


@pytest.mark.parametrize(
    ("text", "id"),
    [
        (DOUBLE_DOUBLE, "double-double-bonus-9-6"),
        (DOUBLE_DOUBLE.replace("\t", " "), "double-double-bonus-9-6"),
        (DOUBLE_DOUBLE.replace("5 Coins", "5 Coins\tRemarks"), "double-double-bonus-9-6"),
        (BONUS_IN_THREE_CELLS, "bonus-8-5"),
        (
            "Natural Royal Flush 800\nFour 2s 200\nRoyal Flush w/ Wilds 25\n5 of a Kind 15\n"
            "Straight Flush 9\n4 of a Kind 5\nFull House 3\nFlush 2\nStraight 2\n3 of a Kind 1",
            "deuces-full-pay",
        ),
        (DOUBLE_DOUBLE.replace("w/ any 2,3,4", "\nwith a 2, 3 or 4"), "double-double-bonus-9-6"),
        (
            "RF=800; SF=50; 4A=80; 4K 2-4=40; 4K 5-K=25; FH=8; FL=5; ST=4; 3K=3; 2P=2; JoB=1",
            "bonus-8-5",
        ),
        ("RF\tSF\t4K\tFH\n800\t50\t25\t9\n\nFL\tST\t3K\t2P\tJoB\n6\t4\t3\t2\t1", "jacks-9-6"),
        (
            "Found one downtown! The royal pays 800 a coin, a straight flush 50 and four of a kind "
            "25. You get 9 for the full house and 6 for the flush, then 4 for a straight, 3 for "
            "trips, 2 for two pair and 1 for jacks or better. Worth the drive?",
            "jacks-9-6",
        ),
        (
            "Played it for 3 hours. Four deuces pay 200! Natural royal 800, wild royal 25, five of "
            "a kind 15, straight flush 9. Quads and a full house pay 5 and 3 respectively, a flush "
            "pays 2, so does a straight, and three of a kind pays 1.",
            "deuces-full-pay",
        ),
        ("RF SF 4K FH FL ST 3K 2P JoB\n800 50 25 9 6 4 3 2 1", "jacks-9-6"),
        ("RF,SF,4K,FH,FL,ST,3K,2P,JoB\n4000,250,125,45,30,20,15,10,5", "jacks-9-6"),
        (
            "Royal Flush 800 | Straight 4\nStraight Flush 50 | Three of a Kind 3\n"
            "Four of a Kind 25 | Two Pair 2\nFull House 9 | Jacks or Better 1\nFlush 6",
            "jacks-9-6",
        ),
        (
            "The royal flush pays 800, a straight flush pays 50 and four of a kind pays 25. A full "
            "house pays 9, a flush 6, a straight 4, three of a kind 3, two pair 2, and a pair of "
            "jacks or better pays 1.",
            "jacks-9-6",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_whole_tables(text, id):
    assert pays_of(machine(pays=text)) == preset(id)


@pytest.mark.parametrize(
    ("game", "text", "changes"),
    [
        ("jacks-9-6", "Full House 8 16 24 32 40", {"full_house": 8}),
        ("jacks-9-6", "Royal Flush 250 500 750 1000 4700", {"royal_flush": 940}),
        ("jacks-9-6", "Royal Flush 250/940", {"royal_flush": 940}),
        ("jacks-9-6", "Hand,Pay\nFlush,5\nStraight,5", {"flush": 5, "straight": 5}),
        ("jacks-9-6", "5\tFlush\n8\tFull house", {"flush": 5, "full_house": 8}),
        ("jacks-9-6", "flush=5 full-house=8", {"flush": 5, "full_house": 8}),
        ("jacks-9-6", "flush=5; full house 8", {"flush": 5, "full_house": 8}),
        ("jacks-9-6", "flush=5,5,straight=4", {"flush": Fraction(11, 2)}),
        ("jacks-9-6", "flush=6.125", {"flush": Fraction(49, 8)}),
        ("jacks-9-6", "royal=1.125", {"royal_flush": 1125}),
        ("jacks-9-6", "royal=937.625", {"royal_flush": Fraction(7501, 8)}),
        ("jacks-9-6", "royal=1k", {"royal_flush": 1000}),
        ("jacks-9-6", "Royal Flush 2000 for 5 coins", {"royal_flush": 400}),
        ("jacks-9-6", "Royal Flush 2400 for 3 coins", {}),
        ("jacks-9-6", "Royal Flush 2000 (5 coins)", {"royal_flush": 400}),
        ("jacks-9-6", "Royal Flush 4k at max bet", {}),
        ("jacks-9-6", "Royal Flush 1000 at max bet", {"royal_flush": 1000}),
        ("jacks-9-6", "royal=2000 (max bet),flush=5", {"royal_flush": 400, "flush": 5}),
        ("jacks-9-6", "royal=2000 for five coins", {"royal_flush": 400}),
        ("jacks-9-6", "Full house 40 for 5", {"full_house": 8}),
        ("jacks-9-6", "Royal flush 250 for 1, 4700 for 5", {"royal_flush": 940}),
        ("jacks-9-6", "Royal flush 250 (1-4 coins), 940 (5 coins)", {"royal_flush": 940}),
        ("jacks-9-6", "flush pays 5 instead of 6", {"flush": 5}),
        ("jacks-9-6", "5 to 1 for a flush, 8 to 1 for a full house", {"flush": 5, "full_house": 8}),
        ("jacks-9-6", "5 for the flush instead of 6", {"flush": 5}),
        ("jacks-9-6", "flush from 6 to 5", {"flush": 5}),
        ("jacks-9-6", "flush drops to 5", {"flush": 5}),
        ("jacks-9-6", "Change the flush from 6 to 5.", {"flush": 5}),
        ("jacks-9-6", "flush 6 -> 5, full house 9→8", {"flush": 5, "full_house": 8}),
        ("jacks-9-6", "flush was 6, now 5", {"flush": 5}),
        ("jacks-9-6", "flush 5, down from 6", {"flush": 5}),
        ("jacks-9-6", "royal goes up from 800 to 1,000", {"royal_flush": 1000}),
        (
            "jacks-9-6",
            "full house drops from 9 to 8 and flush from 6 to 5",
            {"full_house": 8, "flush": 5},
        ),
        ("jacks-9-6", "full house and flush both pay 7", {"full_house": 7, "flush": 7}),
        ("jacks-9-6", "7 for either a full house or a flush", {"full_house": 7, "flush": 7}),
        ("jacks-9-6", "four of a kind at 30", {"four_of_a_kind": 30}),
        ("jacks-9-6", "full house/flush 8/5", {"full_house": 8, "flush": 5}),
        ("bonus-8-5", "4 Aces 80\n4 2-4 45", {"four_234": 45}),
        ("bonus-8-5", "4(2-4) 45", {"four_234": 45}),
        ("deuces-full-pay", "NRF 940, 4D 400", {"royal_flush": 940, "four_deuces": 400}),
        ("deuces-full-pay", "WRF 20", {"wild_royal": 20}),
        ("jacks-9-6", "royal=4000/1", {"royal_flush": 4000}),
        ("jacks-9-6", "four-of-a-kind=80", {"four_of_a_kind": 80}),
        ("jacks-9-6", "kings-or-better=2", {"kings_or_better": 2}),
        ("deuces-full-pay", "Four of a kind 4, three of a kind 1", {"four_of_a_kind": 4}),
        ("deuces-full-pay", "Four of a kind 4 8 12 16 20", {"four_of_a_kind": 4}),
    ],
)
def test_a_few_rows_change_a_game(game, text, changes):
    assert pays_of(machine(game=game, pays=text)) == preset(game, **changes)


@pytest.mark.parametrize("id", ["double-double-bonus-9-6", "bonus-deuces-25-20-9-4-4-3"])
def test_the_table_that_fairdraw_prints_reads_back(id):
    table = next(reply for reply in replies("game", {"game": id}) if "answer" in reply)
    table = table["answer"]["table"]
    saved = io.StringIO()
    csv.writer(saved).writerows([[column["label"] for column in table["columns"]], *table["rows"]])
    for text in (table_text(table), saved.getvalue()):
        assert pays_of(machine(pays=text)) == preset(id)


# For each line of Jacks or Better, from the royal down.
DESCRIPTIONS = {
    "words and counts": "10, Jack, Queen, King & Ace of one suit|a suited run, eg 6,5,4,3,2"
    "|eg 4 sevens|3 of a kind + pair|any 5 from one suit|a run, eg 9,8,7,6,5, in any suits"
    "|3 cards of one rank|2 pairs of different ranks|Pair of J, Q, K, or A",
    "sentences": "Ace, King, Queen, Jack, 10|Five in a row, for example A, 2, 3, 4, 5"
    "|Q, Q, Q, Q, 3|Three of a kind and a pair|4 of Clubs, 5 of Clubs, 7 of Clubs and so on"
    "|Ace of Hearts, 2 of Clubs, 3 of Hearts, 4 and 5|such as 7, 7, 7, A and 2"
    "|such as 8, 8, 4, 4, and 5|A pair of jacks, queens, kings, or aces",
    "codes": "AhKhQhJhTh|4d5d6d7d8d|AdAsAhAc8d|5h5d5s2h2c|QcJc7c5c2c|3h4c5d6s7d|6d6s6h9dJc"
    "|KcKhJsJc5d|QdQh9s7d4h",
    "ranks": "10 J Q K A|5 6 7 8 9|9 9 9 9 2|3 3 3 6 6|2♥ 5♥ 7♥ 9♥ K♥|4, 5, 6, 7, 8|7 7 7 2 4"
    "|4 4 9 9 2|J J 3 6 8",
}


@pytest.mark.parametrize("kind", DESCRIPTIONS)
@pytest.mark.parametrize(
    "row",
    [
        "{0}\t{1}\t{2}",
        "| {0} | {2}:1 | {1} |",
        "{0} ({1}) – {2}",
        "{0}: {1} pays {2} to 1",
        "{0}   {1}   {2}",
    ],
)
def test_descriptions_and_example_cards_hold_no_pays(kind, row):
    pays = zip(GAMES["jacks-9-6"].pays().items(), DESCRIPTIONS[kind].split("|"), strict=True)
    text = "\n".join(row.format(line.label, words, pay) for (line, pay), words in pays)
    assert pays_of(machine(pays=text)) == preset("jacks-9-6")


def test_descriptions_on_lines_of_their_own():
    words = DESCRIPTIONS["words and counts"].split("|")
    pays = zip(GAMES["jacks-9-6"].pays().items(), words, strict=True)
    text = "\n".join(f"{line.label}\n{words}\n{pay}" for (line, pay), words in pays)
    assert pays_of(machine(pays=text)) == preset("jacks-9-6")


def test_one_figure_to_a_row_needs_no_separators():
    text = "".join(f"{line.label}{pay}" for line, pay in GAMES["jacks-9-6"].pays().items())
    assert pays_of(machine(pays=text)) == preset("jacks-9-6")


@pytest.mark.parametrize(
    "royal",
    [
        "Royal flush (5 coins) 800\nRoyal flush (1-4 coins) 250",
        "Royal flush, other bets 250\nRoyal flush, max bet 800",
        "Royal flush 250\nRoyal flush with max coins 800",
        "Royal flush: 250 per coin for 1–4 coins, 800 per coin for 5",
        "Royal flush 800 (only 250 if you bet short)",
    ],
)
def test_a_royals_pay_for_a_short_bet_is_passed_over(royal):
    assert pays_of(machine(pays=jacks(royal_flush=royal))) == preset("jacks-9-6")


@pytest.mark.parametrize(
    "fours",
    [
        "Four of a kind:\n Aces 80\n 2s, 3s or 4s 40\n 5s to kings 25",
        "Quads\n- Aces 80\n- 2-4 40\n- 5-K 25",
        "Four of a kind\nAces\t80\n2,3,4\t40\n5-K\t25",
        "Four aces 80\nFour 2s-4s 40\nAny other four-of-a-kind 25",
    ],
)
def test_fours_by_rank_may_share_their_name(fours):
    text = jacks(four_of_a_kind=fours, full_house="Full house 8", flush="Flush 5")
    assert pays_of(machine(pays=text)) == preset("bonus-8-5")


@pytest.mark.parametrize(
    "fours",
    [
        "Four aces 160\n with 2,3,4 400\nFour 2s,3s,4s 80\n w/ A,2,3,4 160\nFour 5s-Ks 50",
        "Four aces 160\nwith 2,3,4 400\nFour 2,3,4 80\nwith A-4 160\nFour 5-K 50",
        "Four of a kind\nAces 160\nwith 2,3,4 400\n2-4 80\nwith A-4 160\n5-K 50",
    ],
)
def test_a_row_for_a_kicker_may_share_the_name_above_it(fours):
    text = jacks(four_of_a_kind=fours, two_pair="Two pair 1", royal_flush="Royal\nflush 800")
    assert pays_of(machine(pays=text)) == preset("double-double-bonus-9-6")
