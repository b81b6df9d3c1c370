"""Deleting a person's or a server's data."""

from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.messages import text


async def test_deleting_ones_data_withdraws_and_leaves_no_trace(room, night):
    zelda = night.people[0] = room.add("Zelda", manage_events=True)
    night.org = zelda
    await night.begin(4, rounds=1)
    await night.play_out()
    await night.begin(4, rounds=2)
    assert [each["organiser"] for each in (await own_data(room, zelda))["tournaments"]] == [
        True
    ] * 2
    assert "still at a table" in text(
        await room.tap(zelda, await room.say(zelda, "rummy privacy"), "Delete my data…")
    )
    await night.win(night.table_of(zelda), zelda)
    await delete(room, zelda)
    assert traces_of(room, zelda) == []
    night.org = room.ann
    await night.play_out()
    assert (await night.points())["Deleted player"] == 2
    assert "Zelda" not in await night.say(room.bob, "standings", number=1)
    assert traces_of(room, zelda) == []


async def test_deleting_is_refused_to_someone_whom_a_round_has_dealt_in_meanwhile(room, night):
    await night.create(4)
    page = await room.say(room.ann, "rummy privacy")
    assert "leave the tournaments" in text(await room.tap(room.ann, page, "Delete my data…"))
    await night.say(night.org, "start")
    assert "still at a table" in text(await room.tap(room.ann, page, "Delete for good"))
    assert night.table_of(room.ann)
    assert "Ann" in await night.points()


async def test_a_server_that_removed_the_bot_loses_its_tournaments_in_time(room, night):
    await night.create(1)
    room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(31 * 86400)
    assert room.rows("SELECT * FROM tournaments") == []
