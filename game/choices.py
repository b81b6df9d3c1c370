"""Questions that an interface asks about the moves open to a seat."""

from __future__ import annotations

from dataclasses import replace

from game import legal, search
from game.cards import Card, Cards
from game.errors import AmbiguousMove, IllegalMove
from game.melds import MIN_MELD, as_runs
from game.moves import LayOff, Move, NewMeld
from game.rules import CHOICES, Rules
from game.view import View


def best_plays(view: View, moves: list[Move]) -> list[NewMeld | LayOff]:
    """The melds and lay-offs among `moves`: those that spend fewest jokers first, then by worth."""
    plays = [move for move in moves if isinstance(move, (NewMeld, LayOff))]
    return sorted(
        plays, key=lambda play: (sum(card.is_joker for card in play.cards), -view.points_for(play))
    )


def could_score(view: View, card: Card) -> bool:
    """Whether the player to move could put this card on the table now."""
    plays: list[NewMeld | LayOff] = [*search.new_melds_with(card, view.hand, view.rules, MIN_MELD)]
    if legal.may_lay_off(view, view.turn):
        plays += search.layoffs_with(card, view.hand, view.melds, view.rules)
    return any(legal.may_part_with(view, play.cards, view.hand) for play in plays)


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
    """The one meld or lay-off that cards picked in no order make, or a `MoveError`."""
    tries: list[Move] = [NewMeld(cards), *map(NewMeld, as_runs(cards)), LayOff(cards)]
    readings: list[Move] = []
    refusals: list[IllegalMove] = []
    for move in tries:
        try:
            readings.append(view.resolve(move))
        except AmbiguousMove as choice:
            readings += choice.readings
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0 if len(cards) >= MIN_MELD else -1]
    if len(set(readings)) > 1:
        raise AmbiguousMove(dict.fromkeys(readings))
    return readings[0]
