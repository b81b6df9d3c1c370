"""A server's leaderboard and statistics, and what its managers can do about results."""

from bot.features.standings import export, hiding, leaderboard, seasons, stats, voiding

HANDLERS = [each.handlers for each in (leaderboard, stats, seasons, voiding, hiding, export)]
