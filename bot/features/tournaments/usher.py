"""Finding each of a round's tables a thread."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.discord_io.failures import ErrorCode, describe, is_temporary
from bot.discord_io.venues import table_title
from bot.features.lobby import public_thread
from bot.text.markup import dotted, tidy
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
    title = table_title(fixture.round, fixture.number)
    names = dotted(title, tidy(tournament.plan.name)), title
    thread = _left_by_a_crash(channel, names) or await _open(channel, names, wait_for_a_turn)
    if thread is None:
        return None
    return replace(tournament.venue, channel_id=thread.id, channel_name=thread.name)


def _left_by_a_crash(channel: discord.TextChannel, names: tuple[str, str]) -> discord.Thread | None:
    """Opening a thread takes no nonce, so one whose reply was lost is known by being empty."""
    ours = (each for each in channel.threads if each.owner_id == channel.guild.me.id)
    unused = (each for each in ours if not (each.last_message_id or each.locked or each.archived))
    return next((each for each in unused if each.name in names), None)


async def _open(
    channel: discord.TextChannel,
    names: tuple[str, str],
    wait_for_a_turn: Callable[[], Awaitable[None]],
) -> discord.Thread | None:
    """The second name has no word of the organiser's, in case the server's filter objects."""
    for name in names:
        await wait_for_a_turn()
        try:
            return await public_thread(channel, name)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("could not open a tournament's thread: %s", describe(error))
            if error.status != 400 or error.code == ErrorCode.TOO_MANY_THREADS:
                break
    return None
