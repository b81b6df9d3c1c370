"""The manual says what the product does."""

import doctest
import re
import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType

import pytest
from discord.app_commands import Command

from bot import Settings, create_bot, features
from bot.text.rules import rule_options
from game.replay import replay
from game.rules import CHOICES
from tests.bot.conftest import room as room
from tests.bot.messages import text

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"


def read(name):
    return (DOCS / name).read_text("utf-8")


def test_the_engines_example_runs():
    failed, tried = doctest.testfile(str(DOCS / "engine.md"), False, encoding="utf-8")
    assert tried > failed == 0


def test_every_command_and_option_is_listed():
    tree = create_bot(Settings.model_construct()).tree
    commands = [command for command in tree.walk_commands() if isinstance(command, Command)]
    page = read("commands.md")
    assert commands
    for command in commands:
        assert f"`/{command.qualified_name}" in page
        assert all(option.name in page for option in command.parameters)
    titles = {option: setting.title for option, setting in rule_options().items()}
    assert all(f"| {titles[option]} | `{option}` |" in read("rules.md") for option in CHOICES)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_shuffle_as_described_deals_the_example():
    record = read("example-game.txt")
    key = replay(record).hands[0].key
    deck = [rank + suit for suit in "cdhs" for rank in ["A", *"23456789", "10", *"JQK"]]
    for i in range(51, 0, -1):
        other = int.from_bytes(sha256(key + f"deal {i}".encode()).digest(), "big") % (i + 1)
        deck[i], deck[other] = deck[other], deck[i]

    assert set(re.search("Dealt to 0 Ann: (.*)", record)[1].split()) == set(deck[:26:2])
    assert f"Pile: {deck[26]}" in record


def test_the_architecture_names_every_feature_and_only_real_places():
    page = read("architecture.md")
    folders = {each.parent.name for each in ROOT.glob("bot/features/*/__init__.py")}
    assert folders == set(re.findall(r"^\| `(\w+)` \|", page.partition("## Adding")[0], re.M))
    places = re.findall(r"`((?:bot|domain|game|storage|tests)/[\w/.-]*)`", page)
    assert places
    assert [place for place in places if "NAME" not in place and not (ROOT / place).exists()] == []


async def test_the_architectures_example_command_works(room):
    example = ModuleType("example")
    room.monkeypatch.setitem(sys.modules, "example", example)
    exec(re.search("```python\n(.*?)```", read("architecture.md"), re.DOTALL)[1], vars(example))
    room.monkeypatch.setattr(features, "HANDLERS", [*features.HANDLERS, example.handlers])
    await room.restart()

    assert "yourself" in text(await room.say(room.ann, "rummy cheer", player=room.ann))
    cheer = await room.say(room.ann, "rummy cheer", player=room.bob)
    assert str(room.bob.id) in text(await room.tap(room.cy, cheer, "Me too"))
