import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.building import built_with
from tests.browser.driving import DIST, App

NEVER_TRIED = {
    "#/race?chips=3,2,3": "72.50%",
    "#/draw?hand=8S,3H,5C,4D,6H": "17.02%",
    "#/game?game=deuces-full-pay": "100.7620%",
}


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A real build of the project with a changed solver and a changed page."""
    changes = [
        ("py/fairdraw/questions/race/sentences.py", "the best chance", "the finest chance"),
        ("static/app/shell.js", "Version ", "Next version "),
    ]
    return built_with(tmp_path_factory.mktemp("next"), changes)


def test_one_visit_is_enough_and_stays_within_its_budget(fresh, host):
    host.binary_type = "text/html"
    fresh.visit("#/race").until_offline()
    assert sum(size for _, size in host.sent) <= 5_500_000
    shell = {name: size for name, size in host.sent if "page-" in name or name == "index.html"}
    assert len(shell) == 3
    assert sum(shell.values()) <= 120_000

    host.sent.clear()
    fresh.page.reload()
    fresh.until_offline()
    assert [name for name, _ in host.sent if name.startswith("assets/")] == []

    host.stop()
    for fragment, answer in NEVER_TRIED.items():
        fresh.page.goto("about:blank")
        fresh.visit(("index.html?from=mail" if "draw" in fragment else "") + fragment).says(answer)


def test_it_can_be_installed(fresh):
    fresh.visit("#/race").until_offline()
    session = fresh.page.context.new_cdp_session(fresh.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all(fresh.page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])


def test_an_upgrade_is_whole_and_keeps_what_was_typed(fresh, host, next_release):
    page = fresh.visit("#/draw").until_offline().page
    page.get_by_label("Your five cards").fill("half typed")
    page.get_by_role("link", name="Chip race").click()
    page.get_by_label("Chips at each seat").fill("1 2")

    host.folder, host.fault = next_release, lambda name: "cut" if "/app-" in name else None
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (registration.installing) await new Promise(setTimeout);
    }""")
    assert any("/app-" in name for name, _ in host.sent[-6:])
    host.fault = lambda name: "missing"
    page.reload()
    fresh.says("the best chance")
    expect(page.locator("footer")).not_to_contain_text("Next version")

    host.sent.clear()
    host.fault = lambda _: None
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("A new version is ready")
    fresh.says("the best chance")
    assert not any("wasm" in name or "stdlib" in name for name, _ in host.sent)
    host.stop()
    fresh.click("Reload").says("the finest chance: 66.67%")
    expect(page.locator("footer")).to_contain_text("Next version")
    page.get_by_role("link", name="The draw").click()
    expect(page.get_by_label("Your five cards")).to_have_value("half typed")


def test_a_first_load_cut_off_halfway_leaves_nothing_broken(fresh, host):
    host.fault = lambda name: "cut" if "wasm" in name else None
    fresh.visit("#/race?chips=1,2")
    expect(fresh.page.get_by_role("alert")).to_contain_text("cut off")
    expect(fresh.page.get_by_text("Ready offline")).to_have_count(0)
    host.fault = lambda _: None
    fresh.page.reload()
    fresh.until_offline()
    host.stop()
    fresh.page.reload()
    fresh.says("66.67%")


def test_the_single_file_runs_with_no_network(app, context, tmp_path):
    with app.page.expect_download() as download:
        app.page.get_by_role("link", name="Download as one file").click()
    download.value.save_as(file := tmp_path / "fairdraw.html")
    assert file.stat().st_size <= 7_500_000
    context.set_offline(True)
    single = App(context.new_page(), file.as_uri())
    for fragment, answer in NEVER_TRIED.items():
        single.visit(fragment).says(answer)
    assert "file:" not in single.share("HTML")
    assert "Mozilla Public License" in single.page.locator("footer pre").text_content()
    assert single.faults == []


def test_the_element_script_is_small():
    assert len(gzip.compress((DIST / "embed.js").read_bytes())) <= 3000
