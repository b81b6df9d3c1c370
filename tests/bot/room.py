"""A simulated server with the real bot in it, and the things that people do there."""

import re
import sqlite3
from contextlib import closing

import discord
from simcord.backend.models import Overwrite

from bot import Settings, create_bot
from bot.tables import play
from game import State
from tests.bot.messages import as_read, buttons, menus, sent, text

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
SNOWFLAKE = r"\b\d{19}\b"


def new_bot(database, **settings):
    """Otherwise with the default settings, so that tests meet what an operator would."""
    defaults = {"pause_seconds": 0}
    return create_bot(Settings(database=database, _env_file=None, **defaults | settings))


class Room:
    def __init__(self, env, monkeypatch):
        self.env = env
        self.monkeypatch = monkeypatch
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("cards")
        self.people = [self.add(name) for name in NAMES]
        self._pings_from = 0
        self.ann, self.bob, self.cy, self.dee, *_ = self.people

    def add(self, name, **permissions):
        role = self.guild.create_role("Role", permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def say(self, who, command, /, **options):
        result = await who.slash(self.channel, command, **options)
        assert result.acknowledged
        return result

    async def tap(self, who, message, label):
        button = buttons(message)[as_read(label)]
        result = await self.actor(who, message).click(sent(message), custom_id=button.custom_id)
        assert result.acknowledged
        return result

    async def choose(self, who, message, *labels):
        """Choose the options that begin with these labels, from the menu that has them."""
        labels = tuple(map(as_read, labels))
        for menu in menus(message):
            options = [(as_read(option.label), option.value) for option in menu.options]
            options.sort(key=lambda option: option[0] not in labels)
            values = [value for label, value in options if label.startswith(labels)][: len(labels)]
            if len(values) == len(labels):
                actor = self.actor(who, message)
                return await actor.select(sent(message), values, custom_id=menu.custom_id)
        raise AssertionError(f"no menu offers {labels}")

    def actor(self, who, message):
        return who.user if sent(message).channel.id == who.user.dm_channel.id else who

    async def turn(self, who, discard):
        await self.say(who, "draw")
        return await self.say(who, "discard", card=discard)

    async def suggestions(self, who, command, typed="", **filled):
        option = "cards" if command in ("meld", "layoff") else "card"
        choices = await who.autocomplete(self.channel, command, option, typed, **filled)
        return {as_read(choice["name"]): choice["value"] for choice in choices}

    async def lobby(self, players=2, **options):
        result = await self.say(self.ann, "rummy start", **options)
        for person in self.people[1:players]:
            await self.say(person, "rummy join")
        return result

    async def deal(self, players=2, **options):
        await self.lobby(players, **options)
        self.forget_pings()
        return await self.say(self.ann, "rummy deal")

    def stack_the_deck(self, *hands, stock="2s 3d 4d 2d", pile="9c", **position):
        """The next deals give this position, under the table's own rules."""
        start = State.from_position({"hands": hands, "stock": stock, "pile": pile, **position})
        self.monkeypatch.setattr(
            State, "new", lambda players, rules, seed: start._replace(rules=rules)
        )

    async def set_rule(self, who, editor, setting, value):
        await self.choose(who, editor, setting)
        await self.choose(who, editor, value)

    async def restore(self, dump):
        """Restart on a database that an earlier version wrote."""
        path = self.env.bot.settings.database.with_name("old.db")
        script = dump.read_text("utf-8")
        # SimCord counts its ids up from the bot's commands, so each new command shifts them all.
        old_guild = int(re.search(rf'INTO "?tables"? VALUES\(1,({SNOWFLAKE})', script)[1])
        script = re.sub(SNOWFLAKE, lambda id_: str(int(id_[0]) + self.guild.id - old_guild), script)
        # Or SimCord could give one person's old DM channel to another, as Discord never does.
        dms = {str(person.id): str(person.user.dm_channel.id) for person in self.people}
        stored = re.findall(rf'INTO "?people"? VALUES\(({SNOWFLAKE}),({SNOWFLAKE})', script)
        moved = {channel_id: dms[user_id] for user_id, channel_id in stored}
        script = re.sub(SNOWFLAKE, lambda id_: moved.get(id_[0], id_[0]), script)
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)
        await self.restart(database=path)

    async def deal_these(self, *hands, options=None, **position):
        self.stack_the_deck(*hands, **position)
        return await self.deal(len(hands), **options or {})

    async def quick_game(self, winner, *others, **options):
        """A game of one move, in which `winner` takes the seat that goes out."""
        self.stack_the_deck(
            "Ks Kc Kd", *["2c"] * len(others), phase="play", scores=[490, *[100] * len(others)]
        )
        await self.say(winner, "rummy start", **options)
        for person in others:
            await self.say(person, "rummy join")
        await self.say(winner, "rummy deal")
        await self.say(winner, "meld", cards="KKK")

    async def restart(self, downtime=0, **settings):
        """Stop the bot, let time pass, and start another on the same database."""
        old = self.env.bot
        with self.env.time_context():
            await old.close()
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(new_bot(**{"database": old.settings.database} | settings))

    def close_dms(self, who, status=403, code=50007):
        path = f"/channels/{who.user.dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=status, code=code, times=None)

    async def deny(self, **permissions):
        """Take these permissions from everyone in the channel, the bot too, and restore others."""
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(self.guild.id, 0, 0, denied))
        await self.env.settle()

    def public(self, containing=""):
        return [message for message in self.channel.history() if containing in text(message)]

    def seen_by(self, who, containing):
        return [m for m in self.channel.history(viewer=who) if containing in text(m)]

    @property
    def table_message(self):
        (message,) = self.public("**Pile**") + self.public("**Players**")
        return message

    def rings(self, who):
        """The DMs that have made their phone ring, as they were sent."""
        path = f"/channels/{who.user.dm_channel.id}/messages"
        posts = [r.json for r in self.env.http_requests if (r.method, r.path) == ("POST", path)]
        silent = discord.MessageFlags.suppress_notifications.flag
        return [str(post) for post in posts if not post.get("flags", 0) & silent]

    def dm(self, who):
        return who.user.dm_channel.last_message

    def forget_pings(self):
        self._pings_from = len(self.env.http_requests)

    def pings(self, kind="users"):
        """Whom each new message has notified, in order, since the last `deal`."""
        requests = self.env.http_requests[self._pings_from :]
        posts = [r.json for r in requests if r.method == "POST" and r.json]
        allowed = [post.get("data", post).get("allowed_mentions", {}) for post in posts]
        assert not any(mentions.get("parse") for mentions in allowed)
        return [int(each) for mentions in allowed for each in mentions.get(kind, [])]

    # What no player can see, to check what they can.

    @property
    def table(self):
        return self.env.bot.services.registry.in_channel(self.channel.id)

    @property
    def mover(self):
        user_id = self.table.seats[self.table.game.turn].user_id
        return next(person for person in self.people if person.id == user_id)

    async def behind_the_scenes(self, moves, by=None):
        """Play many moves at once, where each through Discord would only take time."""
        with self.env.time_context():
            registry = self.env.bot.services.registry
            await registry.change(self.table.id, lambda t: play.apply(t, moves), by and by.id)
        await self.env.advance_time(0)

    def stored_bytes(self):
        database = self.env.bot.settings.database
        return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))

    def rows(self, sql):
        with closing(sqlite3.connect(self.env.bot.settings.database)) as db, db:
            return db.execute(sql).fetchall()


def outcome(room):
    """The place and the fate of each person, in the only result."""
    rows = room.rows("SELECT name, place, fate FROM placings WHERE level IS NULL")
    return {name: (place, fate) for name, place, fate in rows}
