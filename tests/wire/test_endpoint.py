import asyncio
import socket
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.standin import Fault, Party, eventually


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


async def get(port, path):
    url = f"http://127.0.0.1:{port}{path}"
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


async def test_health_and_metrics_follow_the_games(discord, bot, listener):
    port = bot.settings["metrics_port"] = listener.getsockname()[1]
    listener.close()
    discord.faults.append(Fault(429, "open_dm"))
    party = Party(discord, "slash")
    await bot.start()
    await party.play(until=lambda: party.turns >= 3)
    await eventually(lambda: not discord.faults)
    async with asyncio.timeout(30):
        while await get(port, "/health") != (200, "ok\n"):  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.1)

    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    value = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert (value["rummy_tables", "playing"], value["rummy_tables", "lobby"]) == (1, 0)
    assert value["rummy_discord_errors_total", "429"] == 1
    assert value["rummy_response_seconds_count",] >= party.moves
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as db:
        assert [(value["rummy_moves_total",],)] == db.execute(
            "SELECT count(*) FROM moves"
        ).fetchall()
        db.execute("BEGIN IMMEDIATE")
        assert await get(port, "/health") == (503, "the database cannot be written\n")


async def test_a_port_in_use_says_what_to_change(bot, listener):
    bot.settings["metrics_port"] = listener.getsockname()[1]
    await bot.launch()
    assert await bot.exit_status() == 78
    assert "RUMMY_METRICS_PORT" in bot.output
