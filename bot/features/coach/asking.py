"""The button: who gets a review, and what they see until it is ready."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from bot.coaching.reviewer import PlayReview
from bot.coaching.service import Delay
from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, Button, Screen
from bot.features.coach.pages import play_review_screen
from bot.tables.archive import stored_table
from bot.text.catalogue import Phrase, _, lazy
from domain.seats import NO_SERVER
from domain.table import Table

handlers = Handlers()

LONGEST_WAIT_SECONDS = 14 * 60
"""An answer can be edited for 15 minutes."""
_DELAYS: dict[Delay, Phrase] = {
    "working": lazy("Your review is taking a while. Try again in a few minutes."),
    "another_game": lazy("I'm still reviewing another game of yours. Try again after that."),
    "busy": lazy("I have too many reviews under way. Try again in a minute."),
    "failed": lazy("Something went wrong on my side, so I couldn't finish your review."),
    "stopped": lazy("I had to stop before your review was ready. Try again when I'm back."),
}


class ReviewMyPlay(Control, name="coach"):
    page: int = 0
    """From 1, or 0 to open the review in a message of its own."""

    @property
    def turns_the_page(self) -> bool:
        return self.page > 0


def coach_button(table_id: int) -> Button:
    return Button(_("Review my play"), ReviewMyPlay(table_id=table_id))


@handlers.on(ReviewMyPlay)
async def review_my_play(request: Request, tap: ReviewMyPlay) -> Answer:
    tap = replace(tap, page=max(tap.page, 1))
    table, seat = await _own_seat(request, tap.table_id)
    found = request.coach.ask(table, seat, request.user_id)
    if found != "working":
        return Answer(await _screen(request, table, tap, found))
    # The button is for when a crash has left this message behind.
    working = Screen([_("⏳ Going through your moves…"), [Button(_("Check again"), tap)]], GREY)
    return Answer(working, sequel=partial(_when_ready, request, tap))


async def _when_ready(request: Request, tap: ReviewMyPlay) -> Screen:
    found = await request.coach.wait(tap.table_id, request.user_id, LONGEST_WAIT_SECONDS)
    # Read again, since a player may have deleted their data meanwhile.
    table, _seat = await _own_seat(request, tap.table_id)
    return await _screen(request, table, tap, found)


async def _own_seat(request: Request, table_id: int) -> tuple[Table, int]:
    """A server's game is shown only there, and in its player's DM."""
    table = await stored_table(request.storage, table_id)
    if table is None or request.venue.guild_id not in (table.guild_id, NO_SERVER):
        raise Refusal(_("I no longer have that game's cards and moves."))
    if table.is_open:
        raise Refusal(_("Your play can be reviewed once the game is over."))
    if (seat := table.seat_once_of(request.user_id)) is None:
        raise Refusal(_("I have no moves of yours from that game, so there is nothing to review."))
    return table, seat


async def _screen(
    request: Request, table: Table, tap: ReviewMyPlay, found: PlayReview | Delay
) -> Screen:
    if not isinstance(found, PlayReview):
        return Screen([_DELAYS[found](), [Button(_("Try again"), tap)]], GREY)
    turn_to = partial(ReviewMyPlay, table_id=table.id)
    return await play_review_screen(request, table, found, tap.page, turn_to)
