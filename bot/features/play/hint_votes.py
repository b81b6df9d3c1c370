"""Asking the table for hints in mid-game: the offer, the votes and their news."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.tables.hint_votes import check_may_ask, undecided
from bot.text.catalogue import _, listed
from bot.text.markup import lines, plain, sentences, small
from bot.text.seats import labels_of
from domain.news import News
from domain.table import Table

handlers = Handlers()


class AskForHints(Control, name="ask_hints"):
    pass


class VoteOnHints(Control, name="vote_hints"):
    hand: int
    """The one that the request was made in, so that an old button answers no later one."""
    agrees: bool


async def offer_a_vote(request: Request, table: Table) -> Answer:
    """For someone who asks for a hint where they are off."""
    table = await request.tables.attend(table.id, request.actor)
    check_may_ask(table)
    if table.seat_of(request.user_id) in table.hint_vote.ayes:
        return Answer(_own_vote(table))
    text = sentences(_("Hints are off, unless everyone agrees to them."), _price(table))
    ask = Button(_("Ask the table"), AskForHints().at(table), ButtonStyle.primary)
    return Answer(Screen([text, _answers(table) if table.hint_vote.ayes else [ask]], GREY))


@handlers.on_plain(AskForHints)
async def ask_for_hints(request: Request) -> Answer:
    table = await request.tables.ask_for_hints(request.channel_table().id, request.actor)
    return Answer(_own_vote(table))


@handlers.on(VoteOnHints)
async def vote_on_hints(request: Request, tap: VoteOnHints) -> Answer:
    table_id, actor = request.channel_table().id, request.actor
    table = await request.tables.vote_on_hints(table_id, actor, tap.hand, agrees=tap.agrees)
    return Answer(_own_vote(table))


def hint_votes_text(table: Table) -> str | None:
    return small(_waiting(table)) if table.hint_vote.ayes and table.is_open else None


def hint_news(table: Table, news: News, by: str) -> tuple[str, list[Button]] | None:
    """`None` if it has been overtaken. `by` names its people."""
    match news.kind:
        case "vote_for_hints" if table.is_open and _is_unanswered(table, news):
            asked = sentences(_("{name} asks to turn hints on.", name=by), _price(table))
            terms = small(_("It takes everyone, before the next deal."))
            return lines(asked, terms), _answers(table)
        case "hints_agreed":
            return _("Everyone agreed: hints are on, and this game is casual."), []
        case "hints_declined" if table.is_open:
            return _("{name} would rather play without hints, so they stay off.", name=by), []
        case "hints_lapsed" if table.is_open:
            return _("The request for hints has lapsed, so they stay off."), []
    return None


def _is_unanswered(table: Table, request: News) -> bool:
    newest = next(news for news in reversed(table.news) if news.kind == request.kind)
    return bool(table.hint_vote.ayes) and newest is request


def _own_vote(table: Table) -> Screen:
    vote = table.hint_vote
    if not vote.ayes:
        on = _("Hints are on. Tap **Hint** on your turn.")
        return notice(on if vote.passed else _("Hints stay off."))
    withdraw = Button(_("Keep hints off"), VoteOnHints(vote.hand, False).at(table))
    return Screen([_waiting(table), [withdraw]], GREY)


def _answers(table: Table) -> list[Button]:
    hand = table.hint_vote.hand
    return [
        Button(_("Agree"), VoteOnHints(hand, True).at(table), ButtonStyle.success),
        Button(_("Keep hints off"), VoteOnHints(hand, False).at(table)),
    ]


def _price(table: Table) -> str | None:
    if table.is_casual:
        return None
    return _("That would make this game **casual**: it won't count for anyone.")


def _waiting(table: Table) -> str:
    labels = labels_of(table.seats)
    names = listed([plain(labels[seat].name) for seat in undecided(table)])
    return _("Turning hints on waits for {names}.", names=names)
