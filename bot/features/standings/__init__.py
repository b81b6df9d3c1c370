"""A server's leaderboard and statistics, and what its managers can do about results."""

from bot.features.standings import export, leaderboard, managing, stats

HANDLERS = [leaderboard.handlers, stats.handlers, managing.handlers, export.handlers]
