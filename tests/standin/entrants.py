"""The people at a tournament, who go to whichever thread pings them and play there."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterator
from typing import NamedTuple

from tests.standin import payloads
from tests.standin.party import TABLE, Party
from tests.standin.players import STYLES, Deed, Player, Style
from tests.standin.reading import Shown, newest, showing
from tests.standin.server import StandIn, eventually
from tests.standin.world import Channel, Interaction, Person, World

PODIUM = "## 🏆"
_ROUND_PING = re.compile(r"(?:your table for|no opponent in) round (\d+)")


class RoundPing(NamedTuple):
    round: int
    user_ids: set[int]


def round_pings(channel: Channel) -> Iterator[RoundPing]:
    """Those that called people to a table or told of a bye, whether or not they are still there."""
    for ping in channel.pings:
        if found := _ROUND_PING.search(Shown(ping.message).text):
            yield RoundPing(int(found[1]), ping.user_ids)


class Match(Party):
    """A party that was given its thread and its one game."""

    def __init__(self, discord: StandIn, style: Style, thread: Channel, ping: RoundPing) -> None:
        self.round = ping.round
        self._thread, self._user_ids = thread, sorted(ping.user_ids)
        super().__init__(discord, style)

    @property
    def has_table(self) -> bool:
        return newest(self.channel, TABLE) is not None

    @property
    def has_dms(self) -> bool:
        """An earlier round's is older than the thread."""
        dms = (newest(player.person.dm, "**Your hand**") for player in self.players)
        return all(dm and dm.message.id > self.channel.id for dm in dms)

    def _meet(self, world: World, size: int) -> tuple[Channel, list[Person]]:
        return self._thread, [world.people[user_id] for user_id in self._user_ids]

    def _cue(self) -> tuple[Player | None, Deed] | None:
        return super()._cue() if self.has_table and not self.games else None


class Entrants:
    """With an organiser, who does not play, and a channel."""

    def __init__(self, discord: StandIn, count: int) -> None:
        world = discord.world
        self.channel = world.add_channel(per_guild=0)
        self.organiser = world.add_person("Olga")
        self.organiser.manages_events = True
        self.people = [world.add_person(f"Player {number:03}") for number in range(1, count + 1)]
        self.matches: list[Match] = []
        self._discord = discord

    @property
    def has_podium(self) -> bool:
        return bool(showing(self.channel, PODIUM))

    async def sign_up(self, **options: object) -> None:
        """`options` are those of `/tournament create`."""
        await self.say(self.organiser, "create", **{"name": "Cup", "hands": 1} | options)
        for person in self.people:
            await self.say(person, "join")

    async def start(self) -> Interaction:
        return await self.say(self.organiser, "start")

    async def say(self, person: Person, command: str, **options: object) -> Interaction:
        """Again and again, until the bot responds."""
        data = payloads.command(f"tournament {command}", options)
        while True:
            await eventually(lambda: self._discord.gateway.connected, within=600)
            asked = Interaction(person, self.channel, data)
            await self._discord.interact(asked)
            if asked.original:
                return asked

    def take_seats(self) -> list[Match]:
        """The matches to which they have been called since they last looked."""
        known = len(self.matches)
        seated = {match.channel for match in self.matches}
        for thread in self.channel.threads:
            if thread not in seated and (ping := next(round_pings(thread), None)):
                style = STYLES[len(self.matches) % len(STYLES)]
                self.matches.append(Match(self._discord, style, thread, ping))
        return self.matches[known:]

    async def play(self, stuck_after: float = 60) -> None:
        """Every round, as fast as they can, until there is a podium."""
        async with asyncio.TaskGroup() as games:
            while not self.has_podium:
                await eventually(
                    lambda: self._start_games(games, stuck_after) or self.has_podium,
                    within=4 * stuck_after,
                )

    def _start_games(self, games: asyncio.TaskGroup, stuck_after: float) -> bool:
        matches = self.take_seats()
        for match in matches:
            games.create_task(match.play(lambda match=match: match.games, stuck_after))
        return bool(matches)
