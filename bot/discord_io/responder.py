"""Running an action for an interaction, so that each is handled once and always answered."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

import discord

from bot import internals
from bot.discord_io import permissions
from bot.discord_io.components import Composed, compose, send_or_reword, without_pictures
from bot.discord_io.controls import Control
from bot.discord_io.deferring import Deferral, defer
from bot.discord_io.drawing import DrawingQueue
from bot.discord_io.explain import UNEXPECTED, explain, words_for
from bot.discord_io.failures import (
    EXPECTED_FAILURES,
    log_failure,
    may_be_the_upload,
    twice_if_cut_off,
)
from bot.discord_io.publishing.publisher import Publisher
from bot.discord_io.request import Answer, Download, Request, is_on_a_dm_ping
from bot.discord_io.screen import Screen, in_words, notice
from bot.discord_io.sequels import Sequels
from bot.metrics import Metrics
from bot.text.catalogue import _, speaking
from storage.deliveries import Posted

Action = Callable[[Request], Awaitable[Answer]]
_Prepare = Callable[[Screen], Awaitable[Composed]]

PATIENCE_SECONDS = 2.0
"""Discord gives three, of which the network needs some."""
REMEMBERED = 4096


class Responder:
    def __init__(
        self,
        new_request: Callable[[discord.Interaction, Control | None], Request],
        publisher: Publisher,
        drawing: DrawingQueue,
        sequels: Sequels,
        metrics: Metrics,
    ) -> None:
        self._new_request = new_request
        self._publisher = publisher
        self._drawing = drawing
        self._sequels = sequels
        self._metrics = metrics
        self._seen: dict[int, None] = {}

    def request(self, interaction: discord.Interaction, control: Control | None = None) -> Request:
        return self._new_request(interaction, control)

    async def answer(
        self,
        interaction: discord.Interaction,
        action: Action,
        control: Control | None = None,
        *,
        is_move: bool = False,
    ) -> None:
        if not self._is_new(interaction):
            return
        request = self.request(interaction, control)
        deferral = Deferral(interaction, PATIENCE_SECONDS, in_place=_in_place(request))
        with self._metrics.response_seconds.time(), self._publisher.answering(request):
            try:
                async with deferral:
                    with self._drawing.making_an_answer() if is_move else nullcontext():
                        request.language = await request.audiences.of_sender(interaction)
                        with speaking(request.language):
                            answer = await _outcome(request, action, is_move)
                    if request.table:
                        await self._publisher.post_table_first(request.table)
                with speaking(request.language):  # which the action may have changed
                    await self._deliver(request, answer, deferral)
            except Exception as error:
                log_failure(request.table.id if request.table else None, "answer", error)
                with suppress(*EXPECTED_FAILURES), speaking(request.language):
                    await _say(interaction, UNEXPECTED(), private=True)
        internals.let_go(interaction)

    def _is_new(self, interaction: discord.Interaction) -> bool:
        """The gateway can deliver an interaction twice, around a reconnect."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return True

    async def _send(self, request: Request, answer: Answer, deferral: Deferral) -> Posted | None:
        deferral.is_public = answer.audience != "private"
        if callable(answer.body):
            answer = answer._replace(body=answer.body())
        if isinstance(answer.body, Screen) and self._drawing.is_swamped:
            answer = answer._replace(body=in_words(answer.body))
        if request.table and answer.audience == "table":
            async with deferral:
                await self._publisher.expect_table(request.table, request.interaction)

        async def prepare(screen: Screen) -> Composed:
            async with deferral:
                return await compose(screen, self._drawing.paint_answer)

        return await twice_if_cut_off(lambda: _respond(request, answer, prepare))

    async def _deliver(self, request: Request, answer: Answer, deferral: Deferral) -> None:
        interaction, publisher = request.interaction, self._publisher
        is_shared = answer.audience in ("public", "table")
        if is_shared and not callable(answer.body):
            raise TypeError("an answer for everyone needs a function as its body")
        if interaction.response.is_done():  # deferred, and so private
            answer, is_shared = answer._replace(audience="private"), False
        with request.to_everyone() if is_shared else nullcontext():
            posted = await self._send(request, answer, deferral)
        self._await_sequel(request, answer, posted)
        if request.restyled:  # before the answer is adopted, which is already in the new style
            publisher.redraw_hands(request.user_id)
        if table := request.table and request.tables.get(request.table.id):
            publisher.answered(table, interaction)
            if posted and answer.audience == "table":
                publisher.adopt_table(table, interaction, posted)
            elif posted and answer.audience == "dm":
                publisher.adopt_dm(table, request.user_id, posted)
            elif posted and posted.fingerprint and answer.audience == "private":
                publisher.adopt_panel(table, interaction, posted)
        if answer.aside:
            await _say(interaction, answer.aside, private=True)
        posts_here = table and interaction.guild_id and not table.is_private
        if posts_here and (missing := permissions.missing_to_post(interaction)):
            await _say(interaction, permissions.ask_for(missing), private=True)

    def _await_sequel(self, request: Request, answer: Answer, posted: Posted | None) -> None:
        if posted and answer.sequel:
            self._sequels.begin(posted.message_id, partial(self._follow, request, answer.sequel))
        elif posted:
            self._sequels.drop(posted.message_id)

    async def _follow(self, request: Request, sequel: Callable[[], Awaitable[Screen]]) -> None:
        try:
            screen = await sequel()
        except Exception as error:
            screen = notice(words_for(request, error))
        prepare = partial(compose, paint=self._drawing.paint_update)
        await twice_if_cut_off(lambda: _show(request, screen, prepare, private=True))


async def _outcome(request: Request, action: Action, is_move: bool) -> Answer:
    try:
        request.tables.admit(request.user_id, is_move=is_move)
        request.restyled = await request.audiences.remember(request.interaction)
        return await action(request)
    except Exception as error:
        return explain(request, error)


def _in_place(request: Request) -> bool:
    """A tap on a private screen is answered by editing it. Any other must not touch its message."""
    interaction, message = request.interaction, request.interaction.message
    if message is None or message.content:  # a ping
        return False
    private = message.flags.ephemeral or interaction.guild_id is None
    return private and (request.control is None or request.control.turns_the_page)


async def _respond(request: Request, answer: Answer, prepare: _Prepare) -> Posted | None:
    interaction, private = request.interaction, answer.audience == "private"
    if isinstance(answer.body, Screen):
        return await _show(request, answer.body, prepare, private=private)
    if isinstance(answer.body, Download):
        await _hand_over(interaction, answer.body)
    elif isinstance(answer.body, str) and answer.body:
        await _say(interaction, answer.body, private=private)
    elif interaction.response.is_done():
        await _say(interaction, _("Done."), private=private)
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
        await _say(interaction, permissions.ask_for([_("Attach Files")]), private=True)
        return
    if not interaction.response.is_done():  # the upload may outlast the time to answer in
        await defer(interaction)
    file = internals.Upload(download.content, download.filename)
    try:
        await _say(interaction, download.note, private=True, file=file)
    except discord.HTTPException as error:
        if not may_be_the_upload(error):
            raise
        refused = _("Discord refused the file. It may have limited this server's uploads.")
        await _say(interaction, refused, private=True)


def _may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def _show(
    request: Request, screen: Screen, prepare: _Prepare, *, private: bool
) -> Posted | None:
    interaction = request.interaction
    shown = screen if _may_attach(interaction) else without_pictures(screen, may_attach=False)
    message_id = await send_or_reword(
        shown, await prepare(shown), lambda composed: _put(request, composed, private)
    )
    if message_id is None or interaction.channel_id is None:
        return None
    return screen.posted_as(interaction.channel_id, message_id)


async def _put(request: Request, composed: Composed, private: bool) -> int | None:
    """The id of the message that now shows it."""
    interaction, response = request.interaction, request.interaction.response
    if response.is_done():
        return (await interaction.edit_original_response(**composed.for_edit())).id
    if private and interaction.message and _in_place(request):
        await response.edit_message(**composed.for_edit())
        return interaction.message.id
    ephemeral = private and not is_on_a_dm_ping(interaction)
    return (await response.send_message(ephemeral=ephemeral, **composed.for_send())).message_id
