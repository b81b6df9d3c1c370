"""How long the worst case of each command, autocomplete and tap holds the event loop.

The real bot runs in SimCord. A case lasts until the bot is idle again, so it includes the table
and the hands that are redrawn after it. Its figure is the processor time of the longest single
callback of the loop, on the first try, less what SimCord spends on playing Discord.

It fails above 20 ms, or if something that the bot registers has no case.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import logging
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord.http import router

from benchmarks import commands_cases as cases
from bot.cli.process import collect_seldom, switch_threads_quickly
from bot.discord_io.controls import ControlId
from bot.features import HANDLERS
from bot.tables import limits
from game import State
from tests.bot.room import Room, new_bot

LIMIT_MS = 20


def registered() -> set[str]:
    commands = [command for each in HANDLERS for command in each.commands]
    return {
        *(f"/{command.path}" for command in commands),
        *(f"typing /{c.path} {key}" for c in commands for key, o in c.options.items() if o.suggest),
        *(f"tap {kind.name}" for each in HANDLERS for kind, _ in each.controls),
    }


class Stopwatch:
    """Times every callback of the loop but the benchmark's own."""

    def __init__(self) -> None:
        self.longest = 0.0
        self._excused = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        run, dispatch = asyncio.Handle._run, router.dispatch

        def timed(handle: asyncio.Handle) -> None:
            self._excused, started = 0, time.thread_time()
            run(handle)
            self.longest = max(self.longest, time.thread_time() - started - self._excused)

        def excused(*args: Any, **kwargs: Any) -> Any:
            started = time.thread_time()
            try:
                return dispatch(*args, **kwargs)
            finally:
                self._excused += time.thread_time() - started

        with patch.object(asyncio.Handle, "_run", timed), patch.object(router, "dispatch", excused):
            yield

    async def reset(self) -> None:
        await asyncio.sleep(0)  # or the preparation of a case would count
        self.longest = 0


class Bench:
    def __init__(self, room: Room, watch: Stopwatch, verbose: bool) -> None:
        self.room, self._watch, self._verbose = room, watch, verbose
        # Names that need escaping, and that clash.
        self.people = [
            room.add("*_" * 15 + f"@{n}", manage_guild=not n, manage_messages=not n)
            for n in range(8)
        ]
        self.controls = {kind.name: kind for each in HANDLERS for kind, _ in each.controls}
        self.about = "a lobby of eight"
        self.figures: dict[str, list[tuple[float, str]]] = {}
        self._scene: tuple[State, State | None] | None = None
        self._table_id = 0

    async def say(self, command: str, by: Any = None, **options: Any) -> None:
        who, typed = by or self.people[0], [v for v in options.values() if isinstance(v, str)]
        await self._prepare()
        await self._time(f"/{command}", typed, lambda: self.room.say(who, command, **options))

    async def type(self, command: str, option: str, text: str) -> None:
        await self._prepare()
        await self._time(
            f"typing /{command} {option}",
            [text],
            lambda: self.people[0].autocomplete(self.room.channel, command, option, text),
        )

    async def tap(
        self, name: str, *fields: Any, by: Any = None, chosen: Sequence[int] = (), table_id: int = 0
    ) -> None:
        """On a message made for it, since the bot shows each control only in some states."""
        await self._prepare()
        table, who, values = self.room.table, by or self.people[0], [*map(str, chosen)]
        id_ = ControlId(name, table_id or self._table_id, table.step if table else 0, [*fields])
        self.controls[name].load(id_, values)  # or the case would time a refusal
        custom_id, view = id_.text(0), discord.ui.View(timeout=None)
        if values:
            options = [discord.SelectOption(label=value) for value in values]
            item = discord.ui.Select(custom_id=custom_id, options=options, max_values=len(values))
        else:
            item = discord.ui.Button(label=name, custom_id=custom_id)
        view.add_item(item).stop()
        message = await self.room.env.bot.get_channel(self.room.channel.id).send(view=view)
        await self.room.env.settle()
        await self._time(
            f"tap {name}",
            fields or chosen,
            lambda: (
                who.select(message, values, custom_id=custom_id)
                if values
                else who.click(message, custom_id=custom_id)
            ),
        )

    @asynccontextmanager
    async def scene(
        self, about: str, state: State, checkpoint: State | None = None
    ) -> AsyncIterator[None]:
        """Each case inside starts from this state."""
        self.about, self._scene = about, (state, checkpoint)
        yield
        self._scene = None

    async def put(self, state: State, checkpoint: State | None = None) -> None:
        registry = self.room.env.bot.services.registry
        with self.room.env.time_context():
            for changes in ({"state": state, "checkpoint": checkpoint}, {"calls_until": None}):
                await registry.change(self.room.table.id, lambda t, c=changes: replace(t, **c))
        await self.room.env.settle()

    async def _prepare(self) -> None:
        if table := self.room.table:
            self._table_id = table.id
            if self._scene and table.state is not self._scene[0]:
                await self.put(*self._scene)

    async def _time(self, name: str, given: object, act: Callable[[], Awaitable[Any]]) -> None:
        gc.freeze()  # SimCord keeps every message, and the collector would go through them all
        await self._watch.reset()
        await act()
        figure = 1000 * self._watch.longest, f"{self.about} {given or ''!s:.40}"
        self.figures.setdefault(name, []).append(figure)
        if self._verbose:
            print(f"{figure[0]:6.1f}  {name}: {figure[1]}", flush=True)


class _Faults(logging.Handler):
    """A case that broke was not measured."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        print(self.format(record), file=sys.stderr)


def _waiting_for_no_timer() -> AbstractContextManager[object]:
    """SimCord sits out every timer that is due before its patience ends, and here that is long."""
    is_parked = simcord.env._callback_is_parked

    def unless_due_soon(state: Any, record: Any, deadline: float) -> bool:
        return is_parked(state, record, asyncio.get_running_loop().time() + 0.3)

    return patch.object(simcord.env, "_callback_is_parked", unless_due_soon)


async def measure(folder: Path, options: argparse.Namespace) -> dict[str, list[tuple[float, str]]]:
    bot = new_bot(folder / "rummy.db", pause_seconds=30)
    env, watch = simcord.Env(bot, shard_count=1, settle_timeout=600), Stopwatch()
    await env.start()
    try:
        bench = Bench(Room(env, None), watch, options.verbose)
        await env.settle()
        # SimCord's clock stands still, so all of this would be one flood.
        no_floods = patch.object(limits.FloodGuard, "_count", lambda *_: 0)
        with watch.running(), no_floods, _waiting_for_no_timer():
            await cases.lobby(bench)
            if options.only in (None, "positions"):
                await cases.hard_positions(bench)
            if options.only in (None, "game"):
                await cases.long_game(bench, options.hands)
                await cases.going(bench)
                await cases.finding(bench)
                await cases.daily(bench, options.players)
                await cases.tutorial(bench)
            if options.only in (None, "server"):
                await cases.big_server(bench, options.games, options.players)
            if options.only in (None, "tournaments"):
                await cases.tournaments(bench, options.tournaments)
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    return bench.figures


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.commands", description=__doc__)
    parser.add_argument("--hands", type=int, default=200, help="in the long game")
    parser.add_argument("--games", type=int, default=20_000, help="on the big server")
    parser.add_argument("--players", type=int, default=10_000, help="on the big server")
    parser.add_argument("--tournaments", type=int, default=52, help="in the server's history")
    parts = ["positions", "game", "server", "tournaments"]
    parser.add_argument("--only", choices=parts, help="one part of it")
    parser.add_argument("--verbose", action="store_true", help="print every case")
    options, faults = parser.parse_args(), _Faults(logging.ERROR)
    if min(options.hands, options.games, options.players, options.tournaments) < 4:
        parser.error("--hands, --games, --players and --tournaments must be at least 4")
    logging.getLogger().addHandler(faults)
    switch_threads_quickly()
    collect_seldom()
    with TemporaryDirectory() as folder:
        figures = asyncio.run(measure(Path(folder), options))

    worst = sorted(((*max(each), name) for name, each in figures.items()), reverse=True)
    for milliseconds, about, name in worst:
        print(f"{milliseconds:6.1f} ms  {name:26} {about}")
    slow = [name for milliseconds, _, name in worst if milliseconds > LIMIT_MS]
    missing = [] if options.only else sorted(registered() - figures.keys())
    print(f"{sum(map(len, figures.values()))} cases of {len(figures)} kinds, {faults.count} errors")
    print(f"Over {LIMIT_MS} ms: {', '.join(slow) or 'none'}")
    print(f"Without a case: {', '.join(missing) or 'none'}")
    return int(bool(slow or missing or faults.count))


if __name__ == "__main__":
    sys.exit(main())
