"""The panel as Chromium lays it out."""

import pytest
from playwright.async_api import async_playwright

from scripts.screenshots import photograph
from tests.bot.messages import buttons, text
from tests.browser import CHROMIUM, PHONE

MELDS = ("Ac 2c 3c", "Ad 2d 3d", "4c 4d 4h", "Qc Qd Qh", "5s 6s 7s", "Kc Kd Kh", "Jc Jd Jh")


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
async def test_a_late_turn_of_four_players_fits_a_phone(room, tmp_path):
    await room.deal_these(
        "8c 8d 8h 5h 9d 10h Ah 6d",
        "Ks 2h 7c",
        "8s 9s 3h 7d",
        "Qs Js 6h 7h",
        melds=[{"cards": cards, "owners": [n % 4] * 3} for n, cards in enumerate(MELDS)],
        pile="2s 5c 9c 6c 10c 5d 9h",
        stock="As 10d 10s 3s 4s",
        turn=1,
        options={"hints": True},
    )
    await room.behind_the_scenes(
        [
            *("draw", "layoff Ks", "discard 2h"),
            *("draw", "layoff 8s", "layoff 9s", "discard 3h"),
            *("draw", "layoff Qs", "layoff Js", "discard 6h"),
        ]
    )

    async def height():
        shot = tmp_path / "panel.png"
        return await photograph(browser, room, room.ann, "**Your hand**", shot, PHONE)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        assert text(await room.say(room.ann, "hand")).count("\n> ") == 3
        before_the_draw = await height()
        panel = await room.say(room.ann, "draw", card="9c")
        assert {"Undo", "Hint", "Pick cards…"} <= set(buttons(panel))
        assert max(before_the_draw, await height()) <= PHONE["height"]
