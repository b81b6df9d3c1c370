"""A message as plain data."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from discord import ButtonStyle

from bot.discord_io.controls import Control, MultipleChoice
from bot.text.catalogue import _
from domain.settings import Preferences
from storage.deliveries import Posted

MENU_SIZE, ROW_SIZE = 25, 5
FELT, GOLD, GREY = 0x1F8B57, 0xE8B93B, 0x747F8D

T = TypeVar("T")


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    description: str
    in_words: Callable[[], str] | None = None
    """What takes its place where there are no pictures: the facts that the text leaves to it."""


class Button(NamedTuple):
    label: str
    control: Control
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class MenuOption(NamedTuple):
    label: str
    control: Control
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    """Choosing an option is like tapping a button with its control."""

    placeholder: str
    options: Sequence[MenuOption]


class Checklist(NamedTuple):
    placeholder: str
    control: MultipleChoice
    labels: dict[int, str]
    """By the number that `control.chosen` will hold."""
    chosen: Sequence[int]
    least: int
    most: int


class ChannelChecklist(NamedTuple):
    placeholder: str
    control: MultipleChoice
    chosen: Sequence[int]


Block = str | Picture | Menu | Checklist | ChannelChecklist | list[Button] | None
"""A list is a row of buttons. Anything empty is left out."""


class Mentions(NamedTuple):
    users: Sequence[int] = ()
    role: int | None = None

    @property
    def reach_anyone(self) -> bool:
        return bool(self.users or self.role)


@dataclass(frozen=True, slots=True)
class Screen:
    blocks: Sequence[Block]
    accent: int = FELT
    ping: Mentions | None = None
    """Whom it notifies. It is then plain text and buttons, or a phone would show no words."""
    edition: int = 0
    fingerprint: str = ""
    """With `edition`, what `storage.deliveries.Posted` remembers of a table or a hand."""

    def posted_as(self, channel_id: int, message_id: int) -> Posted:
        return Posted(channel_id, message_id, self.edition, self.fingerprint, self.ping is not None)


def in_words(screen: Screen) -> Screen:
    blocks = [
        block.in_words and block.in_words() if isinstance(block, Picture) else block
        for block in screen.blocks
    ]
    return replace(screen, blocks=blocks)


def as_preferred(screen: Screen, preferences: Preferences) -> Screen:
    return in_words(screen) if preferences.text_only else screen


def notice(text: str) -> Screen:
    """Takes a question's place, so that its button is gone."""
    return Screen([text], GREY)


def nearest_page(wanted: int, items: int, size: int) -> tuple[int, int]:
    """The page to show, and how many there are. An old button may ask for one that is gone."""
    pages = max(1, -(-items // size))
    return min(max(wanted, 1), pages), pages


def pager(page: int, pages: int, turn_to: Callable[[int], Control]) -> list[Button]:
    """Pages count from 1."""
    if pages <= 1:
        return []
    return [
        Button(_("Previous"), turn_to(page - 1), disabled=page <= 1),
        Button(_("Next"), turn_to(page + 1), disabled=page >= pages),
    ]


def menus(placeholder: str, options: Sequence[MenuOption]) -> list[Menu]:
    """As many as it takes to hold the options."""
    return [Menu(*each) for each in split_into_menus(placeholder, options)]


def split_into_menus(placeholder: str, items: Sequence[T]) -> Iterator[tuple[str, Sequence[T]]]:
    starts = range(0, len(items), MENU_SIZE)
    for number, start in enumerate(starts, 1):
        numbered = _("{menu} ({number} of {all})", menu=placeholder, number=number, all=len(starts))
        yield numbered if len(starts) > 1 else placeholder, items[start : start + MENU_SIZE]
