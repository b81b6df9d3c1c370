"""Which table a question about the rules is about."""

from __future__ import annotations

from bot.discord_io.request import Request
from domain.table import Table


def tables_here(request: Request) -> list[Table]:
    """The channel's, or else the person's own there. In a DM, all of theirs, or the one tapped.

    Their private games there come before a table that they only watch.
    A tutorial is left out, or it would hide the rules that their real games will have.
    """
    channel_id = request.interaction.channel_id
    theirs = [table for table in request.tables.tables_of(request.user_id) if not table.is_tutorial]
    if request.interaction.guild_id:
        theirs = [table for table in theirs if table.channel_id == channel_id]
        if public := request.tables.in_channel(channel_id or 0):
            theirs = [table for table in theirs if table.is_private]
            if request.user_id in public.members or not theirs:
                return [public]
    tapped = request.control and request.control.table_id
    return [table for table in theirs if table.id == tapped] or theirs
