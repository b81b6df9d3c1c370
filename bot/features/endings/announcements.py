"""The score sheet, the final standings and the closing of a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GOLD, GREY, Button, Picture, Screen
from bot.features.history import ReviewGame
from bot.features.lobby import open_here, take_seat
from bot.pictures import race_picture
from bot.tables.refusals import Grounds, TableRefusal
from bot.text.catalogue import Phrase, _, lazy, listed, ngettext
from bot.text.markup import bold, dotted, heading, lines, one_line, plain, sentences, signed, small
from bot.text.scores import sheet_text
from bot.text.seats import SeatLabel, absence_note, labels_of, medal_or_place, seat_name, with_team
from domain.journal import Placing, placings, quitters
from domain.table import Closing, Table
from game.shuffle import Seal
from game.view import View
from storage import Storage
from storage.standings.leaderboards import RatingChange

handlers = Handlers()

_CLOSINGS: dict[Closing, Phrase] = {
    "ended": lazy("The table was closed, with no winner."),
    "empty": lazy("Everyone has left, so the table is closed."),
    "idle": lazy("Nobody came back, so the table is closed, with no winner."),
    "unreachable": lazy("The table's channel is gone, so the game is over, with no winner."),
}


class Rematch(Control, name="rematch"):
    pass


@handlers.on(Rematch)
async def rematch(request: Request, tap: Rematch) -> Answer:
    """The first player to ask opens the lobby, and the rest join it.

    It gets no thread of its own, so that the others' taps find it.
    """
    finished = await request.storage.tables.get(tap.table_id)
    if finished is None:
        raise TableRefusal(Grounds.TABLE_CLOSED)
    if lobby := request.tables.rematch_of(finished):
        return await take_seat(request, lobby)
    server = await request.storage.servers.settings(request.guild_id)
    return await open_here(request, request.tables.draft_rematch(request.actor, finished), server)


def sheet_screen(table: Table, finished_hand: View, seal: Seal) -> Screen:
    proof = lines(
        small(_("Shuffle key `{key}`", key=seal.key)),
        small(_("Its hash, shown at the deal: `{hash}`", hash=seal.hash)),
    )
    return Screen([sheet_text(finished_hand, labels_of(table.seats)), proof], GOLD)


async def ending_screen(table: Table, storage: Storage) -> Screen:
    if table.closing:
        return _closing_screen(table, table.closing)
    totals = [hand.scores for hand in await storage.tables.finished_hands(table.id)]
    changes = await storage.leaderboards.changes(table.guild_id, table.id)
    labels = labels_of(table.seats)
    race = partial(race_picture, totals, labels, table.rules.target)
    return Screen(
        [
            _standings(table, changes),
            Picture(race, _describe_race(totals, labels)) if totals else None,
            [
                Button(_("Rematch"), Rematch().at(table), ButtonStyle.success),
                Button(_("Review the game"), ReviewGame().at(table)),
            ],
        ],
        GOLD,
    )


def _closing_screen(table: Table, closing: Closing) -> Screen:
    losers = [_name(table, seat) for seat in quitters(table)]
    loss = _("It counts as a loss for {names}.", names=listed(losers)) if losers else None
    return Screen([sentences(_CLOSINGS[closing](), loss, _("`/rummy start` opens another."))], GREY)


def _standings(table: Table, changes: Mapping[int, RatingChange]) -> str:
    best_first = placings(table)
    winners = [_name(table, placing.seat) for placing in best_first if placing.place == 1]
    headline = ngettext("🏆 {names} wins!", "🏆 {names} win!", len(winners), names=listed(winners))
    return lines(
        heading(headline if winners else _("Game over")),
        ngettext(
            "Final standings after {count} hand:",
            "Final standings after {count} hands:",
            table.hand_number,
        ),
        *(_standing(table, placing, changes.get(placing.seat)) for placing in best_first),
    )


def _standing(table: Table, placing: Placing, rated: RatingChange | None) -> str:
    name = with_team(bold(_name(table, placing.seat)), placing.seat, table.rules)
    return dotted(
        f"{medal_or_place(placing.place)} {name}",
        str(placing.score),
        absence_note(table.seats[placing.seat]),
        _("rating {rating} ({change})", rating=rated.rating, change=signed(rated.change))
        if rated
        else None,
    )


def _describe_race(totals: Sequence[Sequence[int]], seats: Sequence[SeatLabel]) -> str:
    races = (
        f"{one_line(label.name)}: {', '.join(str(hand[seat]) for hand in totals)}."
        for seat, label in enumerate(seats)
    )
    return sentences(_("A chart of the totals on each score sheet."), *races)


def _name(table: Table, seat: int) -> str:
    return plain(seat_name(table.seats[seat]))
