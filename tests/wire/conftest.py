import sys

import pytest

from tests.standin import BotProcess, Limits, StandIn

HURRIED = (sys.executable, "-m", "tests.wire.hurried")
FLAT_OUT = {"pause_seconds": 0, "requests_per_second": 10_000}


def lenient_discord():
    return StandIn(limits=Limits.lifted(), response_seconds=30)


@pytest.fixture
async def discord():
    async with lenient_discord() as discord:
        yield discord


@pytest.fixture
async def bot(discord):
    """Not yet started."""
    async with BotProcess(discord, **FLAT_OUT) as bot:
        yield bot
        if bot.launched:
            print(bot.output)  # pytest shows it if the test has failed
            assert "Traceback" not in bot.output
