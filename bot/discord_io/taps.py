"""Finding the control and the handler behind a tap."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, cast

import discord

from bot.discord_io.controls import MENU, Control, ControlId
from bot.discord_io.handlers import Handler, Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.responder import Responder
from bot.text.catalogue import _
from game.errors import MoveError

OlderFormat = Callable[[str, list[str]], ControlId | None]
"""Reads a custom id and the values chosen with it, if the id is in that format."""


class TapRouter:
    def __init__(self, declared: Iterable[Handlers], older_format: OlderFormat) -> None:
        self._older_format = older_format
        self._routes: dict[str, tuple[type[Control], Handler]] = {}
        for handlers in declared:
            for kind, handler in handlers.controls:
                if not kind.name.isidentifier() or kind.name in (MENU, *self._routes):
                    raise TypeError(f"{kind.__name__} needs a name of its own, in one word")
                self._routes[kind.name] = kind, handler

    async def route(self, interaction: discord.Interaction, responder: Responder) -> None:
        data = cast(dict[str, Any], interaction.data)
        try:
            control, handler = self._read(data["custom_id"], data.get("values", []))
        except (LookupError, TypeError, ValueError, MoveError):
            await responder.answer(interaction, _unknown)
            return
        await responder.answer(
            interaction, lambda request: handler(request, control), control, is_move=control.is_move
        )

    def _read(self, custom_id: str, values: list[str]) -> tuple[Control, Handler]:
        id_ = self._older_format(custom_id, values) or ControlId.parse(custom_id)
        if id_.name == MENU:
            id_ = ControlId.parse(values[0])
        kind, handler = self._routes[id_.name]
        return kind.load(id_, values), handler


async def _unknown(request: Request) -> Answer:
    return Answer(_("That control no longer works. `/hand` or `/table` brings fresh ones."))
