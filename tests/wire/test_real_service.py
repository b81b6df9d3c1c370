"""What the real Discord does, and a simulated one does not."""

import sys
import time

import pytest

from bot.text.cards import cards_text
from tests.standin import BotProcess, Party, eventually
from tests.standin.audit import caught_up, opened, rows
from tests.standin.party import TABLE
from tests.standin.reading import CARD, Shown, newest, showing
from tests.standin.seeding import seed
from tests.wire.conftest import FLAT_OUT

HOUR, DAY = 3600, 86_400
NEVER_RETRYING = (
    sys.executable,
    "-c",
    "from bot.cli import main; from bot.discord_io.publishing import publisher;"
    f"publisher.RETRY_SECONDS = ({HOUR},); main(['run'])",
)
"""Whatever it sends after a failure, it was told to by an event."""


async def stored(bot, party):
    ((table_id,),) = rows(
        bot.database, "SELECT id FROM tables WHERE channel_id = ?", party.channel.id
    )
    async with opened(bot.database) as storage:
        return await storage.tables.get(table_id)


async def hand_of(discord, player):
    asked = player.command("hand")
    await discord.interact(asked)
    return asked.original


async def seeded_in_a_thread(discord, bot, style, pace):
    party = Party(discord, style)
    discord.world.make_thread(party.channel)
    await seed(bot.database, [party], pace=pace)
    return party


def seconds_left(bot):
    ((deadline,),) = rows(bot.database, "SELECT deadline FROM tables")
    return deadline - time.time()


async def test_nothing_public_follows_up_a_private_answer(discord, bot):
    parties = [Party(discord, style) for style in ("slash", "tap")]
    await seed(bot.database, parties, pace="relaxed")
    await bot.start()
    for party in parties:
        await party.play_turns(3)
        await caught_up(bot.database, party)
    assert discord.world.orphaned_replies == []


@pytest.mark.parametrize("style", ["tap", "dm"])
async def test_a_long_429_on_every_token_holds_up_no_table_hand_or_ping(discord, bot, style):
    party = Party(discord, style)
    await seed(bot.database, [party], pings="always")
    await bot.start()
    await party.play_turns(2)  # so that the bot has everyone's token to be tempted by
    await caught_up(bot.database, party)

    discord.limits.tokens_blocked_for = HOUR
    since = time.monotonic()
    await party.play_turns(1)
    await caught_up(bot.database, party)

    mover = discord.world.people[(await stored(bot, party)).mover.user_id]
    pings = (mover.dm if style == "dm" else party.channel).pings
    await eventually(lambda: pings and pings[-1] > since and pings[-1].user_ids == {mover.id})
    assert f"<@{mover.id}>" in pings[-1].content
    assert Shown(pings[-1].message).control("Play")


async def test_where_uploads_are_refused_the_game_is_played_from_text(discord, bot):
    party = Party(discord, "tap")
    party.channel.guild.uploads_limited = True
    await seed(bot.database, [party], pace="relaxed")
    await bot.start()
    assert Shown(await hand_of(discord, party.players[0])).hand

    await party.play(until=lambda: any(each.move[0] == "Meld" for each in party.attempts))
    await party.play_turns(1)
    await caught_up(bot.database, party)
    view = (await stored(bot, party)).view()
    melded = {card for meld in view.melds for card in CARD.findall(cards_text(meld.cards))}
    assert melded
    panel = Shown(await hand_of(discord, party.players[0]))
    for shown in (newest(party.channel, TABLE), panel):
        assert melded <= set(CARD.findall(shown.text))
        assert f"**Stock**: {view.stock_size} cards" in shown.text


async def test_a_panel_whose_new_picture_is_refused_is_updated_as_text(discord, bot):
    party = Party(discord, "slash")
    discord.world.refuses_patched_pictures = True
    await seed(bot.database, [party], pace="relaxed")
    await bot.start()
    waiting = party.players[1 - (await stored(bot, party)).turn]
    panel = await hand_of(discord, waiting)
    assert panel.uploads
    assert not Shown(panel).control("Draw")

    await party.play_turns(1)
    await eventually(lambda: Shown(panel).control("Draw"))
    assert not panel.uploads
    assert Shown(panel).hand


async def test_dms_opened_too_fast_are_not_tried_at_every_move_and_people_are_told(discord, bot):
    party = Party(discord, "slash", target=500)
    discord.world.opening_dms_too_fast = True
    await bot.start()
    await party.play_turns(4)
    assert 0 < discord.requests["open_dm"] <= 2 * len(party.players) < party.moves

    def was_told(person):
        public = [each.text for each in showing(party.channel) if person.name in each.text]
        private = [Shown(message).text for message in person.told_privately]
        return any("can't DM you" in words for words in public + private)

    await eventually(lambda: all(was_told(player.person) for player in party.players))


@pytest.mark.parametrize("archived", [False, True], ids=["locked", "locked and archived"])
async def test_no_clock_runs_in_a_locked_thread_even_across_a_restart(discord, bot, archived):
    party = await seeded_in_a_thread(discord, bot, "tap", "fast")
    await bot.start()
    await party.play_turns(1)
    before = await stored(bot, party)

    discord.set_thread(party.channel, locked=True, archived=archived)
    await eventually(lambda: seconds_left(bot) > DAY)
    await bot.stop()
    await bot.start()
    await discord.quiet(1)
    assert seconds_left(bot) > DAY
    assert (await stored(bot, party)).state == before.state

    discord.set_thread(party.channel, locked=False, archived=False)
    await eventually(lambda: 0 < seconds_left(bot) < HOUR)
    await party.play_turns(1)
    assert not any(seat.timeouts for seat in (await stored(bot, party)).seats)


@pytest.mark.parametrize("archived", [False, True], ids=["locked", "locked and archived"])
async def test_a_thread_that_was_locked_while_the_bot_was_away(discord, bot, archived):
    party = await seeded_in_a_thread(discord, bot, "tap", "fast")
    party.channel.locked, party.channel.archived = True, archived
    await bot.start()
    await eventually(lambda: seconds_left(bot) > DAY)


@pytest.mark.parametrize("archived", [False, True], ids=["unlocked", "reopened"])
async def test_the_table_is_current_as_soon_as_its_thread_is_open_again(discord, archived):
    async with BotProcess(discord, command=NEVER_RETRYING, **FLAT_OUT) as bot:
        party = await seeded_in_a_thread(discord, bot, "dm", "relaxed")
        await bot.start()
        discord.set_thread(party.channel, locked=True, archived=archived)
        await party.play_turns(1)
        await discord.quiet(1)

        discord.set_thread(party.channel, locked=False, archived=False)
        await caught_up(bot.database, party)
