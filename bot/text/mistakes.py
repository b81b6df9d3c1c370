"""Why the engine refused a move, and what to do next."""

from __future__ import annotations

from collections.abc import Callable

from bot.text import advice
from bot.text.cards import cards_text
from bot.text.catalogue import Phrase, _, lazy, lazy_ngettext, ngettext
from bot.text.markup import lines, plain, sentences
from bot.text.rules import house_rule
from game.cards import JOKER
from game.choices import rules_against_take
from game.errors import IllegalMove, Misreading, Reason, UnreadableMove
from game.spelling import MAX_TEXT
from game.view import View

_MOST_NAMED = 26
TOO_MUCH = lazy("That's too much to sort out at once. Play one meld at a time.")

_UNREADABLE: dict[Misreading, Phrase] = {
    Misreading.NO_CARDS: lazy("I need at least one card there."),
    Misreading.TOO_LONG: lazy_ngettext(
        "That's too long: cards take at most {limit} character.",
        "That's too long: cards take at most {limit} characters.",
        "limit",
        limit=MAX_TEXT,
    ),
    Misreading.NOT_A_CARD: lazy("I can't read “{part}” as a card."),
    Misreading.NOT_ONE_CARD: lazy("“{part}” is several cards. Name just one."),
    # Translators: the examples are typed, so use words from "on, onto" and "take".
    Misreading.NOT_A_NUMBER: lazy(
        "I need a number in place of “{part}”, as in `on 2` or `take 3`."
    ),
    Misreading.NOT_A_MOVE: lazy(
        "I can't read “{part}” as a move. Pick one of the choices offered."
    ),
}

_ILLEGAL: dict[Reason, Phrase] = {
    Reason.HAND_IS_OVER: lazy("This hand is over. The next one is dealt in a moment."),
    Reason.HAND_IS_NOT_OVER: lazy("This hand is still being played."),
    Reason.GAME_IS_OVER: lazy("The game is over. `/rummy start` opens another."),
    Reason.NOT_YOUR_TURN: lazy("It's {mover}'s turn, not yours."),
    Reason.DRAW_FIRST: lazy("You haven't drawn yet."),
    Reason.ALREADY_DREW: lazy("You've already drawn this turn."),
    Reason.STOCK_IS_EMPTY: lazy("The stock is empty."),
    Reason.STOCK_IS_NOT_EMPTY: lazy("You can pass only when the stock is empty. `/draw` instead."),
    Reason.NOT_IN_PILE: lazy("{cards} isn't in the pile."),
    Reason.DUG_CARD_NEEDS_NEW_MELD: lazy("{cards} must go into a new meld. Try `/meld`."),
    Reason.NOT_HELD: lazy("You don't hold {cards}. `/hand` shows your cards."),
    Reason.TOO_FEW_CARDS: lazy("A meld needs at least three cards."),
    Reason.ONLY_JOKERS: lazy("A meld needs at least one card that isn't a joker. Add one."),
    Reason.SET_TOO_BIG: lazy("A set holds at most four cards."),
    Reason.TWINS_IN_SET: lazy("{cards} has the same suit twice. Use one of each."),
    Reason.NEITHER_SET_NOR_RUN: lazy(
        "{cards} isn't a meld. Choose one rank for a set, or one suit in order for a run."
    ),
    Reason.NOT_IN_SEQUENCE: lazy(
        "{cards} isn't a run. Choose ranks in a row, with no gap or repeat."
    ),
    Reason.ROUND_THE_CORNER: lazy(
        "A run can't go round the corner. Use the ace in Q-K-A or in A-2-3."
    ),
    Reason.DOES_NOT_FIT: lazy("{cards} doesn't fit any meld."),
    Reason.MELD_BEFORE_LAYING_OFF: lazy("Make a meld of your own first."),
    Reason.KEEP_A_DISCARD: lazy("That would empty your hand. Keep a card to discard."),
    Reason.SWAPS_ARE_OFF: lazy(
        "Joker swaps are off at this table. `/rummy rules` shows the rules."
    ),
    Reason.NO_JOKER_TO_SWAP: lazy("No joker in any meld stands for {cards}."),
    Reason.JUST_TAKEN: lazy("You just took {cards} from the pile. Discard another card."),
    Reason.CALLS_ARE_OFF: lazy(
        "Calling Rummy is off at this table. `/rummy rules` shows the rules."
    ),
    Reason.NOTHING_TO_CALL: lazy("That card can't be called."),
    Reason.LEFT_OUT_OF_MELDS: lazy("Those cards don't all make melds: {cards} would be left over."),
    Reason.NO_ROOM_FOR_ALL: lazy("Those cards can't all be laid off: {cards} would be left over."),
    Reason.TOO_MUCH_AT_ONCE: TOO_MUCH,
    Reason.SWAP_MAKES_TWINS: lazy("Meld {meld} has {cards} already."),
    Reason.CALL_IS_FOR_THE_DISCARD: lazy(
        "At this table, only the card just discarded can be called."
    ),
    Reason.CALL_TAKES_THE_PILE: lazy("At this table, a call takes cards and names no meld."),
}
_ILLEGAL_ON_ONE_MELD: dict[Reason, Phrase] = {
    Reason.DOES_NOT_FIT: lazy("{cards} doesn't fit meld {meld}."),
    Reason.NO_JOKER_TO_SWAP: lazy("No joker in meld {meld} stands for {cards}."),
}
_ILLEGAL_TAKES: dict[Reason, Phrase | None] = {
    Reason.CANNOT_PLAY_DUG_CARD: None,
    Reason.TOP_CARD_WITH_NO_STOCK: lazy("The stock is empty."),
    Reason.TOP_CARD_AFTER_QUIET_ROUNDS: lazy(
        "Nobody has drawn from the stock or melded for four rounds."
    ),
    Reason.TOP_CARD_MUST_BE_PLAYED: None,
}
_OPTION_BEHIND = {
    Reason.DUG_CARD_NEEDS_NEW_MELD: "dug_card",
    Reason.TWINS_IN_SET: "set_suits",
    Reason.MELD_BEFORE_LAYING_OFF: "layoff",
    Reason.KEEP_A_DISCARD: "go_out",
    Reason.SWAP_MAKES_TWINS: "set_suits",
}
_ADVICE: dict[Reason, Callable[[View], str | None]] = {
    Reason.DRAW_FIRST: advice.how_to_draw,
    Reason.STOCK_IS_EMPTY: advice.how_to_draw,
    Reason.NOT_IN_PILE: advice.how_to_draw,
    Reason.PILE_TOO_SHORT: advice.how_to_draw,
    **dict.fromkeys(_ILLEGAL_TAKES, advice.how_to_draw),
    Reason.ALREADY_DREW: advice.how_to_go_on,
    Reason.DOES_NOT_FIT: advice.where_layoffs_are,
    Reason.NO_SUCH_MELD: lambda view: _("`/table` shows their numbers.") if view.melds else None,
    Reason.NO_JOKER_TO_SWAP: advice.where_swaps_are,
}


def unreadable(error: UnreadableMove) -> str:
    if error.reason is Misreading.NOT_A_NUMBER and not error.part:
        # Translators: the examples are typed, so use words from "on, onto" and "take".
        return _("I need a number there, as in `on 2` or `take 3`.")
    if error.reason is Misreading.NOT_A_NUMBER and error.part.isascii() and error.part.isdigit():
        return _("“{part}” is too long a number.", part=plain(error.part, 40))
    text = _UNREADABLE[error.reason](part=plain(error.part, 40))
    if error.reason not in (Misreading.NO_CARDS, Misreading.NOT_A_CARD):
        return text
    # Translators: teach your language's way, with words or letters from the "typed" entries.
    # Choose examples that can each be only one card.
    how = _("Write the rank and then the suit (c, d, h or s), like `Ah`, `10s` or `jk`.")
    return sentences(text, how)


def illegal(error: IllegalMove, view: View, mover: str) -> str:
    """`view` is that of the player who was refused, and `mover` names whose turn it is."""
    causes = _causes(error)
    options = dict.fromkeys(option for cause in causes for option in _options_behind(cause, view))
    behind = (house_rule(option, getattr(view.rules, option)) for option in options)
    return lines(sentences(what_is_wrong(error, view, mover), _what_to_do(error, view)), *behind)


def what_is_wrong(error: IllegalMove, view: View, mover: str = "") -> str:
    return sentences(*dict.fromkeys(_one_wrong(cause, view, mover) for cause in _causes(error)))


def _causes(error: IllegalMove) -> list[IllegalMove]:
    return [error, error.also] if error.also else [error]


def _options_behind(error: IllegalMove, view: View) -> list[str]:
    if error.reason in _ILLEGAL_TAKES and error.number:
        return rules_against_take(view, error.number)
    return [_OPTION_BEHIND[error.reason]] if error.reason in _OPTION_BEHIND else []


def _what_to_do(error: IllegalMove, view: View) -> str | None:
    if error.reason is Reason.TOO_FEW_CARDS:
        return advice.how_to_add(view, error.cards)
    return _ADVICE[error.reason](view) if error.reason in _ADVICE else None


def _one_wrong(error: IllegalMove, view: View, mover: str) -> str:
    reason, cards = error.reason, cards_text(error.cards[:_MOST_NAMED])
    if reason is Reason.PILE_TOO_SHORT:
        return ngettext(
            "You can't take that number: the pile has {count} card.",
            "You can't take that number: the pile has {count} cards.",
            error.number or 0,
        )
    if reason is Reason.NO_SUCH_MELD:
        return ngettext(
            "There's no meld {meld}: the table has {count} meld.",
            "There's no meld {meld}: the table has {count} melds.",
            len(view.melds),
            meld=error.number,
        )
    if reason is Reason.NOT_IN_PILE and len(error.cards) > 1:
        return _("None of {cards} is in the pile.", cards=cards)
    if reason is Reason.PLAY_DUG_CARD_FIRST:
        return advice.how_to_play_dug_card(view, error.cards[0])
    if reason in (Reason.TOO_FEW_HELD, Reason.TYPED_TOO_OFTEN):
        return _shortage(error)
    if reason is Reason.CANNOT_PLAY_DUG_CARD:
        return ngettext(
            "To dig {count} card deep you would have to play {cards} at once, and you can't.",
            "To dig {count} cards deep you would have to play {cards} at once, and you can't.",
            error.number or 0,
            cards=cards,
        )
    if reason in _ILLEGAL_TAKES:
        cause = _ILLEGAL_TAKES[reason]
        return sentences(
            cause() if cause else None,
            _("You would have to play {cards} at once, and you can't.", cards=cards),
        )
    if reason in _ILLEGAL_ON_ONE_MELD and error.number:
        return _ILLEGAL_ON_ONE_MELD[reason](cards=cards, meld=error.number)
    return _ILLEGAL[reason](cards=cards, meld=error.number, mover=plain(mover))


def _shortage(error: IllegalMove) -> str:
    """The error has a card for each one typed, and the number held."""
    card, typed, held = cards_text(error.cards[:1]), len(error.cards), error.number or 0
    if error.reason is Reason.TYPED_TOO_OFTEN:
        if typed == 2:
            return _("You typed {card} twice, but you hold only one.", card=card)
        return ngettext(
            "You typed {card} {count} time, but you hold only {held}.",
            "You typed {card} {count} times, but you hold only {held}.",
            typed,
            card=card,
            held=held,
        )
    if error.cards[0] is JOKER:
        return ngettext("You hold only {count} joker.", "You hold only {count} jokers.", held)
    if held == 2:
        return _("You hold only two {card}s.", card=card)
    return ngettext("You hold only one {card}.", "You hold only {count} {card}s.", held, card=card)
