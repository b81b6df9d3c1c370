"""What a panel asks its player before a move, and how it tells them of a refused one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from discord import ButtonStyle

from bot.discord_io.explain import words_for
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import (
    MENU_SIZE,
    ROW_SIZE,
    Button,
    Checklist,
    Screen,
    split_into_menus,
)
from bot.features.play.controls import (
    PassAnyway,
    PickCards,
    PlayMove,
    PlayPicked,
    as_bits,
)
from bot.features.play.hints import reason_text
from bot.features.play.labels import full_label
from bot.features.play.move_controls import buttons_or_menu, move_button
from bot.features.play.panel import Panel, panel_for
from bot.tables.refusals import TableRefusal
from bot.text.cards import card_name, cards_text
from bot.text.catalogue import _, listed
from bot.text.markup import lines
from bot.text.seats import labels_of
from game.ai import Advice
from game.errors import AmbiguousMove, IllegalMove
from game.melds import MAX_RUN
from game.moves import Discard, Move, Take

_MOST_NAMED = 4

P = ParamSpec("P")
_Handler = Callable[Concatenate[Request, P], Awaitable[Answer]]


def mistakes_on_the_panel(handler: _Handler[P]) -> _Handler[P]:
    """A player's refused tap gets their panel with the reason on it, so that they can go on."""

    @wraps(handler)
    async def guarded(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        try:
            return await handler(request, *args, **kwargs)
        except AmbiguousMove as choice:
            if request.table is None:
                raise
            return Answer(choose(await panel_for(request, request.table), choice.readings))
        except (IllegalMove, TableRefusal) as mistake:
            table = request.table
            playing = table and table.status == "playing" and request.user_id in table.members
            if not (table and playing and request.control):
                raise
            reason = words_for(request, mistake)
            return Answer((await panel_for(request, table)).main(f"⚠️ {reason}"))

    return guarded


def choose(panel: Panel, readings: Sequence[Move]) -> Screen:
    choices = buttons_or_menu(panel.table, panel.view, readings, _("Choose…"), most=ROW_SIZE)
    return panel.around_hand(
        _("**That could mean more than one thing. Which one?**"),
        [*choices, [panel.back(_("Cancel"))]],
    )


def confirm_discard(panel: Panel, move: Discard) -> Screen:
    label = _("Discard {card} anyway", card=card_name(move.card))
    anyway = Button(label, PlayMove(move).at(panel.table), ButtonStyle.danger)
    return panel.around_hand(
        _(
            "You could play {card} for points. **Discard it anyway?**",
            card=cards_text([move.card]),
        ),
        [[panel.back(_("Keep it")), anyway]],
    )


def confirm_pass(panel: Panel) -> Screen:
    anyway = Button(_("Pass anyway"), PassAnyway().at(panel.table), ButtonStyle.danger)
    takes = [move for move in panel.view.legal_moves() if isinstance(move, Take)]
    playable = [cards_text([panel.view.pile[-take.count]]) for take in takes[:_MOST_NAMED]]
    return panel.around_hand(
        _(
            "You could take {cards} from the pile and score. **Pass and end the hand anyway?**",
            cards=listed(playable, "or"),
        ),
        [[panel.back(_("Keep playing")), anyway]],
    )


def hint_screen(panel: Panel, advice: Advice) -> Screen:
    reason = reason_text(advice, labels_of(panel.table.seats))
    return panel.around_hand(
        f"💡 **{full_label(panel.view, advice.move, cards_text)}.** {reason}",
        [[move_button(panel.table, panel.view, advice.move), panel.back(_("Back"))]],
    )


def picker(panel: Panel, picked: Collection[int], note: str | None = None) -> Screen:
    """`picked` are places in the view's hand. One menu plays at once; several need a button."""
    cards = panel.view.hand
    as_seen = sorted(range(len(cards)), key=lambda place: panel.cards.index(cards[place]))
    checklists = [
        Checklist(
            placeholder,
            PickCards(as_bits(set(picked) - set(places))).at(panel.table),
            {place: card_name(cards[place]) for place in places},
            [*picked],
            least=int(len(cards) <= MENU_SIZE),
            most=MAX_RUN,
        )
        for placeholder, places in split_into_menus(_("Pick cards…"), as_seen)
    ]
    these = PlayPicked(as_bits(picked)).at(panel.table)
    play = [Button(_("Play these cards"), these, ButtonStyle.success)] if picked else []
    return panel.around_hand(
        lines(note, _("**Pick the cards of one meld, or of one lay-off.**")),
        [*checklists, [*play, panel.back(_("Back"))]],
    )
