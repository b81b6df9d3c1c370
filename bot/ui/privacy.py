"""What is stored about a person, and their choices."""

from __future__ import annotations

from typing import Literal

from discord import ButtonStyle

from bot.ui.controls import Act, Control
from bot.ui.screen import GREY, Button, Screen

Choice = Literal["read", "download", "ask", "delete"]

_STORED = """## Your data
I store:
- your Discord user id, and your display name at each table you sat at
- your games: cards, moves, scores, results and ratings
- your `/rummy settings`, and the id of our DM channel

I never read your messages. Members of a server can see its results and review its finished \
games. A server's data is deleted 30 days after I'm removed from it."""
_WARNING = (
    "**Delete your data on every server?** Your name, ratings, statistics and settings go for "
    "good. Games that you played stay for the other players, with “Deleted player” in your seat."
)
DELETED = "Your data is deleted. If you play again, you start afresh."


def privacy_screen() -> Screen:
    choices = [_button("Download my data", "download"), _button("Delete my data…", "ask")]
    return Screen([_STORED, choices], GREY)


def deletion_question() -> Screen:
    delete = _button("Delete for good", "delete")._replace(style=ButtonStyle.danger)
    return Screen([_WARNING, [_button("Keep my data", "read"), delete]], GREY)


def _button(label: str, choice: Choice) -> Button:
    return Button(label, Control(Act.PRIVACY, argument=choice))
