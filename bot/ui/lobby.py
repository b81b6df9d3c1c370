"""The table before the deal."""

from __future__ import annotations

from discord import ButtonStyle

from bot.render.rules import rules_summary
from bot.render.text import lines, plain
from bot.tables.lobby import hints_allowed
from bot.ui.controls import Act, Control
from bot.ui.screen import Button, Menu, Option, Screen
from game.rules import MAX_PLAYERS
from storage.records import Pace, Table

PACE_NAMES: dict[Pace, str] = {
    "fast": "Fast: 45 seconds a turn",
    "normal": "Normal: 2 minutes a turn",
    "relaxed": "Relaxed: 24 hours a turn",
}
REMOVE = "remove"
_COMPUTERS = (
    Option("Add an Easy computer", "easy", "Makes a beginner's mistakes"),
    Option("Add a Normal computer", "normal", "A careful club player"),
    Option("Add a Hard computer", "hard", "Thinks ahead"),
)


def lobby_screen(table: Table) -> Screen:
    players = [
        f"{number}. {plain(seat.name)}" + (" · host" if seat.user_id == table.host_id else "")
        for number, seat in enumerate(table.seats, 1)
    ]
    hints = hints_allowed(table)
    remove = [Option("Remove a computer", REMOVE)] if table.has_computers else []
    return Screen(
        [
            lines(
                "## 🃏 Rummy 500",
                f"**Players** ({len(players)} of up to {MAX_PLAYERS})",
                *players,
            ),
            lines(
                rules_summary(table.rules),
                f"{PACE_NAMES[table.pace]}. Hints are {'on' if hints else 'off'}.",
                "Games with computers stay off the leaderboard." if table.has_computers else None,
                "-# If you join, I'll send you your hand by DM. New here? Try `/rummy help`.",
            ),
            [
                Button("Join", Control.at(table, Act.JOIN), ButtonStyle.primary),
                Button("Leave", Control.at(table, Act.LEAVE)),
                Button("Deal", Control.at(table, Act.DEAL), ButtonStyle.success),
                Button(
                    "Forbid hints" if table.hints else "Allow hints",
                    Control.at(table, Act.HINTS, int(not table.hints)),
                ),
            ],
            # The revision renews the menu, since Discord ignores the same choice made twice.
            Menu(
                "Computer players…",
                Control.at(table, Act.COMPUTER, table.revision),
                [*_COMPUTERS, *remove],
            ),
        ],
        edition=table.notice,
        mark=lobby_mark(table),
    )


def lobby_mark(table: Table) -> str:
    return f"lobby {table.revision}"
