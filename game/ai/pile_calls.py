"""Calling Rummy on the pile, which wins a turn and can bring many cards with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game import scoring
from game.ai import easy, normal, planner, plans
from game.ai.evaluation import Turn
from game.ai.inference import Inference
from game.ai.plans import Plan
from game.ai.reasons import Advice, Why
from game.ai.turns import PlayingStyle, TurnSearch
from game.hurry import expect_work
from game.moves import Move, PileCall, Take
from game.view import View

Caller = Callable[[View, list[PileCall], Random], PileCall | None]
"""Picks one of the calls of a seat that is not to move, or none."""


def choose(
    player: Callable[[View, Random], Move | None], caller: Caller, view: View, rng: Random
) -> Move | None:
    """The seat to move calls for a take that it would make anyway, so that nobody is quicker."""
    calls = open_to(view)
    if calls and not view.to_move:
        return caller(view, calls, rng)
    move = player(view, rng)
    return next((call for call in calls if Take(call.count) == move), move)


def open_to(view: View) -> list[PileCall]:
    """Shallowest first."""
    return [call for call in view.legal_calls() if isinstance(call, PileCall)]


def at_a_glance(view: View, calls: list[PileCall], rng: Random) -> PileCall | None:
    seen = [call for call in calls if call.count <= easy.DEEPEST_DIG]
    return seen[-1] if seen and rng.random() < easy.SPOTS_A_CALL else None


def by_rule_of_thumb(view: View, calls: list[PileCall], rng: Random) -> PileCall | None:
    """Against what the hand is worth at the seat's own next turn."""
    mine = _with_the_turn(view)
    inferred = Inference.of(mine)
    worths = {
        call: normal.turn_worth(mine, inferred, _start(mine, call)) for call in _few(view, calls)
    }
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] > normal.turn_worth(mine, inferred, Plan.start(mine)) else None


def by_search(
    style: PlayingStyle, view: View, calls: list[PileCall], rng: Random
) -> PileCall | None:
    """Against the outlook with hand and pile left as they are."""
    search = planner.search_by(style, _with_the_turn(view))
    turns = _turns(search, _few(view, calls))
    best = max(turns, key=lambda call: turns[call].worth)
    evaluator = search.evaluator
    waiting = Turn(0, Plan.start(evaluator.view), None, view.pile)
    return best if turns[best].worth > evaluator.outlook(evaluator.traits_of(waiting)) else None


def best_turns(view: View) -> dict[PileCall, Turn]:
    """What Expert would make of each of the seat's calls."""
    calls = open_to(view)
    return _turns(planner.search_by(planner.EXPERT, _with_the_turn(view)), calls) if calls else {}


def surest_call(view: View, calls: Sequence[PileCall]) -> PileCall:
    """The one whose cards score most, less those left over. It shows nothing of the hand."""
    bare = replace(_with_the_turn(view), hand=(), rules=replace(view.rules, go_out="any"))

    def net_points(call: PileCall) -> int:
        expect_work(call.count * len(view.melds) + call.count**2)
        plan = plans.richest(_start(bare, call), bare.rules)
        return plan.points - scoring.hand_points(plan.hand, bare.rules)

    return max(_few(bare, calls), key=net_points)


def advice_for_call(view: View, call: PileCall) -> Advice:
    play = plans.richest(_start(_with_the_turn(view), call), view.rules).first_move()
    return Advice(call, Why.CALLS_ON_PILE, play.cards, view.points_for(play))


def _with_the_turn(view: View) -> View:
    assert view.seat is not None
    return replace(view, turn=view.seat)


def _start(view: View, call: PileCall) -> Plan:
    taken = Plan.after_taking(view, call.count)
    return taken._replace(must_play=view.pile[-call.count], just_taken=None)


def _turns(search: TurnSearch, calls: Sequence[PileCall]) -> dict[PileCall, Turn]:
    view = search.evaluator.view
    return {call: search.best(_start(view, call), view.pile[: -call.count]) for call in calls}


def _few(view: View, calls: Sequence[PileCall]) -> list[PileCall]:
    counts = plans.few_depths(view, [call.count for call in calls])
    return [call for call in calls if call.count in counts]
