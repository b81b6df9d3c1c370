"""Calling Rummy: the wait after each discard, the race, and the price of a wrong call."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from bot.tables import play
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import require_mover, with_seat
from domain.table import Table
from game import IllegalMove, Move, State, View
from game.ai import Level
from game.ai.pile_calls import surest_call
from game.ai.plans import best_call
from game.errors import Reason
from game.holding import could_mean
from game.legal import may_lay_off
from game.moves import AnyCall, Call, PileCall, Take, TakeDownTo

WINDOW = timedelta(seconds=3)
LONGEST_UNSEEN = timedelta(seconds=10)
"""If the channel cannot show a discard at all, the game goes on after this."""


def are_open(view: View) -> bool:
    """True after anyone else's discard, whether or not it fits, so as to give nothing away."""
    discard = view.fresh_discard
    return view.rules.rummy_call and discard is not None and discard.seat != view.seat


def call(
    table: Table, user_id: int, on: int | None, step: int | None, reach: Move | None = None
) -> Table:
    """`on` names a meld, and `reach` is a take that names a card of the pile.

    A wrong call changes the table too: it bars the caller.
    """
    seat = require_mover(table, user_id)
    view = table.view(seat)
    if not table.rules.rummy_call:
        raise IllegalMove(Reason.CALLS_ARE_OFF)
    if view.fresh_discard is None or step not in (None, table.step):
        raise TableRefusal(Grounds.CALLS_ARE_CLOSED)
    if view.fresh_discard.seat == seat:
        raise TableRefusal(Grounds.OWN_DISCARD)
    if table.seats[seat].barred_turns:
        raise TableRefusal(Grounds.BARRED)
    if not may_lay_off(view, seat):
        raise IllegalMove(Reason.MELD_BEFORE_LAYING_OFF)
    if on is not None and view.rules.calls_on_pile:
        raise IllegalMove(Reason.CALL_TAKES_THE_PILE)
    depths = _depths_named(view, reach)
    # A question would cost the caller the race, so of several calls the best one is taken.
    if meant := _on_pile(view, depths) if view.rules.calls_on_pile else _on_top(view, depths, on):
        return play.apply(table, [meant])
    # The turn under way, and then one whole round.
    return with_seat(table, seat, barred_turns=1 + view.players)


def after_change(before: Table, after: Table, now: datetime) -> Table:
    """Start the wait at a discard, end it at any other move, and count barred turns down."""
    if not after.rules.rummy_call or before.state is None or after.state is before.state:
        return after
    new_turn = before.game.turn != after.game.turn or not after.game.in_play
    # A caller's turn takes the place of the one that was about to begin.
    new_turn = new_turn and after.game.phase != "play"
    waits = new_turn and are_open(after.view())
    return replace(
        after,
        seats=tuple(
            replace(s, barred_turns=max(s.barred_turns - new_turn, 0)) for s in after.seats
        ),
        calls_until=now + (WINDOW if after.is_private else LONGEST_UNSEEN) if waits else None,
        discard_unseen=waits and not after.is_private,
    )


def shown(table: Table, step: int, now: datetime) -> Table:
    """The channel now shows the table as of `step`, so everyone's three seconds begin."""
    if not table.discard_unseen or table.step != step:
        return table
    return replace(table, calls_until=now + WINDOW, discard_unseen=False)


def computers_time(table: Table) -> datetime | None:
    """When the computers get their chance, which is after the people have had theirs."""
    is_running = table.is_open and not (table.is_paused or table.in_recess)
    if is_running and not all(seat.is_active for seat in table.seats):
        return table.calls_until
    return None


def computers(table: Table) -> dict[int, Level]:
    """The seats for which a computer may call."""
    seats = enumerate(table.seats)
    return {n: seat.stand_in for n, seat in seats if not (seat.is_active or seat.barred_turns)}


def for_the_mover(table: Table) -> State:
    """The state from which to hint or play for the player to move, who may be barred from calls."""
    return table.game.without_calls() if table.mover.barred_turns else table.game


def computers_call(table: Table, moves: list[Move]) -> Table:
    return replace(play.apply(table, moves), calls_until=None, discard_unseen=False)


def _depths_named(view: View, reach: Move | None) -> list[int]:
    """The counts of pile cards that the caller could mean."""
    from_top = dict(enumerate(reversed(view.pile), 1))
    match reach:
        case None:
            return [*from_top]
        case Take(count) if count in from_top:
            return [count]
        case TakeDownTo(named):
            if depths := [count for count, card in from_top.items() if could_mean(named, card)]:
                return depths
    raise IllegalMove(Reason.NOTHING_TO_CALL)


def _on_pile(view: View, depths: list[int]) -> AnyCall | None:
    """`None` for a wrong call. To name the wrong card while another is right is only a slip."""
    calls = view.legal_calls()
    if meant := [call for call in calls if isinstance(call, PileCall) and call.count in depths]:
        return surest_call(view, meant)
    if calls:
        raise IllegalMove(Reason.NOTHING_TO_CALL)
    return None


def _on_top(view: View, depths: list[int], on: int | None) -> AnyCall | None:
    """As `_on_pile`, where only the discard can be called."""
    if 1 not in depths:
        raise IllegalMove(Reason.CALL_IS_FOR_THE_DISCARD)
    best = best_call(view)
    if best is None or on is None:
        return best
    if (named := Call(best.seat, on)) not in view.legal_calls():
        raise IllegalMove(Reason.DOES_NOT_FIT, view.pile[-1:], on)
    return named
