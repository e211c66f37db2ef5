"""Every public function says what it does, and one that returns anything says what."""

import ast
from pathlib import Path

import fairdraw


def is_documented(function):
    said = ast.get_docstring(function) or ""
    returns_nothing = ast.unparse(function.returns) == "None"
    return bool(said) if returns_nothing else said.startswith(("Return", "Yield"))


def test_public_functions_say_what_they_return():
    functions = [
        (path.stem, node)
        for path in Path(fairdraw.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    ]
    assert functions
    assert [f"{module}.{each.name}" for module, each in functions if not is_documented(each)] == []
