"""The links, snippets and history entries that a release gave out still open whole."""

import re

import pytest
from playwright.sync_api import expect

from tests.promises.recorded import recorded
from tools.host import Host

RECORDED_SITE = "https://example.com/fairdraw/"


def expect_answer(page, figures):
    verdict = page.locator(".verdict")
    for figure in figures:
        expect(verdict).to_contain_text(figure)
    expect(verdict).to_have_attribute("data-state", "answered")


@pytest.mark.parametrize("case", recorded("links"), ids=lambda case: case["link"])
def test_link(app, case):
    # A refusal first, so that no earlier answer can pass for this one.
    app.visit("#/race?chips=-1")
    expect(app.verdict).to_have_attribute("data-state", "error")

    page = app.visit(case["link"]).page
    expect_answer(page, case["verdict"])
    for text in case.get("page", []):
        expect(page.locator("body")).to_contain_text(text)
    assert (page.get_by_role("navigation").count() == 0) == case.get("compact", False)
    if "theme" in case:
        page.emulate_media(color_scheme="light" if case["theme"] == "dark" else "dark")
        expect(page.locator("html")).to_have_css("color-scheme", case["theme"])


@pytest.fixture
def post(context, host, tmp_path):
    """Opens a recorded snippet in a post on a second origin."""
    with Host(tmp_path) as blog:

        def post(html):
            html = html.replace(RECORDED_SITE, host.url)
            (tmp_path / "index.html").write_text(f"<meta charset=utf-8>{html}", "utf-8")
            page = context.new_page()
            page.goto(blog.url)
            return page

        yield post


def snippets(format):
    return [case for case in recorded("snippets") if case["format"] == format]


@pytest.mark.parametrize("case", snippets("iframe"))
def test_iframe(post, case):
    frame = post(case["html"]).frame_locator("iframe")
    expect_answer(frame, case["verdict"])
    expect(frame.get_by_role("navigation")).to_have_count(0)


@pytest.mark.parametrize("case", snippets("element"))
def test_element_with_its_attribute_and_height_message(post, case):
    page = post(case["html"].replace("<fair-draw>", '<fair-draw theme="dark">'))
    page.evaluate("addEventListener('message', ({ data }) => { self.heard = data; })")
    page.locator("fair-draw").get_by_role("button").click()
    frame = page.frame_locator("iframe")
    expect_answer(frame, case["verdict"])
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")
    page.wait_for_function("self.heard?.fairdraw === 'height' && self.heard.height > 0")
    expect(page.locator("iframe")).to_be_visible()


@pytest.mark.parametrize("case", recorded("history"))
def test_a_history_entry_keeps_each_views_draft(fresh, case):
    # Written from a page with no scripts, so that the app first meets the entry on loading.
    page = fresh.visit("notices.txt").page
    entry = [case["state"], "", fresh.url + case["link"]]
    page.evaluate("(entry) => history.replaceState(...entry)", entry)
    page.reload()
    for view, figures in case["verdicts"].items():
        page.locator(f'a[href^="#/{view}"]').first.click()
        expect(page).to_have_url(re.compile(f"#/{view}"))
        expect_answer(page, figures)
