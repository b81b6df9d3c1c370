"""Telling a channel what a manager has done to the standings."""

from __future__ import annotations

import logging

import discord

from bot.discord_io import permissions
from bot.discord_io.failures import NETWORK_FAILURES, describe, is_temporary, twice_if_cut_off
from bot.discord_io.request import Request
from bot.text.catalogue import Phrase, _
from bot.text.markup import sentences

log = logging.getLogger(__name__)


async def announce(request: Request, make_news: Phrase) -> str | None:
    """What went wrong, if anything. The tap's own answer is private, so this is a new message."""
    interaction = request.interaction
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    nobody = discord.AllowedMentions.none()
    with request.to_everyone():
        news = make_news()
    try:
        # With a nonce, a second try posts no duplicate.
        await twice_if_cut_off(
            lambda: channel.send(news, nonce=interaction.id, allowed_mentions=nobody)
        )
    except (discord.HTTPException, *NETWORK_FAILURES) as error:
        log.warning("could not make an announcement: %s", describe(error))
        if not isinstance(error, discord.HTTPException) or is_temporary(error):
            return _("I couldn't confirm my announcement. If it isn't here, please tell everyone.")
        missing = permissions.missing_to_post(interaction)
        return sentences(
            _("I couldn't announce it here, so please tell everyone."),
            permissions.ask_for(missing) if missing else None,
        )
    return None
