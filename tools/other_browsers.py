"""Gets WebKit, Firefox and their drivers on Debian or Ubuntu, and runs the checks in them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

GECKO = Path(__file__).parents[1] / ".cache" / "geckodriver"
PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}


def install() -> None:
    missing = [package for program, package in PACKAGES.items() if not shutil.which(program)]
    if not shutil.which("firefox") and not shutil.which("firefox-esr"):
        missing.append("firefox-esr")
    if missing and not shutil.which("apt-get"):
        sys.exit(f"These checks need Debian's {', '.join(missing)}.")
    apt = [*(["sudo"] if os.geteuid() else []), "apt-get", "-qq"]
    if missing:
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", *missing], check=True)

    os.environ["PATH"] += f"{os.pathsep}{GECKO / 'bin'}"
    if not shutil.which("geckodriver"):  # Debian has none
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on the PATH, or micromamba, with which to install it.")
        create = ["micromamba", "create", "-qy", "-p", str(GECKO), "-c", "conda-forge"]
        subprocess.run([*create, "geckodriver"], check=True)


if __name__ == "__main__":
    install()
    checks = ["xvfb-run", "-a", sys.executable, "-m", "pytest", "-q", "tests/other_browsers"]
    sys.exit(subprocess.run([*checks, *sys.argv[1:]], check=False).returncode)
