"""The worth of every legal move, each followed by the best rest of the turn."""

from __future__ import annotations

from typing import NamedTuple

from game import scoring
from game.ai import pile_calls, plans
from game.ai.evaluation import Evaluator, Turn
from game.ai.plans import Plan
from game.ai.turns import PlayingStyle, TurnSearch
from game.cards import JOKER, without
from game.moves import Call, Discard, LayOff, Move, NewMeld, PileCall, Swap, Take
from game.view import View

SLIGHT = 1.5
"""Moves that differ by fewer points are as good as each other."""
MANY_MOVES = 60
"""With more than this, which takes a huge hand or several jokers, plays get a quick look."""


class WeighedMove(NamedTuple):
    move: Move
    worth: float
    """The points that the seat can expect to gain on the average opponent, or on the other team,
    from now to the end of the hand. A move that would decide the game has 100 more, or less."""


def analyse(view: View) -> list[WeighedMove]:
    """Each of `view.legal_moves()`, best first. Out of turn, each call of Rummy.

    A call on the discard is worth its points, and one on the pile what its turn is.
    """
    if view.to_move:
        return Analysis(view).weighed()
    calls = [WeighedMove(call, plans.call_points(view, call)) for call in plans.discard_calls(view)]
    calls += [WeighedMove(call, turn.worth) for call, turn in pile_calls.best_turns(view).items()]
    return sorted(calls, key=lambda each: -each.worth)


class Line(NamedTuple):
    move: Move
    worth: float
    stake: float
    turn: Turn | None
    """How the turn would end. `None` after a pass, or a draw of a card that is not yet known."""


class Analysis:
    """For the seat to move. It keeps what it has worked out."""

    def __init__(self, view: View) -> None:
        self.view, self.evaluator = view, Evaluator(view)
        self.search = TurnSearch(self.evaluator, PlayingStyle())
        self._lines: dict[Move, Line] = {}

    def weighed(self) -> list[WeighedMove]:
        moves = self.view.legal_moves()
        if len(moves) > MANY_MOVES:
            found = [WeighedMove(move, self._quick_worth(move)) for move in moves]
        else:
            found = [WeighedMove(move, self.line(move).worth) for move in moves]
        return sorted(found, key=lambda each: -each.worth)

    def line(self, move: Move) -> Line:
        """Of a legal move that is not a call."""
        if move not in self._lines:
            turn = self._turn(move)
            worth, stake = (turn.worth, turn.stake) if turn else self.search.leaving_pile()
            self._lines[move] = Line(move, worth, stake, turn)
        return self._lines[move]

    def points_between(self, move: Move, other: Move) -> float:
        """How many points better `move` is, whatever either does to the game."""
        first, second = self.line(move), self.line(other)
        return first.worth - first.stake - second.worth + second.stake

    def _turn(self, move: Move) -> Turn | None:
        view, start = self.view, Plan.start(self.view)
        match move:
            case Take(count):
                return self.search.after_taking(count)
            case Discard(card):
                return self.evaluator.turns(start, [card], view.pile)[0]
            case NewMeld() | LayOff():
                return self.search.best(start.then(move, view.rules), view.pile)
            case Swap():
                return self._after_swap(move)
            case Call() | PileCall():
                raise ValueError("a call is weighed apart, and begins no line")
        return None

    def _after_swap(self, swap: Swap) -> Turn:
        view, rules = self.view, self.view.rules
        melds = tuple(
            (number == swap.meld and meld.swapped(swap.card, rules)) or meld
            for number, meld in enumerate(view.melds, 1)
        )
        start = Plan.start(view)._replace(
            hand=(*without(view.hand, [swap.card]), JOKER),
            melds=melds,
            just_taken=None if swap.card is view.just_taken else view.just_taken,
        )
        turn = self.search.best(start, view.pile)
        # The real card seldom scores for its owner what the joker did.
        after = scoring.table_points(melds, view.players, rules)
        changes = [new - old for new, old in zip(after, view.table_points, strict=True)]
        return turn._replace(worth=turn.worth + scoring.lead(changes, view.turn, rules.teams))

    def _quick_worth(self, move: Move) -> float:
        """The play alone or with all that can follow, and one of two discards."""
        if not isinstance(move, NewMeld | LayOff):
            return self.line(move).worth
        view = self.view
        played = Plan.start(view).then(move, view.rules)
        fullest = plans.richest(played, view.rules)
        turns = self.evaluator.turns(fullest, fullest.discards[:2], view.pile)
        turns += self.evaluator.turns(played, (fullest.discards or played.discards)[:2], view.pile)
        return max(turn.worth for turn in turns)
