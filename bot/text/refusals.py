"""Why the engine or a table refused something, and what to do next."""

from __future__ import annotations

from collections.abc import Sequence

from bot.tables.refusals import Grounds, TableRefusal
from bot.text.cards import cards_text
from bot.text.catalogue import Phrase, _, lazy, listed, ngettext
from bot.text.markup import lines, plain, sentences
from bot.text.rules import house_rule
from game.choices import rules_against_take
from game.errors import IllegalMove, Misreading, Reason, UnreadableMove
from game.rules import (
    MAX_PLAYERS,
    MAX_TARGET,
    MIN_STOCK,
    MIN_TARGET,
    NoEvenTeams,
    RulesError,
    StockTooSmall,
)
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

_REFUSED: dict[Grounds, Phrase] = {
    Grounds.NO_TABLE: lazy("There's no game in this channel. `/rummy start` opens a table."),
    Grounds.NO_TABLE_OF_YOURS: lazy(
        "You aren't in a game. Use `/rummy start` in a server channel."
    ),
    Grounds.WRONG_CHANNEL: lazy(
        "On this server, games are played in {channels}. Start yours there."
    ),
    Grounds.TABLE_EXISTS: lazy(
        "This channel already has a table. `/table` shows it, or start yours in a thread."
    ),
    Grounds.TABLE_CLOSED: lazy("That game is over. `/rummy start` opens a new table."),
    Grounds.ALREADY_DEALT: lazy(
        "The cards are already dealt. Start another table in a thread, or wait."
    ),
    Grounds.DEALT_MEANWHILE: lazy(
        "The cards were just dealt. You can still `/rummy leave`, as a loss."
    ),
    Grounds.NOT_DEALT: lazy(
        "The cards aren't dealt yet. The host starts the game with `/rummy deal`."
    ),
    Grounds.ALREADY_SEATED: lazy("You're already at this table. `/table` shows it."),
    Grounds.NOT_SEATED: lazy(
        "You aren't playing at this table. `/rummy join` seats you before the deal."
    ),
    Grounds.NOT_IN_THAT_GAME: lazy(
        "A rematch is for that game's players. `/rummy start` opens a table."
    ),
    Grounds.LOBBY_WAITING: lazy("You already have a table open in {channels}."),
    Grounds.TOO_MANY_TABLES: lazy(
        "You host several tables here already. Finish one, or `/rummy end` it."
    ),
    Grounds.TABLE_FULL: lazy(
        "The table is full at {most} players. Start another in a thread.", most=MAX_PLAYERS
    ),
    Grounds.HOST_ONLY: lazy("Only the host can do that. Ask them."),
    Grounds.TOO_FEW_PLAYERS: lazy(
        "A game needs at least 2 players. Wait for a friend, or add a computer."
    ),
    Grounds.UNEVEN_TEAMS: lazy("The teams are uneven. Ask someone to switch sides, then deal."),
    Grounds.NO_COMPUTER: lazy("There's no computer at this table."),
    Grounds.STALE: lazy(
        "The game has moved on since then, so I did nothing. This is how it stands."
    ),
    Grounds.NOTHING_TO_UNDO: lazy(
        "There's nothing to undo. Only a meld, lay-off, swap or take from the pile can be taken "
        "back, and only within your turn."
    ),
    Grounds.HINTS_OFF: lazy("Hints are off at this table. The host can allow them in the lobby."),
    Grounds.NOT_A_PLAYER: lazy("They aren't playing at this table. Pick someone who is."),
    Grounds.KICK_YOURSELF: lazy("To go yourself, use `/rummy leave`."),
    Grounds.KICK_NEEDS_TIMEOUT: lazy(
        "You can vote to remove only a player who has run out of time. Otherwise ask a moderator."
    ),
    Grounds.KICK_NEEDS_VOTERS: lazy(
        "A vote takes two other players. Play on: after two missed turns a computer takes their "
        "seat, and they come last."
    ),
    Grounds.CALLS_ARE_OPEN: lazy(
        "Wait a moment: everyone gets three seconds to call Rummy on a discard."
    ),
    Grounds.CALLS_ARE_CLOSED: lazy("Too late: that discard can no longer be called."),
    Grounds.OWN_DISCARD: lazy("You can't call Rummy on your own discard."),
    Grounds.BARRED: lazy("After a wrong call you sit out a round of calls. Try again after that."),
    Grounds.STILL_SEATED: lazy(
        "You're still at a table. Finish that game or `/rummy leave` first."
    ),
    Grounds.TOO_FAST: lazy("You're going too fast. Try again in a few seconds."),
}


def refused(refusal: TableRefusal) -> str:
    text = _REFUSED[refusal.grounds](channels=channel_list(refusal.channel_ids))
    waiting = refusal.grounds is Grounds.CALLS_ARE_OPEN
    return lines(text, house_rule("rummy_call", True) if waiting else None)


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


def unplayable(error: RulesError) -> str:
    if error.option == "target":
        return _(
            "The target must be from {least} to {most} points. Choose another.",
            least=MIN_TARGET,
            most=MAX_TARGET,
        )
    if isinstance(error, NoEvenTeams):
        fault = _(
            "These rules can't be played: teams take 4, 6 or 8 players, not {players}.",
            players=error.players,
        )
    elif isinstance(error, StockTooSmall):
        fault = _(
            "These rules can't be played: {cards} cards each for {players} players from {pack} "
            "would leave under {least} in the stock.",
            cards=error.hand_size,
            players=error.players,
            pack=error.pack,
            least=MIN_STOCK,
        )
    else:
        fault = _("These rules can't be played.")
    return sentences(fault, _("Change the rules or the number of players."))


def channel_list(channel_ids: Sequence[int]) -> str:
    return listed([f"<#{channel_id}>" for channel_id in channel_ids], "or")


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
