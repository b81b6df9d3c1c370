"""Making moves, and looking at one's hand and the table."""

from __future__ import annotations

from collections.abc import Collection

from bot.actions.request import Answer, Request
from bot.render.moves import deed
from bot.render.refusals import WRONG_CALL, illegal
from bot.tables import absence, calls, play
from bot.tables.lobby import hints_allowed
from bot.tables.refusals import Refusal, Why
from bot.tables.seating import require_player
from bot.ui.controls import Act
from bot.ui.panel import Panel
from bot.ui.public import table_screen
from bot.ui.screen import MENU_SIZE
from game import IllegalMove, Move
from game.choices import could_score, resolve_picked
from game.errors import Reason
from game.moves import Call, Discard, Draw, Take
from storage.records import Table


async def move(request: Request, asked: Move) -> Answer:
    if isinstance(asked, Call):
        return await call(request, asked.meld)
    now = request.services.registry.now
    table = await request.change(
        await _arrive(request, Act.MOVE, str(asked)),
        lambda t: play.move(t, request.user_id, asked, request.step, now()),
    )
    if table.checkpoint is None:
        request.services.flood.pardon(request.user_id)
    panel = await request.panel(table)
    event = panel.view.log[-1]
    # The panel's own next step already tells of a drawn or taken card.
    told = isinstance(event.move, (Draw, Take))
    return Answer(panel.main(None if told else f"You {deed(event)}."))


async def call(request: Request, on: int | None = None) -> Answer:
    table = await request.change(
        await _arrive(request, Act.CALL, "" if on is None else str(on)),
        lambda t: calls.call(t, request.user_id, on, request.step),
    )
    panel = await request.panel(table)
    if panel.view.fresh_discard:
        return Answer(WRONG_CALL)
    return Answer(panel.main(f"You {deed(panel.view.log[-1])}."))


async def discard(request: Request, asked: Move) -> Answer:
    """A discard from the menu, where a slip of the thumb could throw points away."""
    panel = await _current_panel(request)
    resolved = panel.view.resolve(asked)
    if isinstance(resolved, Discard) and could_score(panel.view, resolved.card):
        return Answer(panel.confirm_discard(resolved))
    return await move(request, resolved)


async def undo(request: Request) -> Answer:
    table = await request.change(
        await _arrive(request, Act.UNDO), lambda t: play.undo(t, request.user_id, request.step)
    )
    return Answer((await request.panel(table)).main("Taken back."))


async def pick(request: Request, places: Collection[int]) -> Answer:
    """Some cards are picked. If one menu holds the whole hand, that is all of them."""
    panel = await _current_panel(request)
    if places and len(panel.view.hand) <= MENU_SIZE:
        return await play_picked(request, places)
    return Answer(panel.picker(places))


async def play_picked(request: Request, places: Collection[int]) -> Answer:
    panel = await _current_panel(request)
    cards = tuple(card for place, card in enumerate(panel.view.hand) if place in places)
    try:
        resolved = resolve_picked(panel.view, cards)
    except IllegalMove as error:
        return Answer(panel.picker(places, illegal(error, panel.view, "")))
    return await move(request, resolved)


async def hint(request: Request) -> Answer:
    table = await _arrive(request, Act.HINT)
    panel = await request.panel(table)
    if not hints_allowed(table):
        raise Refusal(Why.HINTS_OFF)
    panel.view.check_turn()
    view = calls.for_the_mover(table).view(panel.view.turn)
    return Answer(panel.hint(await request.services.thinkers.advise(view)))


async def hand(request: Request, *, for_pile: bool = False) -> Answer:
    panel = await request.panel(await _arrive(request, Act.HAND))
    view = panel.view
    if for_pile:
        view.check_turn()
        if view.phase != "draw":
            raise IllegalMove(Reason.ALREADY_DREW)
        if not any(isinstance(each, Take) for each in view.legal_moves()):
            return Answer(panel.main("You can't play any card of the pile at once."))
    return Answer(panel.main())


async def show_table(request: Request) -> Answer:
    table = request.find_table(Act.TABLE)
    if request.control or request.interaction.guild_id is None:
        return Answer((await request.panel(table)).whole_table())
    return Answer(table_screen(table), "table")


async def _arrive(request: Request, act: Act, argument: str = "") -> Table:
    """Find the person's game. If a computer was holding their seat, they have it back."""
    table = request.find_table(act, argument)
    if table.seats[require_player(table, request.user_id)].away:
        return await request.change(table, lambda t: absence.come_back(t, request.user_id))
    return table


async def _current_panel(request: Request) -> Panel:
    """The panel of the player to move, provided that the tapped control is not stale."""
    table = await _arrive(request, Act.HAND)
    require_player(table, request.user_id, request.step)
    panel = await request.panel(table)
    panel.view.check_turn()
    return panel
