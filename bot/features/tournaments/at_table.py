"""What a tournament adds to the messages of one of its tables."""

from __future__ import annotations

from dataclasses import replace

from discord import ButtonStyle

from bot.discord_io.screen import GREY, Button, Mentions, Screen
from bot.discord_io.venues import venue_name
from bot.features.endings import ending_screen
from bot.features.lobby import loss_text, names_text
from bot.features.play import ShowHand
from bot.tables.seating import person_at
from bot.text.catalogue import _, listed
from bot.text.markup import lines, plain, sentences, small
from domain.judging import outcome_of
from domain.settings import Preferences
from domain.table import Table
from storage import Storage


def paired_screen(table: Table) -> Screen | None:
    """The mentions also add them to the thread."""
    if not (table.assignment and table.is_open):
        return None
    names, number = listed([f"<@{user_id}>" for user_id in table.members]), table.assignment.round
    if table.assignment.spare_thread:
        where = _("{names}: this is your table for round {number}.", names=names, number=number)
    else:
        where = _("{names}: your game lost its thread, and goes on here.", names=names)
    text = lines(where, small(_("Missing two turns in a row can forfeit the game.")))
    hand = Button(_("My hand"), ShowHand().at(table), ButtonStyle.primary)
    return Screen([text, [hand]], ping=Mentions(table.members))


async def fixture_ending_screen(
    table: Table, storage: Storage, reader: Preferences | None
) -> Screen:
    """For the thread, or with a `reader` for their DM."""
    assert table.assignment
    home = _(
        "The tournament's standings are in {channel}.",
        channel=f"<#{table.assignment.home_channel_id}>",
    )
    if table.status == "finished":
        ending = await ending_screen(table, storage, reader)
        return replace(ending, blocks=[*ending.blocks, small(home)])
    text = lines(
        small(venue_name(table, plain)) if reader else None,
        sentences(_cause(table), loss_text(table, outcome_of(table).forfeiters)),
        None if table.closing == "called_off" else small(home),
    )
    return Screen([text], GREY)


def _cause(table: Table) -> str:
    if table.closing == "walkover":
        last = (person_at(table, n) for n, seat in enumerate(table.seats) if seat.is_active)
        return _("**{name} wins by forfeit.**", name=names_text(table, last))
    news = next((each for each in table.news if each.kind == "closed"), None)
    if news is None:
        return _("Nobody is playing, so the game is over, and nobody scores.")
    by = names_text(table, news.by)
    if table.closing == "called_off" and news.by:
        return _("{by} has cancelled the tournament, so the game is over.", by=by)
    if table.closing == "called_off":
        return _("The tournament's channel is gone, so the game is over.")
    if news.about:
        winner = names_text(table, [news.about])
        return _("An organiser, {by}, has given the win to {name}.", by=by, name=winner)
    # Translators: A tie.
    return _("An organiser, {by}, has called the game a draw.", by=by)
