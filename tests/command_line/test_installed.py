"""The package as a user gets it: built from a copy of the sources and installed elsewhere."""

import os
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.examples import ROOT

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def output(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, env=CLEAN, encoding="utf-8")


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """Installs from a git URL, for which pip builds the wheel and so the site, from nothing."""
    folder = tmp_path_factory.mktemp("installed")
    sources = output("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).exists(), sources.splitlines()):
        (folder / "repo" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / "repo" / name)
    author = (
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    )
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
        output("git", *words, cwd=folder / "repo")
    output(sys.executable, "-m", "venv", "env", cwd=folder)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    output(scripts / "pip", "wheel", "-q", f"git+{(folder / 'repo').as_uri()}", cwd=folder)
    output(scripts / "pip", "install", "-q", *folder.glob("*.whl"), cwd=folder)
    return scripts


def test_commands_and_types(scripts, tmp_path):
    assert "109/210" in output(scripts / "fairdraw", "race", "2,3,1,0,2", cwd=tmp_path)
    assert "19.15%" in output(scripts / "fairdraw", "draw", "AS,4S,8S,3S,JC", cwd=tmp_path)
    assert list(scripts.parent.rglob("fairdraw/py.typed"))


def test_a_second_build_elsewhere_gives_the_same_bytes(scripts, tmp_path):
    output(scripts / "fairdraw", "site", "public", cwd=tmp_path)
    written, built = files_in(tmp_path / "public"), files_in(ROOT / "dist")
    assert [name for name in written | built if written.get(name) != built.get(name)] == []


def test_serve(scripts, tmp_path):
    command = [scripts / "fairdraw", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            assert address.startswith("http://127.0.0.1:")
            assert urlopen(address).read() == (ROOT / "dist/index.html").read_bytes()
        finally:
            server.terminate()


def test_a_missing_node_gets_one_line(tmp_path):
    command = [sys.executable, ROOT / "build.py"]
    result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (
        1,
        "Fairdraw needs Node 20 or later, with npm, on the PATH.\n",
    )
