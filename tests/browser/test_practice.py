"""Practice on the page."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from fairdraw import draw_odds, practice_round
from fairdraw.poker.cards import shown
from tests.browser.driving import link, violations

DEALS = "Ks Ts 9h 8s 6h; Ah Ad 9c 5s 2d"
QUIZ = link("practice", game="JoB", deals=DEALS)
NINES = "9s 9h 9d 9c 2s"
PHONE = {"width": 360, "height": 640}

# A chart that never comes: Python's replies that hold one are not passed on.
WITHOUT_A_CHART = """self.Worker = class extends Worker {
  addEventListener(type, hear, options) {
    const isHeard = ({ data }) => !(sessionStorage.slow && data?.reply?.includes('"course"'));
    super.addEventListener(type, (event) => isHeard(event) && hear(event), options);
  }
};"""


def press(page, *keys):
    for key in keys or ["Shift"]:
        expect(page.locator(".commit")).to_be_enabled()
        page.keyboard.press(key)


def cards_on(page):
    return ["".join(text.split()) for text in page.locator(".hand .face").all_text_contents()]


def test_a_round_from_the_first_hand_to_its_mistakes(fresh):
    fresh.page.set_viewport_size(PHONE)
    page = fresh.visit(QUIZ).page
    press(page)
    assert not any(word in page.locator("main").inner_html() for word in ("Best", "worth"))
    where = page.get_by_role("button", name="Draw", exact=True).bounding_box()
    page.get_by_role("button", name="King of spades").click()
    page.get_by_role("button", name="Draw", exact=True).dblclick()
    expect(page.locator(".feedback")).to_contain_text("Best, and better than the chart")
    assert page.locator(".commit").bounding_box() == where

    press(page, "Enter", "1", "Enter")
    value = {hold.cards: hold.value for hold in draw_odds("Ah Ad 9c 5s 2d", game="JoB").holds}
    cost = f"${1.25 * float(value['Ah', 'Ad'] - value['Ah',]):.2f}"
    drawn = cards_on(page)
    page.reload()
    expect(page.locator(".feedback")).to_contain_text(f"It costs {cost}.")
    expect(page.locator(".contrast .name")).to_have_text(["Yours A lone ace", "Best Pair of aces"])
    expect(page.locator(".lost")).to_have_text(cost)
    assert cards_on(page) == drawn
    assert violations(page) == []
    press(page, "Enter")
    expect(page.locator(".outcome")).to_contain_text(f"1 of 2 right. Mistakes cost{cost}")
    expect(page.locator(".cases").last).to_contain_text("jacks to aces")
    page.locator(".cases .deal").first.click()
    expect(page.get_by_label("Your five cards")).to_have_value("Ah Ad 9c 5s 2d")
    page.go_back()
    fresh.click("Play it again")
    press(page, "Enter")
    expect(page.locator(".feedback")).to_contain_text("but the mistake comes back for review")
    expect(page.locator(".record")).to_contain_text("1 of 2 hands right, with 2 mistakes")
    fresh.click("Stop").click("Review 2 mistakes")
    hands = re.split(r";\s*", fresh.options()["deals"])
    assert {"".join(sorted(hand[::3])) for hand in hands} == {"259AA", "689KT"}
    assert "9c" not in next(hand for hand in hands if "A" in hand)


@pytest.mark.parametrize(("holds", "held"), [([0, 1], 0), ([0], 1)])
def test_a_round_that_version_1_1_left_half_played_goes_on(fresh, holds, held):
    hands = ["KsTs9h8s6h", "AhAd9c5s2d"]
    play = {"hands": hands, "holds": holds, "place": 1, "held": held, "counted": 1}
    page = fresh.visit("notices.txt").page
    entry = [{"drafts": {}, "play": {"table": "any", **play}}, "", fresh.url + QUIZ]
    page.evaluate("(entry) => history.replaceState(...entry)", entry)
    page.reload()
    if held:
        press(page, "Enter")
    expect(page.locator(".contrast .name")).to_have_text(["Yours A lone ace", "Best Pair of aces"])
    press(page, "Enter")
    expect(page.locator(".outcome")).to_contain_text("0 of 2 right")
    expect(page.locator(".record")).to_contain_text("0 of 1 hand")


def test_the_draw_fills_the_discards_and_pays(app):
    rounds = ((n, practice_round("JoB", seed=n, hands=1).deals[0]) for n in range(99))
    seed, deal = next(each for each in rounds if each[1].value > 2.5 and len(each[1].best[0]) < 5)
    page = app.ask("practice", game="JoB", seed=seed, hands=1).page
    press(page, *(str(deal.hand.index(card) + 1) for card in deal.best[0]), "Enter")
    coming = iter(deal.next)
    final = [card if card in deal.best[0] else next(coming) for card in deal.hand]
    assert cards_on(page) == shown(final).split()
    [pay] = [hold.value for hold in draw_odds(final, game="JoB").holds if len(hold.cards) == 5]
    expect(page.locator(".paytable .lit b")).to_have_text(str(5 * pay))
    expect(page.locator(".made")).to_contain_text(f"pays {5 * pay}")
    expect(page.locator(".credits")).to_have_text(f"{int(995 + 5 * pay):,}")
    press(page, "Enter")
    luck, result = (1.25 * float(pay - against) for against in (deal.value, 1))
    expect(page.locator(".outcome dd")).to_contain_text(
        [
            "$0.00",
            f"${abs(luck):.2f} {'up' if luck > 0 else 'down'}",
            f"${result:.2f} up",
        ]
    )


def test_a_multiplier_shows_and_multiplies_every_hand(app):
    machine = {"game": "JoB", "plays": 3, "feature": "hot-roll", "multipliers": "one-in=1"}
    page = app.ask("practice", **machine, deals=NINES).page
    press(page, *"12345")
    times = int(page.locator(".multiplier").text_content().lstrip("×"))
    press(page, "Enter")
    expect(page.locator(".made")).to_contain_text(f"{375 * times:,} in all")
    expect(page.locator(".other.won")).to_have_count(2)


@pytest.mark.parametrize(("game", "plays"), [("JoB", 1), ("DDB", 10), ("BP", 100)])
def test_the_whole_game_fits_a_small_phone(app, game, plays):
    app.page.set_viewport_size(PHONE)
    page = app.ask("practice", game=game, plays=plays, deals="Jh Js 8h 2h 5d").page
    press(page, *"134", "Enter")
    expect(page.locator(".quote")).to_be_visible()
    expect(page.locator(".other")).to_have_count(plays - 1)
    page.evaluate("scrollTo(0, 0)")
    felt, tabs = (page.locator(part).bounding_box() for part in (".trainer", ".groups"))
    assert felt["y"] + felt["height"] <= tabs["y"]
    for part in (".trainer", ".feedback"):
        assert page.locator(part).evaluate("(own) => own.scrollHeight <= own.clientHeight")


@pytest.mark.slow
def test_ordinary_play_goes_on_until_the_player_stops(fresh):
    page = fresh.visit("#/game").page
    page.get_by_role("link", name="Practice").click()
    press(page, *["Enter"] * 42)
    expect(page.locator(".count")).to_contain_text("Hand 22")
    expect(page.locator(".record")).to_contain_text("It takes 500 random deals to estimate")
    assert "seed" not in fresh.options()
    expect(fresh.click("Stop").page.locator(".outcome")).to_contain_text("of 21 right")
    page.go_back()
    fresh.says("with perfect play")


def test_corrected_before_the_draw_or_only_in_the_summary(app):
    page = app.ask("practice", game="JoB", deals=NINES, correct="before").page
    press(page, "Enter")
    expect(page.locator(".feedback")).to_contain_text("Look again. That would cost $30.76.")
    expect(page.locator(".made")).to_be_empty()
    press(page, *"12345", "Enter")
    expect(page.locator(".made")).to_have_text("Four of a kind pays 125")
    expect(page.locator(".feedback")).to_contain_text("Your first choice would have cost $30.76")

    app.ask("practice", game="JoB", deals="2s 9s 9h 9d 9c", correct="summary")
    press(page, "Enter")
    expect(page.locator(".made")).not_to_be_empty()
    expect(page.locator(".trainer")).not_to_contain_text("$")
    press(page, "Enter")
    expect(page.locator(".outcome")).to_contain_text("$30.76")


@pytest.mark.slow
def test_no_verdict_waits_for_the_chart_and_no_hand_is_lost(fresh):
    fresh.page.add_init_script(WITHOUT_A_CHART)
    page = fresh.visit("#/race").page
    page.evaluate("sessionStorage.slow = 1")
    fresh.visit(f"{QUIZ}&judge=chart")
    press(page, "1", "2", "Enter", "Enter", "Enter")
    expect(page.locator(".contrast")).to_contain_text("Pair of aces")
    expect(page.locator(".feedback")).to_contain_text("Your chart is still being made")
    expect(page.locator(".record")).to_contain_text("0 of 2 hands right")
    page.evaluate("delete sessionStorage.slow")
    fresh.visit("#/practice?game=JoB").page.reload()
    expect(page.locator(".record")).to_contain_text("1 of 2 hands right, with 1 mistake")
    expect(page.get_by_label("1 of the last 1 right")).to_have_count(1)


def test_judged_by_the_chart_its_hold_is_marked(app):
    page = app.ask("practice", game="JoB", deals=DEALS, judge="chart", correct="before").page
    press(page, "3", "Enter")
    expect(page.locator(".hand .mark")).to_have_text(["Chart", "Chart", "Held", "", ""])
    app.ask("practice", game="JoB", deals="Kh Th 9s 8h 6s", judge="chart")
    press(page, "1", "2", "Enter")
    expect(page.locator(".feedback")).to_contain_text("Right by the chart")


@pytest.mark.parametrize(
    ("start", "level"),
    [
        ("#/game", "Pocket"),
        ("#/chart?game=JoB", "Full"),
        ("#/practice?game=JoB&judge=chart", "Full"),
    ],
)
@pytest.mark.slow
def test_my_chart_is_the_one_in_the_chart_tab(fresh, start, level):
    page = fresh.visit(start).page
    page.get_by_role("link", name="Practice", exact=True).click()
    press(page)
    page.get_by_label("Judge me against").select_option("chart")
    expect(page.locator(".course").get_by_role("radio", name=level)).to_be_checked()
    page.get_by_role("link", name="Chart", exact=True).click()
    expect(page.locator(".levels").get_by_role("radio", name=level)).to_be_checked()


def test_undoing_a_change_of_meter_returns_to_the_hand_in_play(fresh):
    page = fresh.visit("#/practice?game=JoB&coin=0.25").page
    press(page, "Enter", "Enter", "1")
    left = page.locator(".hand, .console").all_inner_texts()
    fresh.edit_goal().page.get_by_label("Progressive royal").fill("1500")
    expect(page.locator(".count")).to_contain_text("Hand 1")
    fresh.edit_goal(False).click("Undo")
    expect(page.locator(".hand, .console")).to_have_text(left, use_inner_text=True)


def test_a_chance_multiplier_is_said_to_count_at_its_average(app):
    machine = {"game": "JoB", "plays": 10, "feature": "hot-roll", "multipliers": "one-in=1"}
    page = app.ask("practice", **machine, deals=NINES).page
    press(page, "Enter")
    # Ten plays, each losing $30.76, times the 7 that two dice average.
    expect(page.locator(".feedback")).to_contain_text(
        re.compile(r"\$2,15[23]\.\d\d at the average")
    )


@pytest.mark.slow
def test_a_returning_player_finds_their_games_and_todays_practice(fresh):
    page = fresh.visit(link("practice", game="JoB", deals=NINES)).page
    press(page, "Enter")
    fresh.visit("#/practice?game=JoB&coin=0.25&pays=royal-flush=$1850")
    expect(page.locator(".welcome")).to_contain_text("1 mistake to review")
    fresh.visit("#/practice?game=BP")
    page.locator(".games").get_by_role("link", name="1 due").click()
    expect(page.locator(".record")).to_contain_text("0% right in your last 1 hand")
    page.locator(".today button").click()
    press(page)
    assert sorted(card[0] for card in cards_on(page)) == list("29999")
    press(page, *"12345", "Enter", "Enter")
    expect(page.locator(".count")).to_contain_text("Hand 2 of 21")
    page.locator(".today button").click()  # which must not start it again
    press(page)
    expect(page.locator(".count")).to_contain_text("Hand 2 of 21")
    expect(page.get_by_role("radio", name="Pocket")).to_be_checked()
    expect(page.locator(".lessons li").first.get_by_role("img")).to_have_accessible_name(
        "1 of the last 2 right"
    )
    press(page, "Enter")
    expect(page.locator(".quote")).to_be_visible()
    assert violations(page) == []


@pytest.mark.slow
def test_a_long_record_shows_its_trend_and_a_range_for_the_return(fresh):
    page = fresh.visit(QUIZ).page
    press(page, "1", "Enter")
    page.evaluate("""() => {
      const key = Object.keys(localStorage).find((each) => each.startsWith("fairdraw-practice:"));
      const copy = JSON.parse(localStorage[key]);
      for (const [day, right, loss] of [[10, 600, 90], [11, 950, 25], [12, 990, 25]]) {
        const random = { deals: 1000, loss, squares: 5 * loss };
        const tally = { day: `2020-03-${day}`, hands: 1000, right, mastered: 0, random };
        Object.values(copy.tables)[0].tallies[day] = tally;
      }
      localStorage[key] = JSON.stringify(copy);
    }""")
    page.reload()
    expect(page.locator(".trend b")).to_have_text(["60", "95", "99", "100"])
    expect(page.locator(".record")).to_contain_text("at 94.9% to 98.4%, against 99.5%")
    expect(page.locator(".record")).to_contain_text("last 2,000 random deals lost $62.50")


def test_an_embedded_quiz_speaks_as_one_and_stores_nothing(fresh):
    page = fresh.visit(f"{QUIZ}&embed=1").page
    expect(page.get_by_role("radio", name="Quiz")).to_be_checked()
    press(page, "Enter", "Enter", "Enter", "Enter")
    expect(page.locator(".outcome")).to_contain_text("0 of 2 right")
    assert page.evaluate("localStorage.length") == 0
    page.get_by_role("radio", name="Answers").check()
    expect(page.get_by_role("region", name="The key")).to_contain_text("A♥ A♦")


def test_a_quizs_element_invites_its_reader_to_take_it(fresh, context):
    snippet = fresh.visit(QUIZ).settled().share("Element")
    expect(fresh.page.locator("#share")).to_contain_text("Take the quiz")
    post = context.new_page()
    post.route("**/post.html", lambda route: route.fulfill(body=snippet, content_type="text/html"))
    post.goto(f"{fresh.url}post.html")
    expect(post.get_by_role("button")).to_have_text("Take the quiz")


def test_hard_deals_are_shared_as_deals_with_their_answers_folded(app):
    app.ask("practice", game="JoB", drill="hard", seed="1", hands="3")
    hands = [",".join(d.hand) for d in practice_round("JoB", drill="hard", seed=1, hands=3).deals]
    assert unquote(app.share("Link")).endswith(f"?game=JoB&deals={';'.join(hands)}")
    assert app.share("HTML").count("</summary>Hold ") == 3


def test_a_longer_round_goes_on_from_the_same_hand(app):
    page = app.ask("practice", game="JoB", seed="longer", hands="5").page
    press(page, "Enter", "Enter")
    app.disclose("Set a quiz").page.get_by_label("Hands in a round").fill("50")
    expect(page.locator(".count")).to_contain_text("Hand 2 of 50")


@pytest.mark.parametrize("options", [{"deals": "Ks Ts 9h 8s 6h"}, {"drill": "today"}])
def test_a_length_starts_a_quiz_in_place_of_a_round_that_has_its_own(app, options):
    page = app.ask("practice", game="JoB", **options).page
    app.disclose("Set a quiz").page.get_by_label("Hands in a round").fill("7")
    expect(page.locator(".count")).to_contain_text("Hand 1 of 7")
