"""Promising an answer that will not be ready in time."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot import internals
from bot.discord_io.failures import EXPECTED_FAILURES, NETWORK_FAILURES, ErrorCode

LEAST_PATIENCE_SECONDS = 0.25
"""On a host whose clock is fast every interaction looks late, and most need no deferral."""


class Deferral:
    """Whatever comes before the first response goes inside `async with`, as often as needed.

    On leaving the block, the interaction has either been deferred or is left alone.
    """

    def __init__(
        self, interaction: discord.Interaction, patience: float, *, in_place: bool
    ) -> None:
        """`patience` is in seconds from when the person asked, not from when the bot heard."""
        self.is_public = False
        """Until the answer is known it is private, since a public deferral would show a hand."""
        self._interaction = interaction
        self._in_place = in_place
        self._loop = asyncio.get_running_loop()
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        self._due = self._loop.time() + min(patience, max(patience - age, LEAST_PATIENCE_SECONDS))
        self._deferring: asyncio.Task[None] | None = None

    async def __aenter__(self) -> None:
        self._timer = self._loop.call_at(self._due, self._begin)

    async def __aexit__(self, *_: object) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    def _begin(self) -> None:
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        thinking = self.is_public or not self._in_place
        # A handler may have deferred by itself.
        with suppress(*EXPECTED_FAILURES, discord.InteractionResponded):
            await defer(self._interaction, private=not self.is_public, thinking=thinking)


async def defer(
    interaction: discord.Interaction, *, private: bool = True, thinking: bool = True
) -> None:
    """If only its reply is lost, Discord refuses a second try, and the first one counts."""
    send = partial(interaction.response.defer, ephemeral=private, thinking=thinking)
    try:
        await send()
    except NETWORK_FAILURES:
        try:
            await send()
        except discord.HTTPException as error:
            if error.code != ErrorCode.ALREADY_ANSWERED:
                raise
            internals.note_deferred(interaction, thinking=thinking)
