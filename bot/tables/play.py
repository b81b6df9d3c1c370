"""Changes to a table that move cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.tables import hint_votes
from bot.tables.assigned import walk_over
from bot.tables.refusals import Grounds, TableRefusal
from bot.tables.seating import require_mover, with_seat
from domain.table import Table
from domain.tutorial.deal import OPPONENT
from domain.tutorial.opponent import scripted_turn
from game import Move
from game import undo as checkpoints
from game.moves import single_moves


def move(table: Table, user_id: int, asked: Move | str, step: int | None, now: datetime) -> Table:
    seat = require_mover(table, user_id, step)
    resolved = table.view(seat).resolve(asked)
    if table.calls_until and now < table.calls_until:
        raise TableRefusal(Grounds.CALLS_ARE_OPEN)
    attended = with_seat(table, seat, timeouts=0, kick_votes=frozenset())
    return _with_scripted_reply(walk_over(apply(attended, single_moves(resolved))))


def _with_scripted_reply(table: Table) -> Table:
    """In the same change, since a restart would leave a waiting panel with no DM to take over."""
    if table.is_tutorial and table.is_open and table.turn == OPPONENT:
        return apply(table, scripted_turn(table.game))
    return table


def apply(table: Table, moves: Iterable[Move]) -> Table:
    """Play moves, whoever chose them."""
    state, checkpoint = table.game, table.checkpoint
    for each in moves:
        before, state = state, state.play(each)
        checkpoint = checkpoints.next_checkpoint(checkpoint, before, state)
    is_over = state.phase == "game_over" or (table.is_one_hand and not state.in_play)
    status = "finished" if is_over else table.status
    return replace(table, state=state, checkpoint=checkpoint, status=status)


def undo(table: Table, user_id: int, step: int | None) -> Table:
    seat = require_mover(table, user_id, step)
    if table.view(seat).has_just_called:
        raise TableRefusal(Grounds.CALL_IS_FINAL)
    if table.checkpoint is None or seat != table.turn:
        raise TableRefusal(Grounds.NOTHING_TO_UNDO)
    checkpoint, state = checkpoints.take_back(table.checkpoint, table.game)
    return replace(table, state=state, checkpoint=checkpoint)


def question_pass(table: Table, user_id: int) -> Table:
    table.view(require_mover(table, user_id)).check_turn()
    return replace(table, pass_questioned=table.step)


def next_hand(table: Table) -> Table:
    """Votes lapse, or an old one would let a player who is losing end or stall the game alone."""
    seats = tuple(replace(seat, wants_end=False, proposals=0) for seat in table.seats)
    return replace(hint_votes.lapse(table), state=table.game.next_hand(), seats=seats, recess=None)
