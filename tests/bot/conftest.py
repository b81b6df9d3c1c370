import itertools
import logging
import secrets

import pytest
import simcord

from tests.bot.room import Room, new_bot


@pytest.fixture
async def room(tmp_path, monkeypatch, caplog):
    """A test that expects the bot to log an error calls `caplog.clear()` after checking it."""
    seeds = itertools.count(1)
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(seeds))
    env = simcord.Env(new_bot(tmp_path / "rummy.db"), shard_count=1)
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
