"""The people at one table, who play game after game in their channel."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tests.standin.players import Deed, Player, Style, was_played
from tests.standin.reading import Shown, newest, showing
from tests.standin.server import StandIn, eventually
from tests.standin.world import Channel, Interaction, Person, World

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
TABLE, LOBBY, SHOWDOWN, ENDING = "**Pile**", "**Players** (", "### Hand ", "Final standings"


class Attempt(NamedTuple):
    user_id: int
    move: tuple[str, ...]
    acknowledged: bool
    passed_the_turn: bool
    """To another player, in the same hand."""
    made_at: float


class Party:
    """`options` are those of `/rummy start`."""

    def __init__(self, discord: StandIn, style: Style, size: int = 2, **options: object) -> None:
        self.style = style
        self.channel, people = self._meet(discord.world, size)
        self.players = [Player(person, self.channel, style) for person in people]
        self.attempts: list[Attempt] = []
        self.moves = self.turns = 0
        """Those that were acknowledged."""
        self.response_seconds: list[float | None] = []
        """For every interaction, with `None` for one that got no response in time."""
        self._discord = discord
        self._options = {"target": 100} | options
        self._arranged: str | None = None
        for person in people:
            person.dm.changed = self.channel.changed

    @property
    def games(self) -> int:
        """How many have been played to the end."""
        return len(showing(self.channel, ENDING))

    async def play(self, until: Callable[[], object], stuck_after: float = 60) -> None:
        moved = time.monotonic()
        while not until():
            moves = self.moves
            await self.step(patience=0.2)
            if self.moves > moves:
                moved = time.monotonic()
            elif time.monotonic() - moved > stuck_after:
                raise TimeoutError(f"the game is stuck after {moves} moves")

    async def play_turns(self, turns: int) -> None:
        goal = self.turns + turns
        await self.play(until=lambda: self.turns >= goal)

    async def step(self, patience: float) -> bool:
        """Let one person do one thing, as soon as a message gives someone a cue."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await eventually(lambda: self._discord.gateway.connected, within=600)
                while not (cue := self._cue()):
                    self.channel.changed.clear()
                    await self.channel.changed.wait()
            await self._do(*cue)
            return True
        return False

    def _meet(self, world: World, size: int) -> tuple[Channel, list[Person]]:
        return world.add_channel(), [world.add_person(name) for name in NAMES[:size]]

    def _cue(self) -> tuple[Player | None, Deed] | None:
        """Whose deed is next. It is nobody's in particular if it only arranges a game."""
        latest = newest(self.channel, TABLE, LOBBY, SHOWDOWN, ENDING)
        if latest and SHOWDOWN in latest.text:
            return None
        if latest and TABLE in latest.text:
            deeds = ((player, player.next_deed(latest)) for player in self.players)
            return next(((player, deed) for player, deed in deeds if deed), None)
        # Each state of the lobby is acted on once, and then its next edit is awaited.
        state = f"{latest.message.id} {latest.text}" if latest else ""
        if state == self._arranged:
            return None
        self._arranged = state
        return None, Deed(self._arrange(latest))

    def _arrange(self, latest: Shown | None) -> Interaction:
        host = self.players[0]
        if latest is None or ENDING in latest.text:
            for player in self.players:
                player.forget()
            return host.command("rummy start", **self._options)
        absent = [player for player in self.players if f". {player.person.name}" not in latest.text]
        who, word = (absent[0], "Join") if absent else (host, "Deal")
        if self.style == "slash":
            return who.command(f"rummy {word.lower()}")
        return who.tap(latest, latest.control(word))

    async def _do(self, player: Player | None, deed: Deed) -> None:
        interaction = deed.interaction
        await self._discord.interact(interaction)
        self.response_seconds.append(interaction.response_seconds)
        answer = interaction.original and Shown(interaction.original)
        if player is None:
            self._arranged = self._arranged if answer else None
            return
        player.hear(answer)
        if deed.move:
            played = was_played(answer)
            passed = played and "Waiting for your turn" in answer.text
            self.attempts.append(
                Attempt(player.person.id, deed.move, played, passed, interaction.created)
            )
            self.moves += played
            self.turns += played and deed.move[0] in ("Discard", "Pass")
