"""The optional HTTP endpoint: `/health` and `/metrics`."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.cli.console import NEEDS_THE_OPERATOR, Problem
from bot.client import RummyBot
from storage import StorageError


@asynccontextmanager
async def endpoint(client: RummyBot) -> AsyncIterator[None]:
    host, port = client.settings.metrics_host, client.settings.metrics_port
    if port is None:
        yield
        return

    async def health(_: web.Request) -> web.Response:
        fault = await _fault(client)
        return web.Response(text=f"{fault or 'ok'}\n", status=503 if fault else 200)

    async def metrics(_: web.Request) -> web.Response:
        body = generate_latest(client.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, ValueError) as error:
            raise Problem(
                f"cannot serve metrics on {host}:{port}: {error}. "
                "Change RUMMY_METRICS_PORT or RUMMY_METRICS_HOST.",
                NEEDS_THE_OPERATOR,
                may_pass=True,
            ) from None
        yield
    finally:
        await runner.cleanup()


async def _fault(client: RummyBot) -> str | None:
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return "not connected to Discord"
    try:
        await client.services.storage.tables.note_running(client.services.scheduler.running_until)
    except StorageError:
        return "the database cannot be written"
    return None
