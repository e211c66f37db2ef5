"""The two byte-compiled archives that the site ships. This runs inside Pyodide, at build time.

Bytecode belongs to the interpreter that wrote it, so the host's Python cannot do this.
"""

import ast
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from pyodide_build.cli.py_compile import main as py_compile

_STAND_INS = Path(__file__).with_name("stand_ins")


def write_archives(imported: Iterable[object], source: str, folder: str) -> None:
    """`imported` are the modules that the app was seen to import."""
    standard, own = {}, {"fairdraw/__init__.py": b""}
    for module in imported:
        spec = getattr(module, "__spec__", None)
        file = spec.origin if spec and spec.has_location else ""
        archive, in_archive, name = file.partition(".zip/")
        if in_archive:
            with ZipFile(f"{archive}.zip") as stock:
                standard[name] = stock.read(name)
        elif Path(file).is_relative_to(_STAND_INS):
            standard[str(Path(file).relative_to(_STAND_INS))] = Path(file).read_bytes()
        elif Path(file).is_relative_to(source):
            own[str(Path(file).relative_to(source))] = _without_annotations(Path(file))
    _compile(standard, Path(folder, "stdlib.zip"))
    _compile(own, Path(folder, "app.zip"))


def _without_annotations(file: Path) -> bytes:
    """Each function's would be a function of its own. Classes keep theirs, which make fields."""
    tree = ast.parse(file.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return ast.unparse(tree).encode()


def _compile(sources: Mapping[str, bytes], archive: Path) -> None:
    _write(sources, archive)
    py_compile([str(archive), "--silent", "--compression-level=0"], standalone_mode=False)
    with ZipFile(archive) as compiled:
        files = {name: compiled.read(name) for name in compiled.namelist()}
    _write(files, archive)


def _write(files: Mapping[str, bytes], archive: Path) -> None:
    """Undated, so that builds repeat, and uncompressed, since the whole gzips better."""
    with ZipFile(archive, "w") as output:
        for name in sorted(files):
            output.writestr(ZipInfo(name), files[name])
