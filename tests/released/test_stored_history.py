"""The games that a release stored are listed, reviewed and exported as they were."""

from tests.released import club, history_since
from tests.released.files import read


async def test_finished_games_read_as_they_did(room, release):
    await club.reopen(room, release)
    room.channel = room.free_channel
    answers = history_since.as_now(read(release, "answers"))
    for ask in club.HISTORY:
        assert await ask(room) == answers[ask.__name__]
    assert await club.record(room, club.WITH_COMPUTERS) == (release / "record.txt").read_bytes()
