"""Finding every message in the code, with notes for its translators.

Babel's own extractor reads tokens. So it misses a call inside an f-string, warns of an f-string
that only fills a blank, and cannot tell that a message is a button's label.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message

SOURCE = Path(__file__).parents[2] / "bot"
MESSAGE_ARGUMENTS = {
    "_": slice(1),
    "lazy": slice(1),
    "pgettext": slice(1, 2),
    "ngettext": slice(2),
    "lazy_ngettext": slice(2),
}
BUTTON = "A button. At most 80 characters."
_MENU = "An unopened menu. At most 150 characters."
_PLACES = {
    ("Button", 0): BUTTON,
    ("MenuOption", 0): "A choice in a menu. At most 100 characters.",
    ("MenuOption", 2): "Under a choice in a menu. At most 100 characters.",
    **{(kind, 0): _MENU for kind in ("Menu", "menus", "Checklist", "ChannelChecklist")},
    ("command", 1): "Describes a command, briefly. At most 100 characters.",
    ("CommandOption", 0): "Describes a command's option, briefly. At most 100 characters.",
}
"""Notes for a message that is given straight to a call, by its name and the argument's place."""
_NOTE = re.compile(r"^ *# Translators: (.*\n(?: *#.*\n)*)", re.MULTILINE)


def template(locale: str | None = None) -> Catalog:
    catalog = Catalog(locale)
    for file, found in _everywhere():
        catalog.add(
            found.id, None, [(file, 0)], auto_comments=found.auto_comments, context=found.context
        )
    return catalog


@cache
def _everywhere() -> list[tuple[str, Message]]:
    files = sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.py"))
    return [
        (file, message)
        for file in files
        if file != "text/catalogue.py"
        for message in messages_in((SOURCE / file).read_text("utf-8"), file)
    ]


def messages_in(source: str, file: str) -> Iterator[Message]:
    """A `# Translators:` comment is for every message in whatever begins on the next line."""
    if "bot.text.catalogue" not in source:
        return
    nodes = [node for node in ast.walk(ast.parse(source)) if hasattr(node, "lineno")]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    comments, places = list(_comments(source, nodes)), dict(_places(calls))
    worded = [call for call in calls if _name(call) in MESSAGE_ARGUMENTS]
    for lines, _note in comments:
        if not any(call.lineno in lines for call in worded):
            raise ValueError(f"{file}:{lines.start}: no message is here for the note above")
    for call in sorted(worded, key=lambda call: (call.lineno, call.col_offset)):
        name = _name(call)
        wanted = MESSAGE_ARGUMENTS[name]
        if not all(isinstance(each, ast.Constant) for each in call.args[: wanted.stop]):
            raise ValueError(f"{file}:{call.lineno}: a message has to be a plain string")
        texts = tuple(each.value for each in call.args[wanted])
        notes = [note for lines, note in comments if call.lineno in lines]
        yield Message(
            texts if len(texts) > 1 else texts[0],
            auto_comments=[*notes, places[call]] if call in places else notes,
            context=call.args[0].value if name == "pgettext" else None,
        )


def _comments(source: str, nodes: list[ast.AST]) -> Iterator[tuple[range, str]]:
    for match in _NOTE.finditer(source):
        first = source.count("\n", 0, match.end()) + 1
        last = max((node.end_lineno for node in nodes if node.lineno == first), default=first)
        yield range(first, last + 1), re.sub(r"\n *#", "", match[1]).strip()


def _places(calls: list[ast.Call]) -> Iterator[tuple[ast.expr, str]]:
    for call in calls:
        for place, given in enumerate(call.args):
            if note := _PLACES.get((_name(call), place)):
                either = (given.body, given.orelse) if isinstance(given, ast.IfExp) else (given,)
                yield from ((each, note) for each in either)


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")
