"""Computer players and hints. Each decision is a pure function of a view and a random source."""

from game.ai.advice import Advice, Why, advise
from game.ai.levels import LEVELS, Level, choose_move

__all__ = ["LEVELS", "Advice", "Level", "Why", "advise", "choose_move"]
