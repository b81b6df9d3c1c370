"""Logging in to Discord: what can fail, and when to try again."""

from __future__ import annotations

import asyncio
import logging
import ssl

import aiohttp
import discord

from bot import internals
from bot.cli import setup
from bot.cli.console import NEEDS_THE_OPERATOR, Problem
from bot.cli.stray_tokens import why_rejected
from bot.discord_io.failures import NETWORK_FAILURES, is_temporary

log = logging.getLogger(__name__)

CONNECTION_FAILURES = (
    *NETWORK_FAILURES,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
    discord.HTTPException,
)
# OpenSSL's codes for a certificate that is not valid yet or any more, or is for another host.
_OUT_OF_DATE, _OTHER_HOST = (9, 10), (62, 64)


def check_worth_retrying(error: Exception) -> None:
    """Raise a `Problem` if trying to connect again cannot help."""
    close_code = error.code if isinstance(error, discord.ConnectionClosed) else None
    status = error.status if isinstance(error, discord.HTTPException) else None
    if close_code == 4004 or status == 401 or isinstance(error, discord.LoginFailure):
        advice = why_rejected() or setup.TOKEN_HELP
        raise Problem(f"Discord rejected DISCORD_TOKEN. {advice}", NEEDS_THE_OPERATOR)
    if close_code in (4010, 4011):
        raise Problem(
            "Discord refused the number of shards. Leave RUMMY_SHARDS empty to let it choose.",
            NEEDS_THE_OPERATOR,
        )
    if isinstance(error, discord.HTTPException) and not is_temporary(error):
        raise Problem(
            f"Discord refused a request ({error}). Check RUMMY_API_URL if you set it.",
            NEEDS_THE_OPERATOR,
            may_pass=True,
        )


def certificate_advice(error: Exception) -> str | None:
    """The cause and the cure, if it was a certificate that kept the connection from being made."""
    fault = error
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        fault = error.certificate_error
    if not isinstance(fault, ssl.SSLCertVerificationError):
        return None
    if fault.verify_code in _OUT_OF_DATE:
        cure = "Check this computer's date and time, then update its root certificates."
    elif fault.verify_code in _OTHER_HOST:
        cure = "Something else answered: check for a proxy, a Wi-Fi sign-in page or RUMMY_API_URL."
    else:
        cure = (
            'On macOS, run "Install Certificates.command" in Python\'s folder under Applications. '
            "On Linux, install ca-certificates. Behind a proxy or an antivirus that inspects "
            "HTTPS, set SSL_CERT_FILE in the environment to a file with its certificate."
        )
    return f"Python does not trust the certificate it was shown ({fault.verify_message}). {cure}"


async def spare_logins(client: discord.Client) -> None:
    """Once half of the day's logins are gone, spread the rest over what is left of the day.

    Using them all makes Discord reset the token, and a process that something restarts after
    every crash has no memory to back off with. Discord's own count serves as one.
    """
    today = await internals.logins(client)
    if today.remaining < today.total / 2:
        starts_left = today.remaining // (client.shard_count or today.shards)
        seconds = today.seconds_to_reset / max(starts_left, 1)
        log.warning("%s logins are left today, so this one waits %.0f s", today.remaining, seconds)
        await asyncio.sleep(seconds)
