"""Checking the database against what the players were told."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.render.moves import order
from game import State
from game.notation import read_move
from storage import Storage
from storage.records import Table
from tests.standin.party import Attempt, Party
from tests.standin.players import gist

Stored = tuple[int, tuple[str, ...]]
"""Who made a move, and its gist."""


def rows(database: Path, sql: str, *parameters: object) -> list[tuple]:
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql, parameters).fetchall()


async def audit(database: Path, parties: Sequence[Party]) -> list[str]:
    """What is wrong, once the bot has stopped. No turn may have run out in these games."""
    faults = [text for (text,) in rows(database, "PRAGMA integrity_check") if text != "ok"]
    storage = Storage(database)
    await storage.database.open()
    try:
        for party in parties:
            stored: list[Stored] = []
            sql = "SELECT id FROM tables WHERE channel_id = ? ORDER BY id"
            for (table_id,) in rows(database, sql, party.channel.id):
                table = await storage.tables.get(table_id)
                faults += _replay(database, table, stored)
                faults += _check_result(database, table)
            if not is_explained(stored, party.attempts):
                faults.append(f"channel {party.channel.id}: a move was lost or applied twice")
    finally:
        await storage.database.close()
    return faults


def is_explained(stored: Sequence[Stored], attempts: Sequence[Attempt]) -> bool:
    """Whether `stored` is all the acknowledged attempts and some of the others, once, in order."""
    reached = {0}
    for attempt in attempts:
        made = (attempt.user_id, attempt.move)
        onward = {n + 1 for n in reached if n < len(stored) and stored[n] == made}
        reached = onward if attempt.acknowledged else onward | reached
    return len(stored) in reached


def _replay(database: Path, table: Table, stored: list[Stored]) -> Iterator[str]:
    """Play the table's moves again from its seed, adding each to `stored`."""
    if table.state is None:
        return
    state = State.new(len(table.seats), table.rules, table.game.seed)
    sql = "SELECT seat, move FROM moves WHERE table_id = ? AND number > 1 ORDER BY number"
    for seat, text in rows(database, sql, table.id):
        if text == "deal":
            state = state.next_hand()
        else:
            move = read_move(text)
            stored.append((table.seats[seat].user_id, gist(order(state.view(seat), move))))
            state = state.play(move)
    if state != table.state:
        yield f"table {table.id}: its moves do not lead to its stored state"


def _check_result(database: Path, table: Table) -> Iterator[str]:
    sql = "SELECT score FROM placings WHERE table_id = ? ORDER BY seat"
    scores = tuple(score for (score,) in rows(database, sql, table.id))
    if scores != (table.game.scores if table.status == "finished" else ()):
        yield f"table {table.id}: is {table.status}, with the result {scores}"
