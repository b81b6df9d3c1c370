import pytest

from tests.bot.features.tournaments.night import Night


@pytest.fixture
async def night(room):
    night = Night(room)
    await room.env.settle()
    return night
