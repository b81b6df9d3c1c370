"""A hint's reason, in one line."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy
from bot.text.markup import plain, sentences
from bot.text.seats import SeatLabel
from game.ai import Advice, Why

_REASONS = {
    Why.NOTHING_IN_PILE: lazy("Nothing in the pile can be played at once."),
    Why.PILE_NOT_WORTH_IT: lazy(
        "You could play {first} from the pile, but it isn't worth taking now."
    ),
    Why.NOTHING_TO_TAKE: lazy("The stock is empty, and nothing in the pile can be played."),
    Why.TAKE_TO_MELD: lazy("It makes {cards} for +{points}."),
    Why.TAKE_TO_LAY_OFF: lazy("You can lay off {cards} on meld {meld} for +{points}."),
    Why.TAKE_TO_COLLECT: lazy("{first} goes with your {rest}."),
    Why.TAKE_JOKER: lazy("{first} can stand for any card."),
    Why.TAKE_TO_WAIT: lazy("Taking {first} spares the stock, and gives you time."),
    Why.GOES_OUT: lazy("You go out with {cards}, and the others are caught with what they hold."),
    Why.PLAYS_DUG_CARD: lazy("{first} must be played now, and this scores +{points}."),
    Why.SCORES: lazy("It scores +{points}, and {cards} can no longer count against you."),
    Why.WINS_JOKER: lazy(
        "{first} frees a joker from meld {meld}, which you can play for +{points}."
    ),
    Why.CALLS_RUMMY: lazy("{first} fits meld {meld} for +{points}."),
    Why.BAIT: lazy("{first} melds with your {rest}, so you can dig for it later."),
    Why.KEEPS_FROM_OPPONENT: lazy("{name} took {first}, so keep {rest} away from them."),
    Why.FITS_NOTHING: lazy("{first} fits nothing, and costs {points} if you're caught with it."),
    Why.EASIEST_TO_SPARE: lazy(
        "{first} is the easiest to spare, and costs {points} if you're caught."
    ),
}


def reason_text(advice: Advice, seats: Sequence[SeatLabel]) -> str:
    reason = _REASONS[advice.reason](
        cards=cards_text(advice.cards),
        first=cards_text(advice.cards[:1]),
        rest=cards_text(advice.cards[1:]),
        points=advice.points,
        meld=advice.meld,
        name="" if advice.seat is None else plain(seats[advice.seat].name),
    )
    if advice.held_back:
        return sentences(
            reason, _("Hold {cards} back for now.", cards=cards_text(advice.held_back))
        )
    return reason
