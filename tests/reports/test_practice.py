"""Rounds, their keys, and the round in a terminal."""

import io
from collections import Counter
from hashlib import sha256
from math import comb

import pytest

from fairdraw import InputError, draw_odds, practice_round, strategy_chart
from fairdraw.entry import replies
from fairdraw.goals.features import HOT_ROLL
from fairdraw.payloads import plain
from fairdraw.poker import cards
from fairdraw.poker.presets import FAMILIES
from fairdraw.questions.practice.stakes import Stakes
from tests.charts import player
from tests.reports.asking import first_answer, rows, stream

JACKS = {"game": "jacks-9-6"}
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"] + ["Jk", "Jk"]
PENALTY = "Ks Ts 9h 8s 6h"  # the king alone is best, but the chart keeps the ten too
NINES = "9s 9h 9d 9c 2s"


def ordered(options, deals, seed="s", uncharted=()):
    """What the page is sent, as it comes. Each deal is a hand, or else what an order says of it."""
    wanted = [
        {"number": number, **({"hand": deal} if isinstance(deal, str) else deal)}
        for number, deal in enumerate(deals, 1)
    ]
    order = {"kind": "deal", "seed": seed, "deals": wanted, "uncharted": uncharted}
    for reply in replies("practice", options, [order]):
        assert "error" not in reply
        if "answer" in reply:
            yield reply["answer"]["dealt"]


def shown_deal(options, deal, seed="s"):
    return next(ordered(options, [deal], seed))["deal"]


def cards_in(hand, hold):
    return tuple(card for at, card in enumerate(hand) if hold >> at & 1)


@pytest.mark.parametrize(
    ("wild", "size"), [("none", 52), ("two-jokers", 54), ("deuces-and-joker", 53)]
)
def test_a_seed_deals_as_the_manual_says(wild, size):
    for number, deal in enumerate(practice_round(wild=wild, seed="été 7").deals, 1):
        order = sorted(range(size), key=lambda n: sha256(f"été 7:{number}:{n}".encode()).digest())
        assert list(deal.hand) == [DECK[n] for n in order[:5]]
        assert list(deal.next) == [DECK[n] for n in order[5:10]]
    assert number == 20


def test_a_new_seed_is_told_and_replays(exact):
    first = exact("practice", JACKS | {"hands": "3"})
    assert exact("practice", JACKS | {"hands": "3", "seed": first["seed"]}) == first
    assert len(first["deals"][0]["next"]) == 5
    assert exact("practice", JACKS)["seed"] != first["seed"]


@pytest.mark.parametrize("goal", [JACKS, {"game": "DJ"}, {"target": "flush"}])
def test_every_hold_is_priced_and_every_tie_is_best(goal):
    deals = (
        f"9d 9c Ts Js Qd; As Ah Ad Ac 5d\n{'Jk Jk' if 'DJ' in goal.values() else '2c 2d'} 7h 8h Kd"
    )
    report = first_answer("practice", goal | {"deals": deals})
    keyed = zip(report["hands"], practice_round(**goal, deals=deals).deals, strict=True)
    for (hand, deal), row in zip(keyed, rows(report["table"]), strict=True):
        shown = shown_deal(goal, " ".join(hand))
        odds = draw_odds(shown["hand"], **goal)
        value = {hold.cards: hold.value for hold in odds.holds}
        assert (set(deal.best), deal.value) == ({h.cards for h in odds.best}, odds.holds[0].value)
        figure = f"{float(deal.value):.4f}" if "game" in goal else f"{float(100 * deal.value):.2f}%"
        assert row["Value"] == (
            f"{figure.removesuffix('.0000')} per coin" if "game" in goal else figure
        )
        for hold, own in enumerate(shown["holds"]):
            loss, cost = float(deal.value - value[cards_in(hand, hold)]), own["contrast"]["cost"]
            assert own["loss"] == loss
            assert bool(cost) == bool(own["contrast"]["lines"]) == bool(loss)
            if loss > 0.01:
                figure = float(cost.lstrip("$").split()[0])
                assert figure == pytest.approx(loss * (1.25 if "game" in goal else 100), abs=0.0051)


@pytest.mark.parametrize(
    ("machine", "cost"),
    [
        ({}, "$30.76"),
        ({"coin": "£1", "plays": "10"}, "£1,230.5"),
        ({"feature": "hot-roll"}, "$61.5"),
    ],
)
def test_throwing_away_four_nines_costs_the_players_money(machine, cost):
    why = shown_deal(JACKS | machine, NINES)["holds"][0]["contrast"]
    assert why["cost"].startswith(cost)
    # Eleven ranks are whole, and each can come with any of the other 43 cards.
    often = f"1 in {comb(47, 5) / (11 * 43):,.0f}"
    assert why["lines"] == [{"label": "Four of a kind", "yours": often, "better": "always"}]


@pytest.mark.parametrize(
    ("game", "hand", "hold", "name"),
    [
        ("JoB", "5h 5s 8h Jh Kh", 0b00011, "Pair of 5s"),
        ("JoB", "5h 5s 8h Jh Kh", 0b11101, "Four to a flush"),
        ("JoB", "5h 5s 8h Jh Kh", 0b01111, "A pair with two other cards"),
        ("JoB", "5h 5s 8h Jh Kh", 0b10110, "Three odd cards"),
        ("JoB", "5h 6s 7h 8d 9c", 0b01111, "Four to an open-ended straight"),
        ("JoB", "5h 6s 7h 8d 9c", 0b11011, "Four to an inside straight"),
        ("JoB", "5h 6s 7h 8d 9c", 0b11111, "All five: straight"),
        ("NSUD", "2h 5s 6s 7s Kh", 0b01111, "Four to a straight flush"),
    ],
)
def test_any_hold_has_a_name(game, hand, hold, name):
    assert shown_deal({"game": game}, hand)["holds"][hold]["name"] == name


@pytest.mark.parametrize(
    ("game", "hand"),
    [("DDB", "As Ah Ad 3s 4s"), ("DJ", "Jk Jk Ts Js 3d"), ("NSUD", "2c 2d 7h 8h Kd")],
)
def test_every_play_draws_from_the_same_cards_and_is_paid_as_its_hand_is(game, hand):
    machine = {"game": game, "plays": "3"}
    deal, lines = shown_deal(machine, hand), first_answer("practice", machine)["cabinet"]["lines"]
    assert len({tuple(play["next"]) for play in deal["plays"]}) == 3
    for at, play in enumerate(deal["plays"]):
        assert len({*play["next"]} - {*hand.split()}) == 5
        for hold, own in enumerate(deal["holds"]):
            final = [*cards_in(hand.split(), hold), *play["next"]][:5]
            [pat] = [each for each in draw_odds(final, game=game).holds if len(each.cards) == 5]
            line = lines[own["lines"][at]] if own["lines"][at] >= 0 else {"credits": 0}
            assert line["credits"] == 5 * pat.value
            assert at or own["made"] == line.get("label", own["made"])


def test_the_page_deals_and_draws_what_the_seed_gives():
    for seed in range(12):
        [deal] = practice_round("DJ", seed=seed, hands=1).deals
        for wanted in ({}, " ".join(deal.hand)):
            shown = shown_deal({"game": "DJ"}, wanted, str(seed))
            assert (shown["hand"], shown["plays"][0]["next"]) == (deal.hand, deal.next)


def test_multipliers_come_as_often_as_they_should():
    machine = JACKS | {"feature": "hot-roll", "plays": "3"}
    cabinet = first_answer("practice", machine)["cabinet"]
    assert (cabinet["bet"], cabinet["credits_for_one"]) == (30, 30)
    stakes = Stakes(plays=3, multipliers=tuple(HOT_ROLL.by_deal.items()))
    drawn = Counter(tuple(stakes.drawn_multipliers(str(seed))) for seed in range(7200))
    assert set(drawn) == {(multiplier,) * 3 for multiplier in range(1, 13)}
    assert drawn[1, 1, 1] == pytest.approx(6000, abs=100)
    assert drawn[7, 7, 7] == pytest.approx(200, abs=45)


def test_the_deals_come_before_the_chart():
    first, last = ordered(JACKS, [PENALTY], uncharted=[NINES, "Jk 2s 3s 4s 5s"])
    assert list(first) == ["deal"]
    assert last["course"]["perfect"] == pytest.approx(0.995439, abs=1e-6)
    penalty, nines, foreign = last["charted"].values()
    assert (penalty["hold"], penalty["lesson"], nines["loss"], foreign) == (0b11, "KTs", 0, None)
    assert penalty["loss"] == first["deal"]["holds"][0b11]["loss"] > 0
    assert [penalty["contrasts"][hold]["cost"] for hold in (0b01, 0b11)] == ["", ""]
    quiz = first_answer("practice", JACKS | {"deals": PENALTY})["quiz"]
    assert plain(quiz[0]["answer"]).startswith("Hold K♠: 0.4")


def test_the_expert_course_adds_rules_which_can_be_dealt():
    expert = JACKS | {"lines": "expert"}
    full, more = (next(ordered(each, []))["course"]["lessons"] for each in (JACKS, expert))
    rules = [lesson["id"] for lesson in more if lesson["is_rule"]]
    assert [each["id"] for each in more if not each["is_rule"]] == [each["id"] for each in full]
    assert sum(lesson["chance"] for lesson in full) == pytest.approx(1)
    *_, last = ordered(expert, [{"lesson": rule} for rule in rules])
    assert [play["lesson"] for play in last["charted"].values()] == rules != []


def test_todays_practice_is_not_called_endless():
    [note] = first_answer("practice", JACKS | {"drill": "today"})["notes"]
    assert note == "Today’s hands, judged against perfect play."


@pytest.mark.parametrize("drill", [{}, {"drill": "hard"}, {"line": "5"}])
def test_play_with_no_length_goes_on_past_any_round(drill):
    assert first_answer("practice", JACKS | drill)["hands"] == []
    hands = {shown_deal(JACKS | drill, {"number": number})["hand"] for number in (110, 111, 112)}
    assert len(hands) == 3


@pytest.mark.parametrize("game", ["jacks-9-6", "FPDW"])
def test_hard_deals_have_a_close_or_a_tempting_rival(game):
    found = practice_round(game, drill="hard", seed=1)
    assert found.warnings == ()
    for deal in found.deals:
        best, *others = draw_odds(deal.hand, game=game).holds
        paid = {hold.cards: sum(hold.paying.values()) / hold.draws for hold in (best, *others)}
        worse = [hold for hold in others if hold.value < best.value]
        assert worse[0].value >= 0.9 * best.value or max(paid.values()) >= 2 * paid[best.cards]
    assert len({len(deal.best[0]) for deal in found.deals}) >= 3


def test_a_table_with_no_hard_choice_says_so():
    found = practice_round(pays="flush=0", drill="hard", hands=2)
    assert len(found.deals) == 2
    assert "Only 0 hard deals" in found.warnings[0]


def test_one_line_is_drilled_with_some_deals_where_it_is_outranked():
    lines = strategy_chart(**JACKS).lines
    place = [line.text for line in lines].index("Low pair: 2s to 10s")
    deals = practice_round(**JACKS, line=place + 1, seed=2, hands=30).deals
    played = Counter(player.play(lines, deal.hand, "none")[0] for deal in deals)
    assert max(played) == place
    assert 15 <= played[place] < 30
    assert all(player.play([lines[place]], deal.hand, "none")[0] == 0 for deal in deals)


def test_progress_is_stored_under_fixed_names():
    def ids(deals, **goal):
        return first_answer("practice", goal)["table_id"], shown_deal(goal, deals)["id"]

    assert ids("Kh Th 9s 8h 6s", game="JoB") == ids(PENALTY, pays="1-2-3-4-6-9-25-50-800")
    assert ids(PENALTY, game="DDB") == ids(PENALTY, game="DDB", pays="four-5-K=50")
    assert ids(PENALTY, wild="joker", pays="four-A-with-32=2.5,jacks-or-better=1") == (
        "joker,four-of-a-kind:A:23=5/2,pair:JQKA=1",
        "6c8d9cKdTd",
    )
    meters = "royal-flush=$1,850, four-A=$260"
    assert ids(PENALTY, game="DDB") == ids(PENALTY, game="DDB", coin="0.25", pays=meters)
    assert ids(PENALTY, game="JoB") == ids(PENALTY, game="JoB", pays="royal-flush=1200")
    assert ids(PENALTY, game="JoB") != ids(PENALTY, game="JoB", pays="flush=5")


def test_a_record_of_the_first_version_leads_back_to_its_game():
    for game in (next(iter(family.games())).id for family in FAMILIES):
        for changed in ({}, {"pays": "flush=11"}):
            record = first_answer("practice", {"game": game} | changed)["table_id"]
            edit = {"kind": "open-record", "id": record}
            assert stream("practice", JACKS, [edit])[-1]["answer"]["table_id"] == record


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (
            {"deals": f"{PENALTY}; As As 3d 4d 5d"},
            "Hand 2, “As As 3d 4d 5d”: A♠ .As. appears twice",
        ),
        ({"deals": "As Xs 3d 4d 5d"}, "Hand 1, .*“Xs” is not a card"),
        ({"deals": "Jk 2s 3d 4d 5d"}, "Hand 1, .*no joker"),
        ({"deals": "As 3d"}, "Hand 1, .*this has 2"),
        ({"deals": [PENALTY] * 101}, "this has 101"),
        ({"deals": PENALTY, "seed": "x"}, "not both"),
        ({"hands": 101}, "from 1 to 100"),
        ({"drill": "line"}, "number of the chart’s line"),
        ({"line": 60}, r"numbered 1 to \d\d"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        practice_round(**JACKS, **options)


@pytest.fixture
def typed(printed, monkeypatch):
    def play(keys, **options):
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        return printed("practice", JACKS | options)

    return play


def test_a_round_in_a_terminal(typed):
    text = typed(
        "\nzz\nk\n1 2\n3 4\n3s 4s\nquit\n", deals=f"{PENALTY};{PENALTY};3s 4s 9d Kd Qh;{PENALTY}"
    )
    assert "“zz” is not a card" in text
    assert "under $0.01.\n  Yours:  Suited K-10 (K♠ 10♠)\n  Better: A lone king (K♠)" in text
    assert "“3 4” could be places or ranks" in text
    assert "1 of 3 right. 2 mistakes cost $0." in text
    assert text.splitlines()[-1].startswith("K♠ 10♠ 9♥ 8♠ 6♥: hold K♠, for under $0.01 more. Line")


def test_the_terminal_corrects_when_it_is_asked_to(typed):
    before = typed("none\nall\n", deals=NINES, correct="before", plays="3")
    assert before.index("That costs $92.2") < before.index(
        "Drawn:  9♠ 9♥ 9♦ 9♣ 2♠  Four of a kind."
    )
    assert "Winning hands: 3 of 3. Paid 375 credits." in before
    assert "0 of 1 right" in before
    late = typed("none\n", deals=NINES, correct="summary")
    assert "That costs" not in late
    assert "1 mistake cost $30.76." in late


def test_by_the_chart_both_its_hold_and_a_better_one_are_right(typed):
    assert "2 of 3 right" in typed("k\nkt\nnone\n", deals=";".join([PENALTY] * 3), judge="chart")


def test_the_terminal_draws_the_seeds_cards_and_gives_no_return(typed):
    losses, text = [], typed("none\nnone\n", seed="a")
    for deal in practice_round(**JACKS, seed="a", hands=2).deals:
        holds = draw_odds(deal.hand, **JACKS).holds
        losses.append(deal.value - next(hold.value for hold in holds if not hold.cards))
        assert f"Drawn:  {cards.shown(deal.next)}" in text
    assert f"1 of 2 right. 1 mistake cost ${1.25 * float(sum(losses)):.2f}." in text
    assert "%" not in text
