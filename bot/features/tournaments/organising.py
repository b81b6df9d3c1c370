"""What an organiser can do. The answers are private, and the channel hears through bulletins."""

from __future__ import annotations

import discord
from discord.app_commands import Range

from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.features.tournaments.finding import require_organiser, tournament_here
from bot.text.catalogue import _, lazy, ngettext
from bot.tournaments.rounds import find_fixture
from domain.tournaments.tournament import Tournament

handlers = Handlers()


@handlers.command(
    "tournament start", lazy("Begin now, with everyone who has joined (Manage Events)")
)
async def start(request: Request) -> Answer:
    tournament = await request.tournaments.start(_organised(request).id)
    return Answer(
        ngettext(
            "It has begun, with {count} player. I'm opening the tables.",
            "It has begun, with {count} players. I'm opening the tables.",
            len(tournament.contestants),
        )
    )


@handlers.command(
    "tournament cancel", lazy("End it with no champion, and stop it repeating (Manage Events)")
)
async def cancel(request: Request) -> Answer:
    await request.tournaments.cancel(_organised(request).id, request.actor.person)
    return Answer(_("You've cancelled the tournament."))


@handlers.command(
    "tournament remove",
    lazy("Remove a player for good, with no place in the standings (Manage Events)"),
    player=CommandOption(lazy("Whom to remove")),
)
async def remove(request: Request, player: discord.User) -> Answer:
    await request.tournaments.remove(_organised(request).id, request.actor.person, player.id)
    return Answer(_("They're removed from the tournament."))


@handlers.command(
    "tournament settle",
    lazy("Decide a table that is stuck (Manage Events)"),
    winner=CommandOption(lazy("Who gets the win (default: it's a draw)")),
    table=CommandOption(lazy("Its number in this round (default: this thread's, or the winner's)")),
)
async def settle(
    request: Request, winner: discord.User | None = None, table: Range[int, 1, 64] | None = None
) -> Answer:
    tournament, winner_id = _organised(request), winner.id if winner else None
    fixture = find_fixture(tournament, table, request.venue.channel_id, winner_id)
    await request.tournaments.settle(tournament.id, request.actor.person, fixture, winner_id)
    number = tournament.fixtures[fixture].number
    return Answer(_("Table {number} is settled.", number=number))


def _organised(request: Request) -> Tournament:
    require_organiser(request)
    return tournament_here(request)
