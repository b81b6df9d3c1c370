"""Finding English in what was sent to Discord."""

import re

from bot.text.languages import SPOKEN, own_name
from tests.bot.room import NAMES

READ = ("content", "label", "placeholder", "description")
NOT_OURS = re.compile(
    "|".join(
        [
            *NAMES,
            *(re.escape(own_name(code)) for code in SPOKEN),
            "Admin|Olga|Card Club|#cards|UTC",
            r"[AJQK][♣♦♥♠]|=[AJQK]\b",
            r"`[A-Z]`",  # a seat's letter
            r"\b[0-9a-f]{12,}\b",
            r"<t:\d+:\w>",
            r"rummy500-game-\d+\.txt",
        ]
    )
)


def words_in(payload, key=None):
    """All that people read of a request to Discord."""
    if isinstance(payload, dict):
        # A choice's name is read, and so is a thread's. Commands and options keep English names.
        named = "value" in payload or "auto_archive_duration" in payload
        for inner_key, value in payload.items():
            yield from words_in(value, "label" if named and inner_key == "name" else inner_key)
    elif isinstance(payload, list):
        for item in payload:
            yield from words_in(item, key)
    elif isinstance(payload, str) and key in READ:
        yield payload


def latin(texts):
    return sorted({each for each in texts if re.search("[A-Za-z]", NOT_OURS.sub("", each))})
