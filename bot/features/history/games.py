"""Finding one of this server's finished games, and summing it up."""

from __future__ import annotations

from discord.utils import format_dt

from bot.discord_io.request import Refusal, Request
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import SHORT_NAME, bold, dotted, lines, plain, small
from bot.text.seats import labels_of
from storage.standings.entries import Participant
from storage.standings.results import GameResult

NO_SUCH_GAME = lazy("This server has no such finished game. `/rummy history` lists them.")
_MOST_NAMED = 4


async def game_numbered(request: Request, number: int) -> GameResult:
    if result := await request.storage.results.get(request.guild_id, number):
        return result
    raise Refusal(NO_SUCH_GAME())


async def game_at(request: Request, table_id: int) -> GameResult:
    number = await request.storage.results.number(request.guild_id, table_id)
    return await game_numbered(request, number)


def game_text(result: GameResult) -> str:
    named = zip(result.parts[:_MOST_NAMED], player_names(result), strict=False)
    players = [_player(player, name) for player, name in named]
    if (others := len(result.parts) - _MOST_NAMED) > 0:
        players.append(ngettext("and {count} more", "and {count} more", others))
    title = dotted(
        bold(game_name(result)),
        format_dt(result.finished_at, "d"),
        _("**void**") if result.voided else None,
    )
    return lines(title, small(dotted(*players)))


def game_name(result: GameResult) -> str:
    return _("Game {number}", number=result.number)


def player_names(result: GameResult) -> list[str]:
    """In the order of `result.parts`, as they were called at the table. Not yet escaped."""
    seated = sorted(result.parts, key=lambda player: player.seat)
    labels = dict(zip(seated, labels_of(seated), strict=True))
    return [labels[player].name for player in result.parts]


def _player(player: Participant, label: str) -> str:
    name = "🥇 " * (player.place == 1) + plain(label, SHORT_NAME)
    return _("{name} forfeited", name=name) if player.forfeited else f"{name} {player.score}"
