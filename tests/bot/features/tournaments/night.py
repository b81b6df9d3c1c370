"""An organiser, and what people do at a tournament."""

import csv
from io import StringIO
from itertools import count

from game import State
from tests.bot.messages import buttons, downloaded, text

QUICK = {"hands": ["Ks Kc Kd", "Qs Qc Qd"], "stock": "4h 9d 7s 5c 3h 8c 2d 2c", "pile": "9c"}
JUNK = {"hands": ["Ks 8c 3d", "Qs 7d 2h"], "stock": "4h 9d Js 5c Ah 10c 6s 2c", "pile": "9c"}


class Night:
    def __init__(self, room):
        self.room = room
        self.org = room.add("Olga", manage_events=True)
        self.people = [*room.people, room.add("Ivy")]

    def stack_the_deck(self, junk_at=None):
        """Either player can go out in their first turn. At the `junk_at`th table nobody can."""
        deals = count(1)

        def deal(players, rules, seed):
            return State.from_position(JUNK if next(deals) == junk_at else QUICK)._replace(
                rules=rules
            )

        self.room.monkeypatch.setattr(State, "new", deal)

    async def say(self, who, command, **options):
        return text(await self.room.say(who, f"tournament {command}", **options))

    async def create(self, players=0, **options):
        answer = await self.say(self.org, "create", **{"name": "Friday Cup"} | options)
        for person in self.people[:players]:
            await self.say(person, "join")
        return answer

    async def begin(self, players=4, junk_at=None, **options):
        """With games of one hand, and unless they have more seats, of a move or two."""
        if "seats" not in options:
            self.stack_the_deck(junk_at)
        await self.create(players, **{"hands": 1} | options)
        self.room.forget_pings()
        await self.say(self.org, "start")

    @property
    def board(self):
        """The one live message."""
        ours = [m for m in self.room.public() if not m.content and m.components]
        (board,) = [m for m in ours if text(m).startswith("## ")][-1:]
        assert sum("Leave" in buttons(m) for m in ours) <= 1
        return board

    def told(self, containing):
        return [text(message) for message in self.room.public(containing)]

    async def export(self):
        standings = await self.room.say(self.org, "tournament standings")
        content = await downloaded(await self.room.tap(self.org, standings, "Download"))
        return list(csv.DictReader(StringIO(content.decode("utf-8-sig"))))

    async def points(self):
        return {row["name"]: int(row["total_points"]) for row in await self.export()}

    # At the tables

    @property
    def tables(self):
        """Those that are open, in the order of their numbers."""
        tables = self.room.env.bot.services.registry.all()
        return [table for table in tables if table.is_open and table.assignment]

    @property
    def round(self):
        (number,) = {table.assignment.round for table in self.tables}
        return number

    @property
    def threads(self):
        return self.room.channel.threads

    def table_of(self, who):
        return next((table for table in self.tables if who.id in table.members), None)

    def place_of(self, table):
        return next((t for t in self.threads if t.id == table.channel_id), self.room.channel)

    def players_at(self, table):
        by_id = {person.id: person for person in (*self.people, self.org)}
        return [by_id[seat.user_id] for seat in table.seats]

    def rival_of(self, who):
        (rival,) = (person for person in self.players_at(self.table_of(who)) if person is not who)
        return rival

    async def at(self, table, who, command, /, **options):
        return text(await who.slash(self.place_of(table), command, **options))

    async def win(self, table, winner=None):
        """By default for whoever joined first."""
        first, second = self.players_at(table)
        winner = winner or min(first, second, key=lambda person: person.id)
        await self.at(table, first, "draw")
        if winner is first:
            await self.at(table, first, "meld", cards="KKK")
        await self.at(table, first, "discard", card="2c")
        if winner is second:
            await self.at(table, second, "draw")
            await self.at(table, second, "meld", cards="QQQ")
            await self.at(table, second, "discard", card="2d")

    async def play_round(self):
        for table in self.tables:
            await self.win(table)

    async def play_out(self):
        while self.tables:
            await self.play_round()

    async def outlast(self, no_show, rival):
        """The rival plays plain turns, until the other has missed two."""
        table_id = self.table_of(rival).id
        while (table := self.table_of(rival)) and table.id == table_id:
            if table.mover.user_id == no_show.id:
                await self.room.env.advance_time(120)
            else:
                await self.at(table, rival, "draw")
                await self.at(table, rival, "discard", card=str(self.table_of(rival).game.drawn))


async def last_table(night, **options):
    """The only one that round 1 is still waiting for, and its players."""
    await night.begin(**options)
    *others, last = night.tables
    for table in others:
        await night.win(table)
    return last, *night.players_at(last)


def ending(night, table):
    return text(night.place_of(table).last_message)
