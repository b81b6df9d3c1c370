"""An `r6` id holds a control's name and then its fields by position, so neither may change."""

from dataclasses import MISSING, fields

from bot.features import HANDLERS

SENT = {
    "accept": "",
    "add_computer": "level",
    "ask_deletion": "",
    "ask_hints": "",
    "board": "order period page against",
    "call": "on reach",
    "call_role": "",
    "casual": "casual",
    "channels": "",
    "coach": "page",
    "daily": "",
    "day": "deal_id",
    "deal": "",
    "decline": "",
    "delete_data": "",
    "details": "hand in_panel",
    "discard": "move",
    "download_data": "",
    "end": "as_typed",
    "first_game": "",
    "give_up": "",
    "hand": "for_pile",
    "help": "page",
    "hide": "user_id hidden",
    "hint": "",
    "hints": "allowed",
    "history": "page",
    "join": "",
    "language": "code",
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
    "restart_tutorial": "",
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
    "shared_language": "code",
    "side": "side",
    "sort": "by_rank",
    "switch": "switch on",
    "t_back": "tournament_id",
    "t_export": "tournament_id",
    "t_history": "page",
    "t_join": "tournament_id",
    "t_leave": "tournament_id confirmed",
    "t_round": "tournament_id number page",
    "t_standings": "tournament_id page",
    "t_start": "tournament_id timestamp zone",
    "table": "",
    "threads": "on",
    "turn_off": "setting",
    "tutorial": "",
    "typed": "verb text on",
    "undo": "",
    "void": "voided",
    "vote_hints": "hand agrees",
}
"""Add a new control here at once, and a new field when it is released."""

KNOWN = {
    kind.name: [field for field in fields(kind) if not field.kw_only]
    for handlers in HANDLERS
    for kind, _ in handlers.controls
}


def test_every_control_that_was_sent_is_still_read_the_same_way():
    assert SENT.keys() <= KNOWN.keys()
    for name, released in SENT.items():
        now, count = KNOWN[name], len(released.split())
        assert [field.name for field in now[:count]] == released.split(), name
        assert all(field.default is not MISSING for field in now[count:]), name


def test_no_control_is_left_unpinned():
    assert KNOWN.keys() - SENT.keys() == set()
