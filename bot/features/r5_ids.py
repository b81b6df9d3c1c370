"""Custom ids of the form `r5:act:table:step:argument`, which are on messages already sent.

Each is read as the control that now does its job. A new control needs nothing here.
"""

from __future__ import annotations

import re
from typing import Any

from bot.discord_io.controls import ControlId

_ID = re.compile(r"r5:([a-z_]+):([0-9]{1,18}):([0-9]{1,9}):(.*)")
_CARDS_IN_A_MENU = 25

# An act, a pattern for its argument or chosen option, and a control that takes the groups.
_READINGS = (
    *((act, "", act) for act in ("join", "deal", "rematch", "table", "undo", "hint", "record")),
    *((act, "(.+)", act) for act in ("side", "hints", "threads", "void", "season", "help")),
    *((act, "(.+)", act) for act in ("move", "discard")),
    ("call", "(.+)?", "call"),
    ("computer", "remove", "remove_computer"),
    ("computer", "(.+)", "add_computer"),
    ("settings", "", "settings"),
    ("settings", "(.+)=(.)", "switch"),
    ("rules", "([a-z_]+)?", "rules"),
    ("rules", "(.+)=(.+)", "set_rule"),
    ("server", "([a-z_]+)?", "server"),
    ("server", "(.+)=(.+)", "set_default"),
    ("channels", ".*", "channels"),
    ("board", r"(.+)\|(.+)\|(.+)", "board"),
    ("history", "page (.+)", "history"),
    ("review", "", "review"),
    ("review", r"(\S+) (\S+).*", "review"),
    ("privacy", "read", "privacy"),
    ("privacy", "download", "download_data"),
    ("privacy", "ask", "ask_deletion"),
    ("privacy", "delete", "delete_data"),
)
_YES = {"leave": "game", "hand": "pile", "sort": "rank"}
"""These have one argument, which is true if it is this word."""


def read_r5_id(custom_id: str, values: list[str]) -> ControlId | None:
    """`None` for an id of another format, and a `ValueError` for one that was never sent."""
    parts = _ID.fullmatch(custom_id)
    if parts is None:
        return None
    act, table_id, step, argument = parts[1], int(parts[2]), int(parts[3]), parts[4]
    choice = values[0] if values else argument
    if act in _YES:
        return ControlId(act, table_id, step, [choice == _YES[act]])
    if act in ("pick", "play_picked"):
        return ControlId(act, table_id, step, [_picked_elsewhere(argument)])
    if act == "history" and values:
        return ControlId("review", int(choice), step, [])
    for known, pattern, name in _READINGS:
        if known == act and (found := re.fullmatch(pattern, choice)):
            return ControlId(name, table_id, step, [*map(_typed, found.groups())])
    raise ValueError("no such control was ever sent")


def _typed(text: str | None) -> Any:
    if text in ("True", "False"):
        return text == "True"
    return int(text) if text and text.isdecimal() else text


def _picked_elsewhere(argument: str) -> int:
    """It holds every picked card as a bit, and which menu this is. That menu's own are resent."""
    bits, _, menu = argument.partition("#")
    own = (2**_CARDS_IN_A_MENU - 1) << int(menu) * _CARDS_IN_A_MENU if menu else 0
    return int(bits or "0", 16) & ~own
