"""Posting, editing and deleting one table's messages, by the cheapest route that works."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, TypeVar

import discord

from bot.discord_io import permissions
from bot.discord_io.components import Composed, compose, without_pictures
from bot.discord_io.drawing import DrawingQueue, Superseded, Urgency
from bot.discord_io.failures import NETWORK_FAILURES, ErrorCode, describe, is_temporary
from bot.discord_io.publishing.outbox import Outbox, Token
from bot.discord_io.screen import Screen
from bot.worker import Worker
from domain.table import Table
from storage.deliveries import Posted

log = logging.getLogger(__name__)

T = TypeVar("T")
MakeScreen = Callable[[], Screen]
"""Called after any wait in the drawing queue, so that what goes out is the newest state."""


_POST_AGAIN = (ErrorCode.UNKNOWN_MESSAGE, ErrorCode.TOO_OLD_TO_EDIT, ErrorCode.THREAD_ARCHIVED)


class _Drawn(NamedTuple):
    screen: Screen
    composed: Composed


class Messenger:
    def __init__(
        self,
        client: discord.Client,
        queue: DrawingQueue,
        worker: Worker,
        table: Table,
        outbox: Outbox,
    ) -> None:
        self._client = client
        self._queue = queue
        self._worker = worker
        self._table = table
        self._outbox = outbox

    async def post(
        self, channel_id: int, make: MakeScreen, purpose: str, urgency: Urgency
    ) -> Posted:
        """As a follow-up if it can. That is free, but is posted again if its reply is lost."""
        token = self._outbox.channel_token if channel_id == self._table.channel_id else None
        if token and token.is_fresh:
            drawn = await self._draw(channel_id, make, urgency, counted=False)
            try:
                return await self._post(channel_id, drawn, token)
            except (discord.HTTPException, *NETWORK_FAILURES) as error:
                log.info("table %s: a follow-up failed: %s", self._table.id, describe(error))
                self._outbox.channel_token = None
        return await self.post_once(channel_id, make, purpose, urgency)

    async def post_once(
        self, channel_id: int, make: MakeScreen, purpose: str, urgency: Urgency
    ) -> Posted:
        """Discord drops a repeat with the same `purpose`, even from a restarted bot."""
        drawn = await self._draw(channel_id, make, urgency)
        # With the fingerprint in it, an outdated message is never taken for this one.
        identity = f"{self._table.id} {channel_id} {purpose} {drawn.screen.fingerprint}"
        return await self._post(channel_id, drawn, sha256(identity.encode()).hexdigest()[:25])

    async def edit(self, posted: Posted, make: MakeScreen, urgency: Urgency) -> bool:
        """False if the message is past editing, and another must take its place."""
        if await self.edit_by_token(posted, make, urgency):
            return True
        drawn, message = await self._draw(posted.channel_id, make, urgency), self._message(posted)
        try:
            await _send(drawn, lambda composed: message.edit(**composed.for_edit()))
        except discord.HTTPException as error:
            if error.code in _POST_AGAIN:
                return False
            raise
        posted.fingerprint = drawn.screen.fingerprint
        return True

    async def edit_by_token(self, posted: Posted, make: MakeScreen, urgency: Urgency) -> bool:
        token = self._token(posted)
        if token is None:
            return False
        drawn = await self._draw(posted.channel_id, make, urgency, counted=False)
        try:
            await _send(
                drawn, lambda c: token.webhook.edit_message(posted.message_id, **c.for_edit())
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            self._outbox.message_tokens.pop(posted.message_id, None)
            return False
        posted.fingerprint = drawn.screen.fingerprint
        return True

    async def delete(self, posted: Posted) -> None:
        """A message that cannot be deleted is left: its controls still answer sensibly."""
        if token := self._token(posted):
            with suppress(discord.HTTPException):
                await token.webhook.delete_message(posted.message_id)
                return
        await self._queue.wait(self._worker, Urgency.TURN_NOTICE)
        try:
            await self._message(posted).delete()
        except discord.HTTPException as error:
            if is_temporary(error):
                raise

    async def tell_privately(self, user_id: int, screen: Screen) -> bool:
        """Tell one person privately, if they have used the bot lately."""
        token = self._outbox.people_tokens.get(user_id)
        if token and token.is_fresh:
            with suppress(discord.HTTPException):
                await token.webhook.send(ephemeral=True, **(await compose(screen)).for_send())
                return True
        return False

    async def open_dm(self, user_id: int) -> int:
        await self._queue.wait(self._worker, Urgency.HAND_TO_PLAY)
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def _draw(
        self, channel_id: int, make: MakeScreen, urgency: Urgency, *, counted: bool = True
    ) -> _Drawn:
        # A sync that is already out of date must not keep the next, and its notice, waiting.
        if self._worker.woken and urgency is not Urgency.TURN_NOTICE:
            raise Superseded
        with await self._queue.turn(self._worker, urgency, counted=counted):
            shown = screen = make()
            if not permissions.may_attach(self._client, self._table.guild_id, channel_id):
                shown = without_pictures(screen)
            return _Drawn(screen, await compose(shown, self._queue.paint_update))

    async def _post(self, channel_id: int, drawn: _Drawn, via: Token | str) -> Posted:
        """`via` is the token to follow up on, or else a nonce."""

        async def request(composed: Composed) -> discord.Message:
            contents = composed.for_send(drawn.screen.ping)
            if isinstance(via, str):
                channel = self._client.get_partial_messageable(channel_id)
                return await channel.send(nonce=via, **contents)
            message: discord.Message = await via.webhook.send(wait=True, **contents)
            self._outbox.message_tokens[message.id] = via
            return message

        message = await _send(drawn, request)
        return Posted(channel_id, message.id, drawn.screen.edition, drawn.screen.fingerprint)

    def _token(self, posted: Posted) -> Token | None:
        token = self._outbox.message_tokens.get(posted.message_id)
        return token if token and token.is_fresh else None

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)


async def _send(drawn: _Drawn, request: Callable[[Composed], Awaitable[T]]) -> T:
    """Make the request, and again as text if its pictures turn out not to be allowed."""
    try:
        return await request(drawn.composed)
    except discord.HTTPException as error:
        if not drawn.composed.files or error.code != ErrorCode.MISSING_PERMISSIONS:
            raise
    return await request(await compose(without_pictures(drawn.screen)))
