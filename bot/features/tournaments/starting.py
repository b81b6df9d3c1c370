"""Start times: reading one, asking about it, and `/tournament schedule`."""

from __future__ import annotations

import asyncio
from datetime import UTC, datetime
from typing import Annotated, NamedTuple

from discord.utils import format_dt
from pydantic import Field

from bot.discord_io.handlers import CommandOption, Handlers
from bot.discord_io.request import Answer, Refusal, Request
from bot.discord_io.screen import GREY, Block, Button, Screen, notice
from bot.features.tournaments.controls import TournamentControl
from bot.features.tournaments.finding import require_organiser, tournament_here
from bot.features.tournaments.words import moment_text
from bot.text.catalogue import Phrase, _, duration, lazy
from bot.text.markup import lines, small
from bot.times import FURTHEST, BadTime, StartReading, TimeFault, read_start
from bot.tournaments.refusals import Objection, TournamentRefusal
from domain.settings import ServerSettings
from domain.tournaments.tournament import Appointment, Tournament

handlers = Handlers()

START_OPTION = CommandOption(
    # Translators: Times are read only in English. Keep `in 2h`, `friday 20:00` and `8 Jan 8pm
    # Paris`.
    lazy("When it starts: in 2h, friday 20:00, 8 Jan 8pm Paris, or a Discord timestamp")
)
# Translators: Times are read only in English, so the examples stay as they are.
_FAULTS: dict[TimeFault, Phrase] = {
    TimeFault.UNREADABLE: lazy(
        "I can't read that `start`. Try `in 2h`, `friday 20:00` or `8 Jan 20:00 Paris`."
    ),
    TimeFault.NO_TIME_OF_DAY: lazy("That `start` needs a time of day, as in `friday 20:00`."),
    TimeFault.UNKNOWN_ZONE: lazy(
        "I can't read the end of that `start`. Only a zone can follow the time: "
        "`Paris`, `New York` or `UTC+2`."
    ),
    TimeFault.WRONG_WEEKDAY: lazy("That date isn't on that day of the week. Give only one."),
    TimeFault.PAST: lazy("That `start` has passed, or is under a minute away. Give a later one."),
    TimeFault.TOO_FAR: lazy("A `start` can be at most {furthest} away."),
    TimeFault.SKIPPED_BY_THE_CLOCKS: lazy("The clocks skip that time that day. Give another."),
    TimeFault.TOO_VAGUE: lazy(
        "That `start` could mean too many times. Add `am` or `pm`, or a city."
    ),
}


class ChooseStart(TournamentControl, name="t_start"):
    timestamp: Annotated[int, Field(ge=0, lt=2**33)]
    zone: str


class TypedStart(NamedTuple):
    readings: list[StartReading]
    server_zone: str

    @property
    def certain(self) -> Appointment | None:
        if len(self.readings) > 1 or self._zone_is_a_guess:
            return None
        return self._appointment(self.readings[0])

    def question(self, tournament: Tournament, preface: str | None = None) -> Screen:
        choices: list[Block] = []
        for reading in self.readings:
            start = self._appointment(reading)
            choose = ChooseStart(tournament.id, int(start.moment.timestamp()), start.zone)
            # Translators: Discord shows {date} in the reader's zone. A button follows.
            yours = _("{date} in your time:", date=format_dt(start.moment, "F"))
            choices += [yours, [Button(reading.label, choose)]]
        no_zone = _("This server's time zone is UTC, until `/rummy server` sets another.")
        otherwise = _("Or use `/tournament schedule`, with a city: `friday 20:00 Paris`.")
        return Screen(
            [
                lines(preface, _("**When does it start?**")),
                *choices,
                lines(small(no_zone) if self._zone_is_a_guess else None, small(otherwise)),
            ],
            GREY,
        )

    @property
    def _zone_is_a_guess(self) -> bool:
        """UTC is what a server has before anyone has chosen."""
        return self.readings[0].assumed_zone and self.server_zone == ServerSettings().time_zone

    def _appointment(self, reading: StartReading) -> Appointment:
        return Appointment(reading.moment, reading.zone or self.server_zone)


async def read_typed_start(request: Request, text: str, server: ServerSettings) -> TypedStart:
    try:
        readings = await asyncio.to_thread(read_start, text, request.tables.now(), server.zone)
    except BadTime as error:
        raise Refusal(_FAULTS[error.fault](furthest=duration(FURTHEST))) from None
    return TypedStart(readings, server.time_zone)


@handlers.command(
    "tournament schedule",
    lazy("Set or change when this channel's tournament starts (Manage Events)"),
    start=START_OPTION,
)
async def schedule(request: Request, start: str) -> Answer:
    require_organiser(request)
    tournament = tournament_here(request)
    if not tournament.is_gathering:
        raise TournamentRefusal(Objection.BEGUN)
    typed = await read_typed_start(request, start, await request.server_settings(request.guild_id))
    if typed.certain:
        return await _set_start(request, tournament, typed.certain)
    return Answer(typed.question(tournament))


@handlers.on(ChooseStart)
async def choose_start(request: Request, tap: ChooseStart) -> Answer:
    require_organiser(request)
    start = Appointment(datetime.fromtimestamp(tap.timestamp, UTC), tap.zone)
    return await _set_start(request, tournament_here(request), start)


async def _set_start(request: Request, tournament: Tournament, start: Appointment) -> Answer:
    await request.tournaments.reschedule(tournament.id, request.actor.person, start)
    return Answer(notice(_("It starts {date}.", date=moment_text(start.moment))))
