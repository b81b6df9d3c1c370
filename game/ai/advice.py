"""A hint: Hard's move, with a reason that is true of the position.

A reason is the plainest fact in the move's favour. The words for it live with the bot.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from game import scoring, search
from game.ai import plans
from game.ai.levels import choose_move
from game.ai.masks import companions, goes_with
from game.ai.plans import Plan
from game.cards import Card, Cards, without
from game.melds import MIN_MELD
from game.moves import Call, Discard, Draw, LayOff, Move, NewMeld, Swap, Take
from game.view import View


class Why(StrEnum):
    """Each reason says which facts of `Advice` it fills. The others keep their defaults."""

    NOTHING_IN_PILE = auto()
    """Draw: no card of the pile could be played at once. No facts."""
    PILE_NOT_WORTH_IT = auto()
    """Draw or pass, although the pile card `cards[0]` could be played at once."""
    NOTHING_TO_TAKE = auto()
    """Pass: the stock is empty, and no card of the pile can be played. No facts."""
    TAKE_TO_MELD = auto()
    """Take: the deepest card makes the new meld `cards`, for `points`."""
    TAKE_TO_LAY_OFF = auto()
    """Take: `cards`, the deepest among them, can be laid off on `meld` for `points`."""
    TAKE_TO_COLLECT = auto()
    """Take the top card, `cards[0]`: it goes with `cards[1:]` in hand, towards a meld."""
    TAKE_JOKER = auto()
    """Take the top card, the joker `cards[0]`, which cannot be played yet."""
    TAKE_TO_WAIT = auto()
    """Take the top card, `cards[0]`, which goes with nothing held but spares the stock."""
    GOES_OUT = auto()
    """Meld, lay off or discard `cards`, the last in hand, for `points` (0 for a discard)."""
    PLAYS_DUG_CARD = auto()
    """Meld or lay off: `cards[0]` must be played now, and the move scores `points`."""
    SCORES = auto()
    """Meld `cards`, or lay them off on `meld`, for `points`."""
    WINS_JOKER = auto()
    """Swap: `cards[0]` frees a joker from `meld`, and the joker is worth `points`."""
    CALLS_RUMMY = auto()
    """Call: the discard `cards[0]` fits `meld`, for `points`."""
    BAIT = auto()
    """Discard `cards[0]`: it melds with `cards[1:]` in hand, so it can be dug for later."""
    KEEPS_FROM_OPPONENT = auto()
    """Discard: `seat` took and still holds `cards[0]`, so `cards[1]` is kept from them."""
    FITS_NOTHING = auto()
    """Discard `cards[0]`: it goes with nothing in hand or on the table, and costs `points`."""
    EASIEST_TO_SPARE = auto()
    """Discard `cards[0]`, which has some use but would cost `points` if caught in hand."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Why
    cards: Cards = ()
    points: int = 0
    seat: int | None = None
    meld: int | None = None
    """A meld on the table, counted from 1."""
    held_back: Cards = ()
    """With any reason for a discard: cards that could go on the table now, but stay in hand."""


def advise(view: View, rng: Random) -> Advice:
    """What Hard would do, and why. A `ValueError` if the seat has neither a move nor a call."""
    move = choose_move(view, "hard", rng)
    if move is None:
        raise ValueError("there is nothing to advise: this seat has no move")
    return explain(view, move)


def explain(view: View, move: Move) -> Advice:
    """The reason for a legal move."""
    match move:
        case Take(count):
            return _explain_take(view, move, view.pile[-count])
        case NewMeld() | LayOff():
            return _explain_play(view, move)
        case Discard(card):
            return replace(_explain_discard(view, move, card), held_back=_held_back(view, card))
        case Swap(card, number):
            worth = scoring.card_points(Card.of(card.rank, joker=True), view.rules)
            return Advice(move, Why.WINS_JOKER, (card,), worth, meld=number)
        case Call(_, number):
            called = view.pile[-1:]
            points = view.points_for(LayOff(called, number))
            return Advice(move, Why.CALLS_RUMMY, called, points, meld=number)
    if depths := plans.playable_depths(view):
        return Advice(move, Why.PILE_NOT_WORTH_IT, (view.pile[-depths[0]],))
    return Advice(move, Why.NOTHING_IN_PILE if isinstance(move, Draw) else Why.NOTHING_TO_TAKE)


def _explain_take(view: View, move: Take, deepest: Card) -> Advice:
    start = Plan.after_taking(view, move.count)
    plays = plans.plays_with(deepest, start, view.rules)
    if not plays and deepest.is_joker:
        return Advice(move, Why.TAKE_JOKER, (deepest,))
    if not plays:
        held = companions(deepest, start.hand)
        return Advice(move, Why.TAKE_TO_COLLECT if held else Why.TAKE_TO_WAIT, (deepest, *held))
    begun = max((start.then(play, view.rules) for play in plays), key=lambda plan: plan.points)
    play = plans.richest(begun, view.rules).first_move()
    if isinstance(play, NewMeld):
        return Advice(move, Why.TAKE_TO_MELD, play.cards, view.points_for(play))
    return Advice(move, Why.TAKE_TO_LAY_OFF, play.cards, view.points_for(play), meld=play.meld)


def _explain_play(view: View, move: NewMeld | LayOff) -> Advice:
    points = view.points_for(move)
    if len(move.cards) == len(view.hand) and view.rules.go_out != "float":
        return Advice(move, Why.GOES_OUT, move.cards, points)
    if view.must_play:
        return Advice(move, Why.PLAYS_DUG_CARD, (view.must_play,), points)
    number = move.meld if isinstance(move, LayOff) else None
    return Advice(move, Why.SCORES, move.cards, points, meld=number)


def _explain_discard(view: View, move: Discard, card: Card) -> Advice:
    rest = without(view.hand, [card])
    if not rest:
        return Advice(move, Why.GOES_OUT, (card,))
    melds = search.new_melds_with(card, view.hand, view.rules, MIN_MELD)
    if melds and not card.is_joker:
        mates = without(tuple(placed.held for placed in melds[0].cards), [card])
        return Advice(move, Why.BAIT, (card, *mates))
    rival = (view.turn + 1) % view.players
    if guarded := _guarded(view, card, rest, view.known_cards(rival)):
        return Advice(move, Why.KEEPS_FROM_OPPONENT, guarded, seat=rival)
    fits_table = search.single_layoffs((card,), view.melds, view.rules)
    useful = card.is_joker or fits_table or companions(card, view.hand)
    reason = Why.EASIEST_TO_SPARE if useful else Why.FITS_NOTHING
    return Advice(move, reason, (card,), scoring.card_points(card, view.rules))


def _held_back(view: View, discard: Card) -> Cards:
    start = Plan.start(view)._replace(hand=without(view.hand, [discard]))
    # The discard is set aside already, so every other card may go.
    return without(start.hand, plans.richest(start, replace(view.rules, go_out="any")).hand)


def _guarded(view: View, discard: Card, rest: Cards, known: Cards) -> Cards:
    """One of a rival's `known` cards, and a card kept for no better reason than to deny it."""
    if any(goes_with(discard, taken) for taken in known):
        return ()
    loose = [card for card in rest if card is not view.just_taken and not companions(card, rest)]
    pairs = ((taken, kept) for kept in loose for taken in known if goes_with(kept, taken))
    return next(pairs, ())
