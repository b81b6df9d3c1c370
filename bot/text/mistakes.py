"""Why the engine refused a move, and what to do next."""

from __future__ import annotations

from bot.text.cards import cards_text
from bot.text.catalogue import Phrase, _, lazy, ngettext
from bot.text.markup import lines, plain, sentences
from bot.text.rules import house_rule
from game.choices import rules_against_take
from game.errors import IllegalMove, Misreading, Reason, UnreadableMove
from game.spelling import MAX_TEXT
from game.view import View

_UNREADABLE: dict[Misreading, Phrase] = {
    Misreading.NO_CARDS: lazy("I need at least one card there."),
    Misreading.TOO_LONG: lazy(
        "That's too long: cards take at most {limit} characters.", limit=MAX_TEXT
    ),
    Misreading.NOT_A_CARD: lazy("I can't read “{part}” as a card."),
    Misreading.NOT_ONE_CARD: lazy("“{part}” is several cards. Name just one."),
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
    Reason.DRAW_FIRST: lazy("Draw first: `/draw` takes from the stock or the pile."),
    Reason.ALREADY_DREW: lazy("You've already drawn this turn. Meld if you like, then `/discard`."),
    Reason.STOCK_IS_EMPTY: lazy(
        "The stock is empty. Take a pile card that you can play, or `/pass`."
    ),
    Reason.STOCK_IS_NOT_EMPTY: lazy("You can pass only when the stock is empty. `/draw` instead."),
    Reason.NOT_IN_PILE: lazy(
        "{cards} isn't in the pile. Name a card that is, or draw from the stock."
    ),
    Reason.PLAY_DUG_CARD_FIRST: lazy(
        "You took {cards} from the pile, so meld it or lay it off first, or `/undo` the take."
    ),
    Reason.DUG_CARD_NEEDS_NEW_MELD: lazy("{cards} must go into a new meld. Try `/meld`."),
    Reason.NOT_HELD: lazy("You don't hold {cards}. `/hand` shows your cards."),
    Reason.TOO_FEW_CARDS: lazy("A meld needs at least three cards. To add to one, use `/layoff`."),
    Reason.ONLY_JOKERS: lazy("A meld needs at least one card that isn't a joker. Add one."),
    Reason.SET_TOO_BIG: lazy("A set holds at most four cards. Leave one out."),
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
    Reason.DOES_NOT_FIT: lazy("{cards} doesn't fit any meld. `/layoff` lists what does."),
    Reason.MELD_BEFORE_LAYING_OFF: lazy("Make a meld of your own first."),
    Reason.KEEP_A_DISCARD: lazy("That would empty your hand. Keep a card to discard."),
    Reason.SWAPS_ARE_OFF: lazy(
        "Joker swaps are off at this table. `/rummy rules` shows the rules."
    ),
    Reason.NO_JOKER_TO_SWAP: lazy(
        "No joker in any meld stands for {cards}. `/swap` lists your swaps."
    ),
    Reason.JUST_TAKEN: lazy("You just took {cards} from the pile. Discard another card."),
    Reason.CALLS_ARE_OFF: lazy(
        "Calling Rummy is off at this table. `/rummy rules` shows the rules."
    ),
    Reason.NOTHING_TO_CALL: lazy("That card can't be called."),
}
_ILLEGAL_ON_ONE_MELD: dict[Reason, Phrase] = {
    Reason.DOES_NOT_FIT: lazy("{cards} doesn't fit meld {meld}. `/layoff` lists what does."),
    Reason.NO_JOKER_TO_SWAP: lazy(
        "No joker in meld {meld} stands for {cards}. `/swap` lists your swaps."
    ),
}
_ILLEGAL_TAKES: dict[Reason, Phrase | None] = {
    Reason.CANNOT_PLAY_DUG_CARD: lazy("You can't dig that deep."),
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
}


def unreadable(error: UnreadableMove) -> str:
    text = _UNREADABLE[error.reason](part=plain(error.part, 40))
    if error.reason not in (Misreading.NO_CARDS, Misreading.NOT_A_CARD):
        return text
    return sentences(
        text, _("Write the rank and then the suit (c, d, h or s), like `Ah`, `10s` or `jk`.")
    )


def illegal(error: IllegalMove, view: View, mover: str) -> str:
    """`view` is that of the player who was refused, and `mover` names whose turn it is."""
    options = [_OPTION_BEHIND[error.reason]] if error.reason in _OPTION_BEHIND else []
    if error.reason in _ILLEGAL_TAKES and error.number:
        options = rules_against_take(view, error.number)
    behind = (house_rule(option, getattr(view.rules, option)) for option in options)
    return lines(_what_is_wrong(error, view, mover), *behind)


def _what_is_wrong(error: IllegalMove, view: View, mover: str) -> str:
    reason, cards = error.reason, cards_text(error.cards[:13])
    if reason is Reason.PILE_TOO_SHORT:
        return ngettext(
            "You can't take that many: the pile has {count} card. Pick from `/draw`.",
            "You can't take that many: the pile has {count} cards. Pick from `/draw`.",
            error.number or 0,
        )
    if reason is Reason.NO_SUCH_MELD:
        return ngettext(
            "There's no meld {meld}: the table has {count} meld. Leave `on` out.",
            "There's no meld {meld}: the table has {count} melds. Leave `on` out.",
            len(view.melds),
            meld=error.number,
        )
    if reason in _ILLEGAL_TAKES:
        cause = _ILLEGAL_TAKES[reason]
        return sentences(
            cause() if cause else None,
            _("You would have to play {cards} at once, and you can't.", cards=cards),
            _("Take another card, or draw from the stock.")
            if view.stock_size
            else _("Take another card, or `/pass`."),
        )
    if reason in _ILLEGAL_ON_ONE_MELD and error.number:
        return _ILLEGAL_ON_ONE_MELD[reason](cards=cards, meld=error.number)
    return _ILLEGAL[reason](cards=cards, mover=plain(mover))
