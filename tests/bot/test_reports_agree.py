"""Under random leaves, kicks, votes, timeouts and voids, every report of a game says the same."""

import csv
import random
import re
from io import StringIO
from typing import NamedTuple

import pytest

from game.replay import replay
from tests.bot.messages import buttons, downloaded, text
from tests.bot.players import go_away, play_unseen, time_out

NAME = r"Ann|Bob|Cy|Dee|Easy Bot"


class Report(NamedTuple):
    winners: set
    forfeiters: set


async def deal(room, rng):
    room.people[0] = room.ann = room.add("Ann", manage_messages=True)
    players = room.people[: rng.randint(2, 4)]
    lobby = await room.lobby(len(players), target=100, casual=rng.random() < 0.2)
    if rng.random() < 0.3:
        await room.choose(room.ann, lobby, "Add an Easy")
    await room.say(room.ann, "rummy deal")
    return players


async def misbehave(room, rng, players, moderator):
    who, other = rng.sample(players, 2)
    deed = rng.choice(["leave", "kick", "end", "end", "time out", "go away", "moderate"])
    if deed in ("time out", "go away"):
        seat = room.table.seat_of(who.id)
        if seat is not None and room.table.seats[seat].is_active:
            await (time_out if deed == "time out" else go_away)(room, who)
        return
    if deed == "moderate":
        who, deed = moderator, rng.choice(["kick", "kick", "end"])
    answer = await room.say(who, f"rummy {deed}", **{"player": other} if deed == "kick" else {})
    if "Override…" in buttons(answer) and rng.random() < 0.5:
        await room.tap(who, answer, "Override…")
        if confirmations := [label for label in buttons(answer) if label.startswith("Forfeit")]:
            await room.tap(who, answer, confirmations[0])


def names_on(shown, pattern):
    return {name for line in re.findall(pattern, shown) for name in re.findall(NAME, line)}


def announced(message):
    shown = text(message)
    assert names_on(shown, "🏆.*") == names_on(shown, "🥇.*")
    return Report(names_on(shown, "🏆.*"), names_on(shown, ".* · forfeit"))


def summed_up(message):
    shown = text(message)
    return Report(names_on(shown, f"🥇 ({NAME})"), names_on(shown, "Forfeited: .*"))


async def exported(room, admin):
    content = await downloaded(await room.say(admin, "rummy export"))
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))


async def recorded(room, review):
    content = await downloaded(await room.tap(room.bob, review, "Download the record"))
    game = replay(content.decode())
    notes = game.notes
    winners = notes.winners if notes else game.hands[-1].winners
    gone = [each.seat for each in notes.absent if each.forfeited] if notes else []
    report = Report({game.names[n] for n in winners}, {game.names[n] for n in gone})
    return report, bool(notes and notes.void)


async def games_and_wins(room, person):
    found = re.search(r"Games\*\*: (\d+) · (\d+) win", text(await room.say(person, "stats")))
    return tuple(map(int, found.groups())) if found else (0, 0)


@pytest.mark.parametrize("seed", [*range(14), 30, 34, 42])
async def test_every_report_of_a_game_agrees_on_its_outcome(room, seed):
    rng = random.Random(seed)
    admin = room.add("Admin", manage_guild=True, manage_messages=True)
    players = await deal(room, rng)
    for _ in range(rng.randint(1, 5)):
        if room.table:
            await misbehave(room, rng, players, admin)
    if room.table and room.table.is_paused:
        await room.env.advance_time(86_400)
    await play_unseen(room)
    await room.restart()  # SimCord does not wait for what was begun behind its back

    is_ending = re.compile("Final standings|opens another").search
    (ending,) = [message for message in room.public() if is_ending(text(message))]
    report = announced(ending)
    assert not report.winners & report.forfeiters
    for person in players:
        said = person.user.dm_channel.history()
        assert all(announced(m) == report for m in said if is_ending(text(m)))
        if any(re.search(r"this game\. It counts as a loss", text(m)) for m in said):
            assert person.name in report.forfeiters

    if report == (set(), set()):
        assert await exported(room, admin) == []
        return
    if void := rng.random() < 0.3:
        await room.tap(admin, await room.say(admin, "rummy void", game=1), "Void this game")
        await room.env.advance_time(1)

    listing, review = [await room.say(room.bob, "rummy history", **o) for o in ({}, {"game": 1})]
    for page in (listing, review):
        assert summed_up(page) == report
        assert ("**void**" in text(page)) == void
    assert await recorded(room, review) == (report, void)

    rows = {row["name"]: row for row in await exported(room, admin)}
    assert {name for name, row in rows.items() if row["place"] == "1"} == report.winners
    assert {name for name, row in rows.items() if row["forfeited"] == "1"} == report.forfeiters
    for person in players:
        row = rows[person.name]
        assert row["void"] == str(int(void))
        counts = "Rated game" in text(ending) and not void and row["place"] != ""
        expected = (1, int(person.name in report.winners)) if counts else (0, 0)
        assert await games_and_wins(room, person) == expected
