"""What can go wrong with the database."""


class StorageError(Exception):
    """The database is locked, full, unwritable or not ours. Nothing was changed."""


class UnreadableDocument(StorageError):
    """A stored document is damaged. The message never quotes it, since it holds hidden cards."""


class DatabaseInUse(StorageError):
    """Two bots on one database would each act on every deadline."""


class DatabaseTooNew(StorageError):
    """A later version of the bot has migrated it."""
