import asyncio
import re

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend.models import Overwrite

from bot.discord_io import responder
from bot.features.doctor import examination
from bot.text import catalogue
from tests.bot.messages import pictures, text
from tests.bot.room import SNOWFLAKE
from tests.bot.text.pseudo import pseudo_language

STEPS = ("post", "picture", "edit", "private_edit", "dm", "mention", "thread", "delete")


@pytest.fixture
def admin(room):
    return room.add("Admin", manage_guild=True)


async def examine(room, admin):
    result = await room.say(admin, "rummy doctor")
    assert result.response.ephemeral
    assert not result.followups
    assert not pictures(result)
    return text(result)


def summary(report):
    return report.split("```")[1]


def not_ok(report):
    outcomes = dict(re.findall(r"^(\w+): (.*)", summary(report), re.MULTILINE))
    return {step: outcomes[step] for step in STEPS if outcomes[step] != "ok"}


def threads(room):
    return [channel for channel in room.env.backend.channels.values() if channel.is_thread]


def traces(room):
    """Test messages that are still to be seen, anywhere."""
    stored = room.env.backend.messages.values()
    return [each for channel in stored for each in channel.values() if not each.is_ephemeral]


async def let_the_bot_delete_threads(room):
    # SimCord asks for Manage Channels, where Discord asks for Manage Threads.
    allowed = discord.Permissions(manage_threads=True, manage_channels=True).value
    room.env.backend.set_overwrite(room.channel.id, Overwrite(room.guild.id, 0, allowed, 0))
    await room.env.settle()


async def test_all_is_tried_and_nothing_is_left(room, admin):
    await let_the_bot_delete_threads(room)
    report = await examine(room, admin)
    assert "Everything works here" in report
    assert report.count("✅") == 7
    assert not_ok(report) == {}
    assert room.pings() == [admin.id]
    assert traces(room) == threads(room) == []
    assert "test thread" not in report


async def test_it_takes_manage_server_and_a_server(room, admin):
    assert "Manage Server" in text(await room.say(room.ann, "rummy doctor"))
    assert "not in a DM" in text(await admin.user.slash("rummy doctor"))
    assert room.pings() == threads(room) == []


async def test_a_thread_that_it_may_not_delete_is_closed_and_owned_up_to(room, admin):
    await room.deny(manage_threads=True)
    report = await examine(room, admin)
    (thread,) = threads(room)
    assert f"<#{thread.id}> is closed, but still there" in report
    assert traces(room) == []


async def test_what_cannot_be_removed_is_listed(room, admin):
    room.env.inject_error("DELETE", "/channels/*", status=503, times=None)
    room.env.inject_error("PATCH", "/channels/" + "?" * 19, status=403, code=50013)
    report = await examine(room, admin)
    assert "couldn't delete or close my test thread" in report
    assert "the line that says that I started a thread" in report
    left = [message for message in traces(room) if message.content != "Rummy test"]
    assert left
    assert all(f"/{message.channel_id}/{message.id}" in report for message in left)
    assert not_ok(report) == {"delete": "failed, status 503, code 0"}


@pytest.mark.parametrize(
    ("denied", "name", "failed"),
    [
        ("send_messages", "Send Messages", "post"),
        ("attach_files", "Attach Files", "picture"),
        ("create_public_threads", "Create Public Threads", "thread"),
        ("send_messages_in_threads", "Send Messages in Threads", "thread"),
    ],
)
async def test_a_missing_permission_is_named(room, admin, denied, name, failed):
    await room.deny(**{denied: True})
    report = await examine(room, admin)
    assert f"Give me the **{name}** permission" in report
    assert not_ok(report)[failed].startswith("failed")
    assert re.search(f"missing: .*{denied}", report)
    assert traces(room) == []


@pytest.mark.parametrize(
    ("request_", "status", "code", "failed", "cure"),
    [
        ("POST /users/@me/channels", 400, 40003, "dm", "opening DMs too fast"),
        ("PATCH /webhooks/*", 400, 0, "private_edit", "I show text instead"),
        ("PATCH /webhooks/*", 403, 400001, "private_edit", "limited uploads"),
        ("PATCH /channels/*/messages/*", 503, 0, "edit", "having trouble"),
        ("PATCH /channels/*/messages/*", 400, 50083, "edit", "Reopen it"),
        ("PATCH /channels/*/messages/*", 403, 50013, "edit", "not timed out"),
        ("PATCH /channels/*/messages/*", 400, 12345, "edit", "don't know this failure"),
        ("POST /channels/*/threads", 400, 160006, "thread", "too many active threads"),
    ],
)
async def test_each_refusal_has_its_cure(room, admin, request_, status, code, failed, cure):
    room.env.inject_error(*request_.split(), status=status, code=code)
    report = await examine(room, admin)
    assert not_ok(report) == {failed: f"failed, status {status}, code {code}"}
    assert "1 check failed" in report
    assert cure in report
    assert traces(room) == []


@pytest.mark.parametrize(("code", "cure"), [(160005, "Reopen it"), (200000, "AutoMod")])
async def test_steps_that_need_a_post_are_skipped_without_one(room, admin, code, cure):
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=code)
    report = await examine(room, admin)
    skipped = dict.fromkeys(("picture", "edit", "mention"), "skipped")
    assert not_ok(report) == {"post": f"failed, status 403, code {code}"} | skipped
    assert cure in report


@pytest.mark.parametrize("status", [400, 403])
async def test_closed_dms(room, admin, status):
    room.close_dms(admin, status)
    report = await examine(room, admin)
    assert list(not_ok(report)) == ["dm"]
    assert "Privacy Settings" in report


async def test_in_a_thread_it_opens_no_other(room, admin):
    thread = room.env.backend.create_thread(room.channel.id, "Friday", room.ann.id)
    await room.env.settle()
    room.channel = ChannelHandle(room.env, room.guild, thread)
    before = traces(room)
    assert not_ok(await examine(room, admin)) == {"thread": "skipped"}
    assert len(threads(room)) == 1
    assert traces(room) == before


async def test_the_summary_names_nobody(room, admin):
    room.env.inject_error("DELETE", "/channels/*", status=403, message="Admin 123", times=None)
    pasted = summary(await examine(room, admin))
    assert f"discord.py {discord.__version__}" in pasted
    assert not re.search(f"{SNOWFLAKE}|Admin|Card Club|cards", pasted)


async def test_a_bug_midway_leaves_nothing_behind_and_blocks_no_later_run(room, admin, caplog):
    with room.monkeypatch.context() as patch:
        patch.setattr(examination.Examination, "_dm", None)
        await room.say(admin, "rummy doctor")
    assert "TypeError" in caplog.text
    caplog.clear()
    assert room.pings() == [admin.id]
    assert traces(room) == []
    assert not_ok(await examine(room, admin)) == {}


async def test_all_but_the_summary_is_in_the_catalogue(room, admin):
    room.monkeypatch.setattr(catalogue, "DEFAULT", pseudo_language())
    await room.deny(send_messages=True, manage_threads=True)
    room.close_dms(admin)
    words = (await examine(room, admin)).partition("```")[0]
    assert words.count("❌") == 2
    assert not re.search("[A-Za-z]", words)


async def test_a_check_that_outlasts_the_time_to_answer_still_reports(room, monkeypatch):
    monkeypatch.setattr(responder, "PATIENCE_SECONDS", 0.01)
    send = discord.PartialMessageable.send

    async def slow_send(*args, **kwargs):
        await asyncio.sleep(0.05)
        return await send(*args, **kwargs)

    monkeypatch.setattr(discord.abc.Messageable, "send", slow_send)
    manager = room.add("Admin", manage_guild=True)
    assert "```" in text(await room.say(manager, "rummy doctor"))
    assert not room.seen_by(manager, "went wrong")
