"""`/tournament create`."""

from __future__ import annotations

import discord
from discord.app_commands import Range

from bot.discord_io import permissions
from bot.discord_io.handlers import CommandOption, Handlers, OptionGroup
from bot.discord_io.request import Answer, Refusal, Request
from bot.features.lobby import TIMED_TABLE_OPTIONS
from bot.features.tournaments.finding import require_organiser
from bot.features.tournaments.starting import START_OPTION, read_typed_start
from bot.features.tournaments.words import format_names, moment_text
from bot.text.catalogue import _, lazy, ngettext
from bot.text.markup import sentences
from bot.text.namesakes import likeness
from domain.pace import Pace
from domain.settings import ServerSettings, adjusted
from domain.tournaments.tournament import MOST_ENTRANTS, TournamentFormat, TournamentPlan
from game.rules import MIN_PLAYERS, Rules

handlers = Handlers()

USUAL_HANDS: dict[TournamentFormat, int] = {"swiss": 3, "round_robin": 2}
NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, create_public_threads=True, send_messages_in_threads=True
)


class PlanOptions(OptionGroup):
    name: Range[str, 1, 60]
    format: TournamentFormat = "swiss"
    rounds: Range[int, 1, 12] | None = None
    seats: Range[int, 2, 4] = 2
    hands: Range[int, 1, 10] | None = None
    target: int | None = None
    preset: str | None = None
    pace: Pace | None = None
    limit: Range[int, 3, 128] | None = None
    weekly: bool = False


@handlers.command(
    "tournament create",
    lazy("Open sign-up for a tournament in this channel (Manage Events)"),
    name=CommandOption(lazy("What it is called")),
    format=CommandOption(
        # Translators: The Swiss system of pairing.
        lazy("Swiss for an evening (default), or a league over days"),
        format_names,
    ),
    rounds=CommandOption(lazy("How many rounds a Swiss has (default: enough for its entrants)")),
    seats=CommandOption(lazy("Players at a table (default: 2)")),
    hands=CommandOption(lazy("Hands in a round (default: 3, or 2 in a league)")),
    target=CommandOption(lazy("Play each round to this total, in place of a number of hands")),
    preset=TIMED_TABLE_OPTIONS["preset"],
    pace=TIMED_TABLE_OPTIONS["pace"],
    limit=CommandOption(lazy("The most entrants")),
    weekly=CommandOption(lazy("Hold it again every week, at the same time")),
    start=START_OPTION,
)
async def create(request: Request, options: PlanOptions, start: str | None = None) -> Answer:
    """If the start is in doubt, sign-up opens without one while the organiser is asked."""
    require_organiser(request)
    server = await request.server_settings(request.guild_id)
    _check_channel(request, server)
    plan = _plan(options, server)
    if plan.weekly and start is None:
        raise Refusal(_("A `weekly` tournament needs a `start`, such as `friday 20:00`."))
    typed = None if start is None else await read_typed_start(request, start, server)
    certain = typed.certain if typed else None
    tournament = await request.tournaments.create(
        request.venue, plan, request.actor.person, certain
    )
    opened = _("Sign-up is open. You're not in it unless you tap **Join**.")
    if typed and not certain:
        return Answer(typed.question(tournament, opened))
    if certain:
        return Answer(sentences(opened, _("It starts {date}.", date=moment_text(certain.moment))))
    return Answer(sentences(opened, _("`/tournament start` begins it.")))


def _check_channel(request: Request, server: ServerSettings) -> None:
    channel = request.interaction.channel
    if not (channel and channel.type is discord.ChannelType.text):
        raise Refusal(_("Each table gets a thread, so create it in an ordinary text channel."))
    request.tables.check_channel(server, channel.id)
    if missing := permissions.missing(request.interaction, NEEDED):
        raise Refusal(permissions.ask_for(missing))


def _plan(options: PlanOptions, server: ServerSettings) -> TournamentPlan:
    if not likeness(options.name):
        raise Refusal(_("Give the tournament a `name` that people can read."))
    is_league, most = options.format == "round_robin", MOST_ENTRANTS[options.format]
    if is_league and options.seats != 2:
        raise Refusal(_("A round robin is played in pairs. Leave `seats` out, or choose Swiss."))
    if is_league and options.rounds:
        raise Refusal(_("A round robin lasts until all have met. Leave `rounds` out."))
    if (options.limit or most) > most:
        raise Refusal(
            ngettext(
                "That format takes at most {most} player. Lower the `limit`.",
                "That format takes at most {most} players. Lower the `limit`.",
                most,
                most=most,
            )
        )
    return TournamentPlan(
        options.name.strip(),
        options.format,
        options.seats,
        options.rounds,
        _rules(options, server),
        options.pace or ("relaxed" if is_league else "normal"),
        options.limit or most,
        options.weekly,
    )


def _rules(options: PlanOptions, server: ServerSettings) -> Rules:
    if options.hands and options.target is not None:
        raise Refusal(_("A round ends after some `hands` or at a `target`. Give only one."))
    hands = options.hands or USUAL_HANDS[options.format] if options.target is None else None
    rules = adjusted(server, preset=options.preset, target=options.target, hands=hands).rules
    if rules.teams:
        raise Refusal(_("A tournament has no partners. Choose a `preset` without them."))
    for players in range(MIN_PLAYERS, options.seats + 1):
        rules.check_players(players)
    return rules
