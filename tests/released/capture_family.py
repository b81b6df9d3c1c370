"""The family of a capture: they play by their own rules, and read their own languages."""

from tests.bot.players import plain_turn, play_by_slash
from tests.released.old_controls import controls

HOUSE_RULES = {
    "Decks": "Two decks",
    "Jokers per deck": "One joker",
    "Size of a set": "Big sets",
    "Aces": "Aces at 25",
}


async def finished(room):
    """It has a call on a buried card."""
    await deal_and_bury_a_meld(room)
    await room.say(room.sue, "call")
    await play_by_slash(room)
    await room.env.advance_time(60)
    ((number,),) = room.rows("SELECT count(*) FROM results")
    scores = room.rows("SELECT name, score FROM placings WHERE name IN ('Quin', 'Ray', 'Sue')")
    return {"by house rules": {"number": number, "scores": dict(scores)}}


async def open_call(room, locales):
    """Sue can call on a buried card. Quin chose Russian, and Ray's Discord is in German."""
    locales[room.ray.id] = "de"
    await room.choose(room.quin, await room.say(room.quin, "rummy settings"), "🌐 Русский")
    await room.choose(room.admin, await room.say(room.admin, "rummy server"), "🌐 English")
    await deal_and_bury_a_meld(room)
    return {
        "open call": {
            "position": room.table.game.position(),
            "controls": controls(room.table_message),
        }
    }


async def deal_and_bury_a_meld(room):
    room.channel = room.family_channel
    lobby = await room.say(room.sue, "rummy start", preset="book", jokers=True, target=100)
    editor = await room.tap(room.sue, lobby, "Rules…")
    for setting, value in (HOUSE_RULES | {"Pace": "Postal"}).items():
        await room.set_rule(room.sue, editor, setting, value)
    for person in (room.quin, room.ray):
        await room.say(person, "rummy join")
    await room.say(room.sue, "rummy deal")
    sue = room.table.seat_of(room.sue.id)
    while not any(call.seat == sue and call.count > 1 for call in room.table.game.legal_calls()):
        await room.env.advance_time(3)
        await plain_turn(room, room.mover)
