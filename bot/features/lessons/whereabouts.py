"""Which table a question about the rules is about."""

from __future__ import annotations

from bot.discord_io.request import Request
from domain.table import Table


def tables_here(request: Request) -> list[Table]:
    """The channel's. In a DM, the person's lobbies and games, or the one of them tapped."""
    if request.interaction.guild_id:
        table = request.tables.in_channel(request.interaction.channel_id or 0)
        return [table] if table else []
    tapped = request.control and request.control.table_id
    theirs = request.tables.tables_of(request.user_id)
    return [table for table in theirs if table.id == tapped] or theirs
