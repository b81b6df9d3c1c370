"""Why something was refused, and what to do next."""

from __future__ import annotations

from collections.abc import Sequence

from bot.render.rules import house_rule
from bot.render.text import cards_text, counted, lines, listed, plain
from bot.tables.refusals import Why
from game import IllegalMove, RulesError, UnreadableMove, View
from game.choices import rules_against_take
from game.errors import Misreading, Reason
from game.rules import MAX_PLAYERS, MAX_TARGET, MIN_TARGET
from game.spelling import MAX_TEXT

_HOW_TO_WRITE = "Write the rank and then the suit (c, d, h or s), like `Ah`, `10s` or `jk`."
_UNREADABLE = {
    Misreading.NO_CARDS: f"I need at least one card there. {_HOW_TO_WRITE}",
    Misreading.TOO_LONG: f"That's too long: cards take at most {MAX_TEXT} characters.",
    Misreading.NOT_A_CARD: f"I can't read “{{part}}” as a card. {_HOW_TO_WRITE}",
    Misreading.NOT_ONE_CARD: "“{part}” is several cards. Name just one.",
    Misreading.NOT_A_NUMBER: "I need a number in place of “{part}”, as in `on 2` or `take 3`.",
    Misreading.NOT_A_MOVE: "I can't read “{part}” as a move. Pick one of the choices offered.",
}

_PLAY_AT_ONCE = "You would have to play {cards} at once, and you can't."
_ILLEGAL = {
    Reason.HAND_IS_OVER: "This hand is over. The next one is dealt in a moment.",
    Reason.HAND_IS_NOT_OVER: "This hand is still being played.",
    Reason.GAME_IS_OVER: "The game is over. `/rummy start` opens another.",
    Reason.NOT_YOUR_TURN: "It's {mover}'s turn, not yours. Wait for the table to call you.",
    Reason.DRAW_FIRST: "Draw first: `/draw` takes from the stock or the pile.",
    Reason.ALREADY_DREW: "You've already drawn this turn. Meld if you like, then `/discard`.",
    Reason.STOCK_IS_EMPTY: "The stock is empty. Take a pile card that you can play, or `/pass`.",
    Reason.STOCK_IS_NOT_EMPTY: "You can pass only when the stock is empty. `/draw` instead.",
    Reason.PILE_TOO_SHORT: "You can't take that many: the pile has {count}. Pick from `/draw`.",
    Reason.NOT_IN_PILE: "{cards} isn't in the pile. Name a card that is, or draw from the stock.",
    Reason.CANNOT_PLAY_DUG_CARD: f"You can't dig that deep. {_PLAY_AT_ONCE} {{instead}}",
    Reason.TOP_CARD_WITH_NO_STOCK: f"The stock is empty. {_PLAY_AT_ONCE} {{instead}}",
    Reason.TOP_CARD_AFTER_QUIET_ROUNDS: (
        f"Nobody has drawn from the stock or melded for four rounds. {_PLAY_AT_ONCE} {{instead}}"
    ),
    Reason.TOP_CARD_MUST_BE_PLAYED: f"{_PLAY_AT_ONCE} {{instead}}",
    Reason.PLAY_DUG_CARD_FIRST: (
        "You took {cards} from the pile, so meld it or lay it off first, or `/undo` the take."
    ),
    Reason.DUG_CARD_NEEDS_NEW_MELD: "{cards} must go into a new meld. Try `/meld`.",
    Reason.NOT_HELD: "You don't hold {cards}. `/hand` shows your cards.",
    Reason.TOO_FEW_CARDS: "A meld needs at least three cards. To add to one, use `/layoff`.",
    Reason.ONLY_JOKERS: "A meld needs at least one card that isn't a joker. Add one.",
    Reason.SET_TOO_BIG: "A set holds at most four cards. Leave one out.",
    Reason.TWINS_IN_SET: "{cards} has the same suit twice. Use one of each.",
    Reason.NEITHER_SET_NOR_RUN: (
        "{cards} isn't a meld. Choose one rank for a set, or one suit in order for a run."
    ),
    Reason.NOT_IN_SEQUENCE: "{cards} isn't a run. Choose ranks in a row, with no gap or repeat.",
    Reason.ROUND_THE_CORNER: "A run can't go round the corner. Use the ace in Q-K-A or in A-2-3.",
    Reason.NO_SUCH_MELD: "There's no meld {number}: the table has {melds}. Leave `on` out.",
    Reason.DOES_NOT_FIT: "{cards} doesn't fit {target}. `/layoff` lists what does.",
    Reason.MELD_BEFORE_LAYING_OFF: "Make a meld of your own first.",
    Reason.KEEP_A_DISCARD: "That would empty your hand. Keep a card to discard.",
    Reason.SWAPS_ARE_OFF: "Joker swaps are off at this table. `/rummy rules` shows the rules.",
    Reason.NO_JOKER_TO_SWAP: "No joker in {target} stands for {cards}. `/swap` lists your swaps.",
    Reason.JUST_TAKEN: "You just took {cards} from the pile. Discard another card.",
    Reason.CALLS_ARE_OFF: "Calling Rummy is off at this table. `/rummy rules` shows the rules.",
    Reason.NOTHING_TO_CALL: "That card can't be called.",
}
_BEHIND = {
    Reason.DUG_CARD_NEEDS_NEW_MELD: "dug_card",
    Reason.TWINS_IN_SET: "set_suits",
    Reason.MELD_BEFORE_LAYING_OFF: "layoff",
    Reason.KEEP_A_DISCARD: "go_out",
}

_REFUSED = {
    Why.NO_TABLE: "There's no game in this channel. `/rummy start` opens a table.",
    Why.NO_TABLE_OF_YOURS: "You aren't in a game. Use `/rummy start` in a server channel.",
    Why.TWO_MELDS_NAMED: "Your cards name one meld, and `on` another. Leave `on` out.",
    Why.SERVER_ONLY: "That works in a server channel, not in a DM.",
    Why.TABLE_EXISTS: (
        "This channel already has a table. `/table` shows it, or start yours in a thread."
    ),
    Why.TABLE_CLOSED: "That game is over. `/rummy start` opens a new table.",
    Why.ALREADY_DEALT: "The cards are already dealt. Start another table in a thread, or wait.",
    Why.DEALT_MEANWHILE: "The cards were just dealt. You can still `/rummy leave`, as a loss.",
    Why.NOT_DEALT: "The cards aren't dealt yet. The host starts the game with `/rummy deal`.",
    Why.ALREADY_SEATED: "You're already at this table. `/table` shows it.",
    Why.NOT_SEATED: "You aren't playing at this table. `/rummy join` seats you before the deal.",
    Why.NOT_IN_THAT_GAME: "A rematch is for that game's players. `/rummy start` opens a table.",
    Why.TOO_MANY_TABLES: "You host several tables here already. Finish one, or `/rummy end` it.",
    Why.TABLE_FULL: f"The table is full at {MAX_PLAYERS} players. Start another in a thread.",
    Why.HOST_ONLY: "Only the host can do that. Ask them.",
    Why.TOO_FEW_PLAYERS: "A game needs at least 2 players. Wait for a friend, or add a computer.",
    Why.UNEVEN_TEAMS: "The teams are uneven. Ask someone to switch sides, then deal.",
    Why.MANAGERS_ONLY: "That takes the **Manage Server** permission. Ask an admin.",
    Why.NO_COMPUTER: "There's no computer at this table.",
    Why.STALE: "The game has moved on since then, so I did nothing. This is how it stands.",
    Why.NOTHING_TO_UNDO: (
        "There's nothing to undo. Only a meld, lay-off, swap or take from the pile can be taken "
        "back, and only within your turn."
    ),
    Why.HINTS_OFF: "Hints are off at this table. The host can allow them in the lobby.",
    Why.NOT_A_PLAYER: "They aren't playing at this table. Pick someone who is.",
    Why.KICK_YOURSELF: "To go yourself, use `/rummy leave`.",
    Why.KICK_NEEDS_TIMEOUT: (
        "You can vote to remove only a player who has run out of time. Otherwise ask a moderator."
    ),
    Why.KICK_NEEDS_VOTERS: (
        "A vote takes two other players. Play on: after two missed turns a computer takes their "
        "seat, and they come last."
    ),
    Why.CALLS_ARE_OPEN: (
        "Wait a moment: everyone gets three seconds to call Rummy on a discard.\n"
        + house_rule("rummy_call", True)
    ),
    Why.CALLS_ARE_CLOSED: "Too late: that discard can no longer be called.",
    Why.OWN_DISCARD: "You can't call Rummy on your own discard.",
    Why.BARRED: "After a wrong call you sit out a round of calls. Try again after that.",
    Why.NO_SUCH_GAME: "This server has no such finished game. `/rummy history` lists them.",
    Why.NO_SUCH_SEASON: "This server has no such season. `/leaderboard` lists them in its menu.",
    Why.STILL_SEATED: "You're still at a table. Finish that game or `/rummy leave` first.",
    Why.TOO_FAST: "You're going too fast. Try again in a few seconds.",
}

WRONG_CALL = "Wrong call: that card can't be laid off. You sit out the calls for a round."
NO_THREAD = (
    "Games here get their own thread, but I couldn't open one, so this one is in the channel. "
    "I need the **Create Public Threads** and **Send Messages in Threads** permissions."
)
NOT_SAVED = "I couldn't reach my database, so nothing changed. Please try again in a moment."
UNEXPECTED = "Something went wrong on my side. `/hand` or `/table` shows how the game stands."
UNKNOWN_CONTROL = "That control no longer works. `/hand` or `/table` brings fresh ones."


def refused(why: Why) -> str:
    return _REFUSED[why]


def unreadable(error: UnreadableMove) -> str:
    return _UNREADABLE[error.reason].format(part=plain(error.part, 40))


def illegal(error: IllegalMove, view: View, mover: str) -> str:
    """`view` is that of the player who was refused, and `mover` names whose turn it is."""
    text = _ILLEGAL[error.reason].format(
        cards=cards_text(error.cards[:13]),
        number=error.number,
        count=counted(error.number or 0, "card"),
        melds=counted(len(view.melds), "meld"),
        target=f"meld {error.number}" if error.number else "any meld",
        instead=f"Take another card, or {'draw from the stock' if view.stock_size else '`/pass`'}.",
        mover=plain(mover),
    )
    options = [_BEHIND[error.reason]] if error.reason in _BEHIND else []
    if _PLAY_AT_ONCE in _ILLEGAL[error.reason] and error.number:
        options = rules_against_take(view, error.number)
    return lines(text, *(house_rule(option, getattr(view.rules, option)) for option in options))


def unplayable(error: RulesError) -> str:
    if error.option == "target":
        return f"The target must be from {MIN_TARGET} to {MAX_TARGET} points. Choose another."
    return f"These rules can't be played: {error}. Change the rules or the number of players."


def wrong_channel(allowed: Sequence[int]) -> str:
    return f"On this server, games are played in {channel_list(allowed)}. Start yours there."


def channel_list(channel_ids: Sequence[int]) -> str:
    return listed([f"<#{channel_id}>" for channel_id in channel_ids], "or")


def missing_permissions(names: Sequence[str]) -> str:
    needed = listed([f"**{name}**" for name in names])
    return f"I need the {needed} permission in this channel. Ask an admin to give it to me."
