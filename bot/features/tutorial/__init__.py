"""The guided first hand: starting it, and its ending. `play` shows the steps in between."""

from bot.features.tutorial import ending, starting
from bot.features.tutorial.ending import tutorial_ending_screen, with_scoring_lesson

__all__ = ["HANDLERS", "tutorial_ending_screen", "with_scoring_lesson"]

HANDLERS = [starting.handlers, ending.handlers]
