"""Who reads which language: a person their own, and a channel its server's."""

from __future__ import annotations

from contextlib import suppress

import discord

from bot.text.catalogue import Language
from bot.text.languages import code_for, load
from domain.settings import Preferences
from storage import Storage, StorageError


def own_language(preferences: Preferences) -> Language:
    return load(preferences.language or preferences.discord_language)


class Audiences:
    def __init__(self, client: discord.Client, storage: Storage) -> None:
        self._client = client
        self._storage = storage

    def of_server(self, guild_id: int) -> Language:
        """Discord lets only a Community server set its language. Any other reports English."""
        if chosen := self._storage.servers.language(guild_id):
            return load(chosen)
        guild = self._client.get_guild(guild_id)
        return load(code_for(guild.preferred_locale.value) if guild else None)

    async def of_person(self, user_id: int) -> Language:
        return own_language(await self._storage.people.preferences(user_id))

    async def of_sender(self, interaction: discord.Interaction) -> Language:
        """Even a database that fails has to be explained in some language."""
        chosen = None
        with suppress(StorageError):
            chosen = (await self._storage.people.preferences(interaction.user.id)).language
        return load(chosen or code_for(interaction.locale.value))

    async def remember(self, interaction: discord.Interaction) -> bool:
        """Only an interaction tells a person's language. True if theirs has changed."""
        people, user_id = self._storage.people, interaction.user.id
        code = code_for(interaction.locale.value)
        with suppress(StorageError):  # their next interaction tries again
            if (await people.preferences(user_id)).discord_language != code:
                await people.change_preferences(user_id, discord_language=code)
                return True
        return False
