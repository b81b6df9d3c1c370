"""Deleting a person's data, and searching the database's files for what is left of it."""

import json
import sqlite3
from contextlib import closing, contextmanager

from tests.bot.messages import downloaded


async def own_data(room, who):
    page = await room.say(who, "rummy privacy")
    return json.loads(await downloaded(await room.tap(who, page, "Download my data")))


async def delete(room, who):
    page = await room.say(who, "rummy privacy")
    await room.tap(who, page, "Delete my data…")
    return await room.tap(who, page, "Delete for good")


def spellings(id_):
    """In JSON, in a column, and as a row's key, which is a varint."""
    high = [0x80 | (id_ >> shift) & 0x7F for shift in range(57, 7, -7)]
    return [str(id_).encode(), id_.to_bytes(8, "big"), bytes([*high, id_ & 0xFF])]


def traces(room, name, *ids):
    stored = room.stored_bytes()
    wanted = [name.encode(), *(each for id_ in ids for each in spellings(id_))]
    return [each for each in wanted if each in stored]


def traces_of(room, who):
    return traces(room, who.name, who.id, who.user.dm_channel.id)


@contextmanager
def another_reader(room):
    """Such as a backup. It keeps the log from being emptied, or removed when the bot stops."""
    with closing(sqlite3.connect(room.env.bot.settings.database, isolation_level=None)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM tables").fetchall()
        yield db
