"""Answering a challenge: a lobby that seats only those whom it names, and takes no channel."""

from __future__ import annotations

from dataclasses import replace

from bot.tables.lobby import add_seat, dealt
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import close, person_at, require_lobby, require_seat, with_news
from domain.news import Invitee, News, Person
from domain.seats import Seat, Venue
from domain.table import Table


def accept(table: Table, user_id: int, name: str, venue: Venue | None) -> Table:
    """The last to accept a challenge deals it, in `venue` if that is given."""
    invitee = require_invitee(table, user_id)
    if user_id in table.members:
        raise TableRefusal(Grounds.ALREADY_ACCEPTED)
    table = add_seat(table, Seat(name, user_id, side=invitee.side))
    if table.awaited:
        return table
    moved = replace(table, venue=venue or table.venue)
    return with_news(dealt(moved), News("filled", (Person(user_id, name),)))


def call_off(table: Table, user_id: int) -> Table:
    """It is off for everyone, since the others accepted a game with this person in it."""
    if user_id == table.host_id:
        news = News("closed", (person_at(table, require_seat(table, user_id)),), authority="host")
    else:
        news = News("declined", (Person(user_id, require_invitee(table, user_id).name),))
    return close(with_news(table, news), "ended")


def require_invitee(table: Table, user_id: int) -> Invitee:
    require_lobby(table, user_id)
    if user_id == table.host_id:
        raise TableRefusal(Grounds.OWN_CHALLENGE)
    for person in table.invited:
        if person.user_id == user_id:
            return person
    raise TableRefusal(Grounds.NOT_CHALLENGED)
