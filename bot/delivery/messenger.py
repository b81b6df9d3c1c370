"""Posting, editing and deleting one table's messages, by the cheapest route that works."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from hashlib import sha256
from typing import Protocol, TypeVar

import discord

from bot.delivery import permissions
from bot.delivery.allowance import Urgency
from bot.delivery.failures import NETWORK_FAILURES, describe, is_passing
from bot.delivery.outbox import Outbox, Token
from bot.ui.screen import Composed, Picture, Screen, compose
from storage.records import Posted, Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Draw = Callable[[], Screen]
"""Called after any wait for the allowance, so that what goes out is the newest state."""


class Wait(Protocol):
    """Returns when the allowance has room for a request."""

    async def __call__(self, urgency: Urgency, *, counted: bool = True) -> None: ...


class Code(IntEnum):
    """Discord's error codes. They are steadier than the statuses that come with them."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    TOO_OLD_TO_EDIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278


_POST_AGAIN = (Code.UNKNOWN_MESSAGE, Code.TOO_OLD_TO_EDIT, Code.THREAD_ARCHIVED)


class Messenger:
    def __init__(self, client: discord.Client, wait: Wait, table: Table, outbox: Outbox) -> None:
        self._client = client
        self._wait = wait
        self._table = table
        self._outbox = outbox

    async def post(self, channel_id: int, draw: Draw, purpose: str, urgency: Urgency) -> Posted:
        """As a follow-up if it can. That is free, but is posted again if its reply is lost."""
        voice = self._outbox.voice if channel_id == self._table.channel_id else None
        if voice and voice.is_fresh:
            await self._wait(urgency, counted=False)
            try:
                return await self._post(channel_id, draw(), voice)
            except (discord.HTTPException, *NETWORK_FAILURES) as error:
                log.info("table %s: a follow-up failed: %s", self._table.id, describe(error))
                self._outbox.voice = None
        return await self.post_once(channel_id, draw, purpose, urgency)

    async def post_once(
        self, channel_id: int, draw: Draw, purpose: str, urgency: Urgency
    ) -> Posted:
        """Discord drops a repeat with the same `purpose`, even from a restarted bot."""
        await self._wait(urgency)
        screen = draw()
        # With the mark in it, an outdated message is never taken for this one.
        identity = f"{self._table.id} {channel_id} {purpose} {screen.mark}"
        return await self._post(channel_id, screen, sha256(identity.encode()).hexdigest()[:25])

    async def edit(self, posted: Posted, draw: Draw, urgency: Urgency) -> bool:
        """False if the message is past editing, and another must take its place."""
        if await self.edit_by_token(posted, draw, urgency):
            return True
        await self._wait(urgency)
        screen, message = draw(), self._message(posted)
        try:
            await self._send(posted.channel_id, screen, lambda c: message.edit(**c.for_edit()))
        except discord.HTTPException as error:
            if error.code in _POST_AGAIN:
                return False
            raise
        posted.mark = screen.mark
        return True

    async def edit_by_token(self, posted: Posted, draw: Draw, urgency: Urgency) -> bool:
        key = self._key(posted)
        if key is None:
            return False
        await self._wait(urgency, counted=False)
        screen = draw()
        try:
            await self._send(
                posted.channel_id,
                screen,
                lambda composed: key.webhook.edit_message(posted.message_id, **composed.for_edit()),
            )
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            self._outbox.keys.pop(posted.message_id, None)
            return False
        posted.mark = screen.mark
        return True

    async def delete(self, posted: Posted) -> None:
        """A message that cannot be deleted is left: its controls still answer sensibly."""
        if key := self._key(posted):
            with suppress(discord.HTTPException):
                await key.webhook.delete_message(posted.message_id)
                return
        await self._wait(Urgency.TURN_NOTICE)
        try:
            await self._message(posted).delete()
        except discord.HTTPException as error:
            if is_passing(error):
                raise

    async def whisper(self, user_id: int, screen: Screen) -> bool:
        """Tell one person privately, if they have used the bot lately."""
        token = self._outbox.whispers.get(user_id)
        if token and token.is_fresh:
            with suppress(discord.HTTPException):
                await token.webhook.send(ephemeral=True, **(await compose(screen)).for_send())
                return True
        return False

    async def open_dm(self, user_id: int) -> int:
        await self._wait(Urgency.HAND_TO_PLAY)
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def _post(self, channel_id: int, screen: Screen, via: Token | str) -> Posted:
        """`via` is the token to follow up on, or else a nonce."""

        async def request(composed: Composed) -> discord.Message:
            contents = composed.for_send(screen.ping)
            if isinstance(via, str):
                channel = self._client.get_partial_messageable(channel_id)
                return await channel.send(nonce=via, **contents)
            message: discord.Message = await via.webhook.send(wait=True, **contents)
            self._outbox.keys[message.id] = via
            return message

        message = await self._send(channel_id, screen, request)
        return Posted(channel_id, message.id, screen.edition, screen.mark)

    async def _send(
        self, channel_id: int, screen: Screen, request: Callable[[Composed], Awaitable[T]]
    ) -> T:
        """Make the request with pictures where they are allowed, and as text where not."""
        if permissions.may_attach(self._client, self._table.guild_id, channel_id):
            composed = await compose(screen)
            try:
                return await request(composed)
            except discord.HTTPException as error:
                if not composed.files or error.code != Code.MISSING_PERMISSIONS:
                    raise
        return await request(await compose(without_pictures(screen)))

    def _key(self, posted: Posted) -> Token | None:
        key = self._outbox.keys.get(posted.message_id)
        return key if key and key.is_fresh else None

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)


def without_pictures(screen: Screen) -> Screen:
    parts = [permissions.NO_PICTURES if isinstance(p, Picture) else p for p in screen.parts]
    return replace(screen, parts=parts)
