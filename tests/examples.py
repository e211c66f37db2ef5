"""Published examples, and the cases in tests/data."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[1]

# TopCoder SRM 199: odd chips, and each seat's chance.
RACES = [
    ([2, 3, 1, 0, 2], "109/210 19/28 17/60 0 109/210"),
    ([1, 1], "0 0"),
    ([1, 2], "1/3 2/3"),
    ([3, 2, 3], "29/40 11/20 29/40"),
    ([0, 1, 2, 3, 4], "0 197/840 139/315 73/120 451/630"),
    ([0, 1, 1, 0, 0, 0, 0, 1, 1, 0], "0 1/4 1/4 0 0 0 0 1/4 1/4 0"),
    ([4] * 10, "4/5 " * 10),
]

# TopCoder SRM 21: a hand, its whole percent, its exact chance and its best hold.
DRAWS = [
    ("AS,4S,8S,3S,JC", 19, "9/47", "As 4s 8s 3s"),
    ("2S,3H,5C,4D,6H", 100, "1", "2s 3h 5c 4d 6h"),
    ("8S,3H,5C,4D,6H", 17, "8/47", "3h 5c 4d 6h"),
    ("8S,QD,5C,4D,6H", 8, "4/47", "8s 5c 4d 6h"),
    ("AS,AH,AC,KD,KH", 1, "76/5405", "Ah Kh"),
]


def cases(name):
    lines = (ROOT / "tests/data" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def arguments(case, *names):
    return {name.replace("from", "from_"): case[name] for name in names if name in case}
