"""The end of a hand, with every card face up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.discord_io.screen import GOLD, Block, Button, Picture, Screen, as_preferred
from bot.discord_io.venues import venue_name
from bot.features.play import ShowDetails, ShowLog
from bot.pictures import showdown_picture
from bot.text.catalogue import _
from bot.text.markup import heading, lines, plain, small
from bot.text.scores import describe_showdown, showdown_text
from bot.text.seats import SeatLabel, labels_of
from bot.text.story import events_of, final_turn, story_text
from domain.judging import outcome_of
from domain.settings import Preferences
from domain.showdown import Showdown
from domain.table import Table
from game.scoring import end_is_due


def showdown_screen(table: Table, showdown: Showdown, reader: Preferences | None) -> Screen:
    """For the channel, or with a `reader` for their DM."""
    showdown = showdown._replace(view=table.marking_only_hand(showdown.view))
    view, labels, preferences = showdown.view, labels_of(table.seats), reader or Preferences()
    is_due = end_is_due(view.scores, view.rules, view.hand_number)
    tied = is_due and not (view.winners or view.only_hand)
    if view.winners:  # the highest total may be a forfeited seat's
        view = replace(view, winners=tuple(outcome_of(table).winners))
    last_turn = final_turn(view, showdown.proxies)
    draw = partial(
        showdown_picture,
        view,
        labels,
        showdown.leftovers,
        recent=events_of(last_turn),
        four_colour=preferences.four_colour,
    )
    blocks: list[Block] = [
        lines(
            small(venue_name(table, plain)) if reader else None,
            heading(_title(showdown, labels), 3),
            story_text(last_turn, labels),
        ),
        Picture(
            draw, describe_showdown(showdown, labels), partial(showdown_text, showdown, labels)
        ),
        _("The lead is shared, so there is another hand.") if tied else None,
        [
            Button(_("Details"), ShowDetails(view.hand_number, table_id=table.id)),
            # Translators: A noun: the list of a hand's turns.
            Button(_("Log"), ShowLog(view.hand_number, table_id=table.id)),
        ],
    ]
    return as_preferred(Screen(blocks, GOLD), preferences)


def _title(showdown: Showdown, seats: Sequence[SeatLabel]) -> str:
    view = showdown.view
    if view.went_out is None:
        return _("Hand {number}: the stock ran out", number=view.hand_number)
    name = plain(seats[view.went_out].name)
    facts = {"number": view.hand_number, "name": name}
    match dict(showdown.proxies).get(len(view.log) - 1):
        case "clock":
            # Translators: Their time ran out, and the move made for them played their last card.
            return _("Hand {number}: the clock went out for {name}", **facts)
        case "stand_in":
            return _("Hand {number}: a computer went out for {name}", **facts)
    # Translators: To go out is to play one's last card.
    return _("Hand {number}: {name} went out", **facts)
