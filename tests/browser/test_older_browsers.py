"""Chromium, with what the oldest supported browsers lack taken away."""

import json
import re

import pytest
from playwright.sync_api import expect

from fairdraw.questions import NAMES as VIEWS
from tests.browser.driving import DIST

# Each came after Safari 16.4, Chrome 112 or Firefox 115.
NEWER = {
    "Promise": "withResolvers try",
    "Object": "groupBy",
    "Map": "groupBy",
    "Array": "fromAsync",
    "RegExp": "escape",
    "URL": "canParse parse",
    "Response": "json",
    "AbortSignal": "any",
    "Uint8Array": "fromBase64",
    "WebAssembly": "Suspending promising JSTag",
    "String.prototype": "toWellFormed isWellFormed",
    "Set.prototype": "union intersection difference symmetricDifference isSubsetOf isSupersetOf",
    "Iterator.prototype": "map filter find some every reduce forEach flatMap take drop toArray",
    "ArrayBuffer.prototype": "transfer resize",
    "Response.prototype": "bytes",
    "Blob.prototype": "bytes",
    "URLSearchParams.prototype": "size",
    "ReadableStream.prototype": "values",
    "self.Element?.prototype": "checkVisibility role ariaLabel",
    "self.HTMLElement?.prototype": "popover togglePopover showPopover hidePopover",
    "Intl": "Segmenter",
    "self": "Iterator requestIdleCallback scheduler navigation ClipboardItem Float16Array",
}
FORGET = "".join(
    f"delete {owner}?.{name};" for owner, names in NEWER.items() for name in names.split()
)
IN_THE_WORKER_TOO = f"""self.Blob = class extends Blob {{
  constructor(parts, options) {{
    super(options?.type === "text/javascript" ? [{json.dumps(FORGET)}, ...parts] : parts, options);
  }}
}};"""


def test_every_view_works_without_newer_built_ins(fresh):
    page = fresh.page
    page.add_init_script(FORGET + IN_THE_WORKER_TOO)
    fresh.visit("#/race?chips=3,2,3").says("72.50%")
    for scope in (page, page.workers[0]):
        assert scope.evaluate("typeof Promise.withResolvers") == "undefined"
    page.get_by_label("Chips at each seat").fill("1 2")
    assert fresh.says("66.67%").share("Link").endswith("chips=1%202")
    page.keyboard.press("Escape")
    for view in VIEWS:
        page.evaluate("(view) => { location.hash = `#/${view}`; }", view)
        expect(page.locator(f".view.{view} .verdict")).to_have_attribute("data-state", "answered")
        if view == "chart":
            page.locator(".tip").evaluate_all(
                "(all) => all.map((e) => e.removeAttribute('popover'))"
            )
            expect(page.get_by_role("tooltip")).to_have_count(0)
            page.locator(".term", has_text="gap").first.focus()
            expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)


def test_the_styles_ship_without_nesting_or_light_dark():
    (styles,) = (path.read_text("utf-8") for path in DIST.glob("assets/*.css"))
    assert re.findall(r"&|light-dark\(", styles) == []


@pytest.mark.parametrize(
    ("setting", "theme", "paper"),
    [
        ("light", "", "rgb(245, 242, 234)"),
        ("dark", "", "rgb(14, 20, 18)"),
        ("light", "dark", "rgb(14, 20, 18)"),
        ("dark", "light", "rgb(245, 242, 234)"),
    ],
)
def test_colours_follow_the_theme_or_else_the_setting(app, setting, theme, paper):
    app.page.emulate_media(color_scheme=setting)
    app.ask("race", theme=theme)
    expect(app.page.locator("html")).to_have_css("background-color", paper)
    app.ask("race")


@pytest.mark.parametrize(
    ("file", "lacking", "said"),
    [
        ("", "DecompressionStream", "too old for Fairdraw, which needs Safari or iOS 16.4"),
        ("frame.html", "DecompressionStream", "too old"),
        ("", "WebAssembly", "WebAssembly, which is turned off"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_why(fresh, host, file, lacking, said):
    fresh.page.add_init_script(f"delete self.{lacking}")
    expect(fresh.visit(f"{file}#/race").page.get_by_role("alert")).to_contain_text(said)
    assert [name for name, _ in host.sent if "wasm" in name] == []


@pytest.mark.slow
@pytest.mark.parametrize("script", [r"page-[0-9a-f]{12}\.js", r"chunk-.*\.js"])
def test_a_page_whose_script_does_not_arrive_says_so(context, host, script):
    host.fault = lambda name: "missing" if re.search(script, name) else None
    page = context.new_page()
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("could not start")
