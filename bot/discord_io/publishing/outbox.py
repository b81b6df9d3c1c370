"""What is known of one table's messages."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from storage.deliveries import Delivery, Posted

_TOKEN_LIFE = timedelta(minutes=14)


class Token(NamedTuple):
    """An answered interaction. For a while, requests made through it cost no allowance."""

    webhook: discord.Webhook
    received: datetime

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Token:
        return cls(interaction.followup, discord.utils.utcnow())

    @property
    def is_fresh(self) -> bool:
        return discord.utils.utcnow() - self.received < _TOKEN_LIFE


@dataclass(slots=True)
class Outbox:
    """Only `stored` outlives a restart. Losing the rest costs requests, and nothing else."""

    stored: Delivery = field(default_factory=Delivery)
    unsaved: bool = False
    """`stored` has changed since it was last written."""
    last_round: bool = False
    """The table has ended, and both syncs have been started since."""
    channel_token: Token | None = None
    """The newest interaction in the table's channel, through which to post there."""
    people_tokens: dict[int, Token] = field(default_factory=dict)
    """Each person's newest interaction, through which to tell them something."""
    message_tokens: dict[int, Token] = field(default_factory=dict)
    """By message id, the interaction that can edit or delete that message."""
    panels: dict[int, Posted] = field(default_factory=dict)
    """Each person's newest ephemeral panel."""

    def replace_table(self, posted: Posted | None) -> None:
        if self.stored.table:
            self.stored.trash.append(self.stored.table)
        self.stored.table = posted

    def drop_unused_tokens(self) -> None:
        stored = self.stored
        live = (stored.table, stored.reminder, *stored.trash, *stored.dms.values())
        used = {posted.message_id for posted in (*live, *self.panels.values()) if posted}
        self.message_tokens = {
            message: token for message, token in self.message_tokens.items() if message in used
        }
