"""Two requests at the same moment, which SimCord cannot make."""

import asyncio
from datetime import UTC, datetime, timedelta

from domain.journal import Journal
from domain.news import Invitee
from domain.seats import Seat, Venue
from domain.table import Origin, Table
from tests.standin import Party, eventually
from tests.standin.audit import opened, rows
from tests.standin.reading import Shown, newest
from tests.standin.seeding import seed


async def test_asking_twice_for_the_daily_deal_shows_one_hand(discord, bot):
    ann = Party(discord, "slash").players[0]
    await bot.start()
    asked = [ann.command("rummy daily") for _ in range(2)]
    await asyncio.gather(*map(discord.interact, asked))
    first, second = (Shown(each.original).hand for each in asked)
    assert first == second != []
    assert len(rows(bot.database, "SELECT * FROM daily_entries")) == 1


async def test_two_taps_on_accept_open_one_thread(discord, bot):
    party, now = Party(discord, "slash"), datetime.now(UTC)
    ann, bob = party.players
    await seed(bot.database, [party], pace="relaxed")
    challenge = Table(
        Venue(party.channel.guild.id, party.channel.id),
        ann.person.id,
        (Seat("Ann", ann.person.id),),
        origin=Origin("challenge"),
        invited=(Invitee(bob.person.id, "Bob"),),
        deadline=now + timedelta(hours=1),
    )
    async with opened(bot.database) as storage:
        await storage.tables.create(challenge, Journal(), now)
    await bot.start()
    await eventually(lambda: newest(party.channel, "challenges you"))

    shown = newest(party.channel, "challenges you")
    taps = [bob.tap(shown, shown.control("Accept")) for _ in range(2)]
    await asyncio.gather(*map(discord.interact, taps))
    await eventually(lambda: newest(party.channel, "Challenge accepted"))
    assert discord.requests["create_thread"] == 1
