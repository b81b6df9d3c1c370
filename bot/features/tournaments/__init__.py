"""Game nights and leagues: creating, entering and reading one, and the director who runs it."""

from bot.features.tournaments import creating, entering, export, organising, reading, starting
from bot.features.tournaments.at_table import fixture_ending_screen, paired_screen
from bot.features.tournaments.director import Director
from bot.features.tournaments.herald import TournamentTools

__all__ = ["HANDLERS", "Director", "TournamentTools", "fixture_ending_screen", "paired_screen"]

HANDLERS = [each.handlers for each in (creating, starting, entering, organising, reading, export)]
