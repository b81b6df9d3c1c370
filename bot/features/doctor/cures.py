"""What to do about each way in which a step fails."""

from __future__ import annotations

import discord

from bot.discord_io import permissions
from bot.discord_io.failures import ErrorCode, is_temporary
from bot.features.doctor.examination import NoAttachFiles, Step
from bot.text.catalogue import Phrase, _, lazy, listed, ngettext
from bot.text.markup import bold

_CLOSED_THREAD = lazy("This thread is closed or locked. Reopen it, or play in another channel.")
_BY_CODE: dict[int, Phrase] = {
    ErrorCode.DMS_CLOSED: lazy(
        "Allow **Direct Messages** in this server's **Privacy Settings**, and unblock me. "
        "Anyone who doesn't can still play, with their hand shown privately in the channel."
    ),
    ErrorCode.OPENING_DMS_TOO_FAST: lazy(
        "Discord says that I'm opening DMs too fast. Try again later. "
        "Until then, hands are shown privately in the channel."
    ),
    ErrorCode.THREAD_ARCHIVED: _CLOSED_THREAD,
    ErrorCode.THREAD_LOCKED: _CLOSED_THREAD,
    ErrorCode.TOO_MANY_THREADS: lazy(
        "This server has too many active threads. Close some of them."
    ),
    ErrorCode.BLOCKED_BY_AUTOMOD: lazy(
        "AutoMod blocked the message. Exempt my role in the server's AutoMod rules."
    ),
    ErrorCode.UPLOADS_LIMITED: lazy(
        "Discord has limited uploads in this server, and only its support can lift that. "
        "Until then, games here are shown as text."
    ),
}


def is_in_server(interaction: discord.Interaction) -> bool:
    """Installing an app without the `bot` scope gives a server its commands and no member."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def cure(interaction: discord.Interaction, step: Step, failure: Exception) -> str:
    if isinstance(failure, NoAttachFiles):
        return _give_me(_missing_for(interaction, step))
    if not isinstance(failure, discord.HTTPException) or is_temporary(failure):
        return _("Discord or my connection to it is having trouble. Try again in a few minutes.")
    if step != "private_edit" and not is_in_server(interaction):
        return _(
            "This server has my commands, but I'm not a member of it. [Add me]({link}), and ask "
            "whoever hosts me to check the **Default Install Settings**.",
            link=f"<{permissions.invite_link(interaction.application_id)}>",
        )
    if words := _BY_CODE.get(failure.code):
        return words()
    if failure.status == 403 and (names := _missing_for(interaction, step)):
        return _give_me(names)
    if failure.status == 403 and step != "dm":
        return _(
            "My permissions look right. Check that I'm not timed out, and if this is a private "
            "thread, mention me to add me to it."
        )
    if failure.status == 400 and step == "private_edit":
        return _(
            "Discord refused a new picture in a private message. There's nothing to change here: "
            "when that happens in a game, I show text instead."
        )
    return _("I don't know this failure. Send the summary below to whoever hosts me.")


def _give_me(names: list[str]) -> str:
    return ngettext(
        "Give me the {permissions} permission in this channel's settings.",
        "Give me the {permissions} permissions in this channel's settings.",
        len(names),
        permissions=listed([bold(name) for name in names]),
    )


def _missing_for(interaction: discord.Interaction, step: Step) -> list[str]:
    match step:
        case "post" | "mention":
            return permissions.missing_to_post(interaction)
        case "picture" | "edit" | "private_edit":
            return permissions.missing(interaction, discord.Permissions(attach_files=True))
        case "thread":
            needed = discord.Permissions(
                view_channel=True, create_public_threads=True, send_messages_in_threads=True
            )
            return permissions.missing(interaction, needed)
    return []
