"""`/rummy doctor` where SimCord cannot go: no bot in the server, cut sockets, two at once."""

import asyncio

from tests.standin import Fault, eventually, payloads
from tests.standin.reading import Shown
from tests.standin.world import Interaction


async def examine(discord, channel):
    admin = discord.world.add_person("Admin")
    admin.is_manager = True
    asked = Interaction(admin, channel, payloads.command("rummy doctor", {}))
    await discord.interact(asked)
    await eventually(lambda: any(end in Shown(asked.original).text for end in ("```", "already")))
    assert admin.ephemerals == [asked.original]
    assert not admin.dm.messages
    report = Shown(asked.original).text
    assert asked.token not in report
    return report


async def test_the_doctor_in_four_servers(discord, bot):
    well, botless, limited, cut_off = (discord.world.add_channel(per_guild=1) for _ in range(4))
    botless.guild.has_bot, limited.guild.uploads_limited = False, True
    await bot.start()

    discord.faults.append(Fault("slow", "post", seconds=1))
    reports = await asyncio.gather(examine(discord, well), examine(discord, well))
    report, refusal = sorted(reports, key=len, reverse=True)
    assert "already checking" in refusal
    assert "Everything works here" in report
    (ping,) = well.pings
    assert "this is a test" in ping.content
    _, thread = well.guild.channels
    assert thread.archived
    assert f"<#{thread.id}> is closed, but still there" in report

    report = await examine(discord, botless)
    assert report.count(f"client_id={discord.world.application_id}&scope=bot") == 1
    assert "post: failed, status 403, code 50001" in report
    assert "bot_in_server: False" in report

    report = await examine(discord, limited)
    assert "limited uploads" in report
    assert "picture: failed, status 403, code 400001\nedit: ok" in report

    discord.faults.append(Fault("reset", "edit_by_token"))
    assert "having trouble" in await examine(discord, cut_off)

    assert not any(channel.messages for channel in discord.world.channels.values())
    assert discord.world.orphaned_replies == []
