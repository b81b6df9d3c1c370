"""How a feature declares its slash commands, and the handlers of its controls."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar, dataclass_transform

from bot.discord_io.controls import Control
from bot.discord_io.request import Answer, Request
from bot.text.catalogue import Phrase

Handler = Callable[..., Awaitable[Answer]]
"""It takes the `Request`, and then a command's options or the control that was tapped."""
C = TypeVar("C", bound=Control)
H = TypeVar("H", bound=Handler)
TapHandler = Callable[[Request, C], Awaitable[Answer]]
PlainHandler = Callable[[Request], Awaitable[Answer]]
Suggest = Callable[[Request, str], Awaitable[Mapping[str, str]]]


class CommandOption(NamedTuple):
    """Its type and default are those of the handler's parameter of the same name."""

    description: Phrase
    choices: Callable[[], Mapping[str, str]] | None = None
    """Gives the name that people read for each value."""
    suggest: Suggest | None = None
    """Gives values, with their names, for what has been typed so far. Floods and overlong text
    never reach it."""


@dataclass_transform(frozen_default=True)
class OptionGroup:
    """Options that commands share. A handler takes them as one parameter of such a dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class SlashCommand(NamedTuple):
    path: str
    """Such as `draw` or `rummy start`."""
    description: Phrase
    options: Mapping[str, CommandOption]
    is_move: bool
    """As for a `Control`."""
    handler: Handler


@dataclass
class Handlers:
    """Each module of a feature has one, and declares its handlers by decorating them."""

    commands: list[SlashCommand] = field(default_factory=list)
    controls: list[tuple[type[Control], Handler]] = field(default_factory=list)

    def command(
        self, path: str, description: Phrase, /, *, is_move: bool = False, **options: CommandOption
    ) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.commands.append(SlashCommand(path, description, options, is_move, handler))
            return handler

        return declare

    def on(self, control: type[C]) -> Callable[[TapHandler[C]], TapHandler[C]]:
        def declare(handler: TapHandler[C]) -> TapHandler[C]:
            self.controls.append((control, handler))
            return handler

        return declare

    def on_plain(self, control: type[Control]) -> Callable[[PlainHandler], PlainHandler]:
        """For a control that has no fields, so that a command can share its handler."""

        def declare(handler: PlainHandler) -> PlainHandler:
            self.controls.append((control, lambda request, tap: handler(request)))
            return handler

        return declare
