"""A person's own data."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from bot.actions.request import Answer, Request
from bot.tables.refusals import Refusal, Why
from bot.ui.downloads import personal_download
from bot.ui.privacy import DELETED, deletion_question, privacy_screen
from bot.ui.questions import notice
from storage.personal import anonymised, new_alias


async def show(request: Request) -> Answer:
    return Answer(privacy_screen())


async def download(request: Request) -> Answer:
    user_id = request.user_id
    open_tables = [
        {"guild_id": table.guild_id, "channel_id": table.channel_id, "name": seat.name}
        for table in request.services.registry.all()
        for seat in table.seats
        if table.is_open and seat.user_id == user_id
    ]
    stored = await request.storage.personal.export(user_id)
    data = {"user_id": user_id, **stored, "open_tables": open_tables}
    return Answer(await asyncio.to_thread(personal_download, data))


async def ask(request: Request) -> Answer:
    _require_no_seat(request)
    return Answer(deletion_question())


async def delete(request: Request) -> Answer:
    _require_no_seat(request)
    registry, user_id, alias = request.services.registry, request.user_id, new_alias()
    for table in registry.all():
        if any(seat.user_id == user_id for seat in table.seats):
            with suppress(Refusal):  # it has ended, and is erased with the others
                await registry.change(table.id, lambda t: anonymised(t, user_id, alias))
            request.services.publisher.wake(table.id)
    await request.storage.personal.erase(user_id, alias)
    return Answer(notice(DELETED))


def _require_no_seat(request: Request) -> None:
    if request.services.registry.of_person(request.user_id):
        raise Refusal(Why.STILL_SEATED)
