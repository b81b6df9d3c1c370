"""The games that a release stored are listed, reviewed and exported as they were."""

from tests.released import club, history_since
from tests.released.files import read


async def test_finished_games_read_as_they_did(room, release):
    await club.reopen(room, release)
    room.channel = room.free_channel
    answers = history_since.as_now(read(release, "answers"))
    assert await club.history(room) == answers["history"]
    assert await club.reviews(room, history_since.record_as_then) == answers["reviews"]
    assert await club.export(room) == answers["export"]
    assert await club.record(room, club.WITH_COMPUTERS) == (release / "record.txt").read_bytes()
