import pytest

from tests.bot.conftest import locales, room
from tests.released import RELEASES, club
from tests.released.files import read

__all__ = ["locales", "room"]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def left_open(room, release):
    await club.reopen(room, release)
    return read(release, "left_open")
