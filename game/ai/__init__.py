"""Computer players, hints and analysis. Each is a pure function of a view and a random source."""

from game.ai.advice import advise
from game.ai.analysis import WeighedMove, analyse
from game.ai.levels import LEVELS, Level, choose_move
from game.ai.reasons import Advice, Why

__all__ = ["LEVELS", "Advice", "Level", "WeighedMove", "Why", "advise", "analyse", "choose_move"]
