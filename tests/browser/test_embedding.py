import json
import re

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from fairdraw.questions import NAMES as VIEWS
from tests.browser.driving import DIST, violations
from tests.examples import ROOT
from tools.host import Host

NAMES = ["<img src=x onerror=alert(1)>", "a|b *c* [d](e) `f` \\", '</table>"&amp;', "www.x.com"]
CHIPS = "\n".join(f'"{name.replace(chr(34), 2 * chr(34))}",{n}' for n, name in enumerate(NAMES, 1))

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"]) {
  Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });
}
Object.defineProperty(navigator, "serviceWorker", { get() { throw new Error("blocked"); } });"""

WATCH_IT_OPEN = """() => {
  const element = document.querySelector("fair-draw");
  self.heights = new Set([element.offsetHeight]);
  new ResizeObserver(() => heights.add(element.offsetHeight)).observe(element);
}"""

# What of the answer cannot be read without scrolling it.
CUT_OFF = """(verdict) => [verdict, ...verdict.querySelectorAll(".eyebrow, .headline")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1)
  .concat(verdict.scrollHeight > verdict.clientHeight + 1 ? [verdict] : [])
  .map((part) => part.textContent)"""

FIVE_OPPONENTS = "7h 5h 3h 2h; 8d 6d 4d 7d; Kc Qc Jc 9c; As Ad Ah Kh Qh; 6c 6s 5s 5c 8c"


@pytest.fixture
def publish(context, tmp_path):
    """Opens some HTML as a blog post on a second origin, with storage blocked."""
    context.add_init_script(BLOCK_STORAGE)
    with Host(tmp_path) as blog:

        def publish(html, in_context=context):
            (tmp_path / "index.html").write_text(f"<!doctype html>{html}", "utf-8")
            page = in_context.new_page()
            page.goto(blog.url.replace("127.0.0.1", "localhost"))
            return page

        yield publish


def show(inside, pane):
    """By key, so that nothing depends on where a frame that has just moved now stands."""
    radio = inside.get_by_role("radio", name=pane)
    radio.press("Space")
    expect(radio).to_be_checked()


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts" '])
def test_the_iframe(app, publish, sandbox):
    snippet = app.ask("race", chips="1 2").share("Iframe")
    expect(app.page.frame_locator("dialog iframe").locator(".headline")).to_contain_text("66.67%")
    page = publish("<input autofocus>" + snippet.replace("<iframe ", f"<iframe {sandbox}"))
    frame, history = page.frame_locator("iframe"), page.evaluate("history.length")
    expect(frame.locator(".headline")).to_contain_text("66.67%")
    expect(page.locator("input")).to_be_focused()
    frame.get_by_role("button", name="One chip more for Seat 2").click()
    expect(frame.locator(".headline")).to_contain_text("75.00%")
    assert page.evaluate("history.length") == history
    expect(frame.get_by_role("navigation")).to_have_count(0)
    expect(frame.get_by_role("link")).to_have_attribute("href", f"{app.url}#/race?chips=1,%203")


@pytest.mark.slow
def test_five_elements_load_on_request_and_fit(fresh, host, publish):
    snippet = fresh.visit("#/draw?hand=8S,3H,5C,4D,6H").says("17.02%").share("Element")
    host.sent.clear()
    page = publish(snippet.replace("<fair-draw>", '<fair-draw theme="dark">') * 5)
    elements = page.locator("fair-draw").all()
    expect(elements[4].get_by_role("button")).to_be_visible()
    assert {name for name, _ in host.sent} == {"embed.js"}
    for element in elements:
        expect(element.get_by_role("table")).to_contain_text("17.02%")
        element.get_by_role("button").click()
        expect(element.frame_locator("iframe").locator(".headline")).to_contain_text("17.02%")
        expect(element.get_by_role("table")).to_be_hidden()

    frames = [element.locator("iframe") for element in elements]
    inside, closed = frames[0].content_frame, frames[0].bounding_box()["height"]
    show(inside, "All the figures")
    inside.get_by_role("button", name="Show all 32 holds").press("Enter")
    expect(inside.get_by_role("table").last).to_be_visible()
    opened = inside.locator(".pane > div").bounding_box()["height"]
    assert opened > closed + 500
    expect(inside.get_by_text("The working")).to_be_visible()
    page.wait_for_timeout(300)
    assert inside.locator(".pane").bounding_box()["height"] == pytest.approx(opened, abs=2)
    page.evaluate("""new Promise((heard) => {
      addEventListener("message", heard);
      postMessage({ fairdraw: "height", height: 7 }, "*");
    }).then(() => {})""")
    assert [frame.bounding_box()["height"] for frame in frames[1:]] == [closed] * 4

    expect(inside.locator("html")).to_have_css("color-scheme", "dark")
    elements[0].evaluate("(element) => element.setAttribute('theme', 'light')")
    expect(inside.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("format", ["HTML", "Element", "Markdown"])
def test_names_stay_text_and_need_no_scripts(app, browser, publish, format):
    snippet = app.ask("race", chips=CHIPS).share(format)
    expect(app.page.locator(".preview tbody th")).to_have_text(NAMES)
    html = (
        MarkdownIt("commonmark").enable("table").render(snippet)
        if format == "Markdown"
        else snippet
    )
    with browser.new_context(java_script_enabled=False) as context:
        page = publish(html, context)
        assert page.locator("tbody td:first-child").all_text_contents() == NAMES
        assert page.locator("img, em, code").count() == 0
        assert page.locator("a").get_attribute("href") == app.share("Link")


@pytest.mark.parametrize("view", VIEWS)
def test_snippets_fit_a_plain_page(app, publish, view):
    table, frame = app.ask(view).share("HTML"), app.share("Iframe")
    assert table.isascii()
    page = publish(table + frame)
    inside = page.frame_locator("iframe")
    for width in (360, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        page.locator("iframe").scroll_into_view_if_needed()
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for part in (
            ".hand" if view == "practice" else ".headline",
            "main > .segmented",
            ".credit",
        ):
            expect(inside.locator(part)).to_be_in_viewport(ratio=1)
        assert inside.locator(".pane").evaluate("(pane) => pane.scrollWidth <= pane.clientWidth")
        assert inside.locator(".verdict").evaluate(CUT_OFF) == []


@pytest.mark.slow
def test_a_small_race_shows_every_seat_in_its_frame(app, publish):
    page = publish(app.ask("race", chips="2,3,1,0,2").share("Iframe"))
    inside = page.frame_locator("iframe")
    expect(inside.locator(".headline")).to_contain_text("67.86%")
    for width in (1200, 360):
        page.set_viewport_size({"width": width, "height": 800})
        expect(inside.locator(".seats li").nth(4)).to_be_in_viewport(ratio=1)
        expect(inside.get_by_role("button", name="Deal the race")).to_be_in_viewport(ratio=1)
    show(inside, "Change the input")
    inside.get_by_role("button", name="Remove Seat 2").press("Enter")
    expect(inside.locator(".headline")).to_contain_text("5 odd chips")


def test_the_element_opens_in_one_step_and_its_field_stays_still(app, publish):
    page = publish(app.ask("draw").share("Element"))
    page.set_viewport_size({"width": 360, "height": 720})
    page.evaluate(WATCH_IT_OPEN)
    page.get_by_role("button").click()
    expect(page.get_by_role("table")).to_be_hidden()
    inside = page.frame_locator("iframe")
    assert inside.locator(".verdict").get_attribute("data-state") == "answered"
    page.wait_for_timeout(300)
    closed, opened = page.evaluate("[...heights]")
    assert min(closed, opened) > 300
    show(inside, "Change the input")
    field = inside.get_by_label("Your five cards")
    where = field.bounding_box()
    for hand, said in (("Ks Kh", "No answer"), ("Ks Kh Kd 8s 8h", "1.02%")):
        field.fill(hand)
        expect(inside.locator(".headline")).to_contain_text(said)
        expect(inside.locator(".headline")).to_be_in_viewport()
        assert field.bounding_box() == where


def test_the_element_keeps_its_static_answer_if_python_cannot_load(fresh, host, publish):
    page = publish(fresh.visit("#/race").share("Element"))
    host.fault = lambda name: "missing" if "wasm" in name else None
    page.get_by_role("button").click()
    expect(page.get_by_role("button")).to_contain_text("could not load")
    expect(page.get_by_role("table")).to_be_visible()


@pytest.mark.parametrize(
    "fault", [pytest.param("refuses", marks=pytest.mark.slow), "has no page", "never answers"]
)
def test_the_element_says_when_its_host_is_down(app, host, publish, fault):
    page = publish(app.ask("race").share("Element").replace(app.url, host.url))
    button = page.get_by_role("button")
    expect(button).to_be_visible()
    page.clock.install()
    if fault == "refuses":
        page.route(host.url, lambda route: route.abort("connectionrefused"))
    elif fault == "has no page":
        host.fault = lambda _name: "missing"
    else:
        page.route(host.url, lambda _route: None)
    button.click()
    if fault == "never answers":
        expect(button).to_have_text("Loading…")
        page.clock.fast_forward(20_000)
    expect(button).to_have_text("It could not load. Try again", timeout=10_000)
    expect(page.get_by_role("table")).to_be_visible()
    button.click()
    expect(button).to_have_text("Loading…")


def test_an_element_pasted_into_a_paragraph_takes_back_its_contents(app, publish):
    lines = (ROOT / "tests/promises/snippets.jsonl").read_text("utf-8").splitlines()
    stored = next(case["html"] for case in map(json.loads, lines) if case["format"] == "element")
    stored = stored.replace("https://example.com/fairdraw/", app.url)
    today = app.ask("race").share("Element")
    linkless = today.replace("#/race", "")
    post = "".join(f"<p>Before. {each}</p><p>After.</p>" for each in (stored, today, linkless))
    page = publish(f'{post}<p><a href="/#/about">About this blog</a></p>')
    expect(page.get_by_role("button")).to_have_count(2)
    for element in page.locator("fair-draw").all()[:2]:
        expect(element.get_by_role("table")).to_be_visible()
        expect(element.get_by_role("link")).to_have_text("Open this in Fairdraw")
    expect(page.locator("body > p", has_text="After.")).to_have_count(3)
    expect(page.locator("body > p > a", has_text="About")).to_be_visible()
    page.get_by_role("button").first.click()
    assert "#/draw?hand=9D,9C" in page.locator("iframe").get_attribute("src")


def test_a_frame_adds_the_statement_only_where_it_says_more_than_the_question(app):
    statement = app.page.locator(".pane .statement")
    app.ask("draw", hand="As 4s 8s 3s Jc", dead="2s", embed="1")
    expect(statement).to_contain_text(re.compile(r"Out of the deck: 2♠, which leaves 46 cards\.$"))
    app.ask("draw", hand="As 4s 8s 3s Jc", embed="1")
    expect(statement).to_have_count(0)
    app.ask("race")


def test_a_frame_has_the_working_under_its_answer_only_if_it_was_shared(app):
    app.ask("race", chips="2 3 1", explain="1", embed="1")
    expect(app.page.locator(".answer .steps")).to_contain_text("has 3 of the 6 cards")
    app.ask("race", chips="2 3 1", embed="1")
    expect(app.page.locator(".answer .method")).to_have_count(0)
    app.ask("race")


def test_a_field_stays_still_while_the_answer_above_it_grows(app):
    page = app.page
    page.set_viewport_size({"width": 344, "height": 680})  # a 360 px page, less its margins
    app.ask("showdown", hand="Ts 9s 4c 3d 2d", against="7h 5h 3h 2h", embed="1")
    show(page, "Change the input")
    field = page.get_by_label("Against", exact=True)
    where = field.bounding_box()
    for against, state in (("7h 5x", "error"), (FIVE_OPPONENTS, "answered")):
        field.fill(against)
        expect(app.verdict).to_have_attribute("data-state", state)
        assert app.verdict.evaluate(CUT_OFF) == []
        assert field.bounding_box()["y"] == pytest.approx(where["y"], abs=1)
        expect(field).to_be_in_viewport(ratio=1)
    app.says("(pat)")
    show(page, "Answer")
    assert app.verdict.evaluate(CUT_OFF) == []
    expect(page.locator(".headline")).to_have_css("font-size", "19px")
    app.ask("race")


@pytest.mark.slow
def test_an_element_with_a_long_table_opens_in_view(app, publish):
    snippet = app.ask("race", chips="1 " * 60).share("Element")
    page = publish(f'{snippet}<p style="height:3000px">')
    page.get_by_role("button").click()
    expect(page.get_by_role("table")).to_be_hidden()
    expect(page.locator("iframe")).to_be_in_viewport(ratio=0.2)


def test_copying(app):
    link = app.ask("game").share("Link")
    app.click("Copy")
    expect(app.page.get_by_text("Copied.")).to_be_visible()
    assert (
        app.page.evaluate("navigator.clipboard.readText()")
        == link
        == f"{app.url}#/game?game=jacks-9-6"
    )


@pytest.mark.slow
def test_the_example_post_from_a_second_origin(host, publish):
    page = publish((DIST / "example.html").read_text("utf-8").replace('"./', f'"{host.url}'))
    game = page.locator("fair-draw").last
    expect(game).to_contain_text("97.2984%")
    assert violations(page) == []
    game.get_by_role("button").click()
    expect(game.frame_locator("iframe").locator(".headline")).to_contain_text("97.2984%")
    page.locator("main > iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("main > iframe").locator(".headline")).to_contain_text("Hold 9♦ 9♣")
