import itertools
import logging
import multiprocessing
import secrets
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
import simcord
from simcord import interactions

from bot.coaching import process as coaching
from bot.tables import thinking
from bot.tables.spawning import start_worker
from storage.database import Database
from tests.bot.room import Room, new_bot


class PromptEnv(simcord.Env):
    """SimCord looks every 50 ms whether the bot is at rest, which is most of an action's time."""

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.005})


@cache
def shared_thinker():
    """One process for all rooms, since each start costs a second of work."""
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), start_worker)
    return SimpleNamespace(submit=pool.submit, shutdown=lambda **_: None)


@pytest.fixture
def locales(monkeypatch):
    """Each person's Discord language, by their id. SimCord's own is always American English."""
    by_user, make = {}, interactions.base_payload

    def base_payload(*arguments, user_id, **more):
        record, payload = make(*arguments, user_id=user_id, **more)
        return record, payload | {"locale": by_user.get(user_id, "en-US")}

    monkeypatch.setattr(interactions, "base_payload", base_payload)
    return by_user


@cache
def empty_database():
    """Copying it is much quicker than running the migrations for each room."""
    with TemporaryDirectory() as folder:
        Database(path := Path(folder, "empty.db")).prepare()
        return path.read_bytes()


@pytest.fixture
async def room(tmp_path, monkeypatch, caplog):
    """A test that expects the bot to log an error calls `caplog.clear()` after checking it."""
    seeds = itertools.count(1)
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(seeds))
    for lane in (thinking, coaching):
        monkeypatch.setattr(lane, "ProcessPoolExecutor", lambda *_: shared_thinker())
    database = tmp_path / "rummy.db"
    database.write_bytes(empty_database())
    env = PromptEnv(new_bot(database), shard_count=1)
    await env.start()
    try:
        room = Room(env, monkeypatch)
        await env.settle()
        yield room
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    faults = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR or r.exc_info]
    assert not faults, caplog.text
