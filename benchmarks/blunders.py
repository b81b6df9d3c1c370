"""Moves that card players would call blunders, found by plain rules and without the network."""

from __future__ import annotations

from collections.abc import Callable

from game import scoring, search
from game.ai import plans
from game.ai.discarding import is_useless
from game.ai.masks import goes_with
from game.ai.plans import Plan
from game.cards import JOKER, Card
from game.moves import Discard, Draw, Move, Pass, Take
from game.view import View

Planter = Callable[[View], Move | None]


def throws_away_a_lay_off(view: View) -> Move | None:
    """Worth 10 or more."""
    fits = search.single_layoffs(view.hand, view.melds, view.rules)
    return _discard_one_of(view, [fit.cards[0] for fit in fits if view.points_for(fit) >= 10])


def feeds_a_known_pair(view: View) -> Move | None:
    """Gives the next player a meld with a card worth 10 or more, with a safe card to spare."""
    known = view.known_cards((view.turn + 1) % view.players)
    if not any(_is_safe(view, card, known) for card in _discards(view)):
        return None
    high = [card for card in view.hand if scoring.card_points(card, view.rules) >= 10]
    feeding = [card for card in high if search.can_meld(card, (*known, card), view.rules)]
    return _discard_one_of(view, feeding)


def throws_away_a_joker(view: View) -> Move | None:
    return _discard_one_of(view, [JOKER])


def sits_on_a_meld(view: View) -> Move | None:
    """Keeps 20 points or more off the table, when someone else has one card left."""
    fullest = plans.richest(Plan.start(view), view.rules) if _discards(view) else None
    if fullest and fullest.points >= 20 and _someone_has_one_card(view):
        return _discard_one_of(view, list(fullest.hand))
    return None


def misses_a_dig(view: View) -> Move | None:
    """That would score 30 more than drawing, and leave no more in hand."""
    if view.phase != "draw" or not view.stock_size:
        return None
    now = plans.richest(Plan.start(view), view.rules)
    rich = [dig for dig in _digs(view).values() if dig.points >= now.points + 30]
    return Draw() if any(len(dig.hand) <= len(now.hand) + 1 for dig in rich) else None


def digs_into_a_trap(view: View) -> Move | None:
    """Picks up 30 points more than it scores, when someone else has one card left."""
    if view.phase != "draw" or not _someone_has_one_card(view):
        return None
    held = scoring.hand_points(view.hand, view.rules)
    for count, dig in _digs(view).items():
        if scoring.hand_points(dig.hand, view.rules) - held >= dig.points + 30:
            return Take(count)
    return None


def passes_too_soon(view: View) -> Move | None:
    """When a take would score and leave less in hand."""
    if view.phase != "draw" or view.stock_size:
        return None
    held = scoring.hand_points(view.hand, view.rules)
    lighter = any(scoring.hand_points(dig.hand, view.rules) < held for dig in _digs(view).values())
    return Pass() if lighter else None


PLANTERS: tuple[Planter, ...] = (
    throws_away_a_lay_off,
    feeds_a_known_pair,
    throws_away_a_joker,
    sits_on_a_meld,
    misses_a_dig,
    digs_into_a_trap,
    passes_too_soon,
)


def _discards(view: View) -> list[Card]:
    moves = view.legal_moves() if len(view.hand) > 1 else []
    return [move.card for move in moves if isinstance(move, Discard)]


def _discard_one_of(view: View, cards: list[Card]) -> Move | None:
    return next((Discard(card) for card in _discards(view) if card in cards), None)


def _is_safe(view: View, card: Card, known: tuple[Card, ...]) -> bool:
    return is_useless(view, card) and not any(goes_with(card, other) for other in known)


def _someone_has_one_card(view: View) -> bool:
    return any(size == 1 for seat, size in enumerate(view.hand_sizes) if seat != view.turn)


def _digs(view: View) -> dict[int, Plan]:
    counts = plans.playable_depths(view)
    return {count: plans.richest(Plan.after_taking(view, count), view.rules) for count in counts}
