import sqlite3
from contextlib import closing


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
