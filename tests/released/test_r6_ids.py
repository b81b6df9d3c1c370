"""An `r6` id holds a control's name and then its fields by position, so neither may change."""

from dataclasses import MISSING, fields

from bot.features import HANDLERS

SENT = {
    "accept": "",
    "add_computer": "level",
    "ask_deletion": "",
    "board": "order period page against",
    "call": "on",
    "call_role": "",
    "casual": "casual",
    "channels": "",
    "daily": "",
    "day": "deal_id",
    "deal": "",
    "decline": "",
    "delete_data": "",
    "details": "hand in_panel",
    "discard": "move",
    "download_data": "",
    "end": "as_typed",
    "give_up": "",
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
    "pause": "days",
    "pick": "elsewhere",
    "pings": "pings",
    "play_picked": "picked",
    "privacy": "",
    "propose_pause": "days",
    "record": "",
    "rematch": "",
    "remove_computer": "",
    "resume": "in_panel",
    "review": "hand turn",
    "review_daily": "hand turn",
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
    "turn_off": "setting",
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
