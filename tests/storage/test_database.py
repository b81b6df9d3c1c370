import sqlite3
import threading
from contextlib import closing

import pytest

from storage.database import Database
from storage.errors import StorageError
from tests.standin import eventually


async def test_an_opening_that_fails_half_way_leaves_no_thread_to_keep_the_process_alive(
    tmp_path, monkeypatch
):
    def refuse():
        raise StorageError("unable to open database file")

    def connection_threads():
        return {each for each in threading.enumerate() if not each.name.startswith("asyncio")}

    database, before = Database(tmp_path / "rummy.db"), connection_threads()
    monkeypatch.setattr(database, "_connect_for_batches", refuse)
    try:
        with pytest.raises(StorageError):
            await database.open()
        await eventually(lambda: connection_threads() <= before)
    finally:
        await database.close()


async def test_emptying_the_log_does_not_wait_for_a_reader_as_long_as_a_write_would(storage):
    database, statements = storage.database, []
    async with database.erasure() as db:
        await db.execute_fetchall("INSERT INTO people (user_id) VALUES (1)")
    await db.set_trace_callback(statements.append)
    with closing(sqlite3.connect(database.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        await database.drop_old_pages()
    assert database.has_old_pages
    assert [sql.removeprefix("PRAGMA ") for sql in statements] == [
        "busy_timeout = 10",
        "wal_checkpoint(TRUNCATE)",
        "busy_timeout = 1000",
    ]
    await database.drop_old_pages()
    assert not database.has_old_pages
