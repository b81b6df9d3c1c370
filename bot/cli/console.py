"""Dealing with the operator: what to tell them, and reading the files that they saved."""

from __future__ import annotations

import codecs
import sys

NEEDS_THE_OPERATOR = 78
"""The exit status for what no restart can mend (`EX_CONFIG`)."""


class Problem(Exception):
    """Something for the operator to fix. The message says what, and how."""

    def __init__(self, message: str, status: int = 1, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.may_pass = may_pass
        """Whether it could go away with no change of settings, as a full disk can."""

    def report(self) -> None:
        print(f"rummy500: {self}", file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    """The command line and the logs are in English, and no part of the players' catalogue."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def encoding_of(data: bytes, fallback: str) -> str:
    """Notepad and PowerShell write UTF-16, or UTF-8 with a mark, or the Western code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return fallback
    return "utf-8-sig"
