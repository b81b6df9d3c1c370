"""Telling how a person's editor saved a text file."""

from __future__ import annotations

import codecs


def encoding_of(data: bytes, fallback: str) -> str:
    """Notepad and PowerShell write UTF-16, or UTF-8 with a mark, or the Western code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return fallback
    return "utf-8-sig"
