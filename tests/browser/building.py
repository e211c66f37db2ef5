"""Building a changed copy of the project."""

import shutil
import subprocess

from tests.examples import ROOT


def built_with(project, changes, new_files=(), source=ROOT):
    """`changes` are (file, old text, new text), and `new_files` are (file, text)."""
    shutil.copytree(ROOT / ".cache/compiler", project / ".cache/compiler")
    for name in ("py", "static", "tools"):
        shutil.copytree(source / name, project / name)
    for name in ("index.html", "LICENSE", "package.json", "package-lock.json"):
        shutil.copy(source / name, project)
    shutil.copy(ROOT / ".cache/returns.json", project / ".cache")
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    for name, old, new in changes:
        text = (project / name).read_text("utf-8")
        assert old in text, name
        (project / name).write_text(text.replace(old, new), "utf-8")
    for name, text in new_files:
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, "utf-8")
    subprocess.run(["node", "tools/site/build.js"], cwd=project, check=True)
    return project / "dist"
