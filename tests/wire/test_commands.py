"""Registering the slash commands. Most tests only log in, which is when that happens."""

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.discord_io.registration import FEW_SERVERS
from tests.bot.room import new_bot
from tests.standin import Fault, eventually, payloads
from tests.standin.reading import Shown
from tests.standin.world import Interaction
from tests.wire.test_check import check

GLOBAL = ""


@pytest.fixture
def log_in(discord, tmp_path, monkeypatch):
    """Start a client in this process and stop it. The result is how many lists it registered."""
    # Creating a client changes these for the whole process, so have them put back.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)

    async def log_in(dev_guild=None):
        discord.requests.clear()
        addresses = {"api_url": discord.api_url, "gateway_url": discord.gateway.url}
        async with new_bot(tmp_path / "rummy.db", dev_guild=dev_guild, **addresses) as client:
            await client.login(discord.token)
        return discord.requests["put_commands"] + discord.requests["put_guild_commands"]

    return log_in


def add_servers(discord, count):
    return [str(discord.world.add_channel(per_guild=1).guild.id) for _ in range(count)]


def with_commands(discord):
    return {scope for scope, commands in discord.world.commands.items() if commands}


def find(discord, scope, path):
    """A registered command, or one of its options or choices."""
    item = {"options": discord.world.commands[scope]}
    for name in path.split():
        inner = item.get("options") or item["choices"]
        item = next(each for each in inner if each.get("value", each["name"]) == name)
    return item


async def test_an_entry_point_is_kept_and_causes_no_further_sync(discord, log_in):
    launch = payloads.entry_point(discord.world.application_id)
    launch["name_localizations"] = {"de": "starten"}
    discord.world.commands[GLOBAL] = [launch]
    assert await log_in() == 1
    assert find(discord, GLOBAL, "launch") == launch
    assert find(discord, GLOBAL, "rummy start")
    assert await log_in() == 0


@pytest.mark.parametrize(
    ("path", "field", "older"),
    [
        ("draw", "contexts", [0]),
        ("draw", "contexts", None),
        ("draw", "integration_types", [0, 1]),
        ("rummy", "default_member_permissions", "32"),
        ("rummy", "default_member_permissions", "0"),
        ("draw", "name_localizations", {"de": "ziehen"}),
        ("draw card", "description_localizations", {"de": "Welche Karte"}),
        ("rummy start level easy", "name_localizations", {"de": "leicht"}),
        ("rummy start computers", "min_value", None),
    ],
)
async def test_a_difference_is_noticed_once(discord, log_in, path, field, older):
    await log_in()
    find(discord, GLOBAL, path)[field] = older
    assert [await log_in(), await log_in()] == [1, 0]


async def test_another_order_is_no_difference(discord, log_in):
    await log_in()
    discord.world.commands[GLOBAL].reverse()
    find(discord, GLOBAL, "draw")["contexts"].reverse()
    assert await log_in() == 0


async def test_a_development_servers_commands_are_compared_without_contexts(discord, log_in):
    (server,) = add_servers(discord, 1)
    assert [await log_in(server), await log_in(server)] == [1, 0]
    find(discord, server, "draw")["name_localizations"] = {"de": "ziehen"}
    assert await log_in(server) == 1


async def test_commands_follow_the_setting_as_it_is_changed_and_unset(discord, log_in):
    first, second, *_ = add_servers(discord, FEW_SERVERS)
    for server in (first, second):
        await log_in(server)
        assert with_commands(discord) == {server}
    await log_in()
    assert with_commands(discord) == {GLOBAL}
    assert await log_in() == 0


async def test_a_development_server_takes_no_commands_from_the_others(discord, log_in):
    (server,) = add_servers(discord, 1)
    await log_in()
    await log_in(server)
    assert with_commands(discord) == {GLOBAL, server}


@pytest.mark.parametrize("status", [403, 503])
@pytest.mark.parametrize("route", ["get_guilds", "get_guild_commands", "put_guild_commands"])
async def test_leftovers_that_cannot_be_removed_wait_for_the_next_start(
    discord, log_in, route, status
):
    (server,) = add_servers(discord, 1)
    await log_in(server)
    discord.faults.append(Fault(status, route))
    await log_in()
    assert with_commands(discord) == {GLOBAL, server}
    await log_in()
    assert with_commands(discord) == {GLOBAL}


async def test_losing_the_development_server_is_only_a_warning(discord, log_in, caplog):
    discord.faults.append(Fault(403, "get_guild_commands"))
    assert await log_in(dev_guild=5) == 0
    assert "not in the server RUMMY_DEV_GUILD" in caplog.text


async def test_among_many_servers_a_leftover_goes_when_it_is_used(discord, bot, log_in):
    server, *_ = add_servers(discord, FEW_SERVERS + 1)
    await log_in(server)
    discord.requests.clear()
    await bot.start()
    assert discord.requests["get_guild_commands"] == 0

    ann, channel = discord.world.add_person("Ann"), discord.world.guilds[0].channels[0]
    used = Interaction(ann, channel, payloads.command("rummy help", {}) | {"guild_id": server})
    await discord.interact(used)
    assert Shown(used.original).text
    await eventually(lambda: with_commands(discord) == {GLOBAL})


async def test_check_notes_default_install_settings_without_the_bot(discord):
    discord.world.install_scopes.remove("bot")
    status, said = await check(discord)
    assert status == 0
    assert "Default Install Settings" in said
    assert "Create Public Threads" in said
