"""Which tournament a request is about, and who may run it."""

from __future__ import annotations

from bot.discord_io.request import Refusal, Request
from bot.features.lobby import home_channel_id
from bot.features.tournaments.controls import TournamentControl
from bot.text.catalogue import _
from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.tournaments.tournament import Tournament


def tournament_here(request: Request) -> Tournament:
    """The tapped control's, or else that of the channel or the thread's parent. It is not over."""
    request.require_server()
    if isinstance(request.control, TournamentControl):
        tournament = request.tournaments.get(request.control.tournament_id)
        if tournament is None or tournament.is_over or tournament.guild_id != request.guild_id:
            raise TournamentRefusal(Objection.OVER)
        return tournament
    if tournament := request.tournaments.in_channel(home_channel_id(request)):
        return tournament
    raise TournamentRefusal(Objection.NONE_HERE)


async def tapped_tournament(request: Request, tap: TournamentControl) -> Tournament:
    """Over or not."""
    wanted = tap.tournament_id
    tournament = request.tournaments.get(wanted) or await request.storage.tournaments.get(wanted)
    if tournament is None or tournament.guild_id != request.guild_id:
        raise Refusal(_("I no longer have that tournament."))
    return tournament


def require_organiser(request: Request) -> None:
    """Anyone with the permission is one, so that a tournament never depends on its creator."""
    request.require_server()
    held = request.interaction.permissions
    if not (held.manage_guild or held.manage_events):
        raise Refusal(
            _("That takes the **Manage Events** or **Manage Server** permission. Ask an admin.")
        )
