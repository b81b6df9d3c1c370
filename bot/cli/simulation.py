"""The demo's simulated Discord, and the page that shows it. Importing this needs SimCord."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import cast

import discord
from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle
from simcord.preview import Preview

from bot import Settings, create_bot, internals
from bot.client import RummyBot
from bot.text.catalogue import _, speaking
from bot.text.languages import code_for, load

PEOPLE = ("South", "West", "East")
TICK_SECONDS = 0.1
FIRST_DM_SECONDS = 60

Viewers = Sequence[MemberActor | UserHandle]


@asynccontextmanager
async def game_on_a_page(
    settings: Settings, port: int, *, in_dm: bool, language: str | None = None
) -> AsyncIterator[Preview]:
    """South has been dealt a hand against a computer."""
    async with _running_bot(settings) as env:
        guild = env.create_guild("Demo server")
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        channel = guild.create_text_channel("rummy")
        people = [guild.add_member(env.create_user(name), roles=[managers]) for name in PEOPLE]
        south = people[0]
        if language:
            await choose_language(env, guild.id, people, language)
        await south.slash(channel, "rummy start", computers=1)
        viewers: Viewers = people
        if in_dm:
            with speaking(load(language)):
                await _move_to_the_dm(south.user)
            channel, viewers = south.user.dm_channel, [south.user]
        async with env.preview(
            channel, viewers=viewers, layout="channel", port=port, locale=page_locale(language)
        ) as preview:
            internals.accept_late_taps(preview)
            internals.scroll_to_answers(preview)
            internals.show_pictures_as_drawn(preview)
            refreshing = asyncio.create_task(_keep_showing(env, preview, channel, viewers))
            try:
                yield preview
            finally:
                refreshing.cancel()


@asynccontextmanager
async def _running_bot(settings: Settings) -> AsyncIterator[Env]:
    client = create_bot(settings)
    env = Env(client, shard_count=1)
    internals.run_in_real_time(env)
    internals.name_simulated_bot(env, "Rummy")
    await env.start()
    try:
        await client.wait_until_ready()
        yield env
    finally:
        await client.close()
        await env.shutdown()


async def choose_language(env: Env, guild_id: int, people: Viewers, code: str) -> None:
    """As if in their settings, since SimCord's interactions always say `en-US`."""
    storage = cast(RummyBot, env.bot).services.storage
    await storage.servers.change_settings(guild_id, lambda old: replace(old, language=code))
    for person in people:
        await storage.people.change_preferences(person.id, language=code)


def page_locale(code: str | None) -> str:
    """The page words moments, such as "in 2 minutes", for itself, as Discord does."""
    spoken = (each.value for each in discord.Locale if code and code_for(each.value) == code)
    return next(spoken, discord.Locale.american_english.value)


async def _move_to_the_dm(user: UserHandle) -> None:
    async with asyncio.timeout(FIRST_DM_SECONDS):
        while not (hand := user.dm_channel.last_message):  # noqa: ASYNC110
            await asyncio.sleep(TICK_SECONDS)
    for part in discord.ui.LayoutView.from_message(hand).walk_children():
        if isinstance(part, discord.ui.Button) and part.label == _("Play here"):
            await user.click(hand, custom_id=part.custom_id)


async def _keep_showing(
    env: Env, preview: Preview, channel: ChannelHandle, viewers: Viewers
) -> None:
    """The page shows what the bot does by itself only when it is told to."""
    requests_seen, shown = 0, None
    while True:
        requests = len(env.http_requests)
        with suppress(SetupError):  # a tap is being answered, so it waits for the next tick
            if requests > requests_seen and (latest := _contents(channel, viewers)) != shown:
                await preview.refresh()
                shown = latest
            requests_seen = requests
        await asyncio.sleep(TICK_SECONDS)


def _contents(channel: ChannelHandle, viewers: Viewers) -> list[object]:
    return [
        (message.id, message.edited_at, message.flags)
        for viewer in viewers
        for message in channel.history(viewer=viewer)
    ]
