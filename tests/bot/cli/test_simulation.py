import asyncio
from unittest.mock import patch

from bot import Settings
from bot.cli.simulation import TICK_SECONDS, game_on_a_page


async def quiet(env):
    """Until the bot has made no request for a second."""
    requests = None
    while requests != (requests := len(env.http_requests)):  # noqa: ASYNC110
        await asyncio.sleep(1)


async def test_the_page_is_refreshed_only_for_what_it_shows(tmp_path):
    settings = Settings.model_construct(database=tmp_path / "demo.db", pause_seconds=0)
    async with game_on_a_page(settings, port=0, in_dm=False) as preview:
        bot, south = preview.env.bot, preview.viewers[0]
        channel = bot.get_partial_messageable(preview.channel.id)
        message = await channel.send("Hello")
        await quiet(preview.env)

        refreshed = asyncio.Event()
        with patch.object(preview, "refresh", side_effect=refreshed.set):
            await bot.get_partial_messageable(south.user.dm_channel.id).send("Elsewhere")
            await channel.fetch_message(message.id)
            await asyncio.sleep(5 * TICK_SECONDS)
            assert not refreshed.is_set()

            await message.edit(content="Goodbye")
            await asyncio.wait_for(refreshed.wait(), 30)
