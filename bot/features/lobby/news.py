"""Telling a table who has come or gone, who is wanted, and what is being voted on."""

from __future__ import annotations

from collections.abc import Iterable

from discord import ButtonStyle

from bot.discord_io.screen import GREY, Button, Mentions, Screen
from bot.discord_io.venues import venue_name
from bot.features.lobby.gathering import Join
from bot.features.lobby.leaving import VoteToEnd
from bot.features.play import hint_news, recess_news
from bot.tables.absence import end_votes
from bot.text.catalogue import Phrase, _, lazy, listed, ngettext
from bot.text.markup import lines, plain, sentences, small
from bot.text.namesakes import have_namesakes
from bot.text.seats import labels_of, seat_name
from domain.judging import forfeiters_if_ended
from domain.news import News, Person
from domain.seats import Authority, Seat
from domain.table import Table
from storage.deliveries import Place

_REMOVALS: dict[Authority, Phrase] = {
    "vote": lazy("{name} was removed, by the votes of {by}."),
    "host": lazy("{name} was removed by the host, {by}."),
    "moderator": lazy("{name} was removed by a moderator, {by}."),
    "organiser": lazy("{name} was removed from the tournament by an organiser, {by}."),
    "override": lazy(
        "{name} was removed by {by}, with a moderator's override. "
        "{name} gets no result, and {by} comes last."
    ),
}


def news_screen(table: Table, news: News, place: Place) -> Screen | None:
    """`None` if it has been overtaken, or if the table's ending tells it."""
    name, by = names_text(table, filter(None, [news.about])), names_text(table, news.by)
    seat = table.seat_once_of(news.about.user_id) if news.about else None
    plays_on = table.is_open and seat is not None
    stand_in = _("A computer plays {name}'s cards.", name=name) if plays_on else None
    loss = None if seat is None else loss_text(table, [seat])
    buttons = []
    match news.kind:
        case "joined" | "declined" | "rematch" | "role":
            return _summons(table, news, by) if table.status == "lobby" else None
        case "filled":
            return _filled(table, by) if place == "channel" else None
        case "stepped_aside" if table.is_open:
            text = _(
                "Someone needed {channel}, so your game goes on in private. `/rummy games` has it.",
                channel=f"<#{table.channel_id}>",
            )
        case "left" if table.is_open or table.status == "finished":
            text = sentences(_("{name} left the game.", name=name), loss, stand_in)
        case "removed":
            removal = _REMOVALS[news.authority](name=name, by=by)
            if news.authority == "override":
                loss = _("{by}'s team comes last too.", by=by) if table.rules.teams else None
            text = sentences(removal, loss, stand_in)
        case "vote_to_remove" if table.is_open and seat is not None and _stands(table.seats[seat]):
            text = _vote_to_remove(table, name, by)
        case "vote_to_end" if table.is_open and end_votes(table)[0]:
            text = _vote_to_end(table, by)
            buttons.append(Button(_("Vote to end"), VoteToEnd().at(table)))
        case _ if told := recess_news(table, news, by) or hint_news(table, news, by):
            text, buttons = told
        case _:
            return None
    venue = small(venue_name(table, plain)) if place == "dm" else None
    return Screen([lines(venue, text), buttons], GREY)


def _filled(table: Table, by: str) -> Screen | None:
    if table.host_id is None or table.finished_hands or not table.is_open:
        return None
    text = _("{host}, {name} is in, and the cards are dealt.", host=f"<@{table.host_id}>", name=by)
    return Screen([text], ping=Mentions([table.host_id]))


def _summons(table: Table, news: News, by: str) -> Screen | None:
    join = [Button(_("Join"), Join().at(table), ButtonStyle.primary)]
    if news.kind == "role":
        text = _("{role}: {name} is looking for players.", role=f"<@&{table.role_id}>", name=by)
        return Screen([text, join], ping=Mentions(role=table.role_id))
    if news.kind == "rematch":
        called = [person.user_id for person in table.awaited if person.pinged]
        names = listed([f"<@{user_id}>" for user_id in called])
        text = _("{names}: {name} wants a rematch.", names=names, name=by)
        return Screen([text, join], ping=Mentions(called))
    if news.kind == "declined":
        text = _("{host}, {name} won't play this time.", host=f"<@{table.host_id}>", name=by)
        return Screen([text], ping=Mentions([table.host_id or 0]))
    if table.host_id is None or news.by[0].user_id not in {*table.members} - {table.host_id}:
        return None
    text = _("{host}, {name} joined your table.", host=f"<@{table.host_id}>", name=by)
    return Screen([text], ping=Mentions([table.host_id]))


def names_text(table: Table, people: Iterable[Person]) -> str:
    """As the table calls them. An outsider who could pass for a player also gets a mention."""
    labels = labels_of(table.seats)

    def name(person: Person) -> str:
        if (seat := table.seat_once_of(person.user_id)) is not None:
            return plain(labels[seat].name)
        own = seat_name(Seat(person.name, person.user_id))
        is_ambiguous = have_namesakes([own, *map(seat_name, table.seats)])[0]
        return f"{plain(own)} <@{person.user_id}>" if is_ambiguous and person.name else plain(own)

    return listed([*map(name, people)])


def loss_text(table: Table, seats: Iterable[int]) -> str | None:
    names = _at_stake(table, seats)
    return _("It counts as a loss for {names}.", names=names) if names else None


def _at_stake(table: Table, seats: Iterable[int]) -> str:
    """Nobody has anything to lose in a casual game."""
    labels = labels_of(table.seats)
    return "" if table.is_casual else listed([plain(labels[seat].name) for seat in seats])


def _stands(target: Seat) -> bool:
    return target.is_member and bool(target.kick_votes)


def _vote_to_remove(table: Table, name: str, by: str) -> str:
    return sentences(
        _("{voter} votes to remove {name}.", voter=by, name=name),
        None if table.is_casual else _("That would be a loss for {names}.", names=name),
        _("Another player's `/rummy kick` decides it, unless {name} plays first.", name=name),
    )


def _vote_to_end(table: Table, by: str) -> str:
    votes, needed = end_votes(table)
    losers = _at_stake(table, forfeiters_if_ended(table))
    return lines(
        sentences(
            ngettext(
                "{name} wants to end the game with no winner ({votes} of {count} vote).",
                "{name} wants to end the game with no winner ({votes} of {count} votes).",
                needed,
                name=by,
                votes=votes,
            ),
            _("That would be a loss for {names}.", names=losers)
            if losers
            else _("As things stand, that costs nobody anything."),
        ),
        small(
            sentences(
                None if table.is_casual else _("Anyone who leaves or goes away before then loses."),
                _("Votes lapse at the next deal."),
            )
        ),
    )
