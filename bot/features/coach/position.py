"""The moment of a decision, as its player's panel showed it."""

from __future__ import annotations

from collections.abc import Sequence

from bot.discord_io.screen import Block, Picture
from bot.features.play import describe_hand, hand_text, panel_drawing, sorted_hand
from bot.text.catalogue import _
from bot.text.markup import dotted, lines
from bot.text.seats import SeatLabel
from bot.text.story import since_last_turn, story_text, turns_of
from bot.text.table import describe_table, table_text
from domain.seats import Proxies
from domain.settings import Preferences
from game.view import View


def moment_text(view: View) -> str:
    """Turns are everyone's, as in the game's review, so that it can be looked up there."""
    turn = len(turns_of(view, ())) + (view.phase == "draw")
    return dotted(
        # Translators: One deal, played to its end. Also in a picture.
        None if view.only_hand else _("Hand {number}", number=view.hand_number),
        # Translators: A player's turn, not a round.
        _("Turn {number}", number=turn),
    )


def position_blocks(
    view: View, labels: Sequence[SeatLabel], proxies: Proxies, preferences: Preferences
) -> list[Block]:
    assert view.seat is not None
    cards = sorted_hand(view, by_rank=preferences.sort_by_rank)
    turns = since_last_turn(view, proxies, view.seat)
    return [
        story_text(turns, labels) if view.phase == "draw" else None,
        Picture(
            panel_drawing(view, labels, turns, preferences),
            lines(describe_hand(cards), describe_table(view, labels)),
            lambda: lines(table_text(view, labels), hand_text(cards)),
        ),
    ]
