"""Reading a message as a person would: its words, and the labels of its controls."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tests.standin.world import Channel, Json, Message

CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
_BUTTON, _MENU, _TEXT = 2, 3, 10


class Control(NamedTuple):
    """A button, or one option of a menu."""

    label: str
    menu: str
    """The placeholder of the menu that it is in, if any."""
    data: Json
    """What Discord sends when it is used. Players do not look inside."""


class Shown:
    """A message as it was when someone looked at it."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self._parts = list(_walk(message.components))
        texts = [part["content"] for part in self._parts if part["type"] == _TEXT]
        self.text = "\n".join(filter(None, [message.content, *texts]))

    @property
    def controls(self) -> Iterator[Control]:
        for part in self._parts:
            if part["type"] not in (_BUTTON, _MENU) or part.get("disabled"):
                continue
            data = {"component_type": part["type"], "custom_id": part["custom_id"]}
            if part["type"] == _BUTTON:
                yield Control(part["label"], "", data)
            for option in part.get("options", ()):
                chosen = data | {"values": [option["value"]]}
                yield Control(option["label"], part["placeholder"], chosen)

    def control(self, *beginnings: str) -> Control | None:
        return next((each for each in self.controls if each.label.startswith(beginnings)), None)

    @property
    def hand(self) -> list[str]:
        line = re.search(r"\*\*Your hand\*\*.*", self.text)
        return CARD.findall(line[0]) if line else []


def showing(channel: Channel, words: str = "") -> list[Shown]:
    """The channel's messages with these words in them, oldest first."""
    return [shown for shown in map(Shown, channel.messages.values()) if words in shown.text]


def newest(channel: Channel, *words: str) -> Shown | None:
    """The channel's last message with any of these words in it."""
    for shown in map(Shown, reversed(channel.messages.values())):
        if any(each in shown.text for each in words):
            return shown
    return None


def _walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from _walk(component.get("components", []))
