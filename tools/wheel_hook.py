"""Builds the site into the wheel, for `fairdraw serve` and `fairdraw site`."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        subprocess.run([sys.executable, "build.py"], cwd=self.root, check=True)
        build_data["force_include"][str(Path(self.root, "dist"))] = "fairdraw/_site"
