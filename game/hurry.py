"""Asking the engine a question only if the answer is quick.

Most searches take a few steps and some take thousands, and only trying tells which. A caller that
must not be kept waiting tries `briefly`, and asks again somewhere else if that gives up.
"""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_BRIEF_STEPS = 250
"""A step is about as much work as judging one plain move."""
_steps_left: ContextVar[int | None] = ContextVar("steps_left", default=None)


class LongSearch(Exception):
    """It is no refusal: the same question has an answer if it is not asked `briefly`."""


def briefly(question: Callable[[], T]) -> T:
    """The answer, or `LongSearch` in place of more than a few milliseconds of work."""
    token = _steps_left.set(_BRIEF_STEPS)
    try:
        return question()
    finally:
        _steps_left.reset(token)


def expect_work(steps: int) -> None:
    """Call this before work that can grow large. Only `briefly` takes any notice."""
    if (left := _steps_left.get()) is not None:
        if steps > left:
            raise LongSearch
        _steps_left.set(left - steps)
