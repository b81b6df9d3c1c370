"""A player's name in the few characters that the typeface has."""

from __future__ import annotations

import unicodedata

from bot.render.pictures.lettering import DRAWABLE
from bot.render.seats import SeatLabel

# Latin letters and dashes that Unicode does not decompose.
_FOLDS = str.maketrans(
    dict(zip("ØøŁłĐđÐðĦħı–—", "OoLlDdDdHhi--", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th"}
)


def drawable_name(seat: SeatLabel) -> str:
    """The name without accents and ornaments, or a seat label if letters would be lost."""
    folded = unicodedata.normalize("NFKD", seat.name).translate(_FOLDS)
    name = " ".join("".join(char for char in folded if char in DRAWABLE).split())
    kept = sum(map(str.isalnum, name))
    if kept and kept == sum(map(str.isalnum, folded)):
        return name
    return f"Player {seat.tag}"
