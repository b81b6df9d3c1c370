"""Finding each of a round's tables a thread."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.discord_io.failures import describe, is_temporary
from bot.discord_io.venues import table_title
from bot.features.lobby import public_thread
from domain.seats import Venue
from domain.tournaments.tournament import Fixture, Tournament

log = logging.getLogger(__name__)


async def thread_for(
    tournament: Tournament,
    fixture: Fixture,
    channel: discord.TextChannel,
    wait_for_a_turn: Callable[[], Awaitable[None]],
) -> Venue | None:
    """`None` if Discord will not make one. A failure that may pass is raised."""
    held = channel.permissions_for(channel.guild.me)
    if not (held.create_public_threads and held.send_messages_in_threads):
        return None  # without asking, since refusals count towards a ban
    name = table_title(fixture.round, fixture.number)
    if not (thread := _left_by_a_crash(channel, name)):
        await wait_for_a_turn()
        try:
            thread = await public_thread(channel, name, is_brief=not tournament.plan.is_over_days)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("tournament %s: no thread: %s", tournament.id, describe(error))
            return None
    return replace(tournament.venue, channel_id=thread.id, channel_name=thread.name)


def _left_by_a_crash(channel: discord.TextChannel, name: str) -> discord.Thread | None:
    """Opening a thread takes no nonce, so one whose reply was lost is known by being empty."""
    ours = (each for each in channel.threads if each.owner_id == channel.guild.me.id)
    unused = (each for each in ours if not (each.last_message_id or each.locked or each.archived))
    return next((each for each in unused if each.name == name), None)
