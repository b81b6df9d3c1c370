"""Stored rows as JSON that a person can read, and that any program reads exactly."""

from __future__ import annotations

import json
from dataclasses import asdict
from datetime import UTC, datetime

from domain.settings import Preferences
from storage.people import PREFERENCES

_FLAGS = ("between_people", "voided", "cut_short", "forfeited", "declined")


def readable_json(data: object) -> str:
    return json.dumps(_readable("", data), ensure_ascii=False, indent=1, default=str)


def _readable(key: str, value: object) -> object:
    match value:
        case dict():
            return {name: _readable(name, each) for name, each in value.items()}
        case list():
            return [_readable(key, each) for each in value]
        case int() if key.endswith("_id"):
            return str(value)  # JavaScript and spreadsheets would round a number so long
        case int() if key in _FLAGS:
            return bool(value)
        case int() | float() if key.endswith("_at"):
            return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        case str() | None if key == "preferences":
            return asdict(PREFERENCES.load_or(value, Preferences()))
    return value
