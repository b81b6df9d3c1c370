"""Tapping and reading by the English messages."""

import re

from tests.bot.text.pseudo import disguised


async def tap(room, who, message, label, **blanks):
    return await room.tap(who, message, disguised(label).format(**blanks))


def says(words, message):
    """Whether the words have this message, whatever is in its blanks."""
    parts = re.split(r"\{\w+\}", disguised(message))
    return re.search(".+".join(map(re.escape, parts)), words)


async def choose(room, who, message, *labels):
    return await room.choose(who, message, *map(disguised, labels))
