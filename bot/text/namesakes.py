"""Finding names that a reader would take for each other, and numbering them."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from bot.text.markup import LONGEST_NAME, SHORT_NAME, tidy

_LIMITS = (SHORT_NAME, LONGEST_NAME, 1000)
"""The lengths to which messages clip a name, and one that clips nothing."""
_BLANKS = frozenset("\u034f\u115f\u1160\u2800").union(map(chr, range(0xFE00, 0xFE10)))
"""They show nothing, though Unicode files them with letters, marks and symbols."""
_LATIN_TWINS = str.maketrans("АВЕЅІЈКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABESIJKMHOPCTYXABEZHIKMNOPTYX")


def likeness(text: str) -> str:
    """The same for texts that differ only in case, spacing, unseen characters or twin letters."""
    capitals = unicodedata.normalize("NFKC", text).upper().translate(_LATIN_TWINS)
    return "".join(
        char
        for char in capitals
        if unicodedata.category(char) not in ("Cc", "Cf", "Zs", "Zl", "Zp") and char not in _BLANKS
    )


def have_namesakes(names: Sequence[str]) -> list[bool]:
    """Whether each could be taken for another, whole or clipped."""
    looks = [_looks(name) for name in names]
    uses = Counter(look for each in looks for look in each)
    return [any(uses[look] > 1 for look in each) for each in looks]


def numbered_apart(names: Sequence[str]) -> list[str]:
    """Namesakes become `Sam 1` and `Sam 2`, passing over a `Sam 2` who is already there."""
    unique, clashes = list(names), have_namesakes(names)
    taken = {look for name in names for look in _looks(name)}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for index, name in enumerate(names):
        if clashes[index]:
            # Namesakes count on from each other, or a hundred would take a second.
            unused = numbers[likeness(tidy(name, SHORT_NAME))]
            numbered = (f"{tidy(name)} {number}" for number in unused)
            unique[index] = next(each for each in numbered if taken.isdisjoint(_looks(each)))
            taken |= _looks(unique[index])
    return unique


def _looks(name: str) -> set[tuple[int, str]]:
    return {(limit, likeness(tidy(name, limit))) for limit in _LIMITS}
