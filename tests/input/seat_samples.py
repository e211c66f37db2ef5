"""Model-written texts in the layouts of directors' sheets, chip-count reports and poker sites.

Each is a text, its keywords, and the odd chips at each table. Clean ones are answered at once.
"""

STACKS = {"from_": 25, "to": 100, "stacks": True}
UNSAID = {"from_": 25, "to": 100}
ONE, TWO = [[3, 2, 1]], [[3, 2, 1], [1, 3, 2]]

STACKED = ("Ann 1,475\nBob 950\nCy 2,025", "Di 725\nEd 3,175\nFay 1,250")
COUNTED = ("Ann 3\nBob 2\nCy 1", "Di 1\nEd 3\nFay 2")
SEATED = "Seat 1: Ann 1475\nSeat 2: Bob 950\nSeat 4: Cy 2025"
RANKED = "1. Ann North – 1,475\n2. Bob East – 950\n3. Cy van South – 2,025"
CSV = ("Name,Chips\nAnn,1475\nBob,950\nCy,2025", "Name,Chips\nDi,725\nEd,3175\nFay,1250")

POKERSTARS = """\
PokerStars Hand #2001: Tournament #3002, $10+$1 USD Hold'em No Limit - Level III (25/50)
Table '3002 7' 9-max Seat #2 is the button
Seat 1: 50 Cent (1475 in chips, $5 bounty)
Seat 2: Total (950 in chips) is sitting out
Seat 6: north 1000 (2025 in chips) out of hand (moved from another table into small blind)
north 1000: posts small blind 25
50 Cent: posts big blind 50
*** HOLE CARDS ***
Total: folds
north 1000: raises 100 to 150
Uncalled bet (100) returned to north 1000
*** SUMMARY ***
Total pot 100 | Rake 0
Seat 1: 50 Cent (big blind) folded before Flop
Seat 2: Total (button) folded before Flop (didn't bet)
Seat 6: north 1000 (small blind) collected (100)
"""
HISTORIES = [
    POKERSTARS,
    """Poker Hand #TM88: Tournament #41, Daily Special $10 Hold'em No Limit - Level5(25/50)
Table '12' 8-max Seat #1 is the button
Seat 1: 7f3a91c2 (1,475 in chips)
Seat 3: Hero (950 in chips)
Seat 4: 20481e57 (2,025 in chips)
Hero: posts the ante 25
*** HOLE CARDS ***
Dealt to 7f3a91c2
*** SUMMARY ***
Seat 3: Hero (small blind) showed [Ah Kd] and won (1,900) with a pair of Aces""",
    """***** Hand History for Game 1234567 *****
NL Texas Hold'em $5 USD Buy-in Trny: 998 Level: 3 Blinds(25/50) - Friday, May 03, 20:00:00 CEST 2024
Table Turbo #4 (Real Money)
Seat 1 is the button
Total number of players : 3/9
Seat 1: Ann ( 1,475 )
Seat 2: Bob_77 ( 950 )
Seat 3: Cy ( 2,025 )
Trny: 998 Level: 3
Blinds(25/50)
Bob_77 posts small blind [25].
** Dealing down cards **
Cy wins 75 chips""",
    """#Game No : 700123
***** 888poker Hand History for Game 700123 *****
$25/$50 Blinds No Limit Holdem - *** 05 01 2024 20:57:07
Tournament #200 $5 + $0.50 - Table #1 9 Max (Real Money)
Seat 2 is the button
Total number of players : 3
Seat 2: Ann ( $1,475 )
Seat 9: Bob ( $950 )
Seat 10: Cy ( $2,025 )
Bob posts small blind [$25]
** Summary **
Cy collected [ $75 ]""",
    """Winamax Poker - Tournament "Sunday" buyIn: 4.50€ + 0.50€ level: 3 - HandId: #12-3-4 - (25/50)
Table: 'Sunday(1234)#001' 6-max (real money) Seat #3 is the button
Seat 1: Le Yoyo 14 (1475, 2€ bounty)
Seat 2: -Bob- (950, 2.25€ bounty)
Seat 3: Cy (x) (2025)
*** ANTE/BLINDS ***
Le Yoyo 14 posts small blind 25
*** SUMMARY ***
Total pot 75 | No rake
Seat 2: -Bob- (big blind) won 75""",
    """Hand #2041-17 - 2020-03-05 21:10:04
Game: NL Hold'em (1500) - Blinds 25/50
Site: Home Club
Table: Friday - Table 1
Seat 1: Ann (1475)
Seat 2: Bob (950) - sitting out
Seat 3: Cy (2025) - waiting for big blind
Ann has the dealer button
Bob posts small blind 25
** Hole Cards ** [3 players]
** Summary **
Seat 1: Ann (+75) [Ah Kd] Won without Showdown
Seat 2: Bob (-25) [2c 7d] Folded on PreFlop""",
    """Game Hand #718 - Tournament #241 - Holdem(No Limit) - Level 3 (25.00/50.00)
Table '2' 9-max Seat #1 is the button
Seat 1: Ann (1475.00)
Seat 2: Di will be allowed to play after the button
Seat 3: Bob (950.00)
Seat 4: Cy (2025.00)
Bob posts the small blind 25.00
Main pot 75.00""",
    """PokerStars Hand #2001: Turnier #3002, Level III (25/50)
Tisch '3002 7' 9-max Platz #2 ist der Button
Platz 1: Ann (1475 in Chips)
Platz 2: Bob (950 in Chips)
Platz 3: Cy (2025 in Chips)
Cy: setzt Small Blind 25""",
    """-- starting hand #84 (id: k2vq8zt1mx) (No Limit Texas Hold'em) (dealer: "Ann @ a8Fq2") --
Player stacks: #1 "Ann @ a8Fq2" (1475) | #3 "Bob @ Tt91b" (950) | #6 "Cy @ 0pLx7" (2025)
"Bob @ Tt91b" posts a small blind of 25
"Ann @ a8Fq2" folds
-- ending hand #84 --""",
    'Player stacks: #1 "Ann @ a8Fq2" (1475) | #3 "Bob" (950) | #6 "Cy" (2025)',
    "Stage #19 Holdem\nSeat 4 - ANN (1,475 in chips)\nSeat 6 - BOB9 (950 in chips)\n"
    "Seat 8 - CY (2,025 in chips)\nBOB9 - Posts small blind 25\n*** SUMMARY ***\n"
    "Seat 4: ANN won (300)",
    "Seat 1: Ann (1475 in chips)\nSeat 2: Bob 2 (950 in chips)\nSeat 3: Rebuys (2025 in chips)",
]


def _around(players, above, below):
    return [*(f"{row}\n{players}" for row in above), *(f"{players}\n{row}" for row in below)]


def _headed(halves, *headings):
    return [f"{own[0]}\n{halves[0]}\n{own[1]}\n{halves[1]}" for own in headings]


def _prefixed(form, gap="\t"):
    tables = (half.replace(",", "").replace(" ", gap).split("\n") for half in STACKED)
    rows = ((t, s, row) for t, own in enumerate(tables, 1) for s, row in enumerate(own, 1))
    return "\n".join(form.format(t=t, s=s, letter="AB"[t - 1]) + gap + row for t, s, row in rows)


def _side_by_side(delimiter, gap=1):
    tables = (half.replace(",", "").replace(" ", delimiter).split("\n") for half in STACKED)
    return "\n".join(map((delimiter * gap).join, zip(*tables, strict=True)))


def _samples(*groups):
    return [(text, rules, odd) for texts, rules, odd in groups for text in texts]


# Among stacks these can be no players, and among counts they can.
_SMALL_DETAILS = [
    *("Rebuys 4", "Add-ons 3", "Reentries 2", "Break 10", "Round 3", "Day 2", "Niveau 5"),
    *("End of Day 2", "Main Event Day 1", "Classement après le jour 2"),
]
_STRANGE_TITLES = [
    "Stand nach Runde 3",
    "Spring Deepstack 2026",
    "Zwischenstand nach Tag 2:",
    "Woche 12\n",
]
_SURE_DETAILS = ["Rebuys: 4", "Buy-in: $100", "Back in 25 minutes", "Page 1 of 1", "Good luck all!"]
CLEAN = _samples(
    (_around(STACKED[0], *[_SMALL_DETAILS + _SURE_DETAILS] * 2), STACKS, ONE),
    (
        _around(COUNTED[0], *[[*_SURE_DETAILS[:3], "Buy-in 50", "Pot 375", "Bote: 90 €"]] * 2),
        {},
        ONE,
    ),
    (
        [
            *_around(SEATED, ["Day 2"], ["Seat 5: Di (busted level 4)"]),
            *_around(CSV[0], [], ["Rebuys,4", "Razem,4450", "Tapis moyen,1500"]),
            *_around(
                STACKED[0],
                ["Hi Lorna,\n", "Small blind: 400\nBig blind: 800\n", "https://example.com/day-1"],
                [
                    *(
                        "Di 0 (busted)",
                        "Di finished 4th for $150",
                        "\nWe have raised $2,375 so far",
                        "\nThanks,\nDermot",
                    ),
                    *(
                        "\nSent from my phone",
                        "\nPayouts\n1st $200\n2nd $100",
                        "Total de fichas: 4450",
                    ),
                ],
            ),
            f"Day 2\n{STACKED[0]}\nRebuys 4",
            "Ann (BTN) 1475\nBob (SB) 950\nCy (BB) 2025\n\nPreflop: Ann raises to 100, Bob folds\n"
            "Flop (250): K♠ 8♦ 3♣\nCy checks, Ann bets 150, Cy folds\nAnn wins 400",
            "Ann 1475\nDi - went home\nBob 950\nCy 2025\nBack at 9:45\n© 2026 The Card Room",
            "Name,Chips to race,Knockouts\nAnn,1475,0\nBob,950,25\nCy,2025,50",
            "Ann : 1 475 jetons\nBob : 950 jetons\nCy : 2 025 jetons",
            "Spelare\tMarker\nAnn\t1475\nBob\t950\nCy\t2025",
            f"Event #14: No-Limit Hold'em\nCiegas: 200/400\n{STACKED[0]}\nGood luck all! 🍀",
            f"Remaining payouts:\n1. $2,410\n2. $1,555\n\nChip counts:\n{RANKED}",
            "UTG: 1,475\nSB: 950\nBB: 2,025\n\nPreflop: SB has Ah Kd\nUTG raises to 400",
            "UTG 1475\nBTN 950\nBB 2025\nUTG opens 450\nBTN jams 950",
            "Ann (Boise, ID) 1,475\nBob (Tampa, FL) 950\nCy (Reno, NV) 2,025",
            "Ann: t1475\nBob: t950\nCy: t25",
            "Ann 1 475\nBob 950\nCy 2 025",
            "<ul>\n<li><b>Ann</b> – 1,475</li>\n<li>Bob – 950</li>\n<li>Cy – 2,025</li>\n</ul>",
            "[b]Stacks[/b]\n[list]\n[*]Ann 1475\n[*]Bob 950\n[*]Cy 2025\n[/list]",
            "│ Name │ Chips │\n├──┼──┤\n│ Ann │ 1,475 │\n│ Bob │ 950 │\n│ Cy │ 2,025 │",
            "Player\tAnn\tBob\tCy\nStack\t1475\t950\t2025",
            "  name  stack\n0  Ann   1475\n1  Bob    950\n2   Cy   2025",
            "Counts at the break\n\nAnn\n1,475\nBob\n950\nCy\n2,025",
            "Ann (host, also dealing) 1475\nBob (brought the table) 950\nCy 2025",
            "Odd chips, level 4\nAnn - 1475\nBob - 950\nCy - 2025",
            f"Larkmoor Autumn Classic 2024\n\n{RANKED}",
            "Ann 1475\nBob 950\nNew player 2025",
            "Chip 1475\nBob 950\nCy 2025 from table 1",
            "Stacks at 9pm: Ann 1475, Bob 950 and Cy 2025",
            "Ann: 1.475 | Bob: 950 | Cy: 2.025",
            "Ann 1475 +200\nBob 950 -1050\nCy 2025 +850",
            "1\tAnn\t1475\t2\n2\tBob\t950\t0\n3\tCy\t2025\t0",
        ],
        STACKS,
        ONE,
    ),
    (
        [
            "Ann 3 greens, Bob 2 greens, Cy 1 green",
            "Ann has 3 greens\nBob has 2 greens\nCy has 1 green",
            "Ann: t3\nBob: 2\nCy: 1",
            "Guest 1 3\nGuest 2 2\nGuest 3 1",
            "May 3\nBob 2\nJune 1",
        ],
        {},
        ONE,
    ),
    (["Seat,Name,Chips\n1,Ann,3", "Ann,3"], {}, [[3]]),
    (["Ann three Bob two Cy one", "Ann three. Bob two. Cy one.", "Ann 3\nBob two\nCy 1"], {}, ONE),
    (HISTORIES, STACKS, ONE),
    ([*HISTORIES, STACKED[0], RANKED, CSV[0]], UNSAID, ONE),
    (
        [
            *(STACKED[0], SEATED, RANKED, CSV[0]),
            *_around(
                STACKED[0],
                ["Friday game", "Chip counts after level 6\n", "Blinds 100/200", "12/03/2026"],
                ["Total: 4,450", "Gesamt 4.450", "4,450", "Average stack: 1,483", "Di busted"],
            ),
            *_around(
                RANKED, ["Final table", "Day 2 chip counts:", "Zwischenstand"], ["Summe 4450"]
            ),
            *_around(
                CSV[0],
                ["Spring Classic 2026,", "Buy-in,50", "Club night\nPrinted 2026-12-25\n"],
                [",4450", "Total,4450", "Players,3", "\nExported by the club"],
            ),
            "Seat 1: Ann (1475 in chips), is sitting out\nSeat 2: Bob (950)\nSeat 5: Cy (2025)",
            "1. Ann – 1,475 (15 bb)\n2. Bob – 950 (10 bb)\n3. Cy – 2,025 (20 bb)",
            "1 Ann 1475 15bb\n2 Bob 950 9.5 BB\n3 Cy 2025 20%",
            "Seat 1 - Ann, 29, UK - 1,475\nSeat 2 - Bob, 23, UK - 950\nSeat 3 - Cy, 50, UK - 2,025",
            "Ann, 29, 1475\nBob, 31, 950\nCy, 50, 2025",
            "Ann (29) 1475\nBob (31) 950\nCy (50) 2025",
            "Ann 1475 (15)\nBob 950 (10)\nCy 2025 (20)",
            "Ann 1475\nBob 950 sitting out\nCy 2025 ✅",
            "Ann: 1 475\nBob: 950\nCy: 2 025",
            "Ann 1475\nDave 2 12950\nAgent 47 2025",
            "Ann\t1475\n50 Cent\t950\nR2-D2\t2025",
            "Ann 1475\n\nBob 950\n\nCy 2025",
            "Max Round 1475\nAnte 950\nDoris Day 2025",
            "Seat,Nickname,Chips\n1,Ann,1475\n2,Bob,950\n3,Cy,2025",
            "Seat,Name,Chips\n1,Ann,1475\n2,,\n3,Bob,950\n4,Cy,2025\n5,empty,",
            "Platz;Spieler;Jetons\n1;Ann;1.475\n2;Bob;950\n3;Cy;2.025",
            "Joueur;Tapis\nAnn;1 475\nBob;950\nCy;2 025",
            "Player ID,Name,Age,Chips,Last seen\n7,Ann,25,1475,Mon\n8,Bob,50,950,\n9,Cy,75,2025,",
            "Name\tStack (BB)\tStack\nAnn\t15\t1,475\nBob\t10\t950\nCy\t20\t2,025",
            "Name  Rebuys  Chips\nAnn   1       1475\nBob   0        950\nCy    2       2025",
            "Name,Rebuys,Chips,Prize\nAnn,,1475,\nBob,2,950,$20\nCy,,2025,",
            "Name,Chips\nAnn,$1,475\nBob,$950\nName,Chips\nCy,$2,025",
            "Name,Chips\nPlayer 1,1475\n007,950\nDave 25,2025",
            "Rank | Player | From | Chips\n1 | Ann | UK | 1,475\n1 | Bob | | 950\n3 | Cy | | 2,025",
            "**Ann**: 1,475\n**Bob**: 950\n**Cy**: 2,025",
            '"1","Ann","1,475"\n"2","Bob","950"\n"3","Cy","2,025"',
            "Table 3\n\nAnn-1475\nBob-950\nCy-2025",
            "Ann T1475\nBob T950\nCy T2,025",
            "1,475, 950, 2,025",
            "Friday game\nAnn 1475, Bob 950, Cy 2025",
            "Stacks: 1475 950 2025",
            "Name,T25,T100,Stack\nAnn,7,13,1475\nBob,2,9,950\nCy,1,20,2025",
            "Name,Chips,Active,Out\nAnn,1475,Yes,-\nBob,950,TRUE,\nCy,2025,y,no",
        ],
        STACKS,
        ONE,
    ),
    (["Name,Stack\nAnn,1475\nBob,950\nCy,2025", "Stacks:\n" + STACKED[0]], UNSAID, ONE),
    (
        [
            *_around(COUNTED[0], ["Odd chips", "Poker night"], ["Total 6", "Summe: 6", "6"]),
            "Ante 3\nMax Round 2\nBob 1",
            "Ann 3\nRonda 2\nDoris Day 1",
            "Max Round 3\nAnn Mesa 2\nAnte 1",
            "Mary Jo Smith 3\nBob 2\nCy van der Berg 1",
            "A 3\nB 2\nC 1",
            "Odd chips:\n3, 2, 1",
            "Odd chips: 3, 2, 1",
            "Name\t5\t25\t100\nAnn\t3\t1\t4\nBob\t7\t4\t4\nCy\t1\t2\t0",
            "Player,$1s,$5s\nAnn,4,3\nBob,4,2\nCy,0,1",
            "P1: 3\nP2: 2\nP3: 1",
            "Seat 1: Bob 3\nSeat 2: Bob 2\nSeat 5: Bob 1",
            *("Ann x3\nBob ×2\nCy 1x", "Ann three\nBob 2\nCy: one chip", "three, two and one"),
            *("Ann three, Bob 2 and Cy x1", "Name,Chips\nAnn,three\nBob,x2\nCy,one"),
            *("Friday game\nAnn three, Bob two, Cy one", "one\n3\ntwo\n2\nx1\n1"),
            *("Big Ten, 3\nRogue One 2\nx3 1", "Round three\n\nAnn 3\nBob 2 (lost one)\nCy 1"),
            "Ann 13\nBob 22\nCy 6",
            "Name,Stack\nAnn,3\nBob,2\nCy,1",
            "Name,Table seat,Chips\nAnn,1,3\nBob,2,2\nCy,3,1",
        ],
        {},
        ONE,
    ),
    (
        [
            *_headed(STACKED, ("T1", "T2"), ("Tisch 3", "Tisch 7"), ("Mesa 1", "Mesa 2")),
            *_headed(
                STACKED, ("Tbl 1", "Tbl 2"), ("[Kitchen]", "[Garage]"), ("Table A", "Table B")
            ),
            *_headed(CSV, ("Table 1,", ",\nTable 2,"), ("Tisch 1", "Tisch 2")),
            *map(_prefixed, ("T{t}", "T{t}S{s}", "{t}-{s}", "Tisch {t}", "T{t}\t{s}", "{t}\t{s}")),
            *(_prefixed(form, gap) for form in ("T{t}", "Table {t}") for gap in " ,;"),
            "Tisch;Name;Chips\n" + _prefixed("{t}", ";"),
            "Table,Name,Chips\n" + _prefixed("{letter}", ","),
            "Table 1\t\tTable 2\n" + _side_by_side("\t"),
            "Friday game\nTable 1,,,Table 2,\nName,Chips,,Name,Chips\n" + _side_by_side(",", 2),
            "Table 1    Table 2\nAnn 1475   Di 725\nBob 950    Ed 3175\nCy 2025    Fay 1250",
            "T1: 1475 950 2025\nT2: 725 3175 1250",
            "Table/Seat,Name,Chips\n" + _prefixed("{t}/{s}", ","),
            f"{SEATED}\n\nSeat 1: Di 725\nSeat 3: Ed 3175\nSeat 4: Fay 1250",
            f"Table 1\n{STACKED[0]}\nTotal 4,450\nTable 2\n{STACKED[1]}\n5,150\nGrand total 9,600",
            f"{POKERSTARS}\n\nPokerStars Hand #2002\nSeat 1: Di (725)\nSeat 2: Ed (3175)\n"
            "Seat 3: Fay (1250)\nDi: posts small blind 25",
        ],
        STACKS,
        TWO,
    ),
)

_DETAILS = ["Rebuys 25", "Buy-in 50", "Bounty 25", "Pot 375", "Starting stack 1500"]
_TITLES = ["Friday game Dec 25", "Sunday Special 100\n", "Spring Deepstack 2025\n"]
IN_DOUBT = _samples(
    (_around(STACKED[0], [*_DETAILS, *_TITLES, "Ante 25", "Kokku 4450"], _DETAILS), STACKS, ONE),
    (_around(STACKED[0], _STRANGE_TITLES, []), STACKS, ONE),
    (
        _around(
            COUNTED[0],
            [*_SMALL_DETAILS, *_TITLES, *_STRANGE_TITLES],
            [*_SMALL_DETAILS, "Kokku 6", "7"],
        ),
        {},
        ONE,
    ),
    (_around(SEATED, ["Einsatz 50"], ["Topf 375", "Ann: posts the ante 25"]), STACKS, ONE),
    (
        _around(CSV[0], [], ["Rebuys,25", "Di,", "Kokku,4450", "\nNachkäufe,25", "Total,4500"]),
        STACKS,
        ONE,
    ),
    (
        [
            *_around(
                STACKED[0],
                [
                    "Einsatz €50",
                    "Di",
                    "Di not counted yet",
                    "March 2025",
                    "WSOP 2025",
                    "Winter Cup 2025",
                    "Żetony po: 25",
                ],
                [
                    *(
                        "Di ???",
                        "Di 2 k",
                        "Di sitting out",
                        "Di raises to 500",
                        "Totla 4,500",
                        "Di and Ed 500",
                        "Di 500\n\nOut: Di",
                        "Di still in with 500",
                        "Di chips: 500",
                        "Di 2 thousand",
                        "Di 3 green chips",
                        "Di 1 chip left",
                        "Winner gets 500",
                        "Di in the bar",
                        "\nDi",
                        "\nDi: 730",
                        "Di about 500",
                        "Di 500 (+25 found)",
                    ),
                    *("Kokku 4,450", "4,475", "Di $500", "Di 500 out", "Di 4"),
                    *("Di 725 (moved to table 2)", "Di 500 - eliminated"),
                    *("\nEliminated\nDi 500\nEd 300", "Payouts:\nDi 500", "1st 500\n2nd 300"),
                    *("\nNachkäufe 25\nAufstockungen 50", "Rebuys 4\nAdd-ons 2\nKokku 4450"),
                ],
            ),
            f"{RANKED}\n4. Di West – $17,500\n5. Ed Hill – $12,000",
            f"{RANKED}\n4. Di – 900€\n5. Ed – 800€\n6. Fay – 700€\n7. Gus – 600€\n8. Hal – 500€",
            f"{STACKED[0]}\nDi 500\nDi just busted to Cy!",
            "Name,Chips,Status\nAnn,1475,In\nDi,500,Eliminated\nBob,950,In\nCy,2025,In",
            "Name,Chips,Active\nAnn,1475,Yes\nDi,500,No\nBob,950,Yes\nCy,2025,Yes",
            "Name,Chips,Chips after break\nAnn,5000,1475\nBob,5025,950\nCy,4975,2025",
            "Name,Chips,Recount\nAnn,1450,1475\nBob,950,950\nCy,2025,2025",
            "Name,Stack (BB)\nAnn,75\nBob,50\nCy,25",
            "Name,Busted?,Chips\nAnn,,1475\nDi,x,500\nBob,,950\nCy,,2025",
            "Name,Chips,Prize\nAnn,1475,\nBob,950,\nCy,2025,\nDi,,500\nEd,,300",
            "Ann\t1475\nDave 25\t\nBob\t950\nCy\t2025",
            "Ann\t1475\nDave 25\nBob\t950\nCy\t2025",
            "Ann,25,1475\nDi,50,\nBob,0,950\nCy,75,2025",
            f"{STACKED[0]}\nCounted 4,450\nExpected 4,450\nDifference 0",
            "Di,500B\nAnn,1475\nBob,950\nCy,2025",
            "Ann,1475\nName,Chips\nBob,950\nCy,2025",
            "Player\tStart\tNow\nAnn\t5000\t1475\nBob\t5000\t950\nCy\t5000\t2025",
            "Player / Start / Now\nAnn / 5000 / 1475\nBob / 5000 / 950\nCy / 5000 / 2025",
            "Ann, 25, 1475\nBob, 50, 950\nCy, 75, 2025",
            "Ann 1475 $50\nBob 950 $25\nCy 2025 $75",
            "Ann 1 475\nBob 950\nCy 2 125",
            "Ann 1475\nDave 2 950\nCy 2025",
            "Ann 1 475\nBob 12 950\nCy 2 125",
            "Ann 1475, Di, Bob 950, Cy 2025",
            "1475\n220009500\n950\n2025",
            "Name,Chips\nAnn,1475\nBob,950\nCy 2025",
            "Seat\tName\tChips\n1\tAnn\t1475\n2\tBob\t950\nforgot Cy - 2025",
            "Ann 1,475\nDi 8,2250\nBob 950\nCy 2,025",
            "Ann 1475\nBob 950\nCy 2225\nAv 1550",
            "1,475, 950, 2,125",
            POKERSTARS.replace("1475", "1500") + "\n" + POKERSTARS,
        ],
        STACKS,
        ONE,
    ),
    (["Ann 175\nBob 950\nCy 225", "1475 950 2025", "$75, $50, $25", "75 50 25"], UNSAID, ONE),
    (
        [
            "Ann 3 - 27\nBob 2 - 41\nCy 1 - 33",
            "Dave 2 3\nBob 2\nCy 1",
            "Ann 3, Bob 2,\nCy 1",
            "Ann 3\nBob 2 Cy 1",
            "Ann 3, Bob: 2\nCy: 1",
            "Playing:\nAnn 3\nBob 2\nCy 1\n\nGone home:\nDi 1\nEd 2",
            "3 2 l",
            *("Top ten\nAnn 3\nBob 2\nCy 1", "Ann three\nBob 2\nCy 1"),
            "Ann 3 greens\nBob 2 grens\nCy 1 green",
            "Game Boy 3\nRebuy Rob 2\nCy 1\nDi 4 (busted)",
            "Ann 3\nDi 4\nBob 2\nCy 1\n\nactually Di just left, take her off",
            "Ann 3 red chips\nBob 2\nCy 1",
            *("Bob 3\nBob 2\nBob 1", "Ann 3\nBob 2\nCy 1\nAnn 3", "Cy 4, Ann 3, Bob 2, cy 1"),
            "Seat 1: Ann 3\nSeat 2: Bob 2\nSeat 3: Cy 4\nSeat 3: Cy 1",
            "Rebuys 3\nBob 2\nCy 1",
        ],
        {},
        ONE,
    ),
    (["Day 2\nGame Boy 3\nBob 2\nCy 1", "Ann 3\nBob 2\n1"], {}, ONE),
    ([f"{COUNTED[0]}\nDi 4"], {"skip": "Dina"}, ONE),
    ([COUNTED[0]], {"keep": "Zed", "columns": "name,skip,chips"}, ONE),
    (
        [
            *("\n\n".join(STACKED), "\n---\n".join(STACKED), "\n".join(CSV), "\n,\n".join(CSV)),
            *_headed(STACKED, ("Pöytä 1", "Pöytä 2"), ("Kitchen", "\nGarage"), ("Den:", "\nShed:")),
            *map(_prefixed, ("{t}", "{letter}", "Seat {s}", "{s}")),
            "Seat,Name,Chips\n" + _prefixed("{s}", ","),
            "Name;Chips;Name;Chips\n" + _side_by_side(";"),
            "Table 1: Ann 1475, Bob 950\nCy 2025\nTable 2: Di 725, Ed 3175, Fay 1250",
            "1475 950 2025\n725 3175 1250",
            "Ann,1,1475\nBob,1,950\nCy,1,2025\nDi,2,725\nEd,2,3175\nFay,2,1250",
            f"{STACKED[0]}\nTotal 4450\n{STACKED[1]}\nTotal 5150",
        ],
        STACKS,
        TWO,
    ),
    (["\n\n".join(COUNTED), *_headed(COUNTED, ("Stůl 1", "Stůl 2"))], {}, TWO),
    (["\n\n".join(COUNTED)], {}, [[3, 2, 1, 1, 3, 2]]),
)
