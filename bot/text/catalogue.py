"""Every word that a player reads passes through here, on its way to their language.

A message is a whole sentence or label with named blanks: `_("It's {name}'s turn.", name=name)`.
What fills a blank is never looked up or formatted again, so people's own text is safe there.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache, partial, wraps
from gettext import NullTranslations
from typing import Any, Literal, ParamSpec, TypeVar

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

P = ParamSpec("P")
T = TypeVar("T")
Phrase = Callable[..., str]
"""A message that is looked up when it is called, with any blanks that are still open."""

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}


@dataclass(frozen=True, eq=False)
class Language:
    locale: Locale
    """How it writes numbers and lists."""
    messages: NullTranslations


ENGLISH = Language(Locale("en", "GB"), NullTranslations())
"""The language of the code."""
DEFAULT = ENGLISH
_spoken: ContextVar[Language] = ContextVar("language")


def language() -> Language:
    return _spoken.get(DEFAULT)


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    token = _spoken.set(chosen)
    try:
        yield
    finally:
        _spoken.reset(token)


def _(message: str, /, **blanks: object) -> str:
    return language().messages.gettext(message).format_map(blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a message that other languages may word differently in different places."""
    return language().messages.pgettext(context, message).format_map(blanks)


def ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """`count` chooses the form, and fills the blank of that name."""
    form = language().messages.ngettext(singular, plural, count)
    return form.format(count=number(count), **blanks)


def lazy(message: str, /, **blanks: object) -> Phrase:
    """For a message that is written down at import, before its reader's language is known."""
    return partial(_, message, **blanks)


def lazy_ngettext(singular: str, plural: str, counted: str, /, **blanks: Any) -> Phrase:
    """A `lazy` message whose form is chosen by the number in the blank that `counted` names."""

    def phrase(**more: Any) -> str:
        filled = blanks | more
        return ngettext(singular, plural, filled[counted], **filled)

    return phrase


def cached_per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a result that has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        def keyed(spoken: Language, /, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        cached: Callable[..., T] = lru_cache(maxsize=size)(keyed)

        @wraps(function)
        def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return cached(language(), *args, **kwargs)

        return in_this_language

    return decorate


@cached_per_language(1024)
def number(value: int) -> str:
    return format_decimal(value, locale=language().locale)


def decimal(value: float) -> str:
    return format_decimal(value, "0.##", locale=language().locale)


def percent(share: float) -> str:
    return format_percent(share, locale=language().locale)


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    return format_list(items, style, language().locale)


def calendar_day(day: date) -> str:
    return format_date(day, "medium", locale=language().locale)


def duration(length: timedelta) -> str:
    """In the largest unit of which it holds two or more exactly: `24 hours`, but `3 days`."""
    for unit, size in _UNITS.items():
        if length > size and not length % size:
            return format_unit(length // size, f"duration-{unit}", locale=language().locale)
    return format_unit(length.total_seconds(), "duration-second", locale=language().locale)
