"""The tournaments of a capture: one at each stage, in a channel of its own."""

from tests.bot.messages import hand, text
from tests.bot.players import play_by_slash
from tests.released.old_controls import controls


async def create(room, stage, players, **options):
    room.channel = room.tournament_channels[stage]
    await room.night.create(players, **{"hands": 1} | options)


async def play_at(room, table):
    home, room.channel = room.channel, room.night.place_of(table)
    await play_by_slash(room)
    room.channel = home


async def finished(room):
    """A league of three. The organiser calls its last game a draw."""
    night = room.night
    await create(room, "finished", 3, name="Winter League", format="round_robin")
    await night.say(night.org, "start")
    for _ in range(2):
        await play_at(room, *night.tables)
    await night.say(night.org, "settle", table=1)
    await room.env.advance_time(60)
    standings = await room.say(room.lou, "tournament standings")
    return {
        "finished": {
            "standings": text(standings).splitlines(),
            "export": await night.export(),
            "controls": controls(standings) | controls(night.board),
        }
    }


async def playing(room):
    """A Swiss of five in the second of three rounds, with one table left, in mid-turn."""
    night = room.night
    await create(room, "playing", 5, name="Postal Open", rounds=3, pace="postal")
    await night.say(night.org, "start")
    played, settled = night.tables
    await play_at(room, played)
    await night.say(night.org, "settle", winner=night.players_at(settled)[0])
    walked_out_of, last = night.tables
    await night.at(walked_out_of, night.players_at(walked_out_of)[0], "rummy leave")
    thread, mover = night.place_of(last), night.players_at(last)[last.turn]
    panel = await mover.slash(thread, "draw")
    return {
        "threads": {thread.name: [thread.id, room.guild.id]},
        "playing": {
            "position": night.table_of(mover).game.position(),
            "hand": hand(panel),
            "points": await night.points(),
            "controls": controls(night.board),
        },
    }


async def gathering(room):
    """Ned has yet to check in to one. The other is weekly, and two have signed up."""
    night = room.night
    await create(room, "check-in", 3, name="Tomorrow's Cup", pace="postal", start="in 25h")
    await room.env.advance_time(3600)
    (reminder,) = room.public("who hasn't checked in")
    for person in (room.lou, room.max):
        await room.tap(person, reminder, "Check in")

    await create(room, "sign-up", 2, weekly=True, rounds=1, start="2026-02-13 20:00 Paris")
    question = await room.say(night.org, "tournament schedule", start="2026-02-20 at 8")
    return {
        "check-in": {"controls": controls(reminder)},
        "sign-up": {
            "board": text(night.board).splitlines(),
            "controls": controls(night.board),
            "other starts": controls(question),
        },
    }
