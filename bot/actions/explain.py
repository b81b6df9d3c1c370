"""Turning whatever an action raised into an answer: a player's mistake, or else our fault."""

from __future__ import annotations

import logging

from bot.actions.request import Answer, Request, WhichTable
from bot.render import refusals
from bot.tables.refusals import Refusal, Why
from bot.ui.controls import Act
from bot.ui.pages import which_table_screen
from game import AmbiguousMove, IllegalMove, RulesError, UnreadableMove
from storage import StorageError

log = logging.getLogger(__name__)

_ON_THE_PANEL = (Act.MOVE, Act.DISCARD, Act.PICK, Act.PLAY_PICKED, Act.UNDO, Act.HINT, Act.HAND)


async def explain(request: Request, error: Exception) -> Answer:
    table = request.table
    if isinstance(error, WhichTable):
        return Answer(which_table_screen(error.tables, error.act, error.argument))
    if isinstance(error, AmbiguousMove) and table:
        return Answer((await request.panel(table)).choose(error.readings))
    text = _words(request, error)
    playing = table and table.status == "playing" and request.user_id in table.members
    mistake = isinstance(error, IllegalMove) or (
        isinstance(error, Refusal) and error.why is not Why.TOO_FAST
    )
    if table and playing and mistake and request.control and request.control.act in _ON_THE_PANEL:
        return Answer((await request.panel(table)).main(f"⚠️ {text}"))
    return Answer(text)


def _words(request: Request, error: Exception) -> str:
    table = request.table
    match error:
        case Refusal():
            return refusals.refused(error.why)
        case UnreadableMove():
            return refusals.unreadable(error)
        case IllegalMove() if table:
            view = table.view(table.seat_of(request.user_id))
            return refusals.illegal(error, view, table.seats[view.turn].name)
        case RulesError():
            return refusals.unplayable(error)
        case StorageError():
            log.error("table %s: the database refused: %s", table and table.id, error)
            return refusals.NOT_SAVED
    log.error("table %s: a request failed", table and table.id, exc_info=error)
    return refusals.UNEXPECTED
