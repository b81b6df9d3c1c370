import pytest

from storage import Storage


@pytest.fixture
async def storage(tmp_path):
    storage = Storage(tmp_path / "rummy.db")
    await storage.open()
    yield storage
    await storage.database.close()
