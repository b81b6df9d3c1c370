"""What docs/architecture.md says of the code, where import-linter cannot hold it."""

import ast
import re
import shutil
import subprocess
import sys
from collections import defaultdict

import pytest

from tests.source import PACKAGES, ROOT, modules, nodes

TRESPASSES = {
    "game/effects.py": "if TYPE_CHECKING:\n    from game.state import State",
    "game/undo.py": "import time",
    "domain/pace.py": "import storage.errors",
    "bot/tables/absence.py": "import discord",
    "bot/upkeep.py": "import sqlite3",
    "bot/discord_io/taps.py": "import bot.features.privacy",
    "bot/features/privacy/own_data.py": "import bot.tables.registry",
}
LEAKS = {
    "bot/pictures/table.py": "from game import State",
    "bot/features/play/panel.py": "from game import State",
    "bot/text/story.py": "from domain.table import Table",
    "game/ai/planner.py": "if TYPE_CHECKING:\n    from game.snapshot import Snapshot",
}


def lint_with(added_lines, folder, *arguments):
    """What import-linter says of a copy of the code with these lines in it."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for path, line in added_lines.items():
        with (folder / path).open("a", encoding="utf-8") as file:
            print(line, file=file)
    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    command = [sys.executable, "-Xutf8", "-c", lint, "--no-cache", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout


def test_every_import_contract_can_fail(tmp_path):
    assert "Contracts: 0 kept" in lint_with(TRESPASSES | LEAKS, tmp_path)


@pytest.mark.parametrize("path", LEAKS)
def test_no_way_of_importing_the_state_passes_the_secrecy_contracts(tmp_path, path):
    report = lint_with({path: LEAKS[path]}, tmp_path, "--contract=secrecy", "--contract=screens")
    assert "1 kept, 1 broken" in report
    assert path.removesuffix(".py").replace("/", ".") in report


def test_screens_reach_a_live_game_only_through_views():
    reads = [
        f"{path}:{node.lineno}"
        for path, node in nodes(ast.Attribute, "bot/features", "bot/discord_io")
        if node.attr in ("game", "state", "checkpoint")
    ]
    assert reads == []


def imports():
    """Each importing file, with the full name of what it imports."""
    for path, node in nodes(ast.Import | ast.ImportFrom, *PACKAGES):
        prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        yield from ((path, prefix + alias.name) for alias in node.names)


def test_a_feature_is_used_only_through_what_it_exports():
    inside = [
        (path, name)
        for path, name in imports()
        if (found := re.match(r"bot\.features\.(\w+)\.(\w+)", name))
        and not path.startswith(f"bot/features/{found[1]}/")
        and f"bot/features/{found[1]}/{found[2]}.py" in modules("bot")
    ]
    assert inside == []


def test_two_modules_hold_every_use_of_a_librarys_internals():
    inner_modules = r"discord\.(http|gateway|state|shard)|dotenv\.\w+\.|simcord\.backend|.*\._[a-z]"
    users = {path for path, name in imports() if re.match(inner_modules, name)}
    for path, node in nodes(ast.Attribute, *PACKAGES):
        own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls", "moved")
        private = (
            re.fullmatch(r"_(?!_|asdict$|replace$|fields$|make$|exit$).*", node.attr) and not own
        )
        if private or node.attr in ("http", "backend", "im"):
            users.add(path)
    assert users == {"bot/internals.py", "bot/pictures/surface.py"}


def test_no_two_types_share_a_name():
    places = defaultdict(set)
    for path, tree in modules(*PACKAGES).items():
        for node in tree.body:
            named = node.targets[0] if isinstance(node, ast.Assign) else node
            name = named.id if isinstance(named, ast.Name) else getattr(named, "name", "")
            if re.match("[A-Z][a-z]", name):
                places[name].add(path)
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}


def test_thinking_and_coaching_load_without_discord():
    """Each of their processes would otherwise take a second longer to start."""
    script = "import sys, bot.tables.thinking, bot.coaching.process; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "bot.tables.thinking" in loaded
    assert "discord" not in loaded
