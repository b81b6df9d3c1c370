"""The games that a release stored still count."""

from tests.released import club


async def test_standings_read_as_they_did(room, release):
    await club.reopen(room, release)
    room.channel = room.free_channel
    answers = club.captured_answers(release)
    for ask in club.STANDINGS:
        assert await ask(room) == answers[ask.__name__]

    # Standings that are computed afresh must come out the same.
    for label in ("Void this game", "Count it again"):
        await room.tap(room.admin, await room.say(room.admin, "rummy void", game=1), label)
    await room.env.advance_time(30)
    assert await club.leaderboards(room) == answers["leaderboards"]
