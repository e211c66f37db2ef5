"""The package's own module imports every question, where the page wants one at a time."""

import sys
from types import ModuleType


def leave_out_public_names(source: str) -> None:
    """The archive then has an empty module in its place."""
    package = ModuleType("fairdraw")
    package.__path__ = [f"{source}/fairdraw"]
    sys.modules["fairdraw"] = package
