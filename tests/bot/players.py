"""Simple players who know only what Discord shows them: they dig, meld all, and discard."""

import random

from bot.tables import play
from game.ai import choose_move
from tests.bot.messages import buttons, menu, offered, text


async def details(room, message=None):
    """The words behind Details, on the table or a showdown, as the last in the room reads them."""
    return text(await room.tap(room.people[-1], message or room.table_message, "Details"))


async def slash_move(room, who):
    """Make one move, with a value that autocomplete offers."""
    # Asking autocomplete about every command would do, but each question costs SimCord 50 ms.
    legal = {str(move).split()[0] for move in room.table.game.legal_moves()}
    if legal == {"pass"}:
        return await room.say(who, "pass")
    command = next((c for c in ("meld", "layoff", "swap", "discard") if c in legal), "draw")
    values = list((await room.suggestions(who, command)).values())
    wanted = [value for value in values if value != "take 1"] or values
    option = "cards" if command in ("meld", "layoff") else "card"
    return await room.say(who, command, **{option: wanted[-(command == "draw")]})


async def play_by_slash(room, after_move=None):
    for _ in range(5000):
        if room.table is None:
            return
        if room.table.calls_until:
            await room.env.advance_time(3)
        who, step = room.mover, room.table.step
        result = await slash_move(room, who)
        assert result.ephemeral
        assert room.table is None or room.table.step > step, text(result)
        if after_move:
            await after_move(who, result)
    raise AssertionError("the game did not end")


async def tap_move(room, who, panel):
    """Make one move on a panel."""
    plays = ("Meld", "Lay off")
    if digs := [label for label in offered(panel, "Take from") if "above it" in label]:
        return await room.choose(who, panel, digs[-1])
    for label in buttons(panel):
        if label.startswith((*plays, "Draw", "Pass")) or label.endswith("anyway"):
            return await room.tap(who, panel, label)
    chosen = menu(panel, "Meld or lay off") or menu(panel, "Discard")
    return await room.choose(who, panel, chosen.options[-(chosen.placeholder[0] == "D")].label)


async def play_by_taps(room):
    for _ in range(5000):
        if room.table is None:
            return
        if room.table.calls_until:
            await room.env.advance_time(3)
        who, step = room.mover, room.table.step
        panel = await room.say(who, "hand")
        panel = await tap_move(room, who, panel)
        while room.table and room.table.game.phase == "play":
            panel = await tap_move(room, who, panel)
        assert room.table is None or room.table.step > step, text(panel)
    raise AssertionError("the game did not end")


async def play_unseen(room):
    """Finish the game a hand at a time, behind Discord's back, for tests of what comes after."""
    services, rng = room.env.bot.services, random.Random(1)

    def play_a_hand(table):
        while table.game.in_play:
            table = play.apply(table, [choose_move(table.view(table.game.turn), "normal", rng)])
        return table

    while table := room.table:
        with room.env.time_context():
            await services.registry.change(table.id, play_a_hand)
        await room.env.advance_time(0)


async def plain_turn(room, who):
    await room.say(who, "draw")
    await room.say(who, "discard", card=str(room.table.game.drawn))


async def others_play_until(room, who):
    while room.table and not is_to_move(room, who):
        table = room.table
        if table.game.in_play and table.mover.is_active:
            await plain_turn(room, room.mover)
        else:
            await room.env.advance_time(1)


def is_to_move(room, who):
    return room.table.game.in_play and room.table.mover.user_id == who.id


async def time_out(room, who):
    await others_play_until(room, who)
    await room.env.advance_time(120)


async def go_away(room, who):
    while room.table and not room.table.seats[room.table.seat_of(who.id)].away:
        await time_out(room, who)
