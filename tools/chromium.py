"""Finding a Chromium for the tests and the benchmark, or else getting one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "FAIRDRAW_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

# For a page to run first: notes what had arrived when it was first drawn, but for Python's parts.
COUNT_BYTES = """new MutationObserver((_, watcher) => {
  if (!document.querySelector("main")) return;
  watcher.disconnect();
  const drawnAt = performance.now();
  const isNeeded = ({ name, startTime }) => startTime < drawnAt && /[.](js|css)$/.test(name);
  Object.defineProperty(window, "bytesBeforeUsable", { get: () => [
    ...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource").filter(isNeeded),
  ].reduce((sum, file) => sum + file.encodedBodySize, 0) });
}).observe(document, { subtree: true, childList: true });"""


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=program(playwright),
        args=flags,
        # Visitors' browsers do limit how fast the history may change.
        ignore_default_args=["--disable-ipc-flooding-protection"],
    )


def program(playwright: Playwright) -> str:
    return _found(playwright) or _installed(playwright)


def _found(playwright: Playwright) -> str | None:
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} names {named}, which is no program.")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def _installed(playwright: Playwright) -> str:
    print("Getting a Chromium…", flush=True)
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    failed = subprocess.run(download, capture_output=True, check=False).returncode
    if failed and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "-y", "chromium"]):
            subprocess.run(["apt-get", "-qq", *words], env=quiet, check=False)
    return _found(playwright) or sys.exit(
        f"The tests need Chromium or Chrome: put one on the PATH or name it in {SETTING}."
    )


if __name__ == "__main__":
    with sync_playwright() as session:
        print(f"Chromium {launch(session).version}")
