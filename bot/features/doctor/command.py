"""`/rummy doctor`."""

from __future__ import annotations

from contextlib import suppress

from bot.discord_io.deferring import defer
from bot.discord_io.failures import EXPECTED_FAILURES
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.features.doctor.examination import Examination
from bot.features.doctor.report import report_screen
from bot.text.catalogue import _, lazy

handlers = Handlers()

_being_examined: set[int | None] = set()
"""Channels, by id."""


@handlers.command(
    "rummy doctor", lazy("Try everything that I need in this channel (Manage Server)")
)
async def doctor(request: Request) -> Answer:
    request.require_manager()
    interaction = request.interaction
    if interaction.channel_id in _being_examined:
        raise Refusal(_("I'm already checking this channel. Try again in a few seconds."))
    _being_examined.add(interaction.channel_id)
    try:
        # There has to be a response before one can be edited. Without one, that step says so.
        with suppress(*EXPECTED_FAILURES):
            await defer(interaction)
        examination = Examination(interaction, request.audiences.of_server(request.guild_id))
        await examination.run()
    finally:
        _being_examined.remove(interaction.channel_id)
    return Answer(report_screen(examination))
