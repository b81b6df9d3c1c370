"""The controls of a tournament's messages, which several of them show."""

from __future__ import annotations

from bot.discord_io.controls import Control


class TournamentControl(Control):
    tournament_id: int


class EnterTournament(TournamentControl, name="t_join"):
    pass


class ComeBack(TournamentControl, name="t_back"):
    pass


class LeaveTournament(TournamentControl, name="t_leave"):
    confirmed: bool = False


class ShowStandings(TournamentControl, name="t_standings"):
    page: int = 1


class ShowRound(TournamentControl, name="t_round"):
    number: int
    page: int = 1


class ExportTournament(TournamentControl, name="t_export"):
    pass
