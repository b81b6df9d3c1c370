"""Routing a tap on a button or a menu to its action."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import NamedTuple, cast

from bot.actions import history, lobby, managing, opening, pages, play, privacy, rules, standings
from bot.actions.request import Answer, Request
from bot.commands.common import Interaction, responder
from bot.render.refusals import UNKNOWN_CONTROL
from bot.ui.controls import Act, Control
from bot.ui.history import Moment
from bot.ui.leaderboard import BoardChoice
from bot.ui.lobby import REMOVE
from bot.ui.screen import MENU_SIZE
from game.ai import Level
from game.notation import read_move


class Tap(NamedTuple):
    control: Control
    values: list[str]
    """What was chosen in a menu."""

    @property
    def choice(self) -> str:
        """What a button stands for, or the option chosen in a menu."""
        return self.values[0] if self.values else self.control.argument

    @property
    def picked(self) -> set[int]:
        """The places picked in this menu, with those that its id remembers of the others."""
        bits, _, menu = self.control.argument.partition("#")
        mask = int(bits or "0", 16)
        before = {place for place in range(mask.bit_length()) if mask >> place & 1}
        kept = {place for place in before if str(place // MENU_SIZE) != menu}
        return kept | set(map(int, self.values))


def _computer(request: Request, tap: Tap) -> Awaitable[Answer]:
    if tap.choice == REMOVE:
        return lobby.remove_computer(request)
    return lobby.add_computer(request, cast(Level, tap.choice))


def _settings(request: Request, tap: Tap) -> Awaitable[Answer]:
    switch, _, value = tap.choice.partition("=")
    return pages.settings(request, **({switch: value == "1"} if switch else {}))


def _history(request: Request, tap: Tap) -> Awaitable[Answer]:
    if tap.values:
        return history.review(request, int(tap.choice), Moment())
    return history.recent(request, int(tap.choice.removeprefix("page ")))


_MOVES = (Act.MOVE, Act.DISCARD, Act.PICK, Act.PLAY_PICKED, Act.UNDO)
_PRIVACY = {
    "read": privacy.show,
    "download": privacy.download,
    "ask": privacy.ask,
    "delete": privacy.delete,
}
_ROUTES: dict[Act, Callable[[Request, Tap], Awaitable[Answer]]] = {
    Act.JOIN: lambda request, tap: lobby.join(request),
    Act.LEAVE: lambda request, tap: lobby.leave(request, lobby_only=not tap.choice),
    Act.DEAL: lambda request, tap: lobby.deal(request),
    Act.COMPUTER: _computer,
    Act.HINTS: lambda request, tap: lobby.allow_hints(request, tap.choice == "1"),
    Act.RULES: lambda request, tap: rules.edit_table(request, tap.choice),
    Act.SERVER: lambda request, tap: rules.edit_server(request, tap.choice),
    Act.CHANNELS: lambda request, tap: rules.edit_server(
        request, channels=tuple(map(int, tap.values))
    ),
    Act.THREADS: lambda request, tap: rules.edit_server(request, threads=tap.choice == "1"),
    Act.SIDE: lambda request, tap: lobby.join_side(request, int(tap.choice)),
    Act.CALL: lambda request, tap: play.call(request, int(tap.choice) if tap.choice else None),
    Act.REMATCH: lambda request, tap: opening.rematch(request, tap.control.table_id),
    Act.HAND: lambda request, tap: play.hand(request, for_pile=tap.choice == "pile"),
    Act.TABLE: lambda request, tap: play.show_table(request),
    Act.MOVE: lambda request, tap: play.move(request, read_move(tap.choice)),
    Act.DISCARD: lambda request, tap: play.discard(request, read_move(tap.choice)),
    Act.PICK: lambda request, tap: play.pick(request, tap.picked),
    Act.PLAY_PICKED: lambda request, tap: play.play_picked(request, tap.picked),
    Act.UNDO: lambda request, tap: play.undo(request),
    Act.HINT: lambda request, tap: play.hint(request),
    Act.SORT: lambda request, tap: pages.sort(request, by_rank=tap.choice == "rank"),
    Act.SETTINGS: _settings,
    Act.HELP: lambda request, tap: pages.show_help(request, int(tap.choice)),
    Act.BOARD: lambda request, tap: standings.leaderboard(request, BoardChoice.parse(tap.choice)),
    Act.HISTORY: _history,
    Act.REVIEW: lambda request, tap: history.review(
        request, tap.control.table_id, Moment.parse(tap.choice)
    ),
    Act.RECORD: lambda request, tap: history.record(request, tap.control.table_id),
    Act.VOID: lambda request, tap: managing.set_void(
        request, tap.control.table_id, tap.choice == "1"
    ),
    Act.SEASON: lambda request, tap: managing.start_season(request, int(tap.choice)),
    Act.PRIVACY: lambda request, tap: _PRIVACY[tap.choice](request),
}


async def route(interaction: Interaction) -> None:
    data = cast(dict[str, object], interaction.data)
    control = Control.parse(str(data.get("custom_id")))
    if control is None:
        await responder(interaction)(interaction, unknown)
        return
    tap = Tap(control, cast(list[str], data.get("values", [])))
    await responder(interaction)(
        interaction,
        lambda request: _ROUTES[control.act](request, tap),
        control,
        is_move=control.act in _MOVES,
    )


async def unknown(request: Request) -> Answer:
    return Answer(UNKNOWN_CONTROL)
