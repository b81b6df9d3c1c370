"""The bot as an operator runs it: its own process, pointed at a stand-in and at nothing else."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from tests.standin.server import StandIn, eventually

EXECUTABLE_VARIABLE = "INSTALLED_RUMMY500"
"""Names a `rummy500` to run in place of this source tree's, such as an installed wheel's."""
_SOURCE_TREE = Path(__file__).parents[2]
_INHERITED = ("PATH", "HOME", "LANG", "SYSTEMROOT", "TMPDIR")


class BotProcess:
    """It runs in a temporary directory with a bare environment, so no `.env` or real token is read.

    `settings` are those of `bot.settings`, by field name. `command` replaces `rummy500 run`.
    """

    def __init__(
        self, discord: StandIn, *, command: Sequence[str] = (), **settings: object
    ) -> None:
        self.settings = settings
        self.token = discord.token
        self._discord = discord
        self._command = command
        self._temporary = TemporaryDirectory(prefix="rummy500-wire-")
        self.directory = Path(self._temporary.name)
        self.database = Path(str(settings.get("database", self.directory / "rummy500.db")))
        self._log = self.directory / "output.log"
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if self.running:
            await self.stop(signal.SIGKILL)
        if error and self.launched:
            error.add_note(f"The bot's output ended:\n{self.output[-4000:]}")
        self._temporary.cleanup()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def launched(self) -> bool:
        return self._process is not None

    @property
    def running(self) -> bool:
        return self.launched and self._process.returncode is None

    @property
    def output(self) -> str:
        """Everything printed and logged, over all starts."""
        return self._log.read_text("utf-8")

    async def launch(self) -> None:
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        command = self._command
        if not command and (executable := os.environ.get(EXECUTABLE_VARIABLE)):
            command = [executable, "run"]
        else:
            environment["PYTHONPATH"] = str(_SOURCE_TREE)
        # The addresses come last, so that no setting can aim the bot anywhere else.
        addresses = {"api_url": self._discord.api_url, "gateway_url": self._discord.gateway.url}
        for name, value in (self.settings | addresses).items():
            environment[f"RUMMY_{name.upper()}"] = str(value)
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(command or [sys.executable, "-m", "bot", "run"]),
                cwd=self.directory,
                env=environment | {"DISCORD_TOKEN": self.token, "PYTHONUTF8": "1"},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Launch it, and wait until it is on the gateway."""
        gateway = self._discord.gateway
        before = gateway.identifies
        await self.launch()
        await eventually(lambda: gateway.identifies > before or not self.running, within=60)
        if not self.running:
            raise RuntimeError("the bot exited before it had connected")

    async def exit_status(self) -> int:
        async with asyncio.timeout(60):
            return await self._process.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self._process.send_signal(how)
        status = await self.exit_status()
        await eventually(lambda: not self._discord.gateway.connected)
        self._discord.fail_unanswered()
        return status
