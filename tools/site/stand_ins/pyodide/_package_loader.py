"""No package is ever installed."""

from collections import UserString

# Not a str, which would reach JavaScript without the `__str__` that Pyodide calls.
SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
