"""The features' slash commands as discord.py wants them."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot import internals
from bot.discord_io.handlers import Handlers, OptionGroup, SlashCommand, Suggest
from bot.discord_io.registration import Registrar
from bot.discord_io.request import Answer, Request, WhichTable
from bot.discord_io.responder import Responder
from bot.discord_io.screen import MENU_SIZE
from bot.discord_io.wording import localised
from bot.tables.refusals import TableRefusal
from bot.text.cards import light_suits
from bot.text.catalogue import Phrase, speaking
from bot.text.markup import clip
from game.spelling import MAX_TEXT


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(
        self,
        client: discord.Client,
        handlers: Sequence[Handlers],
        groups: Mapping[str, Phrase],
        responder: Callable[[], Responder],
    ) -> None:
        """`groups` describes each first word that commands share."""
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._responder = responder
        self._localised = partial(localised, handlers=handlers, groups=groups)
        self._registrar = Registrar(client)
        parents = {
            n: app_commands.Group(name=n, description=words()) for n, words in groups.items()
        }
        for parent in parents.values():
            self.add_command(parent)
        for declared in (command for each in handlers for command in each.commands):
            *group, name = declared.path.split()
            if group and group[0] not in parents:
                raise TypeError(f"/{declared.path} is in a group that has no description")
            (parents[group[0]] if group else self).add_command(self._command(name, declared))

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Failures before a handler has begun, such as a command of another version."""

        async def fail(request: Request) -> Answer:
            raise error

        if interaction.type is not discord.InteractionType.autocomplete:
            await self._responder().answer(interaction, fail)
            await self._registrar.notice(interaction)

    async def sync_if_changed(self, guild_id: int | None) -> None:
        """`guild_id` is a development server, to register the commands on instead of globally."""
        guild = discord.Object(guild_id) if guild_id else None
        if guild:
            self.copy_global_to(guild=guild)
        commands = self._localised(internals.declared_commands(self, guild))
        await self._registrar.sync(commands, guild_id)

    def _command(self, name: str, declared: SlashCommand) -> app_commands.Command[Any, ..., None]:
        first, *parameters = _parameters(declared.handler).values()

        async def callback(interaction: discord.Interaction, **options: object) -> None:
            action = partial(declared.handler, **_grouped(parameters, options))
            await self._responder().answer(interaction, action, is_move=declared.is_move)
            await self._registrar.notice(interaction)

        # discord.py reads the options from the signature, and passes over the first parameter.
        vars(callback)["__signature__"] = inspect.Signature([first, *_spread(parameters)])
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=declared.description(), callback=callback
        )
        if mismatched := declared.options.keys() ^ {each.name for each in command.parameters}:
            raise TypeError(
                f"/{declared.path} needs a parameter and a CommandOption for {mismatched}"
            )
        # In one call, since each call forgets the descriptions that it is not given.
        descriptions = {key: option.description() for key, option in declared.options.items()}
        app_commands.describe(**descriptions)(command)
        for key, option in declared.options.items():
            if option.choices:
                app_commands.choices(**{key: _choices(option.choices())})(command)
            if option.suggest:
                command.autocomplete(key)(self._autocomplete(option.suggest))
        return command

    def _autocomplete(self, suggest: Suggest) -> Any:
        async def callback(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            with suppress(TableRefusal, WhichTable):
                request = self._responder().request(interaction)
                request.tables.admit_keystroke(request.user_id)
                if len(typed) <= MAX_TEXT:
                    request.language = await request.audiences.of_sender(interaction)
                    with speaking(request.language):
                        return _choices(await suggest(request, typed))[:MENU_SIZE]
            return []

        return callback


@cache
def _parameters(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function, eval_str=True).parameters


def _members(parameter: inspect.Parameter) -> Mapping[str, inspect.Parameter]:
    """Empty unless it is a group."""
    kind = parameter.annotation
    is_a_group = isinstance(kind, type) and issubclass(kind, OptionGroup)
    return _parameters(kind) if is_a_group else {}


def _spread(parameters: Iterable[inspect.Parameter]) -> list[inspect.Parameter]:
    options = (option for each in parameters for option in _members(each).values() or [each])
    return [option.replace(kind=option.KEYWORD_ONLY) for option in options]


def _grouped(
    parameters: Iterable[inspect.Parameter], options: Mapping[str, object]
) -> dict[str, object]:
    return {
        each.name: options[each.name]
        if each.name in options
        else each.annotation(**{name: options[name] for name in _members(each)})
        for each in parameters
    }


def _choices(names: Mapping[str, str]) -> list[Choice[str]]:
    return [Choice(name=clip(light_suits(name), 100), value=value) for value, name in names.items()]
