"""Posting, editing and deleting a table's or a tournament's messages, each in its turn."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple, TypeVar

import discord

from bot import internals
from bot.discord_io import permissions
from bot.discord_io.components import Composed, compose, send_or_reword, without_pictures
from bot.discord_io.drawing import DrawingQueue, Superseded, Urgency
from bot.discord_io.failures import NETWORK_FAILURES, ErrorCode, is_temporary
from bot.discord_io.publishing.backlog import CrowdedOut
from bot.discord_io.publishing.outbox import EphemeralPanel, Outbox, Token
from bot.discord_io.screen import Screen
from bot.worker import Worker
from domain.table import Table
from domain.tournaments.tournament import Tournament
from storage import StorageError
from storage.deliveries import Posted, Unconfirmed

T = TypeVar("T")
MakeScreen = Callable[[], Screen]
"""Called after any wait in the drawing queue, so that what goes out is the newest state."""

NONCE_LENGTH = 25
PLACEHOLDER = "…"
REST_FROM_UPLOADS = timedelta(minutes=30)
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
        owner: Table | Tournament,
        outbox: Outbox,
    ) -> None:
        self._client = client
        self._queue = queue
        self._worker = worker
        self._owner = owner
        self._outbox = outbox

    async def post(
        self,
        channel_id: int,
        make: MakeScreen,
        purpose: str,
        urgency: Urgency,
        *,
        silent: bool = False,
        goes_stale: bool = False,
    ) -> Posted:
        """Discord drops a repeat with the same `purpose`, even from a restarted bot.

        One that `goes_stale` has to be edited or deleted later, so its nonce is stored first.
        """
        screen, composed = await self._draw(channel_id, make, urgency)
        # With the fingerprint in it, an outdated message is never taken for this one.
        identity = f"{self._owner.id} {channel_id} {purpose} {screen.fingerprint}"
        nonce = sha256(identity.encode()).hexdigest()[:NONCE_LENGTH]
        if goes_stale:
            nonce = await self._reserve_nonce(channel_id, identity=nonce)
        channel = self._client.get_partial_messageable(channel_id)
        try:
            message = await self._send(
                screen, composed, lambda c: channel.send(nonce=nonce, silent=silent, **c.for_send())
            )
        except discord.HTTPException as error:
            if not is_temporary(error):
                self._outbox.account_for(nonce)
            raise
        self._outbox.account_for(nonce)
        return screen.posted_as(channel_id, message.id)

    async def retract_unconfirmed(self, channel_id: int, *, but: str | None = None) -> None:
        """Delete what a crash or a lost reply left there, unless `but` is its identity."""
        for stray in self._outbox.unconfirmed_in(channel_id):
            if stray.identity == but:
                continue
            try:
                await self._retract(stray)
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
            self._outbox.account_for(stray.key)

    async def empty_trash(self, channel_id: int) -> None:
        await self.retract_unconfirmed(channel_id)
        trash = self._outbox.stored.trash
        doomed = [each for each in trash if each.channel_id == channel_id]
        if doomed and self._outbox.unsaved:  # or a restart would take one for the current message
            await self._outbox.save()
        for posted in doomed:
            await self.delete(posted)
            trash.remove(posted)
            self._outbox.unsaved = True

    async def edit(self, posted: Posted, make: MakeScreen, urgency: Urgency) -> bool:
        """False if the message is past editing, and another must take its place."""
        screen, composed = await self._draw(posted.channel_id, make, urgency)
        edit = partial(internals.edit_message, self._client, posted.channel_id, posted.message_id)
        try:
            await self._send(screen, composed, lambda c: edit(**c.for_edit()))
        except discord.HTTPException as error:
            if error.code in _POST_AGAIN:
                return False
            raise
        posted.fingerprint = screen.fingerprint
        return True

    async def delete(self, posted: Posted) -> None:
        """A message that cannot be deleted is left: its controls still answer sensibly."""
        await self._queue.wait(self._worker, Urgency.TURN_NOTICE)
        try:
            await self._message(posted).delete()
        except discord.HTTPException as error:
            if is_temporary(error):
                raise

    async def edit_panel(self, panel: EphemeralPanel, make: MakeScreen, urgency: Urgency) -> bool:
        """False if it is past editing."""
        posted, webhook = panel.posted, panel.token.webhook
        screen, composed = await self._draw(posted.channel_id, make, urgency, counted=False)
        try:
            await self._send(
                screen, composed, lambda c: webhook.edit_message(posted.message_id, **c.for_edit())
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            return False
        posted.edition, posted.fingerprint = screen.edition, screen.fingerprint
        return True

    async def follow_panel(
        self, old: EphemeralPanel, make: MakeScreen, urgency: Urgency
    ) -> EphemeralPanel | None:
        """A private message at the bottom of its channel, by its token. `None` if it is refused."""
        channel_id, webhook = old.posted.channel_id, old.token.webhook
        screen, composed = await self._draw(channel_id, make, urgency, counted=False)
        try:
            message = await self._send(
                screen, composed, lambda c: webhook.send(ephemeral=True, wait=True, **c.for_send())
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            return None
        return EphemeralPanel(screen.posted_as(channel_id, message.id), old.token)

    async def delete_panel(self, panel: EphemeralPanel) -> None:
        """Tried once, since its owner may have dismissed it already."""
        with suppress(discord.HTTPException, *NETWORK_FAILURES):
            await panel.token.webhook.delete_message(panel.posted.message_id)

    async def tell_privately(self, token: Token, screen: Screen) -> bool:
        if discord.utils.utcnow() < token.expires:
            with suppress(discord.HTTPException):
                await token.webhook.send(ephemeral=True, **(await compose(screen)).for_send())
                return True
        return False

    async def open_dm(self, user_id: int) -> int:
        await self._queue.wait(self._worker, Urgency.HAND_TO_PLAY)
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def is_locked(self, channel_id: int) -> bool:
        await self._queue.wait(self._worker, Urgency.TURN_NOTICE)
        channel = await self._client.fetch_channel(channel_id)
        return isinstance(channel, discord.Thread) and channel.locked

    def may_send(self, channel_id: int) -> bool:
        return permissions.may_send(self._client, self._owner.guild_id, channel_id)

    def may_attach(self, channel_id: int) -> bool:
        return permissions.may_attach(self._client, self._owner.guild_id, channel_id)

    async def _reserve_nonce(self, channel_id: int, identity: str) -> str:
        """The nonce for a message, which is that of an earlier try at the same one."""
        await self.retract_unconfirmed(channel_id, but=identity)
        for earlier in self._outbox.unconfirmed_in(channel_id):
            if earlier.identity == identity:
                return earlier.key
        nonce = token_hex(NONCE_LENGTH // 2)
        self._outbox.stored.unconfirmed.append(Unconfirmed(channel_id, nonce, identity))
        await self._save_if_possible()
        return nonce

    async def _retract(self, stray: Unconfirmed) -> None:
        """Sending its nonce again gives its id, with no need to read the channel's history.

        If it never arrived, what is sent in its place is deleted instead.
        """
        if stray.is_answer:
            await internals.delete_answer(self._client, stray.key)
            return
        stray.identity = ""
        await self._save_if_possible()
        await self._queue.wait(self._worker, Urgency.TURN_NOTICE)
        channel = self._client.get_partial_messageable(stray.channel_id)
        message = await channel.send(PLACEHOLDER, nonce=stray.key, silent=True)
        await self.delete(Posted(stray.channel_id, message.id, 0, ""))

    async def _save_if_possible(self) -> None:
        with suppress(StorageError):  # a message that may be left behind beats none at all
            await self._outbox.save()

    async def _draw(
        self, channel_id: int, make: MakeScreen, urgency: Urgency, *, counted: bool = True
    ) -> _Drawn:
        # A sync that is already out of date must not keep the next, and its notice, waiting.
        if self._worker.woken and urgency is not Urgency.TURN_NOTICE:
            raise Superseded
        if urgency is Urgency.REFRESH and self._outbox.may_be_put_off and self._queue.is_crowded:
            raise CrowdedOut
        with await self._queue.turn(self._worker, urgency, counted=counted):
            screen = make()
            if not self.may_attach(channel_id):
                screen = without_pictures(screen, may_attach=False)
            elif self._uploads_are_limited(channel_id):
                screen = without_pictures(screen, may_attach=True)
            return _Drawn(screen, await compose(screen, self._queue.paint_update))

    async def _send(
        self, screen: Screen, composed: Composed, request: Callable[[Composed], Awaitable[T]]
    ) -> T:
        """Refusals count towards a ban of the host's address, so a limit is remembered."""

        async def watched(attempt: Composed) -> T:
            try:
                return await request(attempt)
            except discord.HTTPException as error:
                if error.code == ErrorCode.UPLOADS_LIMITED:
                    self._outbox.uploads_limited_until = discord.utils.utcnow() + REST_FROM_UPLOADS
                raise

        return await send_or_reword(screen, composed, watched)

    def _uploads_are_limited(self, channel_id: int) -> bool:
        until = self._outbox.uploads_limited_until
        return bool(
            until and channel_id == self._owner.channel_id and discord.utils.utcnow() < until
        )

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)
