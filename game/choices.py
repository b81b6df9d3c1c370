"""Questions that an interface asks about the moves open to a seat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game import legal, search, splits
from game.cards import Card, Cards
from game.errors import AmbiguousMove, IllegalMove, Reason
from game.melds import MIN_MELD, as_runs
from game.moves import LayOff, Move, NewMeld, Several
from game.rules import CHOICES, Rules
from game.view import View


def best_plays(view: View, moves: list[Move]) -> list[NewMeld | LayOff]:
    """The melds and lay-offs among `moves`: those that spend fewest jokers first, then by worth."""
    plays = [move for move in moves if isinstance(move, (NewMeld, LayOff))]
    return sorted(
        plays, key=lambda play: (sum(card.is_joker for card in play.cards), -view.points_for(play))
    )


def all_but_plays(view: View) -> list[Move]:
    """The legal moves that are no meld or lay-off, of which there are never many."""
    has_drawn = view.to_move and view.phase == "play"
    return legal.swaps_and_discards(view) if has_drawn else view.legal_moves()


def has_move(view: View, kind: type[Move]) -> bool:
    """Whether `legal_moves` has one of this kind."""
    if kind not in (NewMeld, LayOff):
        return any(isinstance(move, kind) for move in all_but_plays(view))
    if not (view.to_move and view.phase == "play"):
        return False
    if kind is LayOff:
        return bool(legal.layoffs(view))
    cards = (view.must_play,) if view.must_play else view.hand
    return any(legal.can_meld(view, card, view.hand) for card in cards)


def could_score(view: View, card: Card) -> bool:
    """Whether the player to move could put this card on the table now."""
    if legal.can_meld(view, card, view.hand):
        return True
    return legal.may_lay_off(view, view.turn) and any(
        legal.may_part_with(view, play.cards, view.hand)
        for play in search.layoffs_with(card, view.hand, view.melds, view.rules)
    )


def rules_against_take(view: View, count: int) -> list[str]:
    """The fewest options that, set back to Classic, would allow a take that is refused."""
    relaxed, culprits = replace(view, rules=Rules()), []
    if not legal.may_take(relaxed, count):
        return []
    for option in CHOICES:
        rules = replace(relaxed.rules, **{option: getattr(view.rules, option)})
        if legal.may_take(stricter := replace(view, rules=rules), count):
            relaxed = stricter
        else:
            culprits.append(option)
    return culprits


def resolve_picked(view: View, cards: Cards) -> Move:
    """The melds or lay-offs that cards picked in no order make, or a `MoveError`."""
    tries: list[Move] = [NewMeld(cards), *map(NewMeld, as_runs(cards)), LayOff(cards)]
    readings: list[Move] = []
    refusals: list[IllegalMove] = []
    for move in tries:
        try:
            found: Sequence[Move] = [view.resolve(move)]
        except AmbiguousMove as choice:
            found = choice.readings
        except IllegalMove as refusal:
            refusals.append(refusal.detached())
            continue
        if isinstance(move, NewMeld) and isinstance(found[0], Several):
            found = splits.into_melds(view, cards, as_typed=False)
        readings += found
    if not readings:
        raise _likelier(view, cards, as_meld=refusals[0], as_layoff=refusals[-1])
    readings = [move for move in readings if not isinstance(move, Several)] or readings
    if len(set(readings)) > 1:
        raise AmbiguousMove(dict.fromkeys(readings))
    return readings[0]


def _likelier(
    view: View, cards: Cards, as_meld: IllegalMove, as_layoff: IllegalMove
) -> IllegalMove:
    """The refusal of what the player was more likely trying to do."""
    if len(cards) == 1 or as_layoff.reason is Reason.KEEP_A_DISCARD:
        return as_layoff
    is_pair = len(cards) < MIN_MELD and len({card.rank for card in cards} - {0}) == 1
    fitting = {play.cards[0].held for play in search.single_layoffs(cards, view.melds, view.rules)}
    return as_layoff if 2 * len(fitting) >= len(cards) and not is_pair else as_meld
