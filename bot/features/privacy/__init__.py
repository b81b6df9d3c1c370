"""What is stored about a person, and their choices."""

from bot.features.privacy import own_data

HANDLERS = [own_data.handlers]
