"""Finding out what keeps the bot from working in a channel."""

from bot.features.doctor import command

HANDLERS = [command.handlers]
