"""The daily deal, and a server's days. SimCord's clock starts at midnight UTC on 1 January 2026."""

import os
import subprocess
import sys
from datetime import UTC, datetime

import discord
import pytest

from game import State
from tests.bot.features.traces import delete, own_data, traces_of
from tests.bot.messages import buttons, cards_anywhere, described, hand, menus, text
from tests.bot.players import tap_move
from tests.source import ROOT

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.fixture
def admin(room):
    return room.add("Admin", manage_guild=True)


@pytest.fixture
def short(room):
    """A hand whose margin is +42, or +32 for someone who keeps a king back."""
    room.monkeypatch.setattr(
        State,
        "new",
        lambda players, rules, seed: State.from_position(
            {"hands": ["Ks Kc Kd Kh", "2c"], "stock": "2s 3d", "pile": "9c", "phase": "play"}
        )._replace(seed=seed),
    )


async def play(room, who, *, well=True):
    await room.say(who, "rummy daily")
    return await finish(room, who, well=well)


async def finish(room, who, *, well=True):
    await room.say(who, "meld", cards="KKKK" if well else "Ks Kc Kd")
    if not well:
        await room.say(who, "discard", card="Kh")
    return room.seen_by(who, "Your margin")[-1]


async def go_to(room, *moment):
    await room.env.advance_time((datetime(*moment, tzinfo=UTC) - room.env.now()).total_seconds())


def stamp(*moment):
    return f"<t:{int(datetime(*moment, tzinfo=UTC).timestamp())}:R>"


async def test_the_same_moves_get_the_same_replies_across_a_restart(room):
    dealt = []
    for who in (room.ann, room.bob):
        panel = await room.say(who, "rummy daily")
        dealt.append(hand(panel))
        assert "Hint" not in buttons(panel)
        assert "Game to" not in described(panel)
        assert "no hints" in text(await room.say(who, "hint"))
        for move in range(200):
            if room.seen_by(who, "Your margin"):
                break
            if who is room.bob and move == 5:
                await room.restart()
            await tap_move(room, who, panel := await room.say(who, "rummy daily"))
            if "anyway" in text(panel):
                await tap_move(room, who, panel)

    ann, bob = (room.rows(f"SELECT seat, move FROM moves WHERE table_id = {n}") for n in (1, 2))
    assert dealt[0] == dealt[1]
    assert ann == bob
    assert sum(seat for seat, _ in ann) > 5
    assert text(await room.say(room.ann, "rummy daily")).count("🥇") == 2
    assert room.public() == room.ann.user.dm_channel.history() == []
    assert room.rows("SELECT * FROM results") == []


def test_the_computers_replies_are_the_same_in_every_process():
    script = (
        "import asyncio; from game import State; from bot.tables.thinking import Thinkers\n"
        "for seed in range(8):\n"
        "    state = State.new(2, seed=seed)\n"
        "    while state.in_play:\n"
        "        for move in asyncio.run(Thinkers(1).finish_turn(state, 'normal')):\n"
        "            print(move); state = state.play(move)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second != b""


async def test_each_day_and_each_server_has_its_own_deal(room):
    first = hand(await room.say(room.ann, "rummy daily"))
    other = room.env.create_guild("Other")
    channel, ann = other.create_text_channel("there"), other.add_member(room.ann.user)
    await room.env.settle()
    there = hand(await ann.slash(channel, "rummy daily"))
    await room.env.advance_time(DAY)
    assert len({(*first,), (*there,), (*hand(await room.say(room.bob, "rummy daily")),)}) == 3


async def test_afterwards_come_the_ranking_the_streak_and_a_line_with_no_cards(room, short):
    await play(room, room.bob)
    result = await play(room, room.ann, well=False)
    assert "Your margin: **+32** · 🔥 1-day streak\n🥇 Bob · +42\n🥈 **Ann** · +32" in text(result)
    assert "`Rummy 500 daily · 1 Jan 2026 · +32 · 🔥1`" in text(result)
    assert not cards_anywhere(result)
    assert text(await room.say(room.ann, "rummy daily")) == text(result)


async def test_a_streak_grows_daily_and_breaks_on_a_day_without_a_score(room, short):
    for days, streak in [(0, 1), (1, 2), (1, 3), (2, 1)]:
        await room.env.advance_time(days * DAY)
        assert f"{streak}-day streak" in text(await play(room, room.ann))


@pytest.mark.parametrize("way", ["rummy leave", "rummy end", "deleting one's data"])
async def test_there_is_no_way_to_try_again(room, short, way):
    if way.startswith("rummy"):
        await room.say(room.ann, "rummy daily")
        await room.tap(room.ann, await room.say(room.ann, way), "Keep playing")
        assert "no score" in text(
            await room.tap(room.ann, await room.say(room.ann, way), "Give up")
        )
    else:
        await play(room, room.ann)
        await delete(room, room.ann)
    await room.restart()
    assert "You've had your try" in text(await room.say(room.ann, "rummy daily"))


async def test_the_key_and_the_reviews_wait_for_the_last_hand_of_the_day(room, short):
    await play(room, room.ann)
    (showdown,) = room.seen_by(room.ann, "went out")
    for label in ("Details", "Log"):
        assert "Shuffle key" not in text(await room.tap(room.ann, showdown, label))
    assert "No game has finished" in text(await room.say(room.bob, "rummy history"))
    await go_to(room, 2026, 1, 1, 23, 58)
    await room.say(room.bob, "rummy daily")

    await go_to(room, 2026, 1, 2, 0, 2)
    yesterday = await room.tap(room.cy, await play(room, room.cy), "Earlier days")
    assert not menus(yesterday)
    assert "Shuffle key" not in text(await room.tap(room.ann, showdown, "Details"))
    assert hand(await room.say(room.bob, "rummy daily"))
    assert "1 Jan 2026" in text(await finish(room, room.bob, well=False))

    assert "Shuffle key" in text(await room.tap(room.ann, showdown, "Details"))
    assert hand(await room.say(room.bob, "rummy daily"))
    page = await room.tap(room.cy, await room.say(room.cy, "rummy daily"), "Earlier days")
    await room.choose(room.cy, page, "Bob · +32")
    assert "1 Jan 2026 · hand 1 of 1" in text(page)
    assert "Shuffle key" in text(await room.tap(room.cy, page, "Details"))


async def test_a_real_hand_is_reviewed_turn_by_turn_the_next_day(room, admin):
    await room.say(admin, "rummy server", podium=room.channel)
    panel = await room.say(room.ann, "rummy daily")
    dealt = hand(panel)
    while not room.seen_by(room.ann, "Your margin"):
        await tap_move(room, room.ann, panel)
    await room.env.advance_time(DAY)
    page = await room.tap(room.bob, room.public("Daily deal")[0], "Review")
    await room.choose(room.bob, page, "Ann")
    assert " ".join(dealt) in text(page)
    await room.tap(room.bob, page, "Turn ›")
    assert "turn 1 of" in text(page)


async def test_the_podium_is_off_until_a_manager_names_a_channel(room, admin, short):
    await play(room, room.ann)
    await room.env.advance_time(DAY)
    assert room.public() == []

    await room.say(admin, "rummy server", podium=room.channel)
    await play(room, room.ann)
    await play(room, room.bob, well=False)
    await room.env.advance_time(DAY - 1)
    assert room.public() == []
    await room.restart(downtime=HOUR)
    await room.restart()
    (podium,) = room.public()
    assert text(podium) == "### Daily deal · 2 Jan 2026\n🥇 Ann · +42\n🥈 Bob · +32"
    assert hand(await room.tap(room.cy, podium, "Play today's deal"))
    assert room.rows("SELECT * FROM daily_entries WHERE ticket IS NOT NULL AND deal_id < 3") == []


async def test_the_podium_waits_an_hour_at_most_for_a_hand_left_unfinished(room, admin, short):
    await room.say(admin, "rummy server", podium=room.channel)
    await play(room, room.ann)
    await room.say(room.bob, "rummy daily")
    await room.env.advance_time(DAY + HOUR - 1)
    assert room.public() == []
    await room.env.advance_time(2)
    assert "Bob" not in text(*room.public())
    assert hand(await room.say(room.bob, "rummy daily"))


@pytest.mark.parametrize(("status", "posted"), [(503, 1), (403, 0)])
async def test_a_podium_is_tried_again_only_after_an_outage(room, admin, short, status, posted):
    await room.say(admin, "rummy server", podium=room.channel)
    await play(room, room.ann)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=status)
    await room.env.advance_time(DAY + 5 * MINUTE)
    assert len(room.public()) == posted
    assert room.rows("SELECT settled FROM daily_deals") == [(1,)]


@pytest.mark.parametrize(
    ("noon", "midnight"),
    [
        ((2026, 3, 7, 17), (2026, 3, 8, 5)),
        ((2026, 3, 8, 16), (2026, 3, 9, 4)),  # 23 hours long
        ((2026, 11, 1, 17), (2026, 11, 2, 5)),  # 25 hours long
    ],
)
async def test_a_day_ends_at_the_servers_midnight(room, admin, short, noon, midnight):
    await room.say(admin, "rummy server", time_zone="new york")
    await go_to(room, *noon)
    assert f"Next deal: {stamp(*midnight)}" in text(await play(room, room.ann))
    await go_to(room, *midnight[:3], midnight[3] - 1, 59, 59)
    assert "Your margin" in text(await room.say(room.ann, "rummy daily"))
    await room.env.advance_time(1)
    assert "2-day streak" in text(await play(room, room.ann))


async def test_no_change_of_zone_ends_a_day_early_or_brings_one_back(room, admin, short):
    await go_to(room, 2026, 1, 5, 12)
    await play(room, room.ann)
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        await room.say(admin, "rummy server", time_zone=zone)
        assert f"Next deal: {stamp(2026, 1, 6)}" in text(await room.say(room.ann, "rummy daily"))
    await go_to(room, 2026, 1, 6, 1)
    assert "6 Jan 2026" in text(await play(room, room.ann))


async def test_a_zone_is_suggested_and_checked(room, admin):
    offered = await admin.autocomplete(room.channel, "rummy server", "time_zone", "sao pa")
    assert [choice["value"] for choice in offered] == ["America/Sao_Paulo"]
    for typed in ("Mars/Olympus", "../../etc/passwd", "Etc/GMT+2", " "):
        assert "don't know that" in text(await room.say(admin, "rummy server", time_zone=typed))
    assert "Manage Server" in text(await room.say(room.ann, "rummy server", time_zone="UTC"))


async def test_months_follow_the_zone_and_a_game_keeps_its_month(room, admin):
    await room.say(admin, "rummy server", time_zone="Asia/Tokyo")
    await go_to(room, 2026, 1, 31, 14, 59)
    await room.quick_game(room.ann, room.bob)
    await room.env.advance_time(2 * MINUTE)
    await room.quick_game(room.cy, room.dee)
    board = text(await room.say(admin, "leaderboard", period="this month"))
    assert ("JST" in board, "Cy" in board, "Ann" in board) == (True, True, False)

    await room.say(admin, "rummy server", time_zone="utc")
    board = text(await room.say(admin, "leaderboard", period="this month"))
    assert ("Cy" in board, "Ann" in board) == (False, True)


async def test_daily_deals_are_exported_and_deleted(room, short):
    zelda = room.add("Zelda")
    await play(room, zelda)
    (entry,) = (await own_data(room, zelda))["daily_deals"]
    assert (entry["day"], entry["margin"]) == ("2026-01-01", 42)
    await delete(room, zelda)
    assert traces_of(room, zelda) == []
    assert "🥇 Deleted player" in text(await play(room, room.ann, well=False))

    room.env.backend.remove_guild(room.guild.id)
    await room.env.advance_time(31 * DAY)
    assert room.rows("SELECT * FROM daily_deals") == room.rows("SELECT * FROM daily_entries") == []


async def tap_id(room, who, channel, custom_id):
    """A button that the bot would not have shown them."""
    view = discord.ui.View().add_item(discord.ui.Button(label="?", custom_id=custom_id))
    view.stop()
    message = await room.env.bot.get_channel(channel.id).send(view=view)
    return text(await who.click(message, custom_id=custom_id))


async def test_no_button_opens_a_rivals_hand_early_or_on_another_server(room, short):
    await play(room, room.ann)
    log, review, day = "r6:log:1:0:0:[1]", "r6:review_daily:1:0:0:[]", "r6:day:0:0:0:[1]"
    for custom_id in (log, review):
        assert "until the day is over" in await tap_id(room, room.bob, room.channel, custom_id)

    other = room.env.create_guild("Other")
    channel, bob = other.create_text_channel("there"), other.add_member(room.bob.user)
    await room.env.advance_time(DAY)
    for custom_id in (review, day):
        assert "no such daily deal" in await tap_id(room, bob, channel, custom_id)


async def test_a_hand_is_not_closed_under_someone_who_is_playing_it(room):
    assert stamp(2026, 1, 2, 1) in text(await room.say(room.ann, "rummy daily"))
    assert "500" not in text(await room.say(room.ann, "rummy rules"))
    await go_to(room, 2026, 1, 2, 0, 59, 50)
    await room.say(room.ann, "draw")
    await room.env.advance_time(119)
    panel = await room.say(room.ann, "hand")
    assert hand(panel)
    await room.env.advance_time(2)
    assert "has closed, with no score" in text(panel)


async def test_an_outage_in_the_day_does_not_put_off_the_podium(room, admin, short):
    await room.say(admin, "rummy server", podium=room.channel)
    await play(room, room.ann)
    await room.say(room.bob, "rummy daily")
    await room.restart(downtime=6 * HOUR)
    await go_to(room, 2026, 1, 2, 1, 0, 1)
    assert room.public("🥇 Ann")


async def test_a_podium_that_is_no_longer_yesterdays_is_left_out(room, admin, short):
    await room.say(admin, "rummy server", podium=room.channel)
    await play(room, room.ann)
    await room.restart(downtime=2 * DAY)
    assert room.public() == []
    assert room.rows("SELECT settled FROM daily_deals") == [(1,)]


async def test_someone_who_is_hidden_is_off_the_ranking(room, short):
    await play(room, room.ann)
    room.rows(f"INSERT INTO hidden VALUES ({room.guild.id}, {room.ann.id}, 2)")
    assert "Ann" not in text(await play(room, room.bob))


async def test_melding_and_taking_it_back_does_not_keep_the_day_open(room, short):
    await room.say(room.ann, "rummy daily")
    await go_to(room, 2026, 1, 2, 0, 59)
    for _ in range(2):
        await room.say(room.ann, "meld", cards="Ks Kc Kd")
        await room.say(room.ann, "undo")
        await room.env.advance_time(40)
    assert room.rows("SELECT settled FROM daily_deals") == [(1,)]
