"""Games in progress, put straight into the database and the channels before the bot starts."""

from __future__ import annotations

import asyncio
import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path

from bot.discord_io.components import compose
from bot.discord_io.screen import Picture, Screen
from bot.features.play import Panel, table_screen
from bot.tables import play
from bot.tables.registry import Registry
from domain.pace import Pace
from domain.seats import Seat, Venue
from domain.settings import Pings, Preferences
from domain.table import Table
from game import Move, State
from game.ai import choose_move
from storage import Storage
from storage.deliveries import Delivery, Posted
from tests.standin.audit import opened
from tests.standin.party import Party
from tests.standin.world import Channel

DIFFERENT_GAMES = 500


def position(*hands: str, **more: object) -> State:
    """For `seed`. The first player is to move."""
    return State.from_position({"hands": hands, "stock": "2s 3d 4d 2d", "pile": "9c", **more})


async def seed(
    database: Path,
    parties: Sequence[Party],
    *,
    pace: Pace = "normal",
    most_turns: int = 0,
    pings: Pings = "when_slow",
    state: State | None = None,
) -> None:
    """Deal each party a game, always the same one, and play up to `most_turns` of it for them."""
    async with opened(database) as storage:
        registry = Registry(storage.tables, partial(datetime.now, UTC), timedelta(0))
        for number, party in enumerate(parties):
            dealt = state or State.new(len(party.players), seed=number % DIFFERENT_GAMES)
            table = await registry.open(_table(party, pace, dealt))
            if moves := _opening(table.game, most_turns):
                table = await registry.change(table.id, partial(play.apply, moves=moves))
            await _deliver(storage, table, party, Preferences(pings=pings))


def _table(party: Party, pace: Pace, state: State) -> Table:
    seats = tuple(Seat(player.person.name, player.person.id) for player in party.players)
    return Table(
        venue=Venue(party.channel.guild.id, party.channel.id, "Card Club", "cards"),
        host_id=seats[0].user_id,
        seats=seats,
        pace=pace,
        status="playing",
        state=state,
    )


@cache
def _opening(state: State, most_turns: int) -> list[Move]:
    """Whole turns, which stop short of the end of the hand."""
    rng, moves = random.Random(state.seed), []
    for _ in range(rng.randint(0, most_turns)):
        seat, turn = state.turn, []
        while state.in_play and state.turn == seat:
            turn.append(choose_move(state.view(seat), "easy", rng))
            state = state.play(turn[-1])
        if not state.in_play:
            break
        moves += turn
    return moves


async def _deliver(storage: Storage, table: Table, party: Party, preferences: Preferences) -> None:
    delivery, writes = Delivery(table=await _post(party.channel, table_screen(table))), []
    for seat, player in enumerate(party.players):
        person = player.person
        delivery.dms[person.id] = await _post(person.dm, Panel(table, seat, preferences).main())
        writes.append(storage.people.set_preferences(person.id, preferences))
        writes.append(storage.people.set_dm_channel(person.id, person.dm.id))
    await asyncio.gather(*writes, storage.deliveries.save(table.id, delivery))


async def _post(channel: Channel, screen: Screen) -> Posted:
    # Simulated players read the text, and drawing would be most of the time that seeding takes.
    words = replace(screen, blocks=[b for b in screen.blocks if not isinstance(b, Picture)])
    message = channel.post({"components": (await compose(words)).view.to_components()})
    return Posted(channel.id, message.id, screen.edition, screen.fingerprint)
