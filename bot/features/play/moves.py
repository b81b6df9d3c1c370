"""Making moves, by command or by tap. The commands work in the table's channel and in the DM."""

from __future__ import annotations

from collections.abc import Collection

from bot.discord_io.controls import Control
from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import MENU_SIZE
from bot.features.play.controls import (
    CallRummy,
    DiscardFromMenu,
    PassAnyway,
    PickCards,
    PlayMove,
    PlayPicked,
    PlaySeveral,
    PlayTyped,
    ShowHand,
    Undo,
    as_places,
)
from bot.features.play.labels import confirmation, confirmation_since, undone
from bot.features.play.panel import Panel, panel_for
from bot.features.play.questions import (
    confirm_discard,
    confirm_pass,
    mistakes_on_the_panel,
    picked_cards,
    picker,
)
from bot.features.play.typed_moves import (
    BY_VERB,
    CALL,
    DISCARD,
    DRAW,
    LAYOFF,
    MELD,
    SWAP,
    TypedMove,
)
from bot.tables.side_threads import FOR_MOVES
from bot.text.calls import wrong_call
from bot.text.catalogue import lazy
from domain.table import Table
from game.choices import all_but_plays, could_score, resolve_picked
from game.errors import IllegalMove
from game.moves import Call, Discard, Move, Pass, PileCall, Take

handlers = Handlers()

_ON = CommandOption(lazy("The meld's number, if it could go on several"))


@handlers.command(
    "draw",
    lazy("Draw from the stock, or take the pile down to a card"),
    is_move=True,
    card=CommandOption(lazy("A pile card, or empty for the stock"), suggest=DRAW.suggest),
)
async def draw(request: Request, card: str = "") -> Answer:
    return await _play_typed(request, DRAW, card)


@handlers.command(
    "meld",
    lazy("Put down a set or a run"),
    is_move=True,
    # Translators: the example is typed, so use words or letters from the "typed" entries.
    cards=CommandOption(lazy("Three or more cards, such as 5h 6h 7h"), suggest=MELD.suggest),
)
async def meld(request: Request, cards: str) -> Answer:
    return await _play_typed(request, MELD, cards)


@handlers.command(
    "layoff",
    lazy("Add cards to anyone's meld"),
    is_move=True,
    cards=CommandOption(lazy("One or more cards"), suggest=LAYOFF.suggest),
    on=_ON,
)
async def layoff(request: Request, cards: str, on: int | None = None) -> Answer:
    return await _play_typed(request, LAYOFF, cards, on)


@handlers.command(
    "swap",
    lazy("Exchange a card for the joker that stands for it"),
    is_move=True,
    card=CommandOption(lazy("The real card"), suggest=SWAP.suggest),
    on=_ON,
)
async def swap(request: Request, card: str, on: int | None = None) -> Answer:
    return await _play_typed(request, SWAP, card, on)


@handlers.command(
    "discard",
    lazy("Discard a card and end your turn"),
    is_move=True,
    card=CommandOption(lazy("The card to discard"), suggest=DISCARD.suggest),
)
async def discard(request: Request, card: str) -> Answer:
    return await _play_typed(request, DISCARD, card)


@handlers.command("pass", lazy("End the hand, once the stock is empty"), is_move=True)
async def pass_(request: Request) -> Answer:
    return await _play(request, Pass())


@handlers.on(PlayMove)
async def play_move(request: Request, tap: PlayMove) -> Answer:
    return await _play(request, tap.move)


@handlers.on(PlaySeveral)
async def play_several(request: Request, tap: PlaySeveral) -> Answer:
    return await _play(request, tap.move)


@handlers.on(PlayTyped)
async def play_typed(request: Request, tap: PlayTyped) -> Answer:
    return await _play_typed(request, BY_VERB[tap.verb], tap.text, tap.on)


@handlers.on_plain(PassAnyway)
async def pass_anyway(request: Request) -> Answer:
    return await _play(request, Pass(), confirmed=True)


@handlers.on(DiscardFromMenu)
@mistakes_on_the_panel
async def discard_from_menu(request: Request, tap: DiscardFromMenu) -> Answer:
    """It asks again if a slip of the thumb could be throwing points away."""
    panel = await _panel_to_move(request)
    move = panel.view.resolve(tap.move)
    if isinstance(move, Discard) and could_score(panel.view, move.card):
        return Answer(confirm_discard(panel, move))
    return await _play(request, move)


@handlers.on(PickCards)
@mistakes_on_the_panel
async def pick_cards(request: Request, tap: PickCards) -> Answer:
    """If one menu holds the whole hand, picking from it plays at once."""
    panel, places = await _panel_to_move(request), as_places(tap.elsewhere) | set(tap.chosen)
    if places and len(panel.view.hand) <= MENU_SIZE:
        return await _play_places(request, panel, places)
    return Answer(await FOR_MOVES.run_if_long(picker, panel, places))


@handlers.on(PlayPicked)
@mistakes_on_the_panel
async def play_picked(request: Request, tap: PlayPicked) -> Answer:
    return await _play_places(request, await _panel_to_move(request), as_places(tap.picked))


@handlers.command(
    "call",
    lazy("Call Rummy after a discard, if the table allows it"),
    on=_ON,
    down_to=CommandOption(lazy("The card that you call, if the whole pile can be called")),
)
async def call(request: Request, on: int | None = None, down_to: str = "") -> Answer:
    typed, reach = CALL.typed(down_to), None
    if down_to and not (reach := await FOR_MOVES.run_if_long(typed.plain_move)):
        reach = await FOR_MOVES.run_if_long(
            typed.card_in_pile, request.find_table(ShowHand()).view()
        )
    return await call_by_tap(request, CallRummy(on, reach))


@handlers.on(CallRummy)
async def call_by_tap(request: Request, tap: CallRummy) -> Answer:
    table = await request.tables.call(request.find_table(tap).id, request.actor, tap.on, tap.reach)
    panel = await panel_for(request, table)
    if panel.view.fresh_discard:
        return Answer(wrong_call(panel.view))
    return Answer(panel.main(confirmation(panel.view.log[-1])))


@handlers.command("undo", lazy("Take back your last meld, lay-off, swap or take"), is_move=True)
@handlers.on_plain(Undo)
@mistakes_on_the_panel
async def undo(request: Request) -> Answer:
    table, event = await request.tables.undo(request.find_table(Undo()).id, request.actor)
    return Answer((await panel_for(request, table)).main(undone(event)))


@mistakes_on_the_panel
async def _play_typed(
    request: Request, kind: TypedMove, text: str, on: int | None = None
) -> Answer:
    typed = kind.typed(text, on)
    if move := await FOR_MOVES.run_if_long(typed.plain_move):
        return await _play(request, move)
    table = _table_for(request, PlayTyped(kind.verb, text, on))
    table = await request.tables.attend_turn(table.id, request.actor)
    move = await FOR_MOVES.run_if_long(typed.move_in, table.view(table.turn))
    return await _play_at(request, table, move)


@mistakes_on_the_panel
async def _play(request: Request, move: Move, *, confirmed: bool = False) -> Answer:
    if isinstance(move, Call):
        return await call_by_tap(request, CallRummy(move.meld))
    if isinstance(move, PileCall):
        return await call_by_tap(request, CallRummy(reach=Take(move.count)))
    table = _table_for(request, PlayMove(move))
    if isinstance(move, Pass) and not confirmed and (question := await _ask_first(request, table)):
        return question
    return await _play_at(request, table, move)


def _table_for(request: Request, again: Control) -> Table:
    return request.find_table(again if again.fits_an_id else ShowHand())


async def _play_at(request: Request, table: Table, move: Move) -> Answer:
    panel = await panel_for(request, await request.tables.move(table.id, request.actor, move))
    return Answer(panel.main(confirmation_since(panel.view, panel.table.step - table.step)))


async def _ask_first(request: Request, table: Table) -> Answer | None:
    """With the stock empty, every take scores. Typing the pass again is as good as a yes."""
    table = await request.tables.attend_turn(table.id, request.actor)
    moves = all_but_plays(table.view(table.turn))
    typed_again = request.control is None and table.pass_questioned == table.step
    if typed_again or Pass() not in moves or len(moves) == 1:
        return None
    table = await request.tables.question_pass(table.id, request.actor)
    return Answer(confirm_pass(await panel_for(request, table)))


async def _play_places(request: Request, panel: Panel, places: Collection[int]) -> Answer:
    try:
        move = await FOR_MOVES.run_if_long(resolve_picked, panel.view, picked_cards(panel, places))
    except IllegalMove:
        return Answer(await FOR_MOVES.run_if_long(picker, panel, places))
    return await _play(request, move)


async def _panel_to_move(request: Request) -> Panel:
    table = await request.tables.attend_turn(request.channel_table().id, request.actor)
    return await panel_for(request, table)
