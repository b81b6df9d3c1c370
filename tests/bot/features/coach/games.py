"""Short games from real shuffles, since a stacked deck cannot be played again from its deal."""

import itertools
import random
import secrets
from dataclasses import replace

from bot.tables import play
from game import Rules, State
from game.ai import choose_move
from game.ai.coach import report
from game.cards import write_cards
from game.moves import NewMeld
from game.presets import PRESETS
from tests.bot.conftest import shared_thinker
from tests.bot.features.altering import alter_table
from tests.standin import eventually


def warm_up():
    """SimCord would not wait for a process to start on a slow machine."""
    shared_thinker().submit(report, []).result()


async def deal(room, players=2, hands=1, **options):
    await room.lobby(players, **options)
    await alter_table(room, rules=replace(room.table.rules, hands=hands))
    await room.say(room.ann, "rummy deal")


def next_move(game):
    return choose_move(game.view(game.turn), "normal", random.Random(0))


async def play_hand(room, table=None, *, by_people=True, until=lambda game: False):
    """Stored as the players' own moves, or else as the clock's. The result is the state."""

    def played(table):
        while table.game.in_play and not until(table.game):
            table = play.apply(table, [next_move(table.game)])
        return table

    with room.env.time_context():
        change = room.env.bot.services.registry.change
        table = await change((table or room.table).id, played, room.ann.id if by_people else None)
    await room.env.advance_time(0)
    if not table.is_open:  # SimCord does not wait for messages that no interaction began
        await eventually(lambda: not room.rows("SELECT 1 FROM deliveries"))
    return table.game


async def play_out(room, **how):
    """The result is each hand as it ended."""
    hands = []
    while room.table:
        hands.append(await play_hand(room, **how))
    return hands


async def finished_game(room, hands=1):
    await deal(room, hands=hands)
    return await play_out(room)


def standings(room):
    return room.public("Final standings")[-1]


async def ask(room, who):
    return await room.tap(who, standings(room), "Review my play")


def moves_of(seat, *hands):
    """Each as its hand's number and its place in the log."""
    logs = ((hand.hand_number, enumerate(hand.log)) for hand in hands)
    return [(number, place) for number, log in logs for place, event in log if event.seat == seat]


def _can_meld_out_and_win(game):
    if (game.turn, game.phase, game.must_play, game.just_taken) != (0, "play", None, None):
        return False
    melds = (move for move in game.legal_moves() if isinstance(move, NewMeld))
    return any(game.play(meld).winners == (0,) for meld in melds)


def _allows_a_blunder(seed):
    game = State.new(2, Rules(hands=1), seed)
    while game.in_play and not _can_meld_out_and_win(game):
        game = game.play(next_move(game))
    return game.in_play and len(game.hand) == 3 and min(card.rank for card in game.hand) >= 10


async def game_with_a_blunder(room):
    """Ann's only move is to break up the meld that would win. The result is the state before."""
    seed = next(filter(_allows_a_blunder, itertools.count()))
    room.monkeypatch.setattr(secrets, "randbits", lambda bits: seed)
    await deal(room)
    before = await play_hand(room, by_people=False, until=_can_meld_out_and_win)
    await room.behind_the_scenes([f"discard {write_cards(before.hand[:1])}"], by=room.ann)
    await play_out(room, by_people=False)
    return before


def _allows_a_pile_call(seed):
    game = State.new(2, replace(PRESETS["book"], hands=1), seed)
    while game.in_play and not game.legal_calls():
        game = game.play(next_move(game))
    return game.in_play and game.turn == 0


async def game_with_a_pile_call(room):
    """Ann's only move is a tap on Rummy!, which picks the card for her."""
    seed = next(filter(_allows_a_pile_call, itertools.count()))
    room.monkeypatch.setattr(secrets, "randbits", lambda bits: seed)
    await deal(room, preset="book")
    await play_hand(room, by_people=False, until=lambda game: game.legal_calls())
    await room.tap(room.ann, await room.say(room.ann, "hand"), "Rummy!")
    await play_out(room, by_people=False)
