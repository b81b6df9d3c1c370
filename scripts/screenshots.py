"""Photograph the real bot in SimCord's page: `python -m scripts.screenshots [FOLDER]`.

With no folder it remakes the README's picture. With one it fills it with every scene.
"""

import argparse
import asyncio
import itertools
import secrets
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from PIL import Image
from playwright.async_api import async_playwright, expect

from game.moves import NewMeld
from tests.bot.players import play_unseen, tap_move
from tests.bot.room import Room, new_bot
from tests.browser import CHROMIUM, DESKTOP, PHONE

README_PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
NARROW = {"width": 560}


@asynccontextmanager
async def new_room():
    seeds = itertools.count(4)
    with TemporaryDirectory() as folder, patch.object(secrets, "randbits", lambda _: next(seeds)):
        async with simcord.run(new_bot(Path(folder, "shots.db")), shard_count=1) as env:
            env.backend.bot_user.name = "Rummy"
            room = Room(env, None)
            await env.settle()
            try:
                yield room
            finally:
                await env.bot.close()


async def photograph(browser, room, viewer, path, viewport):
    """The newest message that the viewer sees."""
    async with room.env.preview(room.channel, viewers=[viewer], layout="channel") as preview:
        page = await browser.new_page(viewport=viewport | {"height": 2400}, device_scale_factor=1.5)
        await page.goto(preview.url)
        message = page.get_by_role("log").locator("[data-message-id]").last
        await message.wait_for()
        for picture in await message.get_by_role("img").all():
            await expect(picture).not_to_have_js_property("naturalWidth", 0)
        await asyncio.sleep(0.5)  # for the layout to settle
        await message.screenshot(path=path)
        await page.close()


async def play_until(room, enough):
    while not enough(room.table.game):
        await tap_move(room, room.mover, room.dm(room.mover))


async def scenes(room, players):
    """Each is a name and whose eyes to look through."""
    lobby = await room.lobby(players, jokers=True)
    yield "lobby", room.ann
    await room.tap(room.ann, lobby, "Rules…")
    yield "editor", room.ann
    await room.say(room.ann, "rummy deal")
    yield "early-table", room.bob
    await play_until(room, lambda game: len(game.melds) >= players + 3 and game.phase == "draw")
    yield "late-table", room.bob
    await room.tap(room.mover, room.table_message, "Draw")
    yield "late-hand", room.mover
    await play_unseen(room)
    yield "ending", room.bob
    for command in ("leaderboard", "stats", "rummy history", "rummy privacy", "rummy help"):
        await room.say(room.bob, command)
        yield command.split()[-1], room.bob
    page = await room.say(room.bob, "rummy history", game=1)
    await room.tap(room.bob, page, "Turn ›")
    yield "review", room.bob


async def gallery(browser, folder):
    for players in (2, 8):
        async with new_room() as room:
            async for name, viewer in scenes(room, players):
                for screen, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
                    path = folder / f"{players}-{name}-{screen}.png"
                    await photograph(browser, room, viewer, path, viewport)


def _is_photogenic(game):
    """A few melds, a pile worth digging in, and a draw that brings something to play."""
    if not (game.phase == "draw" and game.stock and len(game.melds) in (3, 4) and game.pile[4:]):
        return False
    drawn = game.play("draw")
    return len(drawn.hand) > 5 and any(isinstance(m, NewMeld) for m in drawn.legal_moves())


async def readme_picture(browser, folder):
    """The table beside a player's hand, in a narrow window."""
    paths = [folder / "table.png", folder / "hand.png"]
    async with new_room() as room:
        await room.deal(3, jokers=True)
        await play_until(room, _is_photogenic)
        await photograph(browser, room, room.mover, paths[0], NARROW)
        await room.tap(room.mover, room.table_message, "Draw")
        await photograph(browser, room, room.mover, paths[1], NARROW)
    table, hand = (Image.open(path).convert("RGB") for path in paths)
    size = table.width + hand.width, max(table.height, hand.height)
    both = Image.new("RGB", size, table.getpixel((1, table.height - 2)))
    both.paste(table, (0, both.height - table.height))
    both.paste(hand, (table.width, both.height - hand.height))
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
    asyncio.run(main(parser.parse_args().folder))
