"""Answering a challenge: a lobby that seats only those whom it names, and takes no channel."""

from __future__ import annotations

from dataclasses import replace

from bot.tables.lobby import add_seat, dealt
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import (
    close,
    require_lobby,
    with_news,
)
from domain.news import News, Person
from domain.seats import Seat, Venue
from domain.table import Table


def accept(table: Table, user_id: int, name: str, venue: Venue | None) -> Table:
    """The last to accept a challenge deals it, in `venue` if that is given."""
    require_invitee(table, user_id)
    if user_id in table.members:
        raise TableRefusal(Grounds.ALREADY_ACCEPTED)
    table = add_seat(table, Seat(name, user_id))
    return table if table.awaited else dealt(replace(table, venue=venue or table.venue))


def decline(table: Table, person: Person) -> Table:
    """It is off for everyone, since the others accepted a game with this person in it."""
    require_invitee(table, person.user_id)
    return close(with_news(table, News("declined", (person,))), "ended")


def require_invitee(table: Table, user_id: int) -> None:
    require_lobby(table, user_id)
    if user_id == table.host_id:
        raise TableRefusal(Grounds.OWN_CHALLENGE)
    if all(person.user_id != user_id for person in table.invited):
        raise TableRefusal(Grounds.NOT_CHALLENGED)
