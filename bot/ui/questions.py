"""Questions asked before something that others will notice, or that cannot be undone."""

from __future__ import annotations

from discord import ButtonStyle

from bot.ui.controls import Act, Control
from bot.ui.history import game_text
from bot.ui.screen import GREY, Button, Screen
from storage.results import Result


def notice(text: str) -> Screen:
    """Takes a question's place, so that its button is gone."""
    return Screen([text], GREY)


def season_question(current: int) -> Screen:
    text = (
        f"**Start season {current + 1}?** Everyone begins it with a fresh rating. Season {current} "
        "stays on `/leaderboard`, and the all-time standings don't change."
    )
    start = Control(Act.SEASON, argument=str(current + 1))
    return Screen([text, [Button(f"Start season {current + 1}", start, ButtonStyle.success)]], GREY)


def void_question(result: Result, note: str | None = None) -> Screen:
    """It offers the opposite of how the game stands, so a mistake is one tap from mended."""
    control = Control(Act.VOID, result.table_id, argument=str(int(not result.voided)))
    if result.voided:
        text, button = "This game doesn't count.", Button("Count it again", control)
    else:
        text = "Voiding this game takes it out of all standings, and recomputes the ratings."
        button = Button("Void this game", control, ButtonStyle.danger)
    return Screen([game_text(result), note or text, [button]], GREY)
