"""Writes that arrive together share a commit, and nothing else."""

import asyncio

import aiosqlite
import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage import StorageError
from storage.batches import by_shape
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
    """Each `executemany` and `commit` on an aiosqlite connection."""
    seen = []

    def watch(name):
        method = getattr(aiosqlite.Connection, name)
        monkeypatch.setattr(
            aiosqlite.Connection, name, lambda *args: seen.append(name) or method(*args)
        )

    watch("executemany")
    watch("commit")
    return seen


async def test_writes_that_arrive_together_are_one_commit_and_one_call_for_each_shape(
    storage, calls
):
    remember = "UPDATE people SET dm_channel_id = 7 WHERE user_id = ?"
    await asyncio.gather(
        *(storage.database.write_all([(ADD, [n]), (remember, [n])]) for n in range(50))
    )
    assert calls == ["executemany", "executemany", "commit"]
    assert rows(storage.database.path, "SELECT sum(dm_channel_id) FROM people") == [(350,)]


async def test_what_arrives_during_a_commit_shares_the_next(storage, calls):
    async with storage.database.transaction():
        writes = []
        for user_id in range(5):
            writes.append(asyncio.create_task(storage.database.write(ADD, [user_id])))
            await storage.database.read("SELECT 1")
    await asyncio.gather(*writes)
    assert calls == ["commit", "executemany", "commit"]


async def test_closing_waits_for_a_write_whose_caller_has_gone(storage):
    write = asyncio.create_task(storage.database.write(ADD, [1]))
    await asyncio.sleep(0)
    write.cancel()
    await storage.database.close()
    assert rows(storage.database.path, "SELECT user_id FROM people") == [(1,)]


@given(st.lists(st.lists(st.sampled_from("abc"), max_size=5), max_size=6))
def test_grouping_keeps_the_order_within_each_write_and_within_each_shape(shapes):
    writes = [[(sql, (w, n)) for n, sql in enumerate(each)] for w, each in enumerate(shapes)]
    ran = [(sql, row) for sql, group in by_shape(writes) for row in group]
    asked = [statement for write in writes for statement in write]
    for number, write in enumerate(writes):
        assert [each for each in ran if each[1][0] == number] == write
    for sql in "abc":
        assert [each for each in ran if each[0] == sql] == [s for s in asked if s[0] == sql]
