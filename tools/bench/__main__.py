import os
import platform

from playwright.sync_api import sync_playwright

from tools.bench import browser, cpython
from tools.host import Host

print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
cpython.race()
cpython.draw()
cpython.whole_game()
cpython.chart()
cpython.bankroll()

with sync_playwright() as playwright, Host(browser.ROOT / "dist") as site:
    browser.whole_game(playwright, site)
    browser.chart(playwright, site)
    browser.practice(playwright, site)
    browser.start_up(playwright, site)
    browser.keystroke(playwright, site)
    browser.large_room(playwright, site)
    browser.transfer(playwright, site)
