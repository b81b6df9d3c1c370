"""Why a table refused something, and what to do next."""

from __future__ import annotations

from collections.abc import Sequence

from bot.tables.refusals import Grounds, TableRefusal
from bot.text.catalogue import Phrase, _, lazy, lazy_ngettext, listed, ngettext
from bot.text.markup import lines, sentences
from bot.text.rules import house_rule
from game.rules import (
    MAX_HANDS,
    MAX_TARGET,
    MIN_STOCK,
    MIN_TARGET,
    NoEvenTeams,
    Rules,
    RulesError,
    StockTooSmall,
)

_REFUSED: dict[Grounds, Phrase] = {
    Grounds.NO_TABLE: lazy("There's no game in this channel. `/rummy start` opens a table."),
    Grounds.NO_TABLE_OF_YOURS: lazy(
        "You aren't in a game. `/rummy start` here deals you one against a computer."
    ),
    Grounds.ELSEWHERE: lazy(
        "You have no game in this channel. Try {channels}, or see `/rummy games`."
    ),
    Grounds.NOT_HERE: lazy("You have no game in this channel. `/rummy games` lists yours."),
    Grounds.WRONG_CHANNEL: lazy(
        "On this server, games are played in {channels}. Start yours there."
    ),
    Grounds.TABLE_EXISTS: lazy(
        "This channel already has a table. `/table` shows it. "
        "A new one needs another channel or thread."
    ),
    Grounds.TABLE_CLOSED: lazy(
        "That game is over. `/rummy start` opens a new table, and `/rummy daily` shows your deal."
    ),
    Grounds.ALREADY_DEALT: lazy(
        "The cards are already dealt. Wait for the next game, or start one elsewhere."
    ),
    Grounds.UNDER_WAY: lazy("The cards are already dealt. `/hand` shows yours."),
    Grounds.DEALT_MEANWHILE: lazy(
        "The cards were just dealt. `/rummy leave` would now give up the game."
    ),
    Grounds.NOT_DEALT: lazy(
        "The cards aren't dealt yet. The host starts the game with `/rummy deal` in {channels}."
    ),
    Grounds.ALREADY_SEATED: lazy("You're already at this table. `/table` shows it."),
    Grounds.NOT_SEATED: lazy("You aren't playing at this table. `/rummy join` seats you."),
    Grounds.NOT_PLAYING: lazy("You aren't playing at this table."),
    Grounds.REMOVED: lazy("You were removed from this table, and can't return to it."),
    Grounds.NOT_IN_THAT_GAME: lazy(
        "A rematch is for that game's players. `/rummy start` opens a table."
    ),
    Grounds.LOBBY_WAITING: lazy("You already have a table open in {channels}."),
    Grounds.TOO_MANY_TABLES: lazy(
        "You host several tables here already. Finish one, or `/rummy end` it."
    ),
    Grounds.TABLE_FULL: lazy("The table is full. Start another elsewhere."),
    Grounds.TOO_MANY_PLAYERS: lazy("A table seats at most {most}, with you."),
    Grounds.LARGER_THAN_ITS_SIZE: lazy("`seats` has to count you and the computers."),
    Grounds.TOO_MANY_PRIVATE_TABLES: lazy_ngettext(
        "You can have {most} private game at once. Finish one, or `/rummy end` it.",
        "You can have {most} private games at once. Finish one, or `/rummy end` it.",
        "most",
    ),
    Grounds.TOO_MANY_CHALLENGES: lazy_ngettext(
        "You can have {most} challenge out at once. Wait, or `/rummy end` one.",
        "You can have {most} challenges out at once. Wait, or `/rummy end` one.",
        "most",
    ),
    Grounds.NO_CLOCK_IS_FOR_SOLO: lazy(
        "Only a game against computers alone can have no clock. Choose another pace."
    ),
    Grounds.NOT_CHALLENGED: lazy("This challenge isn't for you. `/rummy challenge` makes one."),
    Grounds.OWN_CHALLENGE: lazy("It's your own challenge. Wait for the answer, or withdraw it."),
    Grounds.ALREADY_ACCEPTED: lazy("You've already accepted. It deals when everyone has."),
    Grounds.ALREADY_CALLED: lazy("The role has already been called to this table."),
    Grounds.IN_RECESS: lazy("The game is paused. It goes on early if everyone taps **Resume**."),
    Grounds.ONLY_A_CHALLENGE: lazy(
        "There's only a challenge here. It deals when those whom it names tap **Accept**."
    ),
    Grounds.CHALLENGE_IS_SET: lazy("A challenge's rules can't change. Withdraw it, and ask again."),
    Grounds.TOO_MANY_PROPOSALS: lazy("You've asked for enough pauses in this hand."),
    Grounds.NOT_IN_RECESS: lazy("The game isn't paused."),
    Grounds.NO_CLOCK_TO_PAUSE: lazy("This game has no clock to pause."),
    Grounds.PROPOSAL_LAPSED: lazy("That proposal has lapsed. `/rummy pause` makes another."),
    Grounds.NO_HINTS_IN_THE_DAILY: lazy("The daily deal has no hints."),
    Grounds.NO_HINTS_IN_A_TOURNAMENT: lazy("A tournament's games have no hints."),
    Grounds.NO_PAUSE_IN_A_TOURNAMENT: lazy(
        "A tournament's game can't be paused, since the next round waits for it."
    ),
    Grounds.NO_END_IN_A_TOURNAMENT: lazy(
        "A tournament's game needs a result. `/rummy leave` gives it up, "
        "and an organiser who isn't at this table can `/tournament settle` it."
    ),
    Grounds.NO_NEED_TO_KICK: lazy("Play on: they forfeit if they miss two turns in a row."),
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
    Grounds.HINTS_OFF: lazy("Hints are off in this game. `/hint` offers to ask the table."),
    Grounds.HINTS_ARE_ON: lazy("Hints are already on."),
    Grounds.HINTS_ALREADY_ASKED: lazy("Hints are off. The table can be asked again next hand."),
    Grounds.HINT_VOTE_IS_OVER: lazy("That request for hints is over."),
    Grounds.NO_HINTS_AFTER_A_FORFEIT: lazy(
        "Hints stay off. Someone has forfeited, so this game has to count."
    ),
    Grounds.NOT_A_PLAYER: lazy("They aren't playing at this table. Pick someone who is."),
    Grounds.KICK_YOURSELF: lazy("To go yourself, use `/rummy leave`."),
    Grounds.KICK_NEEDS_TIMEOUT: lazy(
        "You can vote to remove only a player who has run out of time."
    ),
    Grounds.KICK_NEEDS_VOTERS: lazy(
        "A vote takes two other players. Play on: a computer stands in for anyone who misses two "
        "turns in a row."
    ),
    Grounds.ALREADY_VOTED: lazy("You've already voted for that."),
    Grounds.CANNOT_OVERRIDE: lazy(
        "An override is for a moderator (**Manage Messages**) in their own game."
    ),
    Grounds.CALLS_ARE_OPEN: lazy(
        "Wait a moment: everyone gets three seconds to call Rummy after a discard."
    ),
    Grounds.CALLS_ARE_CLOSED: lazy("Too late: that discard can no longer be called."),
    Grounds.OWN_DISCARD: lazy("You can't call Rummy after your own discard."),
    Grounds.BARRED: lazy("After a wrong call you sit out a round of calls. Try again after that."),
    Grounds.CALL_IS_FINAL: lazy("A call of Rummy can't be taken back."),
    Grounds.STILL_SEATED: lazy(
        "You're still at a table. Finish that game or `/rummy leave` first."
    ),
    Grounds.TOO_FAST: lazy("You're going too fast. Try again in a few seconds."),
}


def refused(refusal: TableRefusal, rules: Rules | None = None) -> str:
    text = _REFUSED[refusal.grounds](channels=channel_list(refusal.channel_ids), most=refusal.most)
    if refusal.grounds is not Grounds.CALLS_ARE_OPEN:
        return text
    if rules and rules.calls_on_pile:
        return lines(text, house_rule("call_scope", "pile"))
    return lines(text, house_rule("rummy_call", True))


def unplayable(error: RulesError) -> str:
    if error.option == "target":
        return ngettext(
            "The target must be from {least} to {most} point. Choose another.",
            "The target must be from {least} to {most} points. Choose another.",
            MAX_TARGET,
            least=MIN_TARGET,
            most=MAX_TARGET,
        )
    if error.option == "hands":
        return _("The number of hands must be from 1 to {most}. Choose another.", most=MAX_HANDS)
    if isinstance(error, NoEvenTeams):
        fault = _(
            "These rules can't be played: teams take 4, 6 or 8 players, not {players}.",
            players=error.players,
        )
    elif isinstance(error, StockTooSmall):
        # Translators: Bare numbers: {pack} is of all the cards. Use a form such as "players: 8".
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
