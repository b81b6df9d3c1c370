"""`/rummy export`: a server's results as CSV."""

from __future__ import annotations

import asyncio
import csv
from io import StringIO

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Download, Request
from bot.text.catalogue import ENGLISH, _, lazy, speaking
from bot.text.markup import as_a_cell, tidy
from bot.text.seats import seat_name
from storage.standings.results import GameResult

handlers = Handlers()

CSV_HEADER = (
    "game,season,finished_utc,between_people,void,seat,user_id,name,computer,side,place,score,"
    "forfeited,hands,best_hand,went_out,deepest_dig,fate,cut_short,stakes\r\n"
)


@handlers.command("rummy export", lazy("Download this server's results as CSV (Manage Server)"))
async def export(request: Request) -> Answer:
    request.require_manager()
    with speaking(ENGLISH):  # the file is the same, whoever asks for it
        games = [_rows(result) async for result in request.storage.results.all(request.guild_id)]
    note, text = _("One row for each player of each game."), "".join([CSV_HEADER, *games])
    # The byte-order mark tells Excel that this is UTF-8.
    return Answer(
        await asyncio.to_thread(Download.of_text, note, "rummy500-results.csv", text, "utf-8-sig")
    )


def _rows(result: GameResult) -> str:
    rows = StringIO()
    finished = f"{result.finished_at:%Y-%m-%d %H:%M:%S}"
    game = (result.number, result.season, finished, int(result.between_people), int(result.voided))
    for part in result.parts:
        user_id = str(part.user_id) if part.user_id and part.user_id > 0 else ""
        who = (part.seat, as_a_cell(user_id), as_a_cell(tidy(seat_name(part), 100)), part.level)
        outcome = (part.side, part.place, part.score, int(part.forfeited))
        feats = part.feats
        hands = (feats.hands, feats.best_hand, feats.went_out, feats.deepest_dig)
        ending = (part.fate, int(result.cut_short), result.stakes)
        csv.writer(rows).writerow([*game, *who, *outcome, *hands, *ending])
    return rows.getvalue()
