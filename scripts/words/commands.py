"""Whether the slash commands fit Discord's limits, which count each text's longest translation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.discord_io.wording import LONGEST_TEXT, command_wording
from bot.features import GROUPS, HANDLERS
from bot.text.catalogue import ENGLISH, Language, speaking
from scripts.words.checking import Fault

LARGEST_COMMAND = 8000


def command_faults(own: Language, others: Sequence[Language] = ()) -> Iterator[Fault]:
    english, ours, *_ = wordings = [*map(_wording, (ENGLISH, own, *others))]
    sizes: Counter[str] = Counter()
    for path, text in ours.items():
        if len(text) > LONGEST_TEXT:
            detail = f"has {len(text)} characters, and room for {LONGEST_TEXT}"
            yield Fault("length", english[path], detail)
        # The path ends in a name or in a choice's value, and those count too.
        sizes[path[0]] += len(path[-1]) + max(len(each[path]) for each in wordings)
    for name, size in sizes.items():
        if size > LARGEST_COMMAND:
            detail = f"takes {size} characters of {LARGEST_COMMAND}: shorten its descriptions"
            yield Fault("length", f"/{name}", detail)


def _wording(language: Language) -> dict[tuple[str, ...], str]:
    with speaking(language):
        return command_wording(HANDLERS, GROUPS)
