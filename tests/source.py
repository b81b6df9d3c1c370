"""The project's own code, for the tests that read it."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "domain", "game", "storage")


@cache
def _parsed(file):
    return ast.parse(file.read_text("utf-8"))


@cache
def modules(*folders):
    """The syntax tree of each, by its path from the root."""
    files = sorted(file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    assert files
    return {file.relative_to(ROOT).as_posix(): _parsed(file) for file in files}


def nodes(kind, *folders):
    for path, tree in modules(*folders).items():
        yield from ((path, node) for node in ast.walk(tree) if isinstance(node, kind))
