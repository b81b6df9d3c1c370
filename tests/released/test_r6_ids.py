"""An `r6` id holds a control's name and then its fields by position, so neither may change."""

from dataclasses import MISSING, fields

from bot.features import HANDLERS

SENT = {
    "add_computer": "level",
    "ask_deletion": "",
    "board": "order period page against",
    "call": "on",
    "casual": "casual",
    "channels": "",
    "deal": "",
    "delete_data": "",
    "details": "hand in_panel",
    "discard": "move",
    "download_data": "",
    "end": "",
    "hand": "for_pile",
    "help": "page",
    "hide": "user_id hidden",
    "hint": "",
    "hints": "allowed",
    "history": "page",
    "join": "",
    "leave": "may_forfeit",
    "log": "hand in_panel page",
    "move": "move",
    "no_override": "",
    "override": "target_id confirmed",
    "pass_anyway": "",
    "pick": "elsewhere",
    "pings": "pings",
    "play_picked": "picked",
    "privacy": "",
    "record": "",
    "rematch": "",
    "remove_computer": "",
    "review": "hand turn",
    "rules": "setting",
    "season": "number",
    "server": "setting",
    "set_default": "setting value",
    "set_rule": "setting value",
    "settings": "",
    "several": "move",
    "side": "side",
    "sort": "by_rank",
    "switch": "switch on",
    "table": "",
    "threads": "on",
    "undo": "",
    "void": "voided",
}
"""Add each new control and field here when it is released."""


def test_every_control_that_was_sent_is_still_read_the_same_way():
    known = {kind.name: kind for handlers in HANDLERS for kind, _ in handlers.controls}
    assert SENT.keys() <= known.keys()
    for name, released in SENT.items():
        now, count = [f for f in fields(known[name]) if not f.kw_only], len(released.split())
        assert [field.name for field in now[:count]] == released.split(), name
        assert all(field.default is not MISSING for field in now[count:]), name
