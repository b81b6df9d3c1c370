"""The table before the deal."""

from __future__ import annotations

from discord import ButtonStyle

from bot.render.refusals import unplayable
from bot.render.rules import pace_text, rules_summary
from bot.render.seats import team_name
from bot.render.text import lines, plain
from bot.tables.lobby import hints_allowed
from bot.tables.teams import line_up
from bot.ui.controls import Act, Control
from bot.ui.screen import Button, Menu, Option, Screen
from game import RulesError
from game.rules import MAX_PLAYERS, MIN_PLAYERS
from storage.records import Seat, Table

REMOVE = "remove"
_COMPUTERS = (
    Option("Add an Easy computer", "easy", "Makes a beginner's mistakes"),
    Option("Add a Normal computer", "normal", "A careful club player"),
    Option("Add a Hard computer", "hard", "Thinks ahead"),
)


def lobby_screen(table: Table) -> Screen:
    hints = hints_allowed(table)
    remove = [Option("Remove a computer", REMOVE)] if table.has_computers else []
    return Screen(
        [
            lines(
                "## 🃏 Rummy 500",
                f"**Players** ({len(table.seats)} of up to {MAX_PLAYERS})",
                *_players(table),
            ),
            rules_summary(table.rules),
            lines(
                f"{pace_text(table.pace)} Hints are {'on' if hints else 'off'}.",
                "Games with computers stay off the leaderboard." if table.has_computers else None,
                _obstacle(table),
                "-# If you join, I'll send you your hand by DM. New here? Try `/rummy help`.",
            ),
            [
                Button("Join", Control.at(table, Act.JOIN), ButtonStyle.primary),
                Button("Leave", Control.at(table, Act.LEAVE)),
                Button("Deal", Control.at(table, Act.DEAL), ButtonStyle.success),
            ],
            [
                Button(f"Join {team_name(side)}", Control.at(table, Act.SIDE, side))
                for side in range(2 * table.rules.teams)
            ],
            [
                Button("Rules…", Control.at(table, Act.RULES)),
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


def _players(table: Table) -> list[str]:
    def name(seat: Seat) -> str:
        return plain(seat.name) + (" · host" if seat.user_id == table.host_id else "")

    if not table.rules.teams:
        return [f"{number}. {name(seat)}" for number, seat in enumerate(table.seats, 1)]
    return [
        f"{team_name(side)}: {', '.join(map(name, team)) or 'nobody yet'}"
        for side, team in enumerate(line_up(table))
    ]


def _obstacle(table: Table) -> str | None:
    try:
        table.rules.check_players(max(len(table.seats), MIN_PLAYERS))
    except RulesError as error:
        return f"⚠️ {unplayable(error)}"
    return None
