import re

from playwright.sync_api import expect


def key(app, name):
    return app.page.get_by_role("group", name="The deck").get_by_role("button", name=name)


def test_picking_a_hand_and_dead_cards(app):
    page = app.ask("draw").page
    for name in ("10 of hearts", "9 of hearts", "2 of hearts", "King of hearts", "4 of clubs"):
        key(app, name).click()
    app.says("Hold 10♥ 9♥ 2♥ K♥ and draw one: 19.15%")
    page.get_by_role("radio", name="Dead").check()
    key(app, "Ace of hearts").click()
    page.get_by_role("radio", name="Hand", exact=True).check()
    app.says("8 of 46 cards")
    expect(page.locator(".outs .small-card")).to_have_count(8)


def test_the_picker_by_keyboard_alone(app):
    page = app.ask("draw", hand="Ks Qs Js Ts").page
    key(app, "Ace of spades").focus()
    for press in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(press)
    expect(page.get_by_label("Your five cards")).to_have_value("Ks Qs Js 10s Kh")


def test_a_random_hand(app):
    app.ask("draw", hand="").click("Deal a random hand")
    expect(app.verdict).to_have_attribute("data-state", "answered")
    assert len(set(app.page.get_by_label("Your five cards").input_value().split())) == 5


def test_holding_cards_shows_the_cost_and_the_draws(app):
    page = app.ask("draw").page
    for name in ("Ace of spades", "4 of spades", "3 of spades"):
        page.locator(".hand").get_by_role("button", name=name).click()
    expect(page.locator(".cost")).to_contain_text("4.72%, which is 14.43 points less than the best")
    expect(page.locator(".breakdown")).to_contain_text(re.compile(r"Straight\s*15"))
    assert page.url.endswith("&hold=As,4s,3s")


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
    app.visit("#/draw?hand=As,4s,8s,3s,Jd&target=flush+").says("a flush or better: A♠ 4♠ 8♠ 3♠ J♦")


def test_editing_pays_and_carrying_them_between_views(app):
    page = app.ask("game").page
    page.get_by_label("Full house, per coin").fill("8")
    page.get_by_label("Flush, five coins", exact=True).fill("")
    app.says("Flush needs a pay")
    page.keyboard.type("25")
    app.says("97.2984%").says("−2.2455 points").says("1,733.15 per coin")
    expect(page.get_by_label("Flush, per coin", exact=True)).to_have_value("5")
    page.get_by_role("link", name="The draw").click()
    app.says("Playing 9/6 Jacks or Better (edited)")
    page.get_by_label("Find a game").fill("nsud")
    app.click("Not So Ugly Deuces").says("Playing Not So Ugly Deuces")
    page.get_by_role("link", name="Whole game").click()
    app.says("99.7283%")


def test_adding_and_removing_a_line(app):
    page = app.ask("draw", hand="As Ah Ad Ac 3s", game="jacks-9-6").disclose("Add a line").page
    for rank in "234":
        page.get_by_role("group", name="kickers").get_by_label(rank).check()
    app.click("These fours")
    expect(page.get_by_role("button", name="These fours")).to_be_disabled()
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
    for words, count in (("deuces wild", 3), ("double double", 4), ("job 8/5", 1), ("full pay", 3)):
        page.get_by_label("Find a game").fill(words)
        expect(page.locator("[type=search] + .ticks button")).to_have_count(count)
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
      await until("Playing every deal");
      location.hash = "#/game?game=jacks-7-5&pays=royal=801";
      await until("returns");
      watcher.disconnect();
      return seen;
    }""")
    assert "7/5" in headlines[-1]
    assert not any("6/5" in headline for headline in headlines)
