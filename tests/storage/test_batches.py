"""Writes that arrive together share a commit, and nothing else."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage import StorageError, database
from storage.batches import MOST_RIDERS, BatchConnection, by_shape
from tests.standin import eventually
from tests.standin.audit import opened, rows

ADD = "INSERT INTO people (user_id) VALUES (?)"


async def test_a_bad_write_is_undone_whole_and_spares_those_beside_it(tmp_path):
    async with opened(tmp_path / "db") as storage:
        write = storage.database.write_all
        outcomes = await asyncio.gather(
            write([(ADD, [1])]),
            write([(ADD, [2]), (ADD, [2])]),
            write([(ADD, [3])]),
            return_exceptions=True,
        )
    assert [type(outcome) for outcome in outcomes] == [type(None), StorageError, type(None)]
    assert rows(tmp_path / "db", "SELECT user_id FROM people") == [(1,), (3,)]


@pytest.fixture
def calls(monkeypatch):
    """For each batch, how many statements of each shape it has."""
    seen, commit = [], BatchConnection.commit

    def watched(connection, shapes):
        seen.append([len(rows) for _, rows in shapes])
        return commit(connection, shapes)

    monkeypatch.setattr(BatchConnection, "commit", watched)
    return seen


async def test_writes_that_arrive_together_are_one_commit_and_one_call_for_each_shape(
    storage, calls
):
    remember = "UPDATE people SET dm_channel_id = 7 WHERE user_id = ?"
    await asyncio.gather(
        *(storage.database.write_all([(ADD, [n]), (remember, [n])]) for n in range(50))
    )
    assert calls == [[50, 50]]
    assert rows(storage.database.path, "SELECT sum(dm_channel_id) FROM people") == [(350,)]


async def test_what_arrives_during_a_commit_shares_the_next(storage, calls):
    async with storage.database.transaction():
        writes = []
        for user_id in range(5):
            writes.append(asyncio.create_task(storage.database.write(ADD, [user_id])))
            await storage.database.read("SELECT 1")
    await asyncio.gather(*writes)
    assert calls == [[5]]


async def test_closing_waits_for_a_write_whose_caller_has_gone(storage):
    write = asyncio.create_task(storage.database.write(ADD, [1]))
    await asyncio.sleep(0)
    write.cancel()
    await storage.database.close()
    assert rows(storage.database.path, "SELECT user_id FROM people") == [(1,)]


@pytest.mark.parametrize("cause", ["write", "transaction", "close", "crowd"])
async def test_a_rider_costs_no_commit_of_its_own_and_keeps_its_place(storage, calls, cause):
    database, remove = storage.database, "DELETE FROM people WHERE user_id = 1"
    database.write_later(ADD, [1])
    database.write_later(ADD, [2])
    assert await database.read("SELECT * FROM people") == []
    if cause == "write":
        await database.write(remove)
    elif cause == "transaction":
        async with database.transaction() as db:
            await db.execute_fetchall(remove)
    else:
        for _ in range(MOST_RIDERS - 2 if cause == "crowd" else 1):
            database.write_later(remove)
        await (eventually(lambda: calls) if cause == "crowd" else database.close())
    await database.close()
    assert len(calls) == 1
    assert rows(database.path, "SELECT user_id FROM people") == [(2,)]


async def test_a_rider_outlasts_a_locked_database(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    async with opened(tmp_path / "db") as storage:
        storage.database.write_later(ADD, [1])
        with closing(sqlite3.connect(tmp_path / "db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError):
                await storage.database.write(ADD, [2])
        await storage.database.write(ADD, [3])
        assert rows(tmp_path / "db", "SELECT user_id FROM people") == [(1,), (3,)]


@given(st.lists(st.lists(st.sampled_from("abc"), max_size=5), max_size=6))
def test_grouping_keeps_the_order_within_each_write_and_within_each_shape(shapes):
    writes = [[(sql, (w, n)) for n, sql in enumerate(each)] for w, each in enumerate(shapes)]
    ran = [(sql, row) for sql, group in by_shape(writes) for row in group]
    asked = [statement for write in writes for statement in write]
    for number, write in enumerate(writes):
        assert [each for each in ran if each[1][0] == number] == write
    for sql in "abc":
        assert [each for each in ran if each[0] == sql] == [s for s in asked if s[0] == sql]
