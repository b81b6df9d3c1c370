import asyncio

from bot.worker import Worker


async def test_wakes_during_a_run_cost_one_more_run():
    runs, rested = [], asyncio.Event()

    async def work():
        runs.append(worker.woken)
        if len(runs) == 1:
            for _ in range(3):
                worker.wake()

    async def rest():
        rested.set()

    worker = Worker(work, lambda *_: None, rest)
    worker.wake()
    worker.wake()
    await rested.wait()
    assert runs == [False, False]


async def test_failures_are_counted_until_a_run_succeeds():
    failures, rested = [], asyncio.Event()
    script = iter([OSError, OSError, 0.001, OSError, None])

    async def work():
        if (outcome := next(script)) is OSError:
            raise OSError
        return outcome

    async def rest():
        rested.set()

    worker = Worker(work, lambda error, count: failures.append(count) or 0, rest)
    worker.wake()
    await rested.wait()
    assert failures == [1, 2, 1]


async def test_stopping_ends_the_run_and_ignores_later_wakes():
    runs = []

    async def work():
        runs.append(asyncio.current_task())
        await asyncio.Future()

    worker = Worker(work, lambda *_: 0)
    worker.wake()
    await asyncio.sleep(0)
    await worker.stop()
    worker.wake()
    await asyncio.sleep(0)
    assert [run.cancelled() for run in runs] == [True]
