"""Looking at one's hand and at the table, and asking for a hint."""

from __future__ import annotations

from functools import partial

from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.features.play.controls import Hint, ShowHand, ShowTable, SortHand
from bot.features.play.hint_votes import offer_a_vote
from bot.features.play.panel import Panel, panel_for
from bot.features.play.questions import hint_screen, mistakes_on_the_panel
from bot.tables import hint_votes
from bot.text.catalogue import _, lazy
from game.choices import has_move
from game.errors import IllegalMove, Reason
from game.moves import Take

handlers = Handlers()


@handlers.command("hint", lazy("Ask privately what a strong player would do"))
@handlers.on_plain(Hint)
@mistakes_on_the_panel
async def hint(request: Request) -> Answer:
    before = request.find_table(Hint())
    if before.is_tutorial:  # its panel always has one
        return Answer((await panel_for(request, before)).main())
    if hint_votes.is_needed(before):
        return await offer_a_vote(request, before)
    table, advice = await request.tables.hint(before.id, request.actor)
    price = _("With a hint, this game is casual: it stays off the leaderboard.")
    screen = hint_screen(await panel_for(request, table), advice)
    return Answer(screen, aside=None if before.is_casual else price)


@handlers.command("hand", lazy("See your hand privately"))
async def hand(request: Request) -> Answer:
    return Answer((await _own_panel(request)).main())


@handlers.on(ShowHand)
@mistakes_on_the_panel
async def show_hand(request: Request, tap: ShowHand) -> Answer:
    panel = await _own_panel(request)
    if tap.for_pile:
        panel.view.check_turn()
        if panel.view.phase != "draw":
            raise IllegalMove(Reason.ALREADY_DREW)
        if not has_move(panel.view, Take):
            return Answer(panel.main(_("You can't play any card of the pile at once.")))
    return Answer(panel.main())


@handlers.on(SortHand)
async def sort_hand(request: Request, tap: SortHand) -> Answer:
    await request.change_preferences(sort_by_rank=tap.by_rank)
    return await hand(request)


@handlers.command("table", lazy("Bring the table back into view"))
@handlers.on_plain(ShowTable)
async def show_table(request: Request) -> Answer:
    if not request.control and (table := request.tables.in_channel(request.venue.channel_id)):
        return Answer(partial(request.screens.table, request.concerns(table)), "table")
    panel = await panel_for(request, request.find_table(ShowTable()))
    return Answer(panel.whole_table(request.tables.now()))


async def _own_panel(request: Request) -> Panel:
    table = await request.tables.attend(request.find_table(ShowHand()).id, request.actor)
    return await panel_for(request, table)
