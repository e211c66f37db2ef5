import gzip
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.building import built_with
from tests.browser.driving import DIST, SPY_ON_THE_WORKER, App
from tests.examples import ROOT
from tools.chromium import COUNT_BYTES

NEVER_TRIED = {
    "#/race?chips=3,2,3": "72.50%",
    "#/draw?hand=8S,3H,5C,4D,6H": "17.02%",
    "#/game?game=deuces-full-pay": "a perfect player gains 0.76",
}
SNAPSHOTS = "caches.open(`fairdraw-start ${new URL('.', location.href)}`)"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A real build of the project with a changed solver and a changed page."""
    changes = [
        ("py/fairdraw/questions/race/sentences.py", "the best chance", "the finest chance"),
        ("static/app/footer.js", "Version ", "Next version "),
    ]
    return built_with(tmp_path_factory.mktemp("next"), changes)


def test_the_page_preloads_no_view_that_was_not_asked_for():
    preloaded = re.findall(r'modulepreload" href="assets/(\w+)-', (DIST / "index.html").read_text())
    assert sorted(preloaded) == ["chunk", "page"]


def test_one_visit_is_enough_and_stays_within_its_budget(fresh, host):
    host.binary_type = "text/html"
    fresh.page.add_init_script(COUNT_BYTES)
    fresh.visit("#/race").until_offline()
    assert sum(size for _, size in host.sent) <= 5_200_000
    assert 50_000 < fresh.page.evaluate("bytesBeforeUsable") <= 120_000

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


@pytest.mark.slow
def test_an_upgrade_is_whole_and_keeps_what_was_typed(fresh, host, next_release):
    page = fresh.visit("#/draw").until_offline().page
    page.get_by_label("Your five cards").fill("half typed")
    page.get_by_role("link", name="Chip race").click()
    page.get_by_label("Chips at each seat").fill("1 2")

    host.folder, host.fault = next_release, lambda name: "cut" if "/app-" in name else None
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const until = performance.now() + 20_000;
      registration.update();
      while (!registration.installing && performance.now() < until) await new Promise(setTimeout);
      while (registration.installing && performance.now() < until) await new Promise(setTimeout);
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


@pytest.mark.slow
def test_an_upgrade_is_offered_though_the_old_worker_was_busy(fresh, host, next_release):
    page = fresh.visit("#/race?chips=1,2").until_offline().page
    host.folder = next_release
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (registration.installing) await fetch("icon.svg");
      for (let times = 0; times < 20; times++) await fetch("icon.svg");
    }""")
    expect(page.get_by_role("alert")).to_contain_text("A new version is ready")


@pytest.mark.slow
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


def recheck(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.slow
def test_deleted_caches_are_noticed_and_refilled(fresh, host):
    page = fresh.visit("#/race?chips=1,2").until_offline().page
    host.fault = lambda _: "missing"
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))")
    recheck(page)
    expect(page.get_by_text("Ready offline")).to_have_count(0)
    host.fault = lambda _: None
    page.reload()
    fresh.until_offline()
    host.stop()
    page.reload()
    fresh.says("66.67%").until_offline()
    page.get_by_role("link", name="Embed it in a post").click()
    expect(page.locator("footer")).to_contain_text("needs the network")


@pytest.mark.slow
def test_under_a_blog_with_its_own_worker(context, host, tmp_path):
    shutil.copytree(DIST, tmp_path / "poker")
    (tmp_path / "blog.js").write_text("onactivate = () => clients.claim(); onfetch = () => {};")
    (tmp_path / "index.html").write_text(
        "<script>navigator.serviceWorker.register('blog.js')</script>"
    )
    host.folder, page = tmp_path, context.new_page()
    page.goto(host.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    host.fault = lambda name: "missing" if "notices" in name else None
    for address in ("poker/fairdraw.html", "poker/index.html"):
        app = App(page, host.url + address).visit("#/race?chips=1,2").says("66.67%")
        page.wait_for_timeout(1500)
        expect(page.get_by_text("Ready offline")).to_have_count(0)
    host.fault = lambda _: None
    page.reload()
    app.until_offline()
    expect(page.get_by_text("A new version")).to_have_count(0)


@pytest.mark.slow
def test_an_update_is_offered_after_a_hard_reload(fresh, host, next_release):
    page = fresh.visit("#/race?chips=1,2").until_offline().page
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    fresh.until_offline()
    assert page.evaluate("navigator.serviceWorker.controller") is None
    host.folder = next_release
    recheck(page)
    fresh.click("Reload").says("the finest chance")


@pytest.mark.slow
def test_retry_keeps_what_arrived_and_follows_a_deploy(fresh, host, next_release):
    host.fault = lambda name: "garbled" if "/app-" in name else None
    page = fresh.visit("#/race?chips=1,2").page
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    host.sent.clear()
    with page.expect_response("**/app-*"):
        fresh.click("Retry")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    assert not any("worker-" in name for name, _ in host.sent)
    host.folder, host.fault = next_release, lambda _: None
    fresh.click("Retry").says("the finest chance")


@pytest.mark.slow
def test_a_return_visit_starts_from_a_snapshot_or_else_as_usual(fresh):
    def snapshots_handed_over(change=""):
        for _ in range(150):
            if page.evaluate(
                f"{SNAPSHOTS}.then((cache) => cache.keys()).then((all) => all.length)"
            ):
                break
            page.wait_for_timeout(200)
        page.evaluate(f"""{SNAPSHOTS}.then(async (cache) => {{
          const [key] = await cache.keys();
          const kept = await cache.match(key);
          let [bytes, ETag] = [new Uint8Array(await kept.arrayBuffer()), kept.headers.get("ETag")];
          {change};
          await cache.put(key, new Response(bytes, {{ headers: {{ ETag }} }}));
        }})""")
        page.reload()
        fresh.says("66.67%")
        return page.evaluate("asked.filter((m) => 'snapshot' in m).map((m) => Boolean(m.snapshot))")

    fresh.page.add_init_script(SPY_ON_THE_WORKER)
    page = fresh.visit("#/race?chips=1,2").until_offline().page
    assert snapshots_handed_over() == [True]
    fresh.ask("bankroll", game="JoB", coin="0.25", hands="1000").says("$165")
    fresh.ask("race", chips="1,2")
    assert snapshots_handed_over("bytes[5_000_000] ^= 1") == [False]
    whole_but_refused = """bytes = new Uint8Array(64);
      ETag = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join()"""
    assert snapshots_handed_over(whole_but_refused) == [True, False]


def test_a_presets_return_comes_before_python(fresh):
    fresh.page.route("**/wasm-*", lambda _route: None)
    expect(fresh.visit("#/game?game=deuces-full-pay").verdict).to_contain_text("100.7620%")
    expect(fresh.visit("#/game?game=NSUD&pays=flush=2").verdict).not_to_contain_text("%")


def test_an_upgrade_from_the_first_release(fresh, host, tmp_path):
    archive = ["git", "archive", "-o", tmp_path / "released.tar", "6cfdc79"]
    if subprocess.run(archive, cwd=ROOT, check=False).returncode:
        pytest.skip("This copy of the project has no history.")
    shutil.unpack_archive(tmp_path / "released.tar", tmp_path / "released", filter="data")
    host.folder = built_with(tmp_path / "built", [], source=tmp_path / "released")
    page = fresh.visit("#/draw?hand=AS,4S,8S,3S,JC&game=FPDW").until_offline().page
    page.get_by_role("link", name="Chip race").click()
    page.get_by_label("Chips at each seat").fill("1 2")
    fresh.says("66.67%")

    host.folder = DIST
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("A new version is ready")
    host.stop()
    fresh.click("Reload")
    expect(page.locator(".purpose")).to_be_visible()
    fresh.says("66.67%").until_offline()
    page.get_by_role("link", name="The draw").click()
    fresh.says("Full-pay Deuces").ask("bankroll").says("On average")
