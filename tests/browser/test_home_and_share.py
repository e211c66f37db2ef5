"""The home page, and what Share gives."""

import re
from hashlib import sha256
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from fairdraw.questions import NAMES
from tests.browser.driving import violations


def test_the_door_has_real_answers_before_python_and_keeps_what_was_typed(fresh):
    fresh.page.route("**/wasm-*", lambda _route: None)
    page = fresh.visit().page
    expect(page.locator(".home-page h2")).to_contain_text("poker")
    expect(page.locator(".home-page li")).to_have_count(len(NAMES))
    assert all(
        figure in page.locator(".home-page").inner_text() for figure in ("19.15%", "99.5439%")
    )
    expect(page.locator(".home-page li").last).to_contain_text("8/5 Bonus Poker with 0.5% cashback")
    expect(
        page.locator(".home-page img[src*='99.17%25%20%2B%200.5%25%20cashback']")
    ).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="Who wins the chip race?").click()
    fresh.says("Example")
    page.get_by_label("Chips at each seat").fill("1 2")
    page.get_by_role("link", name="Fairdraw", exact=True).click()
    page.get_by_role("link", name="Who wins the chip race?").click()
    expect(page.get_by_label("Chips at each seat")).to_have_value("1 2")


def test_a_link_with_no_view_still_opens_the_race(app):
    app.page.evaluate("location.hash = '#/?chips=1,2'")
    app.says("66.67%")


def test_the_working_follows_the_hold_and_the_seat(app):
    page = app.ask("draw", hand="As 4s 8s 3s Jc", hold="As 4s 8s", explain="1").page
    expect(page.locator(".steps")).to_contain_text("= 1,081")
    app.ask("race", chips="2 3 1", explain="1").page.get_by_label("For the seat").select_option("2")
    expect(page.locator(".steps")).to_contain_text("Seat 2 has 3 of the 6 cards")


@pytest.mark.parametrize("view", NAMES)
def test_each_view_has_a_picture_with_alt_text(app, view):
    alt = app.ask(view, **({"chips": "<b>&\x01Ann 1\nBo 2"} if view == "race" else {})).share(
        "Picture"
    )
    assert app.verdict.locator(".headline").inner_text() in alt
    files = {}
    for kind in ("SVG", "PNG"):
        with app.page.expect_download() as download:
            app.click(f"Download {kind}")
        files[kind] = download.value.path().read_bytes()
    assert ElementTree.fromstring(files["SVG"])[0].text == alt
    assert files["PNG"].startswith(b"\x89PNG")


def test_the_open_working_and_the_chosen_hold_are_shared(app):
    page = app.ask("draw", hand="As 4s 8s 3s Jc", hold="8s 3s", dead="2s").page
    for _ in ("as it was", "toggled"):
        is_open = page.locator("details.method").evaluate("(details) => details.open")
        assert ("explain=1" in app.share("Link")) == is_open
        for post in map(app.share, ("Markdown", "Picture")):
            assert "Out of the deck: 2♠" in post
            assert "The draws after holding 8♠ 3♠" in post
            assert ("15,180 equally likely draws" in post) == is_open
        page.keyboard.press("Escape")
        page.get_by_text("The working", exact=True).click()
    app.ask("draw", hand="As 4s 8s 3s Jc", explain="1")  # though it was last folded by hand
    expect(page.locator(".steps")).to_be_visible()


# Every pair of texts that overlap in a picture, and every text that leaves it.
COLLISIONS = """(source) => {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = source;
  const edge = holder.firstChild.getBoundingClientRect();
  const boxes = [...holder.querySelectorAll("text, rect[rx='3']")]
    .map((each) => each.getBoundingClientRect());
  holder.remove();
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  const leaves = (a) => a.right > edge.right || a.left < edge.left;
  return boxes.filter((a) => leaves(a) || boxes.some((b) => a !== b && meet(a, b))).length;
}"""


def test_a_tall_picture_comes_in_parts_that_a_phone_can_draw(app):
    chips = "\n".join(f'"{"W" * 40} {n}th" 3' for n in range(60))
    page = app.ask("race", chips=chips).page
    assert "Part 1 of 2" in app.share("Picture")
    source = unquote(page.locator(".preview img").get_attribute("src").split(",", 1)[1])
    assert page.evaluate(COLLISIONS, source) == 0
    app.click("Copy picture")
    expect(page.locator("dialog [role=status]")).to_have_text("Picture copied.")
    height = page.evaluate("""async () => {
      const [item] = await navigator.clipboard.read();
      return (await createImageBitmap(await item.getType("image/png"))).height;
    }""")
    assert height == 4096
    page.get_by_role("radio", name="2", exact=True).check()
    expect(page.locator("#snippet")).to_have_value(re.compile("^Chip race from.* 59th: .*Part 2"))


def test_a_picture_that_cannot_be_made_says_so(app):
    app.ask("race").share("Picture")
    undo = app.page.evaluate_handle("""() => {
      const { prototype } = HTMLCanvasElement, { toBlob } = prototype;
      prototype.toBlob = (give) => give(null);
      return () => Object.assign(prototype, { toBlob }) && null;
    }""")
    try:
        for button, says in (
            ("Download PNG", "could not make"),
            ("Copy picture", "would not copy"),
        ):
            app.click(button)
            expect(app.page.locator("dialog [role=status]")).to_contain_text(says)
    finally:
        undo.evaluate("(undo) => undo()")


@pytest.mark.slow
def test_what_is_copied_is_what_is_shown(app):
    assert "Holding A♠ gives" in app.ask("draw", hand="As 4s 8s 3s Jc", hold="As").share("Markdown")
    app.page.keyboard.press("Escape")
    assert "It breaks even" in app.ask("game", game="7/5 JoB", pays="royal=799").share("HTML")
    app.page.keyboard.press("Escape")

    app.ask("race", chips="1 2").share("Iframe")
    preview = app.page.frame_locator("dialog iframe")
    expect(preview.locator(".engine")).to_have_attribute("data-phase", "ready")
    preview.get_by_role("button", name="One chip more for Seat 2").click()
    app.says("75.00%")
    assert "chips=1,%203" in app.share("Iframe")
    app.page.keyboard.press("Escape")
    expect(app.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize("count", [2, 100])
def test_share_warns_of_a_link_that_chat_apps_may_cut(app, count):
    names = (sha256(bytes(n)).hexdigest()[:36] for n in range(count))  # which do not pack well
    app.ask("compare", games="; ".join(f"JoB | name={name}" for name in names))
    is_long = len(app.says(f"{count} machines,").share("Link")) > 2000
    assert is_long == (count == 100)
    warning = app.page.get_by_text("over 2,000 characters")
    expect(warning).to_have_count(int(is_long))
    app.share("Markdown")
    expect(warning).to_have_count(0)


def test_the_tabs_stay_put_and_the_backdrop_closes(app):
    places = set()
    for format in ("Link", "HTML", "Picture"):
        app.ask("game").share(format)
        places.add(str(app.page.get_by_role("radiogroup", name="Format").bounding_box()))
    assert len(places) == 1
    app.page.mouse.click(3, 3)
    expect(app.page.locator("dialog")).to_be_hidden()
    app.ask("draw", hand="Ks Kh Kd 8s 8h").page.get_by_role("button", name="Share").dblclick()
    expect(app.page.locator("dialog")).to_be_visible()
    assert "a full house" in app.share("Picture")


def test_markdown_makes_no_links_of_names(app):
    text = app.ask("race", chips='"a@b.co" 1\n"A1.com" 2').share("Markdown")
    assert ("| `a@b.co` |" in text, "| A1\\.com |" in text) == (True, True)
