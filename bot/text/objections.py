"""Why a tournament refused something, and what to do next."""

from __future__ import annotations

from bot.text.catalogue import Phrase, lazy, lazy_ngettext
from bot.tournaments.refusals import Objection, TournamentRefusal

_OBJECTIONS: dict[Objection, Phrase] = {
    Objection.NONE_HERE: lazy(
        "No tournament is on in this channel. `/tournament history` lists this server's."
    ),
    Objection.ONE_HERE: lazy(
        "This channel already has a tournament. Use another channel, or `/tournament cancel` it."
    ),
    Objection.OVER: lazy("That tournament is over. `/tournament history` lists this server's."),
    Objection.BEGUN: lazy("The tournament has already begun."),
    Objection.NOT_BEGUN: lazy("The tournament hasn't begun, so it has no tables."),
    Objection.TOO_FEW: lazy_ngettext(
        "A tournament needs at least {limit} player. Wait for more to join.",
        "A tournament needs at least {limit} players. Wait for more to join.",
        "limit",
    ),
    Objection.FULL: lazy_ngettext(
        "The {limit} place is taken. Try again if someone leaves.",
        "All {limit} places are taken. Try again if someone leaves.",
        "limit",
    ),
    Objection.ALREADY_IN: lazy("You're already in."),
    Objection.ALREADY_CHECKED_IN: lazy("You're already checked in."),
    Objection.NOT_IN: lazy("You aren't in this tournament."),
    Objection.NOTHING_LEFT: lazy("You have no game left to play, so you're free to go."),
    Objection.THEY_ARE_NOT_IN: lazy("They aren't in this tournament. Pick someone who is."),
    Objection.REMOVED: lazy("You were removed from this tournament, and can't return to it."),
    Objection.LEAGUE_IS_SET: lazy("A league takes no new players once it has begun."),
    Objection.LAST_ROUND: lazy("The last round has begun, so there is no game left to join."),
    Objection.REMOVE_YOURSELF: lazy("To go yourself, use `/tournament leave`."),
    Objection.OWN_TABLE: lazy(
        "That would decide your own game. Ask someone else with **Manage Events** to do it."
    ),
    Objection.WHICH_TABLE: lazy("Give the `table`'s number, or use this in its thread."),
    Objection.NO_SUCH_TABLE: lazy("This round has no table with that number."),
    Objection.ALREADY_DECIDED: lazy("That table already has its result."),
    Objection.NOT_AT_THAT_TABLE: lazy("The `winner` must be someone who is still playing there."),
    Objection.TIME_HAS_PASSED: lazy("That time has passed. `/tournament schedule` sets another."),
}


def objected(refusal: TournamentRefusal) -> str:
    return _OBJECTIONS[refusal.objection](limit=refusal.limit)
