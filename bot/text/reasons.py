"""Why a move is good, as a hint or the coach says it."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.cards import cards_text
from bot.text.catalogue import _, lazy
from bot.text.markup import lines, plain, sentences
from bot.text.seats import SeatLabel
from game.ai import Advice, Why

# Translators: {first} is a card, {rest} and {cards} are cards, and {points} is a bare number.
_REASONS = {
    Why.NOTHING_IN_PILE: lazy("Nothing in the pile can be played at once."),
    Why.PILE_NOT_WORTH_IT: lazy(
        "You could play {first} from the pile, but it isn't worth taking now."
    ),
    Why.LETS_PILE_GROW: lazy("Leave {first} for later, and let the pile grow on top of it."),
    Why.TOO_MUCH_TO_CARRY: lazy("Digging for {first} would leave you holding {rest} as well."),
    Why.TOP_CARD_IS_NO_USE: lazy("You can't play {first}, and a fresh card promises more."),
    Why.NOTHING_TO_TAKE: lazy("The stock is empty, and nothing in the pile can be played."),
    Why.TAKE_TO_MELD: lazy("It makes {cards} for +{points}."),
    Why.TAKE_TO_LAY_OFF: lazy("You can lay off {cards} on meld {meld} for +{points}."),
    Why.TAKE_TO_HOLD: lazy("It gives you {cards} to keep, and to play when it suits you."),
    Why.TAKE_TO_COLLECT: lazy("{first} goes with your {rest}."),
    Why.TAKE_JOKER: lazy("{first} can stand for any card."),
    Why.TAKE_TO_DENY: lazy("It takes {first} out of reach, in case {name} could meld it."),
    Why.TAKE_TO_WAIT: lazy("Taking {first} spares the stock, and gives you time."),
    Why.GOES_OUT: lazy(
        "You go out with {cards}, and every card still held counts against its holder."
    ),
    Why.LEADS_OUT: lazy("It lets you go out this turn."),
    Why.PLAYS_DUG_CARD: lazy("{first} must be played now, and this scores +{points}."),
    Why.SCORES: lazy("It scores +{points}, and {cards} can no longer count against you."),
    Why.SCORES_MORE: lazy("It lets you score more this turn: +{points} in all."),
    Why.WINS_JOKER: lazy(
        "{first} frees a joker from meld {meld}, which you can play for +{points}."
    ),
    Why.CALLS_RUMMY: lazy("{first} fits meld {meld} for +{points}."),
    Why.CALLS_ON_PILE: lazy(
        "The call gives you a whole turn, starting with {cards} for +{points}."
    ),
    Why.BAIT: lazy("{first} melds with your {rest}, so you can dig for it later."),
    Why.BAIT_TO_LAY_OFF: lazy("{first} fits meld {meld}, so you can dig for it later."),
    Why.KEEPS_A_DIG: lazy("That way you can dig for {first} next turn, if it's still there."),
    Why.KEEPS_FROM_OPPONENT: lazy("{name} took {first}, so keep {rest} away from them."),
    Why.KEEPS_A_LAY_OFF: lazy("Keep {first}: it fits meld {meld}."),
    Why.KEEPS_NEAR_MELD: lazy("Keep {first}: it goes with your {rest}."),
    Why.KEEPS_JOKER: lazy("Keep {first}: it can stand for any card."),
    Why.KEEPS_PILE_SHUT: lazy("Keep {first}: on the pile, it would give {name} a meld."),
    Why.KEEPS_HIGHER_CARD: lazy(
        "There's still time for {rest} to meld, and it scores more than {first}."
    ),
    Why.SAFER: lazy("{name} is less likely to meld {first} than {rest}."),
    Why.GIVES_LESS: lazy("If it's picked up, {first} gives away less than {rest}."),
    Why.SHEDS_POINTS: lazy("If you're caught, {first} costs {points}, which is more than {rest}."),
    Why.FITS_NOTHING: lazy("{first} fits nothing, and costs {points} if you're caught with it."),
    Why.EASIEST_TO_SPARE: lazy("Every card has some use, and {first} is the easiest to spare."),
    Why.ONLY_DISCARD: lazy("{first} is the only card to let go."),
    Why.TOSS_UP: lazy("There's little to choose between {first} and {rest}."),
    Why.DENIES_LAY_OFFS: lazy("Playing more would let others lay off {cards}."),
    Why.DENIES_A_DIG: lazy("Playing more would let {name} lay off {cards} from the pile."),
    Why.KEEPS_A_BAIT: lazy(
        "There should be time to score later, and {first} can be bait: discard it, then dig for it."
    ),
    Why.KEEPS_OPTIONS: lazy(
        "There should be time to score later, and cards in hand keep your options open."
    ),
    Why.STAYS_IN: lazy("You could go out, but playing on promises more."),
    Why.SPARES_PARTNER: lazy("Going out would probably cost your team more than theirs."),
    Why.AVOIDS_DEFEAT: lazy("Going out now would probably lose you the game."),
    Why.ON_BALANCE: lazy("No one reason stands out: it's better on balance."),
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
    if advice.holding is None:
        return reason
    hold = _("Hold {cards} back.", cards=cards_text(advice.held_back))
    same = (advice.holding.reason, advice.holding.cards) == (advice.reason, advice.cards)
    return lines(reason, sentences(hold, None if same else reason_text(advice.holding, seats)))
