import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SPY_ON_THE_WORKER


def test_holding_cards_shows_the_cost_and_the_draws(app):
    page = app.ask("draw").page
    for name in ("Ace of spades", "4 of spades", "3 of spades"):
        page.locator(".hand").get_by_role("button", name=name).click()
    expect(page.locator(".cost")).to_contain_text("4.72%, which is 14.43 points less than the best")
    expect(page.locator(".breakdown")).to_contain_text(re.compile(r"Straight\s*15"))
    assert app.url_once_written().endswith("&hold=As,4s,3s")


def test_ties_and_wild_cards_are_marked(app):
    app.ask("draw", hand="9d 9c Ts Js Qd", game="bonus-7-5")
    expect(app.page.locator(".mark")).to_have_text(["Tie", "Tie", "Hold", "Hold", "Hold"])
    app.ask("draw", hand="2s Kc Jc 2d Qc", game="FPDW").says("already pays 25")
    expect(app.page.locator(".hand .wild")).to_have_count(2)


def test_ticking_targets(app):
    page = app.ask("draw").page
    for line in ("Straight", "Flush"):
        page.get_by_role("checkbox", name=line, exact=True).uncheck()
    app.says("Choose at least one")
    page.get_by_role("checkbox", name="Two pair").check()
    page.get_by_label("Or any stronger hand").check()
    app.says("Drawing to two pair or better")
    page.get_by_role("checkbox", name="Two pair").uncheck()
    app.says("Choose at least one")
    expect(page.get_by_label("Or any stronger hand")).to_be_checked()
    page.get_by_role("checkbox", name="Pair, jacks or higher").check()
    app.says("a pair of jacks or higher, or any stronger hand")
    app.visit("#/draw?hand=As,4s,8s,3s,Jd&target=flush+").says("a flush or better: A♠ 4♠ 8♠ 3♠ J♦")


def test_editing_pays_and_carrying_them_between_views(app):
    page = app.ask("game").page
    page.get_by_label("Full house, per coin").fill("8")
    page.get_by_label("Flush, five coins", exact=True).fill("")
    app.says("Flush needs a pay")
    page.keyboard.type("25")
    app.says("97.2984%").says("2.2455 points less").says("1,733.15 per coin")
    expect(page.get_by_label("Flush, per coin", exact=True)).to_have_value("5")
    page.get_by_role("link", name="The draw").click()
    app.says("Playing 8/5 Jacks or Better").edit_goal()
    page.get_by_label("Find a game").fill("nsud")
    app.click("Not So Ugly Deuces 99.73%").says("Playing Not So Ugly Deuces")
    page.get_by_role("link", name="Video poker").click()
    app.says("99.7283%")


def test_adding_and_removing_a_line(app):
    page = app.ask("draw", hand="As Ah Ad Ac 3s", game="jacks-9-6").edit_goal().page
    app.disclose("Add a line")
    for rank in "234":
        page.get_by_role("group", name="kickers").get_by_label(rank).check()
    app.click("These fours")
    expect(page.get_by_label("Four aces with 2–4, per coin")).to_have_value("25")
    app.click("These fours")
    expect(page.locator(".problem")).to_have_text("Four aces with 2–4 is already in the table.")
    page.get_by_label("Four aces with 2–4, per coin").fill("400")
    app.says("already pays 400")
    app.click("Remove Four aces with 2–4").says("already pays 25")
    expect(page.get_by_role("region", name="Goal")).to_be_focused()


def test_a_mistyped_target_is_mended_by_ticking(app):
    page = app.ask("draw", hand="As 4s 8s 3s Jc", target="stright").says("stright").page
    page.get_by_role("checkbox", name="Flush", exact=True).check()
    app.says("19.15%")


def test_finding_games(app):
    page = app.ask("game").page
    for words, count in (("loose deuces", 2), ("ddb", 6), ("job 8/5", 1), ("full pay", 1)):
        page.get_by_label("Find a game").fill(words)
        expect(page.locator(".found button")).to_have_count(count)
    page.get_by_label("Find a game").fill("")


def test_slow_work_shows_progress_and_gives_way(app):
    page = app.ask("race").page
    headlines = page.evaluate("""async () => {
      const seen = [];
      const note = () => seen.push(document.querySelector(".headline").textContent);
      const watcher = new MutationObserver(note);
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      const until = async (text) => {
        while (!seen.at(-1)?.includes(text)) await new Promise(setTimeout);
      };
      location.hash = "#/game?game=jacks-6-5&pays=flush=4";
      await until("Counting every way");
      location.hash = "#/game?game=jacks-7-5&pays=royal=801";
      await until("returns");
      watcher.disconnect();
      return seen;
    }""")
    assert "7/5" in headlines[-1]
    assert not any("6/5" in headline for headline in headlines)


@pytest.mark.slow
def test_hands_are_answered_while_the_whole_game_is_played(fresh):
    fresh.page.add_init_script(SPY_ON_THE_WORKER)
    page = fresh.visit("#/draw?hand=As,4s,8s,3s,Jc").until_offline().page
    hands_answered = page.evaluate("""async () => {
      const hands = ["As Ks Qs Js 9d", "2s 2d 5c 9h Kd"];
      const field = document.querySelector("#hand");
      const until = async (isSo) => { while (!isSo()) await new Promise(setTimeout); };
      location.hash = "#/draw?hand=As,4s,8s,3s,Jc&game=jacks-8-5";
      await until(() => document.querySelector(".whole-game"));
      let answered = 0;
      while (!document.querySelector(".whole-game strong")) {
        field.value = hands[answered % 2];
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await until(() => document.querySelector(".verdict").dataset.state === "answered");
        if (++answered === 3) break;
      }
      return answered;
    }""")
    assert hands_answered == 3
    expect(page.locator(".whole-game")).to_contain_text("8/5 Jacks or Better returns 97.2984%")
    slow = page.evaluate(
        "asked.filter((each) => each.track === 'slow').map((e) => e.request ?? '')"
    )
    assert sum('"view":"game"' in request for request in slow) == 1


def test_the_whole_game_says_which_of_the_draws_rules_it_leaves_out(app):
    for rules, named in (
        ({"dead": "Kh"}, "the draw’s dead cards:"),
        ({"dead": "Kh", "max_discards": "3"}, "dead cards and discard limit:"),
    ):
        page = app.ask("draw", hand="As 4s 8s 3s Jc", game="JoB", **rules).page
        page.get_by_role("link", name="Video poker").click()
        app.says("99.5439%").says(named)
    app.ask("draw", hand="As 4s 8s 3s Jc", game="JoB", max_discards="5")
    page.get_by_role("link", name="Video poker").click()
    expect(app.says("99.5439%").verdict).not_to_contain_text("leaves out")


def test_the_bars_and_figures_of_the_whole_game(app):
    page = app.ask("game").page
    facts = ["0.4561%", "45.46%", "19.5147", "4.4175"]
    expect(page.locator(".worth dd")).to_have_text(facts)
    royal, *_, two_pair, _ = page.locator(".worth li").all()
    expect(royal).to_have_text("Royal flush1.98%")
    widths = [bar.locator("i").bounding_box()["width"] for bar in (royal, two_pair)]
    assert widths[0] / widths[1] == pytest.approx(1.98 / 25.86, abs=0.005)
