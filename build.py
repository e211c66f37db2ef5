"""Fairdraw's tasks. Each sets up what it needs, in folders that git ignores."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMPILER = ROOT / ".cache" / "compiler"
DIST = ROOT / "dist"


def run(*command: object) -> None:
    # A wheel is built with a PYTHONPATH that would hide the virtual environment's own pip.
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    words = [shutil.which(str(command[0])) or str(command[0]), *map(str, command[1:])]
    if subprocess.run(words, cwd=ROOT, env=environment, check=False).returncode:
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def install(folder: Path, recipe: str, *command: object) -> None:
    """Run `command` unless `folder` was already made from the file `recipe` as it now is."""
    stamp, digest = folder / ".made-from", hashlib.sha256((ROOT / recipe).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing from {recipe}…", flush=True)
        run(*command)
        stamp.write_text(digest)


def pip_install(folder: Path, requirements: str, *flags: object) -> None:
    if not (VENV / ".gitignore").exists():
        made = subprocess.run(
            [sys.executable, "-m", "venv", VENV], capture_output=True, check=False
        )
        if made.returncode:
            sys.exit("Fairdraw needs Python's venv module (on Debian: apt install python3-venv).")
        (VENV / ".gitignore").write_text("*\n")  # written last, so it marks a whole environment
    pip = (PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check")
    install(folder, requirements, *pip, "-r", requirements, *flags)


def check_prerequisites() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python so)
        sys.exit(f"Fairdraw needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        sys.exit("Fairdraw needs Node 20 or later, with npm, on the PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"Fairdraw needs Node 20 or later; this is {version}.")


def site() -> None:
    """write the static site to dist/"""
    npm = ("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    install(ROOT / "node_modules", "package-lock.json", *npm, "--loglevel=error")
    flags = ("--target", COMPILER, "--upgrade", "--no-deps", "--ignore-requires-python")
    pip_install(COMPILER, "tools/site/requirements.txt", *flags, "--no-compile")
    run(sys.executable, "-m", "tools.site.returns")
    run("node", "tools/site/build.js", DIST)


def serve() -> None:
    """build the site and serve it on this computer"""
    site()
    sys.path.insert(0, str(ROOT / "py"))
    from fairdraw.cli import site as packaged  # noqa: PLC0415 (it needs the check and the path)

    packaged.serve(DIST)


def site_and_tools() -> None:
    site()
    pip_install(VENV, "tools/requirements.txt")


def check_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-cache")


def test() -> None:
    """run the checks and tests"""
    pip_install(VENV, "tools/requirements.txt")
    with ThreadPoolExecutor(1) as other_core:
        python_checks = other_core.submit(check_python)
        chromium = other_core.submit(run, PYTHON, "-m", "tools.chromium")
        site()
        run("npm", "run", "--silent", "check")
        run("npm", "test", "--silent")
    python_checks.result()
    chromium.result()
    pytest("not slow")


def slow() -> None:
    """run the slow tests, which `test` leaves out"""
    site_and_tools()
    pytest("slow")


def pytest(marked: str) -> None:
    # In the folders' own order the browser's long tests come first, so both cores finish together.
    sharing = ("-n2", "--dist=loadfile", "--no-loadscope-reorder")
    run(PYTHON, "-m", "pytest", "-q", *sharing, "--ignore=tests/other_browsers", "-m", marked)


def types() -> None:
    """write the page's types and the package's stub"""
    pip_install(VENV, "tools/requirements.txt")
    run(PYTHON, "-m", "tools.page_types")
    run(PYTHON, "-m", "tools.keyword_types")


def browsers() -> None:
    """check the site in WebKit and Firefox"""
    site_and_tools()
    run(PYTHON, "-m", "tools.other_browsers")


def bench() -> None:
    """print the benchmark"""
    site_and_tools()
    run(PYTHON, "-m", "tools.bench")


def main() -> None:
    tasks = {task.__name__: task for task in (site, serve, test, slow, types, browsers, bench)}
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:9}{task.__doc__}" for name, task in tasks.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("task", nargs="?", default="site", choices=tasks)
    task = tasks[parser.parse_args().task]
    check_prerequisites()
    task()


if __name__ == "__main__":
    main()
