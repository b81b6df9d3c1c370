"""The rules of Rummy 500: pure, immutable, and deterministic from a seed."""

from game.cards import JOKER, Card, Cards, Suit
from game.errors import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from game.melds import Meld
from game.moves import Move
from game.rules import Rules, RulesError
from game.state import State
from game.view import View

__all__ = [
    "JOKER",
    "AmbiguousMove",
    "Card",
    "Cards",
    "IllegalMove",
    "Meld",
    "Move",
    "MoveError",
    "Rules",
    "RulesError",
    "State",
    "Suit",
    "UnreadableMove",
    "View",
]
