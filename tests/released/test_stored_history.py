"""The games that a release stored are listed, reviewed and exported as they were."""

from functools import partial

from tests.released import club


async def test_finished_games_read_as_they_did(room, release):
    await club.reopen(room, release)
    room.channel = room.free_channel
    answers = club.captured_answers(release)
    assert await club.history(room) == answers["history"]
    assert await club.reviews(room, partial(club.as_written_by, release)) == answers["reviews"]
    assert await club.export(room) == answers["export"]
    assert await club.record(room, club.WITH_COMPUTERS) == (release / "record.txt").read_bytes()
