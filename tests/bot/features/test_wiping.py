"""What is deleted leaves the files too, even if another program is reading them."""

import pytest

from bot.upkeep import WIPE_AGAIN_SECONDS
from domain.settings import Preferences
from tests.bot.features.traces import another_reader, delete, traces, traces_of
from tests.bot.messages import buttons, text

DAY = 24 * 3600


@pytest.fixture
async def zelda(room):
    zelda = room.add("Zelda")
    await room.env.settle()
    await room.quick_game(room.ann, zelda)
    assert len(traces_of(room, zelda)) == 6
    return zelda


async def test_a_wipe_that_is_blocked_is_owned_up_to_and_tried_until_it_succeeds(room, zelda):
    with another_reader(room):
        assert "last traces" in text(await delete(room, zelda))
        await room.env.advance_time(3 * WIPE_AGAIN_SECONDS)
        await room.quick_game(room.ann, room.bob)
        assert len(room.public("Final standings")) == 2
        assert traces_of(room, zelda)
    await room.env.advance_time(WIPE_AGAIN_SECONDS)
    assert traces_of(room, zelda) == []


async def test_a_wipe_that_is_done_promises_no_more(room, zelda):
    assert "last traces" not in text(await delete(room, zelda))
    assert traces_of(room, zelda) == []


async def test_deleted_settings_do_not_live_on_in_memory(room, zelda):
    async def settings():
        page = await room.say(zelda, "rummy settings")
        return text(page), set(buttons(page))

    defaults = await settings()
    people = room.env.bot.services.storage.people
    await people.set_preferences(zelda.id, Preferences(dms_off=True, pings="never"))
    assert await settings() != defaults

    await delete(room, zelda)
    assert await settings() == defaults


async def test_the_next_start_does_a_wipe_that_was_still_owed(room, zelda):
    with another_reader(room) as reader:
        await delete(room, zelda)
        await room.restart()
        assert traces_of(room, zelda)
        reader.execute("COMMIT")
        await room.env.advance_time(WIPE_AGAIN_SECONDS)
        assert traces_of(room, zelda) == []


@pytest.mark.parametrize("blocked", [False, True])
async def test_a_removed_server_is_wiped(room, zelda, blocked):
    server = room.guild.id, room.channel.id
    room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(DAY)
    if blocked:
        with another_reader(room):
            await room.env.advance_time(29 * DAY + 1)
            assert traces(room, "Card Club", *server)
    await room.env.advance_time(WIPE_AGAIN_SECONDS if blocked else 29 * DAY + 1)
    assert traces(room, "Card Club", *server) + traces(room, "Zelda") == []


async def test_a_deletion_that_fails_halfway_says_so_and_can_be_finished(room, zelda, caplog):
    room.rows("CREATE TRIGGER fault BEFORE UPDATE ON placings BEGIN SELECT raise(FAIL, 'no'); END")
    assert "couldn't finish" in text(await delete(room, zelda))
    caplog.clear()
    room.rows("DROP TRIGGER fault")
    await delete(room, zelda)
    assert traces_of(room, zelda) == []


@pytest.mark.parametrize("going", ["leaves", "is kicked"])
@pytest.mark.parametrize("restart", [False, True])
async def test_someone_who_went_is_wiped_at_once_and_stays_so_after_the_game(room, going, restart):
    zelda = room.people[1] = room.add("Zelda")
    await room.env.settle()
    await room.deal_these("Ks Kc Kd", "2c", "3c", phase="play", scores=[490, 0, 0])
    await zelda.user.slash("hand")
    if going == "leaves":
        await room.say(zelda, "rummy leave")
    else:
        await room.say(room.add("Mod", manage_messages=True), "rummy kick", player=zelda)
    if restart:
        await room.restart()

    assert "is deleted" in text(await delete(room, zelda))
    assert traces_of(room, zelda) == []
    await room.say(room.ann, "meld", cards="KKK")
    assert room.public("Final standings")
    assert traces_of(room, zelda) == []


async def test_a_dm_that_was_still_failing_does_not_bring_a_person_back(room):
    zelda = room.people[1] = room.add("Zelda")
    await room.env.settle()
    await room.deal_these("Ks Kc Kd", "2c", "3c", phase="play", scores=[490, 0, 0])
    path = f"/channels/{zelda.user.dm_channel.id}/messages*"
    room.env.inject_error("*", path, status=400, times=3)
    await room.say(zelda, "rummy leave")
    await delete(room, zelda)
    await room.say(room.ann, "meld", cards="KKK")
    await room.env.advance_time(60)
    assert traces_of(room, zelda) == []
    assert room.rows("SELECT * FROM deliveries") == []


async def test_a_moderator_is_wiped_from_a_game_whose_ending_is_not_yet_out(room):
    moderator = room.add("Moderna", manage_messages=True)
    await room.deal_these("Ks Kc Kd", "2c", "3c", phase="play", scores=[490, 0, 0])
    await room.say(moderator, "rummy kick", player=room.bob)
    await room.deny(send_messages=True)
    await room.say(room.ann, "meld", cards="KKK")
    assert traces(room, "Moderna", moderator.id)
    await delete(room, moderator)
    assert traces(room, "Moderna", moderator.id) == []
