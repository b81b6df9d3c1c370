"""Hearing of each change, and syncing that table's messages until it succeeds."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.discord_io.drawing import DrawingQueue, Superseded
from bot.discord_io.failures import is_an_outage, log_failure
from bot.discord_io.publishing.alarms import Alarms
from bot.discord_io.publishing.backlog import Backlog, CrowdedOut
from bot.discord_io.publishing.channel import ChannelSync
from bot.discord_io.publishing.dms import DmSync
from bot.discord_io.publishing.messenger import Messenger
from bot.discord_io.publishing.outbox import EphemeralPanel, Outbox, Token
from bot.discord_io.publishing.panels import PanelSync
from bot.discord_io.publishing.sync import PersonSync, SyncTools
from bot.discord_io.request import Request, is_on_a_dm_ping
from bot.tables.registry import Change, Registry
from bot.text.catalogue import speaking
from bot.worker import Worker
from domain.table import Table
from storage import StorageError
from storage.deliveries import Posted, Unconfirmed

RETRY_SECONDS = (1, 6, 10, 20, 40, 60, 120, 300, 600)
LONGEST_WAIT_FOR_AN_ANSWER = 1.0
"""An answer can be stuck behind its token's rate limit, and the others must not be."""
LONGEST_WAIT_FOR_A_TABLE = 0.6
LINES_OF_A_PICTURE = 3

_Part = tuple[type[PersonSync], int] | None
"""A kind of sync and its seat, or `None` for the channel. Each runs apart from the others."""


class Publisher:
    def __init__(
        self, client: discord.Client, registry: Registry, queue: DrawingQueue, tools: SyncTools
    ) -> None:
        self._client = client
        self._registry = registry
        self._queue = queue
        self._tools = tools
        self._storage = tools.storage
        self._outboxes: dict[int, Outbox] = {}
        self._workers: defaultdict[int, dict[_Part, Worker]] = defaultdict(dict)
        """By table. One exists only while its sync is running or to be tried again."""
        self._being_answered: Counter[int] = Counter()
        self._after_answer: defaultdict[int, dict[int, asyncio.Handle | None]] = defaultdict(dict)
        """By person, the tables to sync once they have all their answers, or else on a timer."""
        self._backlog = Backlog(self._look_at, lambda: queue.is_crowded)
        self._stopping = False
        registry.observers.append(self._observe)

    async def load(self) -> None:
        for table_id, stored in (await self._storage.deliveries.all()).items():
            self._outbox(table_id).stored = stored

    @contextmanager
    def answering(self, request: Request) -> Iterator[None]:
        """What its sender changes meanwhile is published after the answer.

        The answer may itself be the table or their panel.
        """
        user_id = request.user_id
        self._being_answered[user_id] += 1
        try:
            yield
        finally:
            self._being_answered -= Counter([user_id])
            if request.table and (outbox := self._outboxes.get(request.table.id)):
                token, under_way = request.interaction.token, outbox.answers_under_way
                outbox.answers_under_way = tuple(each for each in under_way if each != token)
            held = {} if user_id in self._being_answered else self._after_answer.pop(user_id, {})
            for timer in filter(None, held.values()):
                timer.cancel()
            for table_id in {*held, *([request.table.id] if request.table else [])}:
                self._sync(table_id)

    async def post_table_first(self, table: Table) -> None:
        """A game that opens already dealt has no message yet, and its panel belongs below it."""
        if table.is_dealt and table.revision == 1 and not self._outbox(table.id).stored.table:
            self._wake(table.id, None)
            await self._workers[table.id][None].wait(LONGEST_WAIT_FOR_A_TABLE)

    def retry(self, table: Table) -> None:
        """Something that kept its messages from going out may have been mended."""
        self._backlog.add(table.id)

    def check_for_a_lock(self, table: Table) -> None:
        self._outbox(table.id).may_be_locked = True
        self.retry(table)

    def answered(self, table: Table, interaction: discord.Interaction) -> None:
        """A player has shown that they are there."""
        outbox, user_id = self._outbox(table.id), interaction.user.id
        if user_id not in table.members:
            return
        outbox.reader(user_id).token = Token.of(interaction)
        if interaction.guild_id is None:
            outbox.plays_in(user_id, "dm")
        if table.is_dealt and table.mover.user_id == user_id:
            outbox.replace_ping(None)
        if user_id == table.host_id:
            outbox.replace_summons("filled", None)

    def last_used(self, table: Table, user_id: int) -> int:
        reader = self._outbox(table.id).readers.get(user_id)
        token = reader.token if reader else None
        return token.interaction_id if token and self._registry.now() < token.expires else 0

    async def expect_table(self, table: Table, interaction: discord.Interaction) -> None:
        """An answer is about to show it to everyone. Unless that is adopted, it gets deleted."""
        outbox, token = self._outbox(table.id), interaction.token
        outbox.answers_under_way += (token,)
        outbox.stored.unconfirmed.append(Unconfirmed(table.channel_id, token, is_answer=True))
        with suppress(StorageError):
            await outbox.save()

    def adopt_table(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown the table to everyone, and is the table message from now on."""
        outbox = self._outbox(table.id)
        outbox.replace_table(posted)
        outbox.account_for(interaction.token)

    def adopt_dm(self, table: Table, user_id: int, posted: Posted) -> None:
        """An answer in someone's DM has shown their hand, and is that hand's DM from now on."""
        outbox = self._outbox(table.id)
        outbox.reader(user_id).replace_panel(None)
        outbox.replace_dm(user_id, posted)
        outbox.unsaved = True

    def adopt_panel(self, table: Table, interaction: discord.Interaction, posted: Posted) -> None:
        """An answer has shown someone their panel, which is their live one from now on."""
        outbox, user_id, tapped = self._outbox(table.id), interaction.user.id, interaction.message
        if interaction.guild_id:
            outbox.plays_in(user_id, "channel")
        dm = outbox.stored.dms.get(user_id)
        at_once = interaction.response.type is discord.InteractionResponseType.channel_message
        if at_once and is_on_a_dm_ping(interaction) and dm and dm.edition == posted.edition:
            self.adopt_dm(table, user_id, posted)
            return
        if not (tapped and tapped.id == posted.message_id and not tapped.flags.ephemeral):
            outbox.reader(user_id).replace_panel(EphemeralPanel(posted, Token.of(interaction)))
            return
        outbox.reader(user_id).replace_panel(None)
        if dm and dm.message_id == posted.message_id:
            dm.fingerprint = posted.fingerprint if dm.edition == posted.edition else ""

    def redraw_hands(self, user_id: int) -> None:
        """A person's settings have changed how their hands look."""
        for table in self._registry.of_person(user_id):
            outbox = self._outbox(table.id)
            panel = outbox.reader(user_id).panel
            for posted in filter(None, [outbox.stored.dms.get(user_id), panel and panel.posted]):
                posted.fingerprint = ""
            self._sync(table.id)

    async def forget(self, user_id: int) -> None:
        """Drop what is known of someone's messages, once the tables have an alias for them."""
        dm_channel_id = await self._storage.people.dm_channel(user_id)
        for table_id, outbox in list(self._outboxes.items()):
            if user_id in outbox.readers or outbox.stored.knows(user_id):
                await self._stop_syncs_of_aliases(table_id)
                outbox.stored.forget(user_id, dm_channel_id)
                outbox.reader(user_id)  # so that another try comes back here, if saving fails
                await outbox.save()
                outbox.readers.pop(user_id, None)

    def chatted(self, table: Table, message: discord.Message) -> None:
        """A message in the table's channel has pushed the table up."""
        outbox = self._outbox(table.id)
        if outbox.stored.table and message.id > outbox.stored.table.message_id:
            is_tall = message.attachments or message.components or message.stickers
            outbox.chat_below += LINES_OF_A_PICTURE if is_tall else 1

    async def stop(self, grace: float) -> None:
        """Let running syncs finish, for a while. The next start sends whatever they did not."""
        self._stopping = True
        self._backlog.clear()
        workers = [worker for parts in self._workers.values() for worker in parts.values()]
        await asyncio.gather(*(worker.stop(grace) for worker in workers))
        for outbox in self._outboxes.values():
            outbox.alarms.cancel_all()

    def _outbox(self, table_id: int) -> Outbox:
        if table_id not in self._outboxes:
            store = partial(self._storage.deliveries.save, table_id)
            alarms = Alarms(partial(self._sync, table_id))
            awaits_answer = partial(self._awaits_answer, table_id)
            self._outboxes[table_id] = Outbox(alarms, store, awaits_answer=awaits_answer)
        return self._outboxes[table_id]

    def _awaits_answer(self, table_id: int, user_id: int) -> bool:
        if user_id not in self._being_answered:
            return False
        self._after_answer[user_id].setdefault(table_id, None)
        return True

    def _observe(self, change: Change) -> None:
        table = change.table
        if change.postponed:
            self.retry(table)
            return
        self._outbox(table.id).lag.follow(change, self._registry.now())
        # At a private table even a computer's move waits, since the answer may be the first panel.
        by = (table.host_id if table.is_private else None) or change.by
        if not (by and by in self._being_answered):
            self._sync(table.id)
            return
        held = self._after_answer[by]
        if table.is_dealt and not held.get(table.id):
            loop = asyncio.get_running_loop()
            held[table.id] = loop.call_later(
                LONGEST_WAIT_FOR_AN_ANSWER, self._give_up, held, table.id
            )
        held.setdefault(table.id, None)

    def _give_up(self, held: dict[int, asyncio.Handle | None], table_id: int) -> None:
        held[table_id] = None
        self._sync(table_id)

    async def _stop_syncs_of_aliases(self, table_id: int) -> None:
        """One that is under way would write down the person's id again."""
        table = self._registry.get(table_id)
        for part, worker in list(self._workers.get(table_id, {}).items()):
            if table and part and (table.seats[part[1]].user_id or 0) < 0:
                await worker.stop()
                if part in self._workers.get(table_id, {}):
                    await self._rest(table_id, part)

    def _look_at(self, table_id: int) -> None:
        self._sync(table_id, may_be_put_off=table_id not in self._workers)

    def _sync(self, table_id: int, *, may_be_put_off: bool = False) -> None:
        table = self._registry.get(table_id)
        if self._stopping or table is None:
            return
        outbox = self._outbox(table_id)
        outbox.may_be_put_off = may_be_put_off and table.is_open
        self._wake(table_id, None)
        readers = outbox.readers
        for number, seat in enumerate(table.seats if table.is_dealt else ()):
            if seat.user_id and seat.user_id > 0:  # an alias has no DMs
                if not table.is_one_hand:  # nobody wants three DMs for three minutes' play
                    self._wake(table_id, (DmSync, number))
                if (reader := readers.get(seat.user_id)) and (reader.panel or reader.old_panels):
                    self._wake(table_id, (PanelSync, number))

    def _wake(self, table_id: int, part: _Part) -> None:
        workers = self._workers[table_id]
        if part in workers:
            self._queue.interrupt(workers[part])
        else:
            workers[part] = Worker(self._run, self._failed, self._rest, about=(table_id, part))
        workers[part].wake()

    async def _run(self, table_id: int, part: _Part) -> None:
        table, outbox = self._registry[table_id], self._outboxes[table_id]
        worker = self._workers[table_id][part]
        messenger = Messenger(self._client, self._queue, worker, table, outbox)
        given = self._tools, table, outbox, messenger
        sync = part[0](*given, part[1]) if part else ChannelSync(*given)
        try:
            with speaking(await sync.language()):  # not that of whoever woke its worker
                await sync.run()
            if outbox.unsaved:
                await sync.save()
        except CrowdedOut:
            self._backlog.put_off(table_id)
        except Superseded:
            pass

    def _failed(self, table_id: int, part: _Part, error: Exception, failures: int) -> float | None:
        """Only a table that has ended is ever given up on, and never for an outage."""
        log_failure(table_id, "update", error)
        is_hopeless = failures > len(RETRY_SECONDS) and not is_an_outage(error)
        if is_hopeless and not self._registry[table_id].is_open:
            return None
        return RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1]

    async def _rest(self, table_id: int, part: _Part) -> None:
        """Once nothing more is due, a table that has ended is let go."""
        del self._workers[table_id][part]
        if self._workers[table_id]:
            return
        del self._workers[table_id]
        outbox = self._outboxes[table_id]
        table = self._registry[table_id]
        if table.is_open:
            return
        asking = [user_id for user_id in table.members if user_id in self._being_answered]
        if table.is_private and asking:  # its ending follows the panel that the answer brings
            self._after_answer[asking[0]].setdefault(table_id, None)
            return
        if not outbox.last_round:
            # It may have ended after the syncs looked at it, so they look once more.
            outbox.last_round = True
            self._sync(table_id)
        elif _keeps_its_ending(table, outbox):
            with suppress(StorageError):
                await outbox.save()
        else:
            self._outboxes.pop(table_id).alarms.cancel_all()
            self._registry.forget(table_id)
            with suppress(StorageError):  # the next start finds nothing to send, and tries again
                if table.is_tutorial:
                    await self._storage.tables.delete(table_id)
                else:
                    await self._storage.deliveries.settle(table_id)


def _keeps_its_ending(table: Table, outbox: Outbox) -> bool:
    """A daily deal or tutorial sends no DMs, so if its panel is lost, its ending must wait."""
    stored = outbox.stored
    untold = (each for each in table.members if each > 0 and each not in stored.recapped_end)
    if not any(map(table.ends_on_the_panel_of, untold)):
        return False
    stored.kept_until = stored.kept_until or discord.utils.utcnow() + table.timing.turn
    return not outbox.alarms.has_come("ending", stored.kept_until)
