"""The final standings, and the closing of a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from discord import ButtonStyle

from bot.discord_io.screen import GOLD, GREY, Block, Button, Picture, Screen, as_preferred
from bot.features.endings.rematch import Rematch
from bot.features.history import ReviewGame
from bot.pictures import race_picture
from bot.text.catalogue import Phrase, _, lazy, listed, ngettext
from bot.text.markup import bold, dotted, heading, lines, one_line, plain, sentences, signed, small
from bot.text.seats import SeatLabel, absence_note, labels_of, medal_or_place, venue_name, with_team
from domain.judging import outcome_of
from domain.outcome import Placing
from domain.settings import Preferences
from domain.table import Closing, Table
from storage import Storage
from storage.standings.leaderboards import RatingChange

_CLOSINGS: dict[Closing, Phrase] = {
    "ended": lazy("The table was closed, with no winner."),
    "empty": lazy("Everyone has left, so the table is closed."),
    "idle": lazy("Nobody came back, so the table is closed, with no winner."),
    "unreachable": lazy(
        "The table's channel is gone or locked, so the game is over, with no winner."
    ),
}


async def ending_screen(table: Table, storage: Storage, reader: Preferences | None) -> Screen:
    """For the channel, or with a `reader` for their DM."""
    venue = small(venue_name(table.venue, plain)) if reader else None
    if table.closing:
        return Screen([venue, _closing(table, table.closing)], GREY)
    totals = [hand.scores for hand in await storage.tables.finished_hands(table.id)]
    changes = await storage.leaderboards.changes(table.guild_id, table.id)
    labels = labels_of(table.seats)
    race = partial(race_picture, totals, labels, table.rules.target)
    buttons = [Button(_("Rematch"), Rematch().at(table), ButtonStyle.success)]
    if reader is None:  # a server's history is shown only in that server
        buttons.append(Button(_("Review the game"), ReviewGame().at(table)))
    blocks: list[Block] = [
        lines(venue, _standings(table, changes)),
        Picture(race, _describe_race(totals, labels)) if totals else None,
        buttons,
    ]
    return as_preferred(Screen(blocks, GOLD), reader or Preferences())


def _closing(table: Table, closing: Closing) -> str:
    losers = [
        _name(table, seat) for seat in (outcome_of(table).forfeiters if table.is_dealt else ())
    ]
    loss = _("It counts as a loss for {names}.", names=listed(losers)) if losers else None
    return sentences(_CLOSINGS[closing](), loss, _("`/rummy start` opens another."))


def _standings(table: Table, changes: Mapping[int, RatingChange]) -> str:
    best_first = outcome_of(table).placings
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
        f"{medal_or_place(placing.place or 0)} {name}",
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
    return sentences(_("A chart of the totals after each hand."), *races)


def _name(table: Table, seat: int) -> str:
    return plain(labels_of(table.seats)[seat].name)
