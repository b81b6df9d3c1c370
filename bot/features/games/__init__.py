"""Where a person is wanted: their games, and their server's open seats."""

from bot.features.games import listing

HANDLERS = [listing.handlers]
