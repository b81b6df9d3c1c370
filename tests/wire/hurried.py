"""`rummy500 run` with its waits and lags cut short, so that tests need not sit them out."""

import asyncio
import sys

from bot import internals
from bot.cli import main
from bot.discord_io.publishing import lag, publisher

HASTE = 50

if __name__ == "__main__":
    sleep = asyncio.sleep
    asyncio.sleep = lambda seconds, *rest: sleep(seconds / HASTE, *rest)
    publisher.RETRY_SECONDS = tuple(seconds / HASTE for seconds in publisher.RETRY_SECONDS)
    lag.AFTER_A_PLAY /= HASTE
    lag.AFTER_A_DRAW /= HASTE
    internals.REPLY_SECONDS = 3
    sys.exit(main(["run"]))
