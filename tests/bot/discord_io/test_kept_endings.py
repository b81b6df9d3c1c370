"""A daily deal that ended while the bot could not reach its panel."""

import pytest

from tests.bot.features.test_lost_endings import DAY, restart_on_the_computers_turn
from tests.bot.features.traces import delete, traces
from tests.bot.messages import text


@pytest.fixture(autouse=True)
async def _ended_unseen(room):
    await restart_on_the_computers_turn(room, "Qs Qc Qd", "rummy daily")
    assert room.rows("SELECT status FROM tables JOIN deliveries ON id = table_id") == [
        ("finished",)
    ]


async def test_it_is_found_wherever_its_hand_could_be_played(room):
    elsewhere = room.env.create_guild("Other club")
    channel = elsewhere.create_text_channel("cards")
    assert "no game" in text(await elsewhere.add_member(room.ann.user).slash(channel, "hand"))

    assert "The game is over" in text(await room.ann.user.slash("hand"))
    shown = room.ann.user.dm_channel.history(viewer=room.ann.user)
    assert sum("Your margin" in text(message) for message in shown) == 1
    assert room.rows("SELECT * FROM deliveries") == []


async def test_deleting_ones_data_leaves_nothing_of_it_to_show(room):
    assert traces(room, '"Ann"', room.ann.id)
    await delete(room, room.ann)
    assert traces(room, '"Ann"', room.ann.id) == []
    assert "no game" in text(await room.say(room.ann, "hand"))
    await room.env.advance_time(8 * DAY)
    assert room.env.bot.services.registry.all() == room.rows("SELECT * FROM deliveries") == []


async def test_it_is_no_game_to_leave(room):
    assert "no game" in text(await room.say(room.ann, "rummy leave"))
    assert not room.seen_by(room.ann, "Your margin")
