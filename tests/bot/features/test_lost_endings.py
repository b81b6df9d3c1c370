"""A tutorial or a daily deal has only its panel, which a restart puts out of the bot's reach."""

import pytest

from bot.discord_io.publishing.panels import PanelSync
from game import State
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.features.tutorial.learner import ENDING, follow_the_guide, instruction
from tests.bot.messages import text

DAY = 24 * 3600
SUMS = "You score what you put down"


async def finish_and_crash(room, who):
    """The last move is answered, and no more. The result is a panel from just before it."""
    stale = await room.say(who, "rummy tutorial")
    for _ in range(10):
        await follow_the_guide(room, who, stale)

    async def nothing(sync):
        pass

    with room.monkeypatch.context() as patch:
        patch.setattr(PanelSync, "run", nothing)
        last = await room.say(who, "rummy tutorial")
        await follow_the_guide(room, who, last)
        await room.restart()
    assert not room.seen_by(who, ENDING)
    return stale, last


@pytest.mark.parametrize("way_back", ["a tap", "rummy tutorial", "hand", "draw"])
async def test_the_tutorials_ending_waits_for_the_learner(room, way_back):
    stale, last = await finish_and_crash(room, room.ann)
    await room.restart(downtime=DAY)
    assert "no game" in text(await room.say(room.bob, "hand"))
    if way_back == "a tap":
        await follow_the_guide(room, room.ann, stale)
    else:
        await room.say(room.ann, way_back)

    assert len(room.seen_by(room.ann, SUMS)) == len(room.seen_by(room.ann, ENDING)) == 1
    assert "If nothing follows, use `/rummy tutorial`." in text(last)
    assert room.rows("SELECT * FROM tables") == []
    assert instruction(await room.say(room.ann, "rummy tutorial")) == "Draw from the stock"


async def test_it_waits_a_week_however_often_the_bot_restarts(room):
    await finish_and_crash(room, room.ann)
    await room.restart(downtime=6 * DAY)
    assert room.rows("SELECT status FROM tables") == [("finished",)]
    await room.env.advance_time(DAY + 60)
    assert room.rows("SELECT * FROM tables") == []


async def test_privacy_lists_and_deletes_a_tutorial_that_waits(room):
    learner = room.add("Quintessa")
    await finish_and_crash(room, learner)
    assert len((await own_data(room, learner))["open_tables"]) == 1
    await delete(room, learner)
    assert traces_of(room, learner) == room.rows("SELECT * FROM tables") == []
    assert instruction(await room.say(learner, "rummy tutorial")) == "Draw from the stock"
    await room.env.advance_time(8 * DAY)
    assert room.env.bot.services.registry.all() == []


async def restart_on_the_computers_turn(room, its_hand, command, **options):
    position = {"hands": ["Ks 8c 3d", its_hand], "stock": "Qh 9d 4h 6s", "pile": "5c"}
    start = State.from_position(position | {"phase": "play"})
    room.monkeypatch.setattr(State, "new", lambda players, rules, seed: start._replace(seed=seed))
    await room.restart(pause_seconds=30)
    await room.say(room.ann, command, **options)
    panel = await room.say(room.ann, "discard", card="Ks")
    await room.restart()
    await room.env.advance_time(60)
    assert "Waiting" in text(panel)
    return panel


@pytest.mark.parametrize(
    ("command", "options", "way_back"),
    [("rummy daily", {}, "rummy daily"), ("rummy start", {"private": True}, "hand")],
)
async def test_a_panel_that_is_left_waiting_names_the_way_back(room, command, options, way_back):
    panel = await restart_on_the_computers_turn(room, "2c 7d Jh", command, **options)
    assert f"If nothing follows, use `/{way_back}`." in text(panel)
    assert "Your turn" in text(await room.say(room.ann, way_back))


async def test_a_tap_shows_how_a_daily_deal_ended_meanwhile(room):
    panel = await restart_on_the_computers_turn(room, "Qs Qc Qd", "rummy daily")
    await room.tap(room.ann, panel, "Table")
    assert "Waiting" not in text(panel)
    assert len(room.seen_by(room.ann, "Your margin")) == 1
    assert room.rows("SELECT * FROM deliveries") == []
