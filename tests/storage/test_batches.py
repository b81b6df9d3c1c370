"""Writes that arrive together share a commit, and nothing else."""

import asyncio

from storage import StorageError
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
