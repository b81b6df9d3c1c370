import pytest

from tests.bot.conftest import room
from tests.released import RELEASES

__all__ = ["room"]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param
