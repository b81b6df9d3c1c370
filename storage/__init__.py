"""All SQL, the migrations and the stored formats."""

from __future__ import annotations

from pathlib import Path

from storage.daily import DailyStore
from storage.database import Database
from storage.deliveries import DeliveryStore
from storage.errors import StorageError
from storage.invitations import InvitationStore
from storage.people import PeopleStore
from storage.personal import PersonalData
from storage.servers import ServerStore
from storage.standings.boards import BoardStore
from storage.standings.hiding import HidingStore
from storage.standings.leaderboards import LeaderboardStore
from storage.standings.results import ResultStore
from storage.tables import TableStore
from storage.tournaments import TournamentStore

__all__ = ["Storage", "StorageError"]


class Storage:
    """One database, and a store for each kind of thing in it."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.tables = TableStore(self.database)
        self.deliveries = DeliveryStore(self.database)
        self.people = PeopleStore(self.database)
        self.servers = ServerStore(self.database)
        self.results = ResultStore(self.database)
        self.boards = BoardStore(self.database)
        self.leaderboards = LeaderboardStore(self.database)
        self.hiding = HidingStore(self.database)
        self.daily = DailyStore(self.database)
        self.invitations = InvitationStore(self.database)
        self.tournaments = TournamentStore(self.database)
        self.personal = PersonalData(self.database, self.people, self.tournaments)

    async def open(self) -> None:
        await self.database.open()
        await self.servers.load_languages()
        await self.results.measure_older()
        await self.boards.begin_rebuilds()
