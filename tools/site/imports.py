"""Imports all that the page could ever need, since only what is imported at build time ships.

This runs inside Pyodide. It reads the source, so it finds an import that waits inside a function.
"""

import ast
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from zipimport import zipimporter

# Methods that the page never calls, whose imports would be large.
_NOT_FOR_THE_PAGE = {"_repr_html_"}


def import_all(source: str) -> None:
    """Import the package but for its command line, and whatever its functions would import."""
    names: set[str] = set()
    for file in sorted(Path(source, "fairdraw").glob("**/*.py")):
        parts = file.relative_to(source).with_suffix("").parts
        if parts[1] not in ("cli", "__init__", "__main__"):
            import_module(".".join(parts).removesuffix(".__init__"))
            tree = ast.parse(file.read_bytes())
            names.update(node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute))
            for function, module in late_imports(tree):
                if function not in _NOT_FOR_THE_PAGE:
                    import_module(module)
    # The standard library has such imports too: `Counter.most_common` needs `heapq`.
    for tree in list(_standard_sources()):
        for function, module in late_imports(tree):
            if function in names:
                import_module(module)


def late_imports(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Yield the name of each function that imports a module, with that module's."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        name = function.name
        for node in ast.walk(function):
            if isinstance(node, ast.Import):
                yield from ((name, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield name, node.module


def _standard_sources() -> Iterator[ast.Module]:
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, zipimporter):
            source = loader.get_source(module.__name__) or ""
            yield ast.parse(source if re.search(r"(?m)^ +(?:from \S+ )?import ", source) else "")
