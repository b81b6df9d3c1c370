"""Checking the database against what the players were told, and what their messages show."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.features.play.hand import hand_text, next_step
from bot.features.play.labels import full_label
from bot.text.seats import labels_of
from bot.text.story import since_last_turn, story_text
from bot.text.table import pile_text
from domain.journal import PROXIES
from domain.table import Table
from game import State
from game.notation import read_move
from storage import Storage
from tests.standin.party import TABLE, Attempt, Party
from tests.standin.players import gist
from tests.standin.reading import newest

Stored = tuple[int, tuple[str, ...]]
"""Who made a move, and its gist."""


def rows(database: Path, sql: str, *parameters: object) -> list[tuple]:
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql, parameters).fetchall()


@asynccontextmanager
async def opened(database: Path) -> AsyncIterator[Storage]:
    storage = Storage(database)
    await storage.database.open()
    try:
        yield storage
    finally:
        await storage.database.close()


async def caught_up(database: Path, party: Party) -> None:
    """Wait until the table message and every DM show the stored game, or fail."""
    async with opened(database) as storage, asyncio.timeout(30):
        table_id = _table_ids(database, party)[-1]
        while not _is_shown(await storage.tables.get(table_id), party):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def audit(database: Path, parties: Sequence[Party]) -> list[str]:
    """What is wrong, once play has stopped."""
    faults = [text for (text,) in rows(database, "PRAGMA integrity_check") if text != "ok"]
    async with opened(database) as storage:
        for party in parties:
            stored: list[Stored] = []
            for table_id in _table_ids(database, party):
                table = await storage.tables.get(table_id)
                faults += _replay(database, table, stored)
                faults += _check_result(database, table)
            if not is_explained(stored, party.attempts):
                faults.append(f"channel {party.channel.id}: a move was lost or applied twice")
    return faults


def is_explained(stored: Sequence[Stored], attempts: Sequence[Attempt]) -> bool:
    """Whether `stored` is all the acknowledged attempts and some of the others, once, in order."""
    reached = {0}
    for attempt in attempts:
        made = (attempt.user_id, attempt.move)
        onward = {n + 1 for n in reached if n < len(stored) and stored[n] == made}
        reached = onward if attempt.acknowledged else onward | reached
    return len(stored) in reached


def _table_ids(database: Path, party: Party) -> list[int]:
    sql = "SELECT id FROM tables WHERE channel_id = ? ORDER BY id"
    return [table_id for (table_id,) in rows(database, sql, party.channel.id)]


def _is_shown(table: Table, party: Party) -> bool:
    public = newest(party.channel, TABLE)
    turns = since_last_turn(table.view(), table.proxies, table.turn)
    story = story_text(turns, labels_of(table.seats))
    expected = [(public, pile_text(table.view())), (public, story)]
    for player in party.players:
        view = table.view(table.seat_of(player.person.id))
        dm = newest(player.person.dm, "**Your hand**")
        expected.append((dm, hand_text(view.hand)))
        if dm and not dm.control("Play here"):
            expected.append((dm, next_step(view)))
    return all(shown and words in shown.text for shown, words in expected)


def _replay(database: Path, table: Table, stored: list[Stored]) -> Iterator[str]:
    """Play the table's moves again from its seed, adding those that people chose to `stored`."""
    if table.state is None:
        return
    state = State.new(len(table.seats), table.rules, table.game.seed)
    sql = "SELECT seat, move, chosen_by FROM moves WHERE table_id = ? ORDER BY number"
    for seat, text, chooser in rows(database, sql, table.id)[1:]:
        if text == "deal":
            state = state.next_hand()
        else:
            move = read_move(text)
            if chooser not in PROXIES:
                label = full_label(state.view(seat), move)
                stored.append((table.seats[seat].user_id, gist(label)))
            state = state.play(move)
    if state != table.state:
        yield f"table {table.id}: its moves do not lead to its stored state"


def _check_result(database: Path, table: Table) -> Iterator[str]:
    sql = "SELECT score FROM placings WHERE table_id = ? ORDER BY seat"
    scores = tuple(score for (score,) in rows(database, sql, table.id))
    if scores != (table.game.scores if table.status == "finished" else ()):
        yield f"table {table.id}: is {table.status}, with the result {scores}"
