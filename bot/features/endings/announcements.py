"""The final standings, and the closing of a table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.discord_io.screen import GOLD, GREY, Block, Button, Picture, Screen, as_preferred
from bot.discord_io.venues import venue_name
from bot.features.coach import coach_button
from bot.features.endings.rematch import Rematch
from bot.features.history import ReviewGame
from bot.features.lobby import loss_text, names_text
from bot.pictures import race_picture
from bot.text.catalogue import Phrase, _, duration, lazy, ngettext
from bot.text.levels import LEVEL_WORDS
from bot.text.markup import bold, dotted, heading, lines, one_line, plain, sentences, signed, small
from bot.text.outcomes import counts_text, headline, placing_text
from bot.text.seats import SeatLabel, labels_of, with_team
from domain.outcome import Outcome, Placing
from domain.seats import NO_SERVER, Authority
from domain.settings import Preferences
from domain.table import Closing, Table
from game.ai import LEVELS
from storage import Storage
from storage.standings.leaderboards import RatingChange

_CLOSINGS: dict[Closing, Phrase] = {
    "empty": lazy("No players are left, so the table is closed."),
    "idle": lazy("Nobody came back, so the table is closed, with no winner."),
    "unreachable": lazy(
        "The table's channel is gone or locked, so the game is over, with no winner."
    ),
}
_CLOSERS: dict[Authority, Phrase] = {
    "vote": lazy("{names} closed the table, with no winner."),
    "host": lazy("{names} closed the table."),
    "moderator": lazy("A moderator, {names}, closed the table, with no winner."),
    "override": lazy("{names} closed the table with a moderator's override, with no winner."),
}


async def ending_screen(table: Table, storage: Storage, reader: Preferences | None) -> Screen:
    """For the channel, or with a `reader` for their DM."""
    venue = small(venue_name(table, plain)) if reader else None
    result = await storage.results.of_table(table.guild_id, table.id)
    if result is None:
        return Screen([lines(venue, _closing(table, []))], GREY)
    outcome = result.outcome
    changes = await storage.leaderboards.changes(table.guild_id, table.id)
    labels = labels_of(table.seats)
    names = [plain(label.name) for label in labels]
    standings = lines(
        *(_standing(table, each, names, changes.get(each.seat)) for each in outcome.placings),
        small(sentences(counts_text(outcome), _("Ratings are all-time.") if changes else None)),
    )
    if outcome.cut_short:
        return Screen([lines(venue, _closing(table, outcome.forfeiters), standings)], GREY)
    totals = [hand.scores for hand in await storage.tables.finished_hands(table.id)]
    has_chart = totals and len(totals) == table.finished_hands  # unless one is unreadable
    race = partial(race_picture, totals, labels, table.rules)
    length = ngettext(
        "Final standings after {count} hand:",
        "Final standings after {count} hands:",
        table.hand_number,
    )
    rematch = Button(_("Rematch"), Rematch().at(table), ButtonStyle.success)
    buttons = [*([] if table.assignment else [rematch]), coach_button(table.id)]
    if reader is None or table.guild_id == NO_SERVER:  # a server's history stays in that server
        buttons.append(Button(_("Review the game"), ReviewGame().at(table)))
    blocks: list[Block] = [
        lines(venue, heading(headline(outcome, names)), length, standings, _nudge(table, outcome)),
        Picture(race, _describe_race(totals, labels)) if has_chart else None,
        buttons,
    ]
    return as_preferred(Screen(blocks, GOLD), reader or Preferences())


def _nudge(table: Table, outcome: Outcome) -> str | None:
    """Towards the next level up, after a solo win."""
    beaten = outcome.solo_level
    is_won = any(table.seats[seat].user_id for seat in outcome.winners)
    if not (beaten and is_won) or beaten == LEVELS[-1]:
        return None
    name = LEVEL_WORDS[LEVELS[LEVELS.index(beaten) + 1]].player()
    # Translators: {name} is a stronger computer, such as "Hard Bot".
    return small(_("Next level up: {name}.", name=name))


def _closing(table: Table, forfeiters: Sequence[int]) -> str:
    if closed := next((news for news in table.news if news.kind == "closed"), None):
        cause = _CLOSERS[closed.authority](names=names_text(table, closed.by))
    elif table.closing == "idle" and not table.is_dealt:
        cause = _("Nobody dealt, so the table is closed.")
    elif table.closing == "idle" and not table.timing.has_a_clock:
        idle = duration(table.timing.turn)
        cause = _("After {time} without a move, this game is put away, with no result.", time=idle)
    elif table.closing in _CLOSINGS:
        cause = _CLOSINGS[table.closing]()
    else:
        cause = _("The table was closed, with no winner.")
    return sentences(cause, loss_text(table, forfeiters), _("`/rummy start` opens another."))


def _standing(
    table: Table, placing: Placing, names: Sequence[str], rated: RatingChange | None
) -> str:
    return dotted(
        placing_text(placing, with_team(bold(names[placing.seat]), placing.seat, table.rules)),
        _("rating {rating} ({change})", rating=rated.rating, change=signed(rated.change))
        if rated
        else None,
    )


def _describe_race(totals: Sequence[Sequence[int]], seats: Sequence[SeatLabel]) -> str:
    races = (
        f"{one_line(label.name)}: {', '.join(str(hand[seat]) for hand in totals)}."
        for seat, label in enumerate(seats)
    )
    return sentences(_("A chart of the totals after each hand."), *races)
