"""Records as versioned JSON."""

from __future__ import annotations

import json
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from storage.errors import UnreadableDocument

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

    def load(self, document: str, **columns: Any) -> T:
        try:
            envelope = json.loads(document)
            if envelope["version"] != VERSION:
                raise UnreadableDocument(f"unknown version {envelope['version']!r}")
            return self._adapter.validate_python(envelope["data"] | columns)
        except (KeyError, TypeError, ValueError) as error:
            raise UnreadableDocument(type(error).__name__) from None
