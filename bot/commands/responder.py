"""Running an action for an interaction, so that each is handled once and always answered."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

import discord

from bot.actions.explain import explain
from bot.actions.request import Answer, Request
from bot.delivery.failures import EXPECTED_FAILURES, log_failure, twice_if_cut_off
from bot.delivery.messenger import without_pictures
from bot.delivery.permissions import missing_to_post
from bot.render import refusals
from bot.services import Services
from bot.tables.refusals import Why
from bot.ui.controls import Control
from bot.ui.downloads import Download
from bot.ui.painters import ANSWERS
from bot.ui.screen import Screen, compose
from storage.records import Posted

Action = Callable[[Request], Awaitable[Answer]]

PATIENCE_SECONDS = 2.0
"""Discord gives three, of which the network needs some."""
REMEMBERED = 4096


class Responder:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._seen: dict[int, None] = {}

    async def __call__(
        self,
        interaction: discord.Interaction,
        action: Action,
        control: Control | None = None,
        *,
        is_move: bool = False,
    ) -> None:
        if not self._is_new(interaction):
            return
        request, began = Request(self.services, interaction, control), time.perf_counter()
        admitted = self._admit(request.user_id, is_move)
        try:
            work = asyncio.create_task(_answer(request, action if admitted else _slow))
            finished, _ = await asyncio.wait([work], timeout=PATIENCE_SECONDS)
            if not finished:
                with suppress(*EXPECTED_FAILURES):
                    await interaction.response.defer(
                        ephemeral=True, thinking=not _in_place(request)
                    )
            await self._deliver(request, await work)
        except Exception as error:
            log_failure(request.table.id if request.table else None, "answer", error)
            with suppress(*EXPECTED_FAILURES):
                await _say(interaction, refusals.UNEXPECTED, private=True)
        finally:
            self.services.metrics.response_seconds.observe(time.perf_counter() - began)
            if request.table:
                self.services.publisher.wake(request.table.id)

    def _admit(self, user_id: int, is_move: bool) -> bool:
        registry = self.services.registry
        games = (table for table in registry.of_person(user_id) if table.state)
        own = is_move and any(table.seat_of(user_id) == table.game.turn for table in games)
        return self.services.flood.admit(user_id, registry.now(), is_own_move=own)

    def _is_new(self, interaction: discord.Interaction) -> bool:
        """The gateway can deliver an interaction twice, around a reconnect."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return True

    async def _deliver(self, request: Request, answer: Answer) -> None:
        interaction, publisher = request.interaction, self.services.publisher
        if interaction.response.is_done():  # deferred, and so private
            answer = answer if answer.audience == "private" else answer._replace(audience="private")
        posted = await twice_if_cut_off(lambda: _respond(request, answer))
        if answer.aside:
            await _say(interaction, answer.aside, private=True)
        if request.restyled:
            publisher.redraw_hands(request.user_id)
        table = request.table and self.services.registry.get(request.table.id)
        if table is None:
            return
        publisher.answered(table, interaction)
        if posted and answer.audience == "table":
            publisher.adopt_table(table, interaction, posted)
        elif posted and posted.mark and answer.audience == "private":
            publisher.adopt_panel(table, interaction, posted)
        if interaction.guild_id:
            in_thread = isinstance(interaction.channel, discord.Thread)
            if missing := missing_to_post(interaction.app_permissions, in_thread=in_thread):
                await _say(interaction, refusals.missing_permissions(missing), private=True)


async def _slow(request: Request) -> Answer:
    return Answer(refusals.refused(Why.TOO_FAST))


async def _answer(request: Request, action: Action) -> Answer:
    try:
        return await action(request)
    except Exception as error:
        return await explain(request, error)


def _in_place(request: Request) -> bool:
    """A tap on a private message is answered by editing it. Any other must not touch it."""
    message = request.interaction.message
    return bool(message and (message.flags.ephemeral or request.interaction.guild_id is None))


async def _respond(request: Request, answer: Answer) -> Posted | None:
    interaction, private = request.interaction, answer.audience == "private"
    if isinstance(answer.body, Screen):
        return await _show(request, answer.body, private=private)
    if isinstance(answer.body, Download):
        await _hand_over(interaction, answer.body)
    elif answer.body or interaction.response.is_done():
        await _say(interaction, answer.body or "Done.", private=private)
    else:
        await interaction.response.defer()
    return None


async def _say(interaction: discord.Interaction, text: str, *, private: bool, **more: Any) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=private, **more)
    else:
        await interaction.response.send_message(text, ephemeral=private, **more)


async def _hand_over(interaction: discord.Interaction, download: Download) -> None:
    if not _may_attach(interaction):
        await _say(interaction, refusals.missing_permissions(["Attach Files"]), private=True)
        return
    if not interaction.response.is_done():  # the upload may outlast the time to answer in
        await interaction.response.defer(ephemeral=True, thinking=True)
    file = discord.File(BytesIO(download.content), download.filename)
    await _say(interaction, download.note, private=True, file=file)


def _may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def _show(request: Request, screen: Screen, *, private: bool) -> Posted | None:
    interaction, response = request.interaction, request.interaction.response
    shown = screen if _may_attach(interaction) else without_pictures(screen)
    composed = await compose(shown, ANSWERS)
    message_id: int | None
    if response.is_done():
        message_id = (await interaction.edit_original_response(**composed.for_edit())).id
    elif private and interaction.message and _in_place(request):
        await response.edit_message(**composed.for_edit())
        message_id = interaction.message.id
    else:
        sent = await response.send_message(ephemeral=private, **composed.for_send())
        message_id = sent.message_id
    if message_id is None or interaction.channel_id is None:
        return None
    return Posted(interaction.channel_id, message_id, screen.edition, screen.mark)
