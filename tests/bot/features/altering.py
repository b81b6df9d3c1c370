"""Putting the room's table straight into a state that commands would take long to reach."""

import random
from dataclasses import replace

from bot.tables import play
from bot.tables.seating import with_seat
from game.ai import choose_move


async def alter_table(room, **changes):
    await _alter(room, lambda table: replace(table, **changes))


async def alter_seat(room, seat, **changes):
    await _alter(room, lambda table: with_seat(table, seat, **changes))


async def finish_without_the_leader(room):
    """Play the game out. Whoever has the highest total leaves as it ends."""
    rng = random.Random(1)

    def play_a_hand(table):
        while table.game.in_play:
            table = play.apply(table, [choose_move(table.view(table.turn), "normal", rng)])
        leaders = table.game.winners
        return with_seat(table, leaders[0], left=True) if leaders else table

    while room.table:
        await _alter(room, play_a_hand)


async def _alter(room, change):
    with room.env.time_context():
        await room.env.bot.services.registry.change(room.table.id, change)
    await room.env.advance_time(0)
