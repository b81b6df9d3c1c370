"""The real process, with a thinking process that has been stopped."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.standin import Party, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds children in /proc")


def thinkers_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return [c for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()]


async def test_play_goes_on_and_sigterm_still_stops_the_bot(discord, bot):
    await bot.start()
    party = Party(discord, "slash", size=1, computers=1, level="hard")
    await party.play(until=lambda: thinkers_of(bot.pid))
    os.kill(stopped := thinkers_of(bot.pid)[0], signal.SIGSTOP)
    try:
        await party.play_turns(2)
        assert await bot.stop() == 0
        await eventually(lambda: not Path(f"/proc/{stopped}").exists())
    except BaseException:
        with suppress(ProcessLookupError):
            os.kill(stopped, signal.SIGKILL)
        raise
