"""`rummy500 check`: try everything that `run` needs, and change nothing."""

from __future__ import annotations

import argparse
import asyncio

import discord

from bot import Settings
from bot.cli import setup
from bot.cli.backup import contents
from bot.cli.console import Problem, counted
from bot.cli.login import CONNECTION_FAILURES, certificate_advice, check_worth_retrying
from bot.discord_io.failures import describe
from bot.discord_io.permissions import INVITE, invite_link, permission_names
from bot.internals import REPLY_SECONDS, registered_commands, use_addresses
from storage import files
from storage.inspection import Damage

_PORTAL = "In the Developer Portal,"
_MOST_IDS = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It is safe to run beside the bot, and exits with 1 if anything failed."


def run(options: argparse.Namespace) -> int:
    try:
        settings = setup.load_settings()
    except Problem as problem:
        print(f"FAIL  Settings: {problem}")
        return 1
    print("ok    Settings: all readable.")
    failed = False
    for name, check in (("Database", _database), ("Discord", _discord)):
        try:
            print(f"ok    {name}: {check(settings)}")
        except Problem as problem:
            print(f"FAIL  {name}: {problem}")
            failed = True
    return int(failed)


def _database(settings: Settings) -> str:
    path = settings.database.absolute()
    with setup.using_database(settings):
        files.check_writable(path)
        if files.is_new(path):
            return f"{path} will be created by the first run."
        if damage := files.unreadable_rows(path):
            raise Problem(
                f"{path} has {damage_in_words(damage)}. To get back what is lost, restore a backup "
                "from before the damage."
            )
        summary = files.examine(path)
    upgrade = " The next run copies it, then upgrades it." if summary.outdated else ""
    return f"{path} holds {contents(summary)}.{upgrade}"


def damage_in_words(damage: list[Damage]) -> str:
    rows = counted(sum(each.rows for each in damage), "unreadable row")
    return f"{rows}: {'; '.join(map(_place, damage))}"


def _place(damage: Damage) -> str:
    ids = ", ".join(map(str, damage.ids[:_MOST_IDS]))
    more = " and more" if len(damage.ids) > _MOST_IDS else ""
    return f"{damage.rows:,} in `{damage.kind}`" + (f" ({damage.owner} {ids}{more})" if ids else "")


def _discord(settings: Settings) -> str:
    token = setup.require_token(settings)
    try:
        return asyncio.run(asyncio.wait_for(_log_in(settings, token), REPLY_SECONDS))
    except (discord.LoginFailure, *CONNECTION_FAILURES) as error:
        check_worth_retrying(error)
        if advice := certificate_advice(error):
            raise Problem(advice) from None
        raise Problem(
            f"cannot reach Discord ({describe(error)}). Check the network, and RUMMY_API_URL if "
            "you set it."
        ) from None


async def _log_in(settings: Settings, token: str) -> str:
    """By REST alone, which costs none of the day's gateway logins."""
    use_addresses(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        application = await client.application_info()
        invite = f"Invite the bot with:\n      {invite_link(application.id)}"
        if application.interactions_endpoint_url:
            raise Problem(
                f"commands would go to a web address, not to this bot. {_PORTAL} clear "
                "Interactions Endpoint URL on the General Information page."
            )
        if application.bot_require_code_grant:
            raise Problem(
                f"the invite link would not work. {_PORTAL} switch off Requires OAuth2 Code "
                "Grant on the Bot page."
            )
        if settings.dev_guild:
            try:
                await registered_commands(client, settings.dev_guild)
            except (discord.Forbidden, discord.NotFound):
                raise Problem(f"the bot is not in the server RUMMY_DEV_GUILD. {invite}") from None
        return f"the token is that of {application.name}. {invite}{_install_note(application)}"


def _install_note(application: discord.AppInfo) -> str:
    """No failure, since the invite link works whatever these settings say."""
    config = application.guild_integration_config
    defaults = config.oauth2_install_params if config else None
    if application.custom_install_url or defaults is None:
        return ""
    if "bot" in defaults.scopes and (
        defaults.permissions >= INVITE or defaults.permissions.administrator
    ):
        return ""
    needed = ", ".join(permission_names(INVITE))
    return (
        "\nnote  The Add App button on the bot's profile would not add a bot that can play. "
        f"{_PORTAL} under Default Install Settings on the Installation page, give Guild Install "
        f"the scope bot and these permissions: {needed}."
    )
