"""Pages that belong to no table: help, personal settings and the choice of a table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.render.lessons import LESSONS
from bot.render.pictures import rows_picture
from bot.render.text import one_line
from bot.ui.controls import LONGEST_ID, Act, Control
from bot.ui.screen import Button, Part, Picture, Screen
from storage.records import Preferences, Table

SWITCHES = {
    "four_colour": ("Four-colour deck", "gives each suit its own colour"),
    "text_only": ("Text only", "leaves pictures out of your private messages"),
    "dms_off": ("No DMs", "keeps your hand out of DMs, so use **My hand** or `/hand`"),
}
_MOST_TABLES, _ROW = 25, 5


def pager(act: Act, page: int, pages: int, prefix: str = "") -> list[Button]:
    """Pages count from 1."""
    if pages <= 1:
        return []
    return [
        Button("Previous", Control(act, argument=f"{prefix}{page - 1}"), disabled=page <= 1),
        Button("Next", Control(act, argument=f"{prefix}{page + 1}"), disabled=page >= pages),
    ]


def help_screen(page: int, preferences: Preferences) -> Screen:
    page = min(max(page, 1), len(LESSONS))
    lesson = LESSONS[page - 1]
    picture = Picture(partial(rows_picture, lesson.rows), lesson.description)
    return Screen(
        [
            f"## {lesson.title}\n{lesson.text}",
            None if preferences.text_only else picture,
            "\n".join(f"-# {line}" for line in lesson.description.splitlines()),
            f"-# How to play Rummy 500, page {page} of {len(LESSONS)}",
            pager(Act.HELP, page, len(LESSONS)),
        ]
    )


def settings_screen(preferences: Preferences, table_id: int) -> Screen:
    explained, buttons = [], []
    for switch, (name, effect) in SWITCHES.items():
        on = getattr(preferences, switch)
        explained.append(f"- **{name}** {effect}.")
        control = Control(Act.SETTINGS, table_id, argument=f"{switch}={int(not on)}")
        style = ButtonStyle.success if on else ButtonStyle.secondary
        buttons.append(Button(f"{name}: {'on' if on else 'off'}", control, style))
    return Screen(["\n".join(["### Your settings, on every server", *explained]), buttons])


def which_table_screen(tables: Sequence[Table], act: Act, argument: str) -> Screen:
    """Each button repeats the request at one table."""
    buttons = []
    for table in tables[:_MOST_TABLES]:
        control = Control.at(table, act, argument)
        if len(control.custom_id) > LONGEST_ID:
            control = Control.at(table, Act.HAND)
        label = f"{one_line(table.guild_name)} › #{one_line(table.channel_name)}"
        buttons.append(Button(label, control))
    rows: list[Part] = [buttons[start : start + _ROW] for start in range(0, len(buttons), _ROW)]
    return Screen(["You're playing at several tables. **Which one is this for?**", *rows])
