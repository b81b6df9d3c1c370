import asyncio
from contextlib import suppress

import pytest

from bot.cli.process import surely_cancellable


async def test_work_that_swallows_a_cancellation_still_stops():
    began, swallowed = asyncio.Event(), asyncio.Event()

    async def stubborn():
        with suppress(asyncio.CancelledError):
            began.set()
            await asyncio.Event().wait()
        swallowed.set()
        await asyncio.Event().wait()

    task = asyncio.create_task(surely_cancellable(stubborn()))
    await began.wait()
    task.cancel()
    await asyncio.wait([task], timeout=30)
    with pytest.raises(asyncio.CancelledError):
        task.result()
    assert swallowed.is_set()
