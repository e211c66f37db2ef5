"""The build must see an import that waits inside a function, or the page would lack its module."""

import ast

from tools.site.imports import late_imports


def test_imports_in_functions_and_methods_are_found():
    source = """
import json
def outer():
    if rare:
        from difflib import get_close_matches
class Thing:
    def method(self):
        import heapq, bisect
"""
    found = set(late_imports(ast.parse(source)))
    assert found == {("outer", "difflib"), ("method", "heapq"), ("method", "bisect")}
