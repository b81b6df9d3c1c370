"""Joining a tournament, checking in, and leaving it."""

from __future__ import annotations

from discord import ButtonStyle

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import GREY, Button, Screen, notice
from bot.features.tournaments.controls import ComeBack, EnterTournament, LeaveTournament
from bot.features.tournaments.finding import tournament_here
from bot.text.catalogue import _, duration, lazy
from bot.text.markup import sentences
from bot.tournaments.timetable import check_in_length
from domain.tournaments.tournament import Tournament

handlers = Handlers()


@handlers.command("tournament join", lazy("Enter this channel's tournament, or check in"))
@handlers.on_plain(EnterTournament)
async def join(request: Request) -> Answer:
    tournament = await request.tournaments.join(tournament_here(request).id, request.actor.person)
    return _welcome(request, tournament)


@handlers.on_plain(ComeBack)
async def come_back(request: Request) -> Answer:
    tournament_id, who = tournament_here(request).id, request.actor.person
    return _welcome(request, await request.tournaments.come_back(tournament_id, who))


def _welcome(request: Request, tournament: Tournament) -> Answer:
    if tournament.stage == "check_in":
        return Answer(_("You're checked in."))
    if tournament.stage == "playing":
        first = tournament.round + (not _is_to_play(request, tournament))
        return Answer(_("You're in, from round {number}.", number=first))
    if tournament.starts_at is None:
        return Answer(_("You're in."))
    lead = duration(check_in_length(tournament.plan))
    return Answer(_("You're in. Come back to check in, from {time} before the start.", time=lead))


@handlers.command("tournament leave", lazy("Withdraw from it, and forfeit any game in progress"))
async def leave(request: Request) -> Answer:
    return await _leave(request, tournament_here(request))


@handlers.on(LeaveTournament)
async def leave_by_tap(request: Request, tap: LeaveTournament) -> Answer:
    """The button lies beside Standings, so a slip of the thumb must not cost a game."""
    tournament = tournament_here(request)
    if tap.confirmed or not _is_to_play(request, tournament):
        return await _leave(request, tournament)
    question = _("**Leave the tournament?** You'd forfeit the game that you're playing.")
    go = Button(_("Forfeit and leave"), LeaveTournament(tournament.id, True), ButtonStyle.danger)
    return Answer(Screen([question, [go]], GREY))


async def _leave(request: Request, before: Tournament) -> Answer:
    forfeits = _is_to_play(request, before)
    after = await request.tournaments.leave(before.id, request.user_id)
    text = sentences(
        _("You've left the tournament."),
        _("You forfeit this round's game.") if forfeits else None,
        _("`/tournament join` brings you back.") if after.has_rounds_to_come else None,
    )
    return Answer(notice(text))


def _is_to_play(request: Request, tournament: Tournament) -> bool:
    """In this round."""
    index = tournament.fixture_of(request.user_id)
    if index is None or not tournament.awaits(request.user_id):
        return False
    table = request.tables.get(tournament.fixtures[index].table_id or 0)
    return table is None or request.user_id in table.members
