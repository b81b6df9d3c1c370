"""Records as versioned JSON."""

from __future__ import annotations

import json
import logging
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from storage.errors import UnreadableDocument

log = logging.getLogger(__name__)

VERSION = 1
"""A change that defaults cannot cover raises this, and upgrades older data in `Format.load`."""

T = TypeVar("T")


class Format(Generic[T]):
    def __init__(self, adapter: TypeAdapter[T], columns: tuple[str, ...] = ()) -> None:
        """`columns` are the fields that are stored beside the document, not in it."""
        self._adapter = adapter
        self._columns = set(columns)

    def dump(self, record: T) -> str:
        data = self._adapter.dump_json(record, exclude=self._columns).decode()
        return f'{{"version":{VERSION},"data":{data}}}'

    def load_or(self, document: str | None, default: T) -> T:
        """For settings, which are better reset than allowed to stop a game."""
        try:
            return default if document is None else self.load(document)
        except UnreadableDocument as error:
            log.warning("unreadable settings (%s), so the defaults are used", error)
            return default

    def load(self, document: str, **columns: Any) -> T:
        try:
            envelope = json.loads(document)
            if envelope["version"] != VERSION:
                raise UnreadableDocument(f"unknown version {envelope['version']!r}")
            return self._adapter.validate_python(envelope["data"] | columns)
        except (KeyError, TypeError, ValueError) as error:
            raise UnreadableDocument(type(error).__name__) from None
