"""Turning whatever a handler raised into an answer: a player's mistake, or else our fault."""

from __future__ import annotations

import logging

from bot.discord_io.request import Answer, Refusal, Request, UnseenEnding, WhichTable
from bot.discord_io.screen import ROW_SIZE, Block, Button, Screen
from bot.discord_io.venues import venue_name
from bot.tables.refusals import TableRefusal
from bot.tables.seating import require_player
from bot.text import mistakes, objections, refusals
from bot.text.catalogue import _, lazy
from bot.text.markup import one_line
from bot.text.seats import labels_of
from bot.tournaments.refusals import TournamentRefusal
from domain.settings import Preferences
from game.errors import IllegalMove, UnreadableMove
from game.rules import RulesError
from storage import StorageError

log = logging.getLogger(__name__)

UNEXPECTED = lazy("Something went wrong on my side. `/hand` or `/table` shows how the game stands.")
_MOST_TABLES = 25


def explain(request: Request, error: Exception) -> Answer:
    if isinstance(error, UnseenEnding):  # the ending follows the panel, which has no cards to style
        table = request.concerns(error.table)
        return Answer(
            request.screens.panel(table, require_player(table, request.user_id), Preferences())
        )
    return Answer(
        _which_table(error) if isinstance(error, WhichTable) else words_for(request, error)
    )


def words_for(request: Request, error: Exception) -> str:
    table = request.table
    match error:
        case Refusal():
            return error.words
        case TableRefusal():
            return refusals.refused(error, table.rules if table else None)
        case TournamentRefusal():
            return objections.objected(error)
        case UnreadableMove():
            return mistakes.unreadable(error)
        case IllegalMove() if table:
            view = table.view(table.seat_of(request.user_id))
            return mistakes.illegal(error, view, labels_of(table.seats)[table.turn].name)
        case RulesError():
            return refusals.unplayable(error)
        case StorageError():
            log.error("table %s: the database refused: %s", table and table.id, error)
            return _(
                "I couldn't reach my database, so nothing changed. Please try again in a moment."
            )
    log.error("table %s: a request failed", table and table.id, exc_info=error)
    return UNEXPECTED()


def _which_table(question: WhichTable) -> Screen:
    buttons = [
        Button(venue_name(table, one_line), question.again.at(table))
        for table in question.tables[:_MOST_TABLES]
    ]
    rows: list[Block] = [
        buttons[start : start + ROW_SIZE] for start in range(0, len(buttons), ROW_SIZE)
    ]
    return Screen([_("**Which table is this for?**"), *rows])
