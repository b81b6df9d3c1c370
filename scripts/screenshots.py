"""Photograph the real bot in SimCord's page: `python -m scripts.screenshots [FOLDER]`.

With no folder it remakes the README's picture. With one it fills it with every scene.
"""

import argparse
import asyncio
import itertools
import random
import re
import secrets
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import simcord
from PIL import Image
from playwright.async_api import async_playwright, expect

from bot.cli.simulation import choose_language, page_locale
from bot.internals import show_pictures_as_drawn
from bot.text.catalogue import ENGLISH, _, language, speaking
from bot.text.languages import SPOKEN, load
from game.ai import choose_move
from game.moves import NewMeld
from scripts.words import template
from tests.bot.features.coach import games
from tests.bot.features.tournaments.night import Night
from tests.bot.features.tutorial.learner import command_for, guided_move, tutorial_of
from tests.bot.messages import buttons, text
from tests.bot.players import play_unseen
from tests.bot.room import Room, new_bot
from tests.browser import CHROMIUM, DESKTOP, PHONE

README_PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
NARROW = {"width": 560}


@asynccontextmanager
async def new_room():
    seeds = itertools.count(4)
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(secrets, "randbits", lambda _: next(seeds))
        async with simcord.run(new_bot(Path(folder, "shots.db")), shard_count=1) as env:
            env.backend.bot_user.name = "Rummy"
            room = Room(env, monkeypatch)
            await env.settle()
            room.admin, room.night = room.add("Admin", manage_guild=True), Night(room)
            everyone = [*room.night.people, room.night.org, room.admin]
            if language() is not ENGLISH:
                await choose_language(env, room.guild.id, everyone, str(language().locale))
            try:
                yield room
            finally:
                await env.bot.close()


def saying(room, viewer, words):
    """What the viewer sees that has a message whose English has these words, oldest first."""
    messages, texts = language().messages, [] if words else [""]
    for each in template():
        if words and each.pluralizable and words in each.id[1]:
            texts += [messages.ngettext(*each.id, count) for count in (1, 2, 5)]
        elif words and words in each.id:
            texts += [
                messages.pgettext(each.context, each.id)
                if each.context
                else messages.gettext(each.id)
            ]
    pattern = "|".join(".+".join(map(re.escape, re.split(r"\{\w+\}", each))) for each in texts)
    return [each for each in room.seen_by(viewer, "") if re.search(pattern, text(each))]


async def photograph(browser, room, viewer, words, path, viewport):
    """The newest message that the viewer sees with these words. The result is its height."""
    message_id = saying(room, viewer, words)[-1].id
    async with room.env.preview(
        room.channel, viewers=[viewer], layout="channel", locale=page_locale(str(language().locale))
    ) as preview:
        show_pictures_as_drawn(preview)
        page = await browser.new_page(viewport=viewport | {"height": 2400}, device_scale_factor=1.5)
        await page.goto(preview.url)
        message = page.get_by_role("log").locator(f'[data-message-id="{message_id}"]').first
        await message.scroll_into_view_if_needed()
        for picture in await message.get_by_role("img").all():
            await expect(picture).not_to_have_js_property("naturalWidth", 0)
        await asyncio.sleep(0.5)  # for the layout to settle
        await message.screenshot(path=path)
        height = (await message.bounding_box())["height"]
        await page.close()
    return height


async def play_until(room, enough):
    """As Normal plays, and to the end of the hand at most."""
    game, moves = room.table.game, []
    while game.in_play and not enough(game):
        moves.append(_next_move(game))
        game = game.play(moves[-1])
    await room.behind_the_scenes(moves, by=room.mover)
    await asyncio.sleep(1)  # SimCord does not wait for what no interaction began


def _next_move(game):
    return choose_move(game.view(game.turn), "normal", random.Random(len(game.log)))


def _is_late(game):
    """A turn's start, within a round of the end of the hand."""
    later = game
    for _move in range(3 * game.players):
        later = later.play(_next_move(later)) if later.in_play else later
    return game.phase == "draw" and not later.in_play


async def scenes(room, players):
    """Each is a name, whose eyes to look through, and words of the message to look at."""
    await room.lobby(players, jokers=True, target=200)
    yield "lobby", room.ann, "**Players**"
    await room.say(room.ann, "rummy deal")
    for when, enough in (("early", lambda game: True), ("late", _is_late)):
        await play_until(room, enough)
        mover = room.mover
        yield f"{when}-table", mover, "**Pile**"
        await room.say(mover, "hand")
        yield f"{when}-draw", mover, "**Your hand**"
        await room.say(mover, "draw")
        yield f"{when}-play", mover, "**Your hand**"
    await room.say(mover, "rummy log")
    yield "log", mover, "turn by turn"
    await play_until(room, lambda game: False)
    yield "showdown", room.bob, "Hand {number}: "
    await play_unseen(room)
    await asyncio.sleep(1)
    yield "ending", room.bob, "Final standings"


async def other_scenes(room):
    for command in ("leaderboard", "stats", "rummy history", "rummy settings", "rummy help"):
        await room.say(room.bob, command)
        yield command.split()[-1], room.bob, ""
    page = await room.say(room.bob, "rummy history", game=1)
    await room.tap(room.bob, page, _("Turn ›"))
    yield "review", room.bob, ""
    await room.tap(room.ann, await room.lobby(), _("Rules…"))
    yield "editor", room.ann, ""


async def finding_scenes(room):
    admin = room.admin
    role = room.guild.create_role("Card sharks", mentionable=True)
    await room.say(admin, "rummy server", time_zone="Paris", podium=room.channel, role=role)
    yield "server", admin, ""
    await room.say(room.ann, "rummy challenge", player=room.bob, player2=room.cy, pace="relaxed")
    yield "challenge", room.bob, "challenges you"
    await room.lobby(2, seats=3, pace="relaxed")
    yield "sized-lobby", room.ann, "**Players**"
    await room.say(room.cy, "rummy join")
    await room.say(room.ann, "rummy pause", days=7)
    yield "pause-asked", room.bob, "asks to pause"
    for person in (room.bob, room.cy):
        await room.say(person, "rummy pause")
    yield "paused", room.bob, "**Pile**"
    for person in (room.dee, room.people[4]):
        await room.say(person, "rummy daily")
        yield "daily", person, "**Your hand**"
        while not saying(room, person, "Your margin"):
            await _daily_move(room, person)
    yield "daily-showdown", person, "Hand {number}: "
    yield "daily-result", person, "Your margin"
    await room.say(room.bob, "rummy start", private=True)
    await room.say(room.bob, "rummy games")
    yield "games", room.bob, "Your games"
    await room.env.advance_time(24 * 3600)
    yield "podium", room.bob, "Daily deal"


async def _daily_move(room, person):
    (table,) = room.env.bot.services.tables.tables_of(person.id)
    command, options = command_for(_next_move(table.game))
    await room.say(person, command, **options)


async def tutorial_scenes(room):
    await room.say(room.ann, "rummy tutorial")
    steps = itertools.count(1)
    while tutorial_of(room, room.ann):
        yield f"step-{next(steps):02}", room.ann, "**Your hand**"
        command, options = guided_move(room, room.ann)
        await room.say(room.ann, command, **options)
    yield "showdown", room.ann, "Hand {number}: "
    yield "ending", room.ann, "ready to play"
    page = await room.say(room.bob, "rummy help")
    for name in ("turn", "digging"):
        await room.tap(room.bob, page, _("Next"))
        yield f"help-{name}", room.bob, "How to play"


async def tournament_scenes(room):
    night = room.night
    await night.create(9, start="friday 8", hands=1, limit=16)
    yield "question", night.org, "When does it start?"
    await night.say(night.org, "schedule", start="in 10m")
    for person in night.people[:6]:
        await night.say(person, "join")
    yield "sign-up", room.ann, "**Entrants**"
    yield "reminder", room.ann, "has set"
    night.stack_the_deck()
    await night.say(night.org, "start")
    await night.play_round()
    await night.win(night.tables[0])
    yield "round", room.ann, "Round {number} of {all}"
    await night.say(room.ann, "standings")
    yield "standings", room.ann, "Points · "
    await night.play_out()
    yield "podium", room.ann, "win {tournament}"
    await night.say(room.ann, "history")
    yield "history", room.ann, "Tournaments"


async def coach_scenes(room):
    await games.finished_game(room)
    yield "standings", room.ann, "Final standings"
    room.env.settle_timeout = 60  # for the coach's process to start
    page = await room.tap(
        room.ann, saying(room, room.ann, "Final standings")[-1], _("Review my play")
    )
    yield "first", room.ann, ""
    while _("Next") in buttons(page):
        await room.tap(room.ann, page, _("Next"))
    yield "last", room.ann, ""
    await room.say(room.ann, "rummy history", game=1)
    yield "history", room.ann, ""


async def photograph_all(browser, room, group, prefix):
    async for name, viewer, words in group:
        for screen, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
            path = prefix.with_name(f"{prefix.name}-{name}-{screen}.png")
            height = await photograph(browser, room, viewer, words, path, viewport)
            print(f"{path.name}: {height:.0f} px tall", flush=True)


async def gallery(browser, folder):
    async with new_room() as room:
        await photograph_all(browser, room, tutorial_scenes(room), folder / "tutorial")
    async with new_room() as room:
        await photograph_all(browser, room, tournament_scenes(room), folder / "tournament")
    async with new_room() as room:
        await photograph_all(browser, room, finding_scenes(room), folder / "finding")
    async with new_room() as room:
        await photograph_all(browser, room, coach_scenes(room), folder / "coach")
    for players in (4, 2, 8):
        async with new_room() as room:
            for group in [scenes(room, players), *([other_scenes(room)] if players == 2 else [])]:
                await photograph_all(browser, room, group, folder / str(players))


def _is_photogenic(game):
    """A few melds, a pile worth digging in, and a draw that brings something to play."""
    if not (game.phase == "draw" and game.stock and len(game.melds) >= 3 and game.pile[3:]):
        return False
    drawn = game.play("draw")
    return len(drawn.hand) > 4 and any(isinstance(m, NewMeld) for m in drawn.legal_moves())


async def readme_picture(browser, folder):
    """A player's panel beside that hand's showdown, in a narrow window."""
    paths = [folder / "panel.png", folder / "showdown.png"]
    async with new_room() as room:
        await room.deal(4, jokers=True)
        while not _is_photogenic(room.table.game):
            await play_until(room, _is_photogenic)
        mover = room.mover
        await room.tap(mover, room.table_message, "Draw")
        await photograph(browser, room, mover, "**Your hand**", paths[0], NARROW)
        await play_until(room, lambda game: False)
        await photograph(browser, room, mover, "Hand {number}: ", paths[1], NARROW)
    panel, showdown = (Image.open(path).convert("RGB") for path in paths)
    size = panel.width + showdown.width, max(panel.height, showdown.height)
    both = Image.new("RGB", size, showdown.getpixel((1, showdown.height - 2)))
    both.paste(panel, (0, 0))
    both.paste(showdown, (panel.width, 0))
    both.save(README_PICTURE, optimize=True)


async def main(folder):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        if folder:
            await gallery(browser, folder)
        else:
            with TemporaryDirectory() as scratch:
                await readme_picture(browser, Path(scratch))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--language", choices=SPOKEN, help="of the scenes in the folder")
    options = parser.parse_args()
    with speaking(load(options.language if options.folder else None)):
        asyncio.run(main(options.folder))
