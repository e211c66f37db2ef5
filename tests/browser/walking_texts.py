"""What the random walk types and pastes: good input and bad, by a word of the field's label."""

import re

from tests.input.test_pay_doubts import FIVE_COINS, NINE_SIX, rows
from tests.input.test_second_edits import BOTH, DEUCES

CARDS = ["Ah Kh Qh Jh 9c", "2c 2d 7s 8s 9s", "Kd 1x Qd", "5c 6c", "jk As Ks Qs 3d", "7h 7h 4d"]
PAYS = [rows(NINE_SIX), rows(FIVE_COINS), BOTH, DEUCES, "flush=5", "8/5", "flush=5,stright=4"]
SEATS = [
    "Ann 1\nBob 2\nCy 3",
    "1, 4, 2, 3",
    "Table 1\nAnn 3\nBob 2\nTable 2\nCy 1\nDi 3",
    "Player\tStart\tNow\nAnn\t5000\t7275\nBob\t5000\t2750\nCy\t5000\t4975",
    "Ann 2\nBob\nCy x",
]
NUMBERS = ["1", "2", "4", "4.5", "7", "25", "100", "500", "0.25", "$1", "x"]

BY_LABEL = {
    r"per coin|five coins": ["5", "7", "35", "2.5", "$1,850", "x"],
    r"hand pay": NUMBERS,
    r"pays": PAYS,
    r"add a machine": ["NSUD", "9/6 Jacks\n8/5 Bonus\nqzqz", rows(NINE_SIX)],
    r"multipliers": ["2=20%, 3=30%", "one-in=14", "7=100%", "3=x"],
    r"own hands": ["Ks Ts 9h 8s 6h", "Ah Kh Qh Jh 9c\n2c 2d 7s 8s 9s", "Ks Ts 9h"],
    r"match or beat": ["8-6", "7", "wheel", "flush"],
    r"against": ["pat 9", "draws 2 to 8", "7532; 864", "Ks Kh", "97", "draws 1"],
    r"cards|a hand": [*CARDS, "T7432"],
    r"game": ["NSUD", "8/5 Bonus", "Joker 17/7/5", "25/15 Deuces", "qzqz"],
    r"name|seed": ["Di", "By the bar", "A; B | C", "7"],
    r"each seat|players|list|count": SEATS,
}


def texts_for(control):
    found = (
        texts for label, texts in BY_LABEL.items() if re.search(label, control["name"].lower())
    )
    return next(found, NUMBERS)
