"""Trying each of the bot's needs for real, and then removing the traces."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Literal

import discord

from bot.discord_io.components import Composed, compose
from bot.discord_io.failures import EXPECTED_FAILURES
from bot.discord_io.screen import GREY, Picture, Screen
from bot.pictures import rows_picture
from bot.text.catalogue import Language, _, language, speaking
from game.cards import JOKER

Step = Literal["post", "picture", "edit", "private_edit", "dm", "mention", "thread"]

_SHORTEST_ARCHIVE_MINUTES: Literal[60] = 60


class NoAttachFiles(Exception):
    """Whatever became of the test picture, games draw none without that permission."""


_FAILURES = (*EXPECTED_FAILURES, NoAttachFiles)


class Examination:
    def __init__(self, interaction: discord.Interaction, shared: Language) -> None:
        """`shared` is for what the whole channel sees."""
        self.interaction = interaction
        self._shared = shared
        self.results: dict[Step, Exception | None] = {}
        """The failure of each step that was tried, if any."""
        self.messages_left: dict[str, Exception] = {}
        """By link, each with what kept it from being deleted."""
        self.thread_left: discord.Thread | None = None
        self.announcement_left = False
        """Discord's own line about the test thread."""
        self._channel = interaction.client.get_partial_messageable(
            interaction.channel_id or 0, guild_id=interaction.guild_id
        )
        self._cleaning = AsyncExitStack()
        self._posted: discord.Message

    async def run(self) -> None:
        async with self._cleaning:
            # First, so that no test message is on show while a token's rate limit is waited out.
            await self._try("private_edit", self._edit_privately)
            if await self._try("post", self._post):
                with_picture = await self._try("picture", self._post_picture)
                await self._try("edit", partial(self._edit, with_picture=with_picture))
                await self._try("mention", self._mention)
            await self._try("dm", self._dm)
            # Nowhere else would a game get a thread of its own.
            if isinstance(channel := self.interaction.channel, discord.TextChannel):
                await self._try("thread", partial(self._open_thread, channel))

    async def _try(self, step: Step, attempt: Callable[[], Awaitable[None]]) -> bool:
        with speaking(language() if step in ("private_edit", "dm") else self._shared):
            self.results[step] = await _failure_of(attempt())
        return self.results[step] is None

    async def _edit_privately(self) -> None:
        sample = await _sample(_("Checking this channel…"), with_picture=True)
        await self.interaction.edit_original_response(**sample.for_edit())

    async def _post(self) -> None:
        self._posted = await self._send(self._channel)

    async def _post_picture(self) -> None:
        await self._send(self._channel, with_picture=True)
        if not self.interaction.app_permissions.attach_files:
            raise NoAttachFiles

    async def _edit(self, *, with_picture: bool) -> None:
        sample = await _sample(_("This test message has been edited."), with_picture=with_picture)
        await self._posted.edit(**sample.for_edit())

    async def _mention(self) -> None:
        caller = self.interaction.user
        words = _("<@{id}>, this is a test of how I call you to your turn.", id=caller.id)
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[caller])
        message = await self._channel.send(words, allowed_mentions=only_them)
        self._cleaning.push_async_callback(self._delete, message)

    async def _dm(self) -> None:
        dm = await self.interaction.client.create_dm(self.interaction.user)
        await self._send(dm, with_picture=True)

    async def _open_thread(self, channel: discord.TextChannel) -> None:
        thread = await channel.create_thread(
            name=_("Rummy test"),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_SHORTEST_ARCHIVE_MINUTES,
        )
        self._cleaning.push_async_callback(self._put_away, thread)
        self._cleaning.push_async_callback(self._delete_announcement, channel, thread)
        await self._send(thread)

    async def _send(
        self, channel: discord.abc.Messageable, *, with_picture: bool = False
    ) -> discord.Message:
        words = _("This is a test message. I'll delete it in a moment.")
        sample = await _sample(words, with_picture=with_picture)
        message: discord.Message = await channel.send(silent=True, **sample.for_send())
        self._cleaning.push_async_callback(self._delete, message)
        return message

    async def _delete(self, message: discord.Message) -> None:
        failure = await _failure_of(message.delete())
        if failure and not isinstance(failure, discord.NotFound):
            self.messages_left[message.jump_url] = failure

    async def _delete_announcement(
        self, channel: discord.TextChannel, thread: discord.Thread
    ) -> None:
        """Its id is not documented. If it is not the thread's, it is among the next few."""
        if not await _failure_of(channel.get_partial_message(thread.id).delete()):
            return
        with suppress(*EXPECTED_FAILURES):
            async for message in channel.history(limit=5, after=thread):
                announces = message.type is discord.MessageType.thread_created
                if announces and message.content == thread.name:
                    await message.delete()
                    return
        self.announcement_left = True

    async def _put_away(self, thread: discord.Thread) -> None:
        """Deleting it takes Manage Threads. Whoever made a thread may archive it without."""
        may_delete = self.interaction.app_permissions.manage_threads
        if may_delete and not await _failure_of(thread.delete()):
            return
        try:
            self.thread_left = await thread.edit(archived=True)
        except EXPECTED_FAILURES:
            self.thread_left = thread


async def _failure_of(request: Awaitable[object]) -> Exception | None:
    try:
        await request
    except _FAILURES as failure:
        return failure
    return None


async def _sample(words: str, *, with_picture: bool) -> Composed:
    """A message of the kind that tables and hands are."""
    caption = _("A test picture")
    picture = Picture(partial(rows_picture, [(caption, (JOKER,))]), caption)
    return await compose(Screen([words, picture if with_picture else None], GREY))
