import asyncio
import os
import time

from bot.tables.thinking import Thinkers


async def test_a_thread_thinks_until_the_process_has_started():
    thinkers, give_up = Thinkers(1), time.monotonic() + 60
    try:
        assert await thinkers._in_process(os.getpid) == os.getpid()
        while await thinkers._in_process(os.getpid) == os.getpid():
            assert time.monotonic() < give_up, "no process took over"
            await asyncio.sleep(0.05)
    finally:
        thinkers.close()
