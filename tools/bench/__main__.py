"""Run every part of the benchmark, or those named: `python -m tools.bench large_room`."""

import os
import platform
import sys

from playwright.sync_api import sync_playwright

from tools.bench import browser, cpython
from tools.host import Host

IN_CPYTHON = (
    *(cpython.race, cpython.draw, cpython.whole_game, cpython.chart),
    *(cpython.bankroll, cpython.multi_play, cpython.expert_rules, cpython.ultimate_x),
    cpython.at_a_table,
)
IN_CHROMIUM = (
    *(browser.whole_game, browser.chart, browser.practice, browser.new_bankroll),
    *(browser.start_up, browser.keystroke, browser.large_room, browser.transfer),
)

names = {part.__name__ for part in (*IN_CPYTHON, *IN_CHROMIUM)}
if not (wanted := set(sys.argv[1:]) or names) <= names:
    sys.exit(f"The parts are: {', '.join(sorted(names))}.")

print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
for solver in IN_CPYTHON:
    if solver.__name__ in wanted:
        solver()

with sync_playwright() as playwright, Host(browser.ROOT / "dist") as site:
    for page in IN_CHROMIUM:
        if page.__name__ in wanted:
            page(playwright, site)
