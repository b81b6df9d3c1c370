"""Boards that an earlier format stored are built again."""

import sqlite3
from contextlib import closing

import pytest

from storage import Storage, schema
from storage.standings.boards import BoardStore
from tests.storage.games import GUILD, catch_up, finish

_STANDINGS = (
    "SELECT period, against, user_id, games, wins, rating FROM boards JOIN standings"
    " ON board_id = id WHERE state = 'live' ORDER BY 1, 2, 3"
)


async def play(storage):
    await finish(storage, {1: 500, "hard": 0})
    await finish(storage, {6: 500, 7: 0, "easy": 0})
    await finish(storage, {1: 520, 2: 398, 3: 398, 4: 198, 5: 98})
    for _ in range(12):
        await finish(storage, {6: 500, 7: 0})


def write_as_format_4(source, target):
    """With the board of a version that counted no computers' games, and had other figures."""
    with closing(sqlite3.connect(target)) as db:
        db.executescript(";".join([*schema.migrations()[:4], "PRAGMA user_version = 4"]))
        db.execute("ATTACH ? AS new", (str(source),))
        for name in ("tables", "hands", "results", "placings"):
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({name})"))
            db.execute(f"INSERT INTO main.{name} SELECT {columns} FROM new.{name}")
        db.execute("INSERT INTO main.boards VALUES (1, ?, 'all', 'live', 3, 15, 15)", (GUILD,))
        db.execute(
            "INSERT INTO main.standings VALUES"
            " (1, 2, 'P2', 1, 0, 398, -1, 0, 25, 8, 1, 0, 0, 0, 0, 1007, -2, 0)"
        )
        db.commit()


@pytest.fixture
async def old(storage, tmp_path):
    await play(storage)
    write_as_format_4(storage.database.path, tmp_path / "old.db")
    old = Storage(tmp_path / "old.db")
    yield old
    await old.database.close()


async def test_every_board_is_rebuilt_through_restarts_games_and_voids(storage, old, monkeypatch):
    async def killed(self):
        raise InterruptedError

    with monkeypatch.context() as patch:
        patch.setattr(BoardStore, "begin_rebuilds", killed)
        with pytest.raises(InterruptedError):
            await old.open()
    await old.open()
    await old.boards.tend()
    page = await old.leaderboards.page(GUILD, "all", "rating", 1, 2)
    assert (page.recomputing, page.own.standing.user_id, len(page.rows)) == (True, 2, 1)

    for each in (storage, old):
        await finish(each, {1: 500, "hard": 0})
        await finish(each, {2: 500, 7: 0})
        await each.results.set_voided(GUILD, 5, True)
        await each.open()
        await catch_up(each)
    rebuilt = await old.database.read(_STANDINGS)
    assert rebuilt == await storage.database.read(_STANDINGS)
    assert ("all", "hard", 1, 2, 2, 1000) in rebuilt


async def test_the_rebuild_happens_once(old):
    await old.open()
    await catch_up(old)
    await old.open()
    assert not await old.boards.tend()


@pytest.mark.parametrize(
    "damage", ["CAST(x'7bff7d' AS TEXT)", "json_set(document, '$.data.state', NULL)", "''"]
)
async def test_a_damaged_table_keeps_its_result_and_stops_nothing(old, damage):
    with closing(sqlite3.connect(old.database.path)) as db, db:
        db.execute(f"UPDATE tables SET document = {damage} WHERE id = 3")
    await old.open()
    await catch_up(old)
    assert (await old.results.get(GUILD, 3)).outcome.winners == [0]
    assert (await old.leaderboards.ranked(GUILD, 2)).standing.games == 1
