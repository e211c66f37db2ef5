"""Stands in for Pyodide's own package, which starts an event loop and a package installer.

Those import half of the standard library that a visitor would otherwise download and wait for.
These modules hold only what the pinned Pyodide asks of them; the build boots with them to check.
"""

# A snapshot expects Python to hold the JavaScript objects of a stock start, in that order.
from pyodide_js._api import scheduleCallback  # isort: skip
from pyodide_js import loadedPackages

__all__ = ["loadedPackages", "scheduleCallback"]
