"""Review my play: a player's costliest decisions in a finished game, and their best."""

from bot.features.coach import asking
from bot.features.coach.asking import coach_button

__all__ = ["HANDLERS", "coach_button"]

HANDLERS = [asking.handlers]
