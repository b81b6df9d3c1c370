"""The controls of the table and the panel, which the other modules here handle.

They stand apart from their handlers only because every handler answers with the panel, and the
panel shows every control.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from bot.discord_io.controls import Control, MultipleChoice
from bot.features.play.packing import pack, unpack
from bot.tables.recess import LONGEST_DAYS
from bot.text.typed.terms import Verb
from game.moves import Move, Several
from game.notation import read_move

WrittenMove = Annotated[Move, PlainValidator(read_move), PlainSerializer(str)]


class PlayMove(Control, name="move", is_move=True):
    move: WrittenMove


class PlaySeveral(Control, name="several", is_move=True):
    move: Annotated[Several, PlainValidator(unpack), PlainSerializer(pack)]


class PlayTyped(Control, name="typed", is_move=True):
    """A command whose cards cannot be read until its table is known."""

    verb: Verb
    text: str
    on: int | None


class PassAnyway(Control, name="pass_anyway", is_move=True):
    pass


class DiscardFromMenu(Control, name="discard", is_move=True):
    move: WrittenMove


class PickCards(MultipleChoice, name="pick", is_move=True):
    elsewhere: int = 0
    """A bit for each place in the hand that is picked in another menu."""


class PlayPicked(Control, name="play_picked", is_move=True):
    picked: int
    """A bit for each place in the hand."""


class Undo(Control, name="undo", is_move=True):
    pass


class CallRummy(Control, name="call"):
    on: int | None = None
    reach: WrittenMove | None = None
    """A take that names the card called."""


class Hint(Control, name="hint"):
    pass


class ShowHand(Control, name="hand"):
    for_pile: bool = False


class ShowTable(Control, name="table"):
    pass


class ShowDetails(Control, name="details"):
    hand: int = 0
    """The number of a hand that is over, or 0 for the one in play."""
    in_panel: bool = False

    @property
    def turns_the_page(self) -> bool:
        return self.in_panel


class ShowLog(Control, name="log"):
    hand: int = 0
    """As for `ShowDetails`."""
    in_panel: bool = False
    page: int = 0
    """From 1, or 0 to open it at the newest."""

    @property
    def turns_the_page(self) -> bool:
        return self.in_panel or self.page > 0


class AgreeToPause(Control, name="pause"):
    days: int

    @property
    def turns_the_page(self) -> bool:
        return False


class ProposePause(Control, name="propose_pause"):
    days: Annotated[int, Field(ge=1, le=LONGEST_DAYS)] | None


class Resume(Control, name="resume"):
    in_panel: bool = False

    @property
    def turns_the_page(self) -> bool:
        return self.in_panel


class SortHand(Control, name="sort"):
    by_rank: bool


def control_for(move: Move) -> Control:
    """The control that plays a legal move."""
    return PlaySeveral(move) if isinstance(move, Several) else PlayMove(move)


def as_bits(places: Collection[int]) -> int:
    """A list of the places in a large hand would not fit an id."""
    return sum(1 << place for place in places)


def as_places(bits: int) -> set[int]:
    return {place for place in range(bits.bit_length()) if bits >> place & 1}
