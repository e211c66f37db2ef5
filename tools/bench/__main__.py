import os
import platform

from playwright.sync_api import sync_playwright

from tools.bench import browser, cpython
from tools.bench.figures import heading, seconds, show_time
from tools.bench.yardsticks import brute_force_hand
from tools.host import Host

print(
    f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores; medians"
)
cpython.race()

heading("The yardstick for draws and games")
yardstick = seconds(brute_force_hand, 3)
show_time("one hand by brute force with phevaluator", yardstick)
cpython.draw(yardstick)
cpython.whole_game(yardstick)

with sync_playwright() as playwright, Host(browser.ROOT / "dist") as site:
    browser.whole_game(playwright, site, yardstick)
    browser.start_up(playwright, site)
    browser.keystroke(playwright, site)
    browser.transfer(playwright, site)
