"""The kinds of reason that a hint or the coach can give. The words for them live with the bot."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from game.cards import Cards
from game.moves import Move


class Why(StrEnum):
    """Each reason says which facts of `Advice` it fills. The others keep their defaults."""

    NOTHING_IN_PILE = auto()
    """Draw: no card of the pile could be played at once. No facts."""
    PILE_NOT_WORTH_IT = auto()
    """Draw or pass, although the pile card `cards[0]` could be played at once."""
    LETS_PILE_GROW = auto()
    """Draw: the pile card `cards[0]` can wait, and the pile grows meanwhile."""
    TOO_MUCH_TO_CARRY = auto()
    """Draw or pass: the dig for `cards[0]` brings `cards[1:]`, which stay in hand as `points`."""
    TOP_CARD_IS_NO_USE = auto()
    """Draw: the top card, `cards[0]`, could not be played."""
    NOTHING_TO_TAKE = auto()
    """Pass: the stock is empty, and no card of the pile can be played. No facts."""
    TAKE_TO_MELD = auto()
    """Take: the deepest card makes the new meld `cards`, for `points`."""
    TAKE_TO_LAY_OFF = auto()
    """Take: `cards`, the deepest among them, can be laid off on `meld` for `points`."""
    TAKE_TO_HOLD = auto()
    """Take the top card: it completes or is `cards`, which could be played but will be kept."""
    TAKE_TO_COLLECT = auto()
    """Take the top card, `cards[0]`: it goes with `cards[1:]` in hand, towards a meld."""
    TAKE_JOKER = auto()
    """Take the top card, the joker `cards[0]`, which cannot be played yet."""
    TAKE_TO_DENY = auto()
    """Take the top card, `cards[0]`, which `seat` might otherwise meld."""
    TAKE_TO_WAIT = auto()
    """Take the top card, `cards[0]`, for no better reason than that it spares the stock."""
    GOES_OUT = auto()
    """Meld, lay off or discard `cards`, the last in hand, for `points` (0 for a discard)."""
    LEADS_OUT = auto()
    """Take, meld or lay off: the seat can then go out in this turn, and should. No facts."""
    PLAYS_DUG_CARD = auto()
    """Meld or lay off: `cards[0]` must be played now, and the move scores `points`."""
    SCORES = auto()
    """Meld `cards`, or lay them off on `meld`, for `points`."""
    SCORES_MORE = auto()
    """Take, meld or lay off: the turn scores `points` in all, which the other move's does not."""
    WINS_JOKER = auto()
    """Swap: `cards[0]` frees a joker from `meld`, and the joker is worth `points`."""
    CALLS_RUMMY = auto()
    """Call: the discard `cards[0]` fits `meld`, for `points`."""
    CALLS_ON_PILE = auto()
    """Call on the pile: `cards`, the deepest among them, can then be played for `points`."""
    BAIT = auto()
    """Discard `cards[0]`: it melds with `cards[1:]` in hand, so it can be dug for later."""
    BAIT_TO_LAY_OFF = auto()
    """Discard `cards[0]`: it fits `meld`, so it can be dug for later."""
    KEEPS_A_DIG = auto()
    """Discard, or hold back: the hand that is left could dig for `cards[0]` in its next turn."""
    KEEPS_FROM_OPPONENT = auto()
    """Discard: `seat` took and still holds `cards[0]`, so `cards[1]` is kept from them."""
    KEEPS_A_LAY_OFF = auto()
    """Discard: `cards[0]`, which is kept, fits `meld`."""
    KEEPS_NEAR_MELD = auto()
    """Discard: `cards[0]`, which is kept, goes with `cards[1:]` in hand."""
    KEEPS_JOKER = auto()
    """Discard: the joker `cards[0]` is kept."""
    KEEPS_PILE_SHUT = auto()
    """Discard: `cards[0]` is kept, since `seat` could meld it with cards that all have seen."""
    KEEPS_HIGHER_CARD = auto()
    """Discard `cards[0]`: `cards[1]` is kept, has time to meld, and would score more."""
    SAFER = auto()
    """Discard `cards[0]`: `seat` is less likely to meld it than `cards[1]`."""
    GIVES_LESS = auto()
    """Discard `cards[0]`: it is worth less than `cards[1]` to whoever picks it up."""
    SHEDS_POINTS = auto()
    """Discard `cards[0]`: in hand it would cost `points`, which is more than `cards[1]`."""
    FITS_NOTHING = auto()
    """Discard `cards[0]`: it fits no hand, pile or meld in sight, and costs `points`."""
    EASIEST_TO_SPARE = auto()
    """Discard `cards[0]`, worth `points`: every card has some use, and this is missed least."""
    ONLY_DISCARD = auto()
    """Discard `cards[0]`: no other card may go. No other facts."""
    TOSS_UP = auto()
    """Discard `cards[0]`: the next best, `cards[1]`, is as good to within a point or so."""
    DENIES_LAY_OFFS = auto()
    """Hold back: on the table, the cards would let someone else lay off `cards`."""
    DENIES_A_DIG = auto()
    """Hold back: on the table, the cards would let `seat` lay off `cards` from the pile."""
    KEEPS_A_BAIT = auto()
    """Hold back: there is time, and `cards[0]` could be discarded later and then dug for."""
    KEEPS_OPTIONS = auto()
    """Hold back: the stock lasts another round, and nobody is down to one card."""
    STAYS_IN = auto()
    """Hold back: the seat could go out, but expects more from playing on. No facts."""
    SPARES_PARTNER = auto()
    """Hold back: going out is expected to catch partners with more than opponents. No facts."""
    AVOIDS_DEFEAT = auto()
    """Hold back: going out is expected to lose the game. No facts."""
    ON_BALANCE = auto()
    """Any move: no one fact accounts for its lead. No facts."""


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
    """With a discard: cards that could go on the table now, but stay in hand."""
    holding: Advice | None = None
    """The reason for `held_back`."""
    plain: Move | None = None
    """What most people would play, where that is another move."""
    gain: int | None = None
    """About how many points better than `plain` the move is, unless the game is at stake."""
