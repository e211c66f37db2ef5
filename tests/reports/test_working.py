"""The working, redone from its own words, comes to the answer."""

import re
from fractions import Fraction
from math import prod
from random import Random

import pytest

from fairdraw import draw_odds, race_odds
from fairdraw.poker.cards import CODES
from tests.reports.asking import answers, first_answer, rows


def numbers(text):
    return [Fraction(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


@pytest.mark.parametrize(
    "goal",
    [
        {},
        {"target": "two-pair+", "wild": "joker"},
        {"game": "DDB"},
        {"game": "FPDW", "pays": "flush=2.5"},
    ],
)
@pytest.mark.parametrize("seed", range(4))
def test_every_holds_steps_add_up(goal, seed):
    cards = Random(seed).sample(CODES[:52], 5 + seed)
    options = goal | {"hand": " ".join(cards[:5]), "dead": " ".join(cards[5:])}
    details = answers("draw", options)[-1]["details"]
    for hold, each in zip(draw_odds(**options).holds, details, strict=True):
        seen, counted, *rest = each["working"]
        deck, *out, unseen = numbers(seen["text"])
        assert (deck - sum(out), sum(out)) == (unseen, len(cards))
        if found := re.search(r"\((.*)\) ÷ \((.*)\) = (\S+)", counted["text"]):
            above, below, [draws] = map(numbers, found.groups())
            assert (above[0], prod(above) / prod(below)) == (unseen, draws)
        else:
            draws = numbers(counted["text"])[-1]
        terms = []
        for row in rest[0].get("table", {"rows": []})["rows"]:
            *factors, term = numbers(" ".join(row[1:]))
            assert not factors or prod(factors) == term
            terms.append(term)
        assert sum(terms) / draws == hold.value
        if len(terms) > 1:
            assert numbers(rest[1]["text"])[: len(terms) + 2] == [*terms, sum(terms), draws]


@pytest.mark.parametrize("seed", range(40))
def test_a_seats_chips_and_its_tree_add_up(seed):
    random = Random(seed)
    chips = [random.randint(1, 4), *(random.randint(0, 4) for _ in range(random.randint(0, 7)))]
    options = {
        "chips": " ".join(map(str, chips)),
        "rounding": random.choice(["half-up", "up", "down", "roberts"]),
        "rescue": random.choice(["extra", "pool"]),
        "last": random.choice(["", "1"]),
    }
    for number, seat in enumerate(race_odds(**options).seats, 1):
        working = first_answer("race", options | {"seat": str(number)})["working"]
        last = working["steps"][-1]
        if "table" not in last:
            assert last["text"].endswith(f" {100 * seat.chance}%.")
            continue
        *parts, total = rows(last["table"])
        assert (
            sum(Fraction(row["Exact"]) for row in parts) == Fraction(total["Exact"]) == seat.chance
        )
        for depth, row in enumerate(part for part in parts if part["Outcome"].startswith("Wins")):
            leaves = [
                b["product"].split(" = ")
                for b in working["tree"]
                if b["depth"] == depth and b["product"]
            ]
            assert all(
                prod(map(Fraction, left.split(" × "))) == Fraction(right) for left, right in leaves
            )
            assert not leaves or sum(Fraction(right) for _, right in leaves) == Fraction(
                row["Exact"]
            )


def test_explain_prints_the_working(printed):
    assert "(47 × 46) ÷ (2 × 1) = 1,081" in printed("draw", {"hand": "As 4s 8s 3d Jc"}, "--explain")
    assert "2/8 × 3/6 = 1/8" in printed("race", {"chips": "2 3 1 0 2"}, "--explain")
    assert "8 × 5 = 40. Divided by 25" in printed("race", {"chips": "2 3 1 0 2"}, "--explain")
    assert "(11 × 10 × 9) ÷ (3 × 2 × 1) = 165" in printed(
        "draw", {"hand": "Ks Kh Kd 8s 8h"}, "--explain"
    )
    assert "Wins chip 12" in printed("race", {"chips": "3 " * 20, "seat": "20"}, "--explain")
    assert "The working" not in printed("race", {"chips": "2 3 1 0 2"})
