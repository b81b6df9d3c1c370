"""`/rummy season`: starting the next season, and telling the channel."""

from __future__ import annotations

import logging

import discord
from discord import ButtonStyle

from bot.discord_io import permissions
from bot.discord_io.controls import Control
from bot.discord_io.failures import NETWORK_FAILURES, describe, is_temporary, twice_if_cut_off
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.text.catalogue import _, lazy
from bot.text.markup import plain, sentences

log = logging.getLogger(__name__)

handlers = Handlers()


@handlers.command("rummy season", lazy("Start a new season of the leaderboard (Manage Server)"))
async def ask_season(request: Request) -> Answer:
    request.require_manager()
    current = await request.storage.results.season(request.guild_id)
    question = _(
        "**Start season {next}?** Everyone begins it with a fresh rating. Season {current} "
        "stays on `/leaderboard`, and the all-time standings don't change.",
        next=current + 1,
        current=current,
    )
    label = _("Start season {number}", number=current + 1)
    start = Button(label, StartSeason(current + 1), ButtonStyle.success)
    return Answer(Screen([sentences(question, _("I'll announce it here.")), [start]], GREY))


class StartSeason(Control, name="season"):
    number: int


@handlers.on(StartSeason)
async def start_season(request: Request, tap: StartSeason) -> Answer:
    request.require_manager()
    results, guild_id = request.storage.results, request.guild_id
    trouble = None
    if await results.start_season(guild_id, tap.number, request.tables.now()):
        trouble = await _announce(request, tap.number)
    begun = _("Season {number} has begun.", number=await results.season(guild_id))
    return Answer(notice(sentences(begun, trouble)))


async def _announce(request: Request, number: int) -> str | None:
    """What went wrong, if anything. The tap's own answer is private, so this is a new message."""
    interaction = request.interaction
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    news = _(
        "🏁 **{name}** has started **season {number}**. Its boards begin empty, and the all-time "
        "standings carry on.",
        name=plain(request.user_name),
        number=number,
    )
    nobody = discord.AllowedMentions.none()
    try:
        # With a nonce, a second try posts no duplicate.
        await twice_if_cut_off(
            lambda: channel.send(news, nonce=interaction.id, allowed_mentions=nobody)
        )
    except (discord.HTTPException, *NETWORK_FAILURES) as error:
        log.warning("could not announce a season: %s", describe(error))
        if not isinstance(error, discord.HTTPException) or is_temporary(error):
            return _("I couldn't confirm my announcement. If it isn't here, please tell everyone.")
        missing = permissions.missing_to_post(interaction)
        return sentences(
            _("I couldn't announce it here, so please tell everyone."),
            permissions.ask_for(missing) if missing else None,
        )
    return None
