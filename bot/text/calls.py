"""What a call of Rummy costs a player: their own wrong one, or someone else's right one."""

from __future__ import annotations

from collections.abc import Sequence

from bot.text.cards import cards_text
from bot.text.catalogue import _
from bot.text.markup import lines, plain, sentences, small
from bot.text.rules import house_rule, preset_names
from bot.text.seats import SeatLabel
from game.view import View


def wrong_call(view: View) -> str:
    price = _("You sit out the calls for a round.")
    if view.rules.calls_on_pile:
        fault = _("Wrong call: no pile card can be played without a card from a hand.")
        melds_only = view.rules.dug_card == "new_meld"
        return lines(
            sentences(fault, price), house_rule("dug_card", "new_meld") if melds_only else None
        )
    if view.pile[-1].is_joker:
        fault = _("Wrong call: a joker can't be called.")
    else:
        fault = _("Wrong call: {card} can't be laid off.", card=cards_text(view.pile[-1:]))
    # Said whatever the pile holds, or it would point out a dig.
    scope = _(
        "At this table, only the card just discarded can be called. "
        "The preset {preset} allows calls on the whole pile.",
        preset=preset_names()["book"],
    )
    return lines(sentences(fault, price), small(scope))


def skipped_text(view: View, seats: Sequence[SeatLabel]) -> str | None:
    if view.seat not in view.skipped:
        return None
    name = plain(seats[view.turn].name)
    return _("{name} called Rummy and has the turn, so yours is skipped.", name=name)
