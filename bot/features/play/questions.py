"""What a panel asks its player before a move, and how it tells them of a refused one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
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
    control_for,
)
from bot.features.play.labels import full_label
from bot.features.play.move_controls import buttons_or_menu, move_button
from bot.features.play.panel import Panel, panel_for
from bot.features.play.readings import Doubt
from bot.tables.refusals import TableRefusal
from bot.tables.side_threads import FOR_MOVES
from bot.text.cards import card_name, cards_text, light_suits
from bot.text.catalogue import _, listed, ngettext
from bot.text.markup import lines
from bot.text.mistakes import illegal, what_is_wrong
from bot.text.reasons import reason_text
from bot.text.seats import labels_of
from game.ai import Advice
from game.cards import Cards
from game.choices import resolve_picked
from game.errors import AmbiguousMove, IllegalMove, Reason
from game.hurry import expect_work
from game.melds import MAX_RUN
from game.moves import Discard, LayOff, Move, NewMeld, Several, Take, single_moves
from game.view import View

_MOST_NAMED = 4
_LONGEST_LABEL = 80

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
            panel = await panel_for(request, request.table)
            return Answer(await FOR_MOVES.run_if_long(choose, panel, choice))
        except (IllegalMove, TableRefusal) as mistake:
            table = request.table
            playing = table and table.status == "playing" and request.user_id in table.members
            if not (table and playing and request.control):
                raise
            reason = words_for(request, mistake)
            return Answer((await panel_for(request, table)).main(f"⚠️ {reason}"))

    return guarded


def choose(panel: Panel, choice: AmbiguousMove) -> Screen:
    """Where whole labels would be cut short, the plays that all readings share are said once."""
    readings = choice.readings
    expect_work(2 * sum(len(single_moves(move)) for move in readings))
    view, shared = panel.view, _shared_plays(readings)
    if all(len(light_suits(full_label(view, move))) <= _LONGEST_LABEL for move in readings):
        shared = ()

    def label(view: View, move: Move) -> str:
        return full_label(view, _without(move, shared))

    several = [move for move in readings if isinstance(move, Several)]
    shown = {light_suits(label(view, move))[: _LONGEST_LABEL - 1] for move in several}
    if len(shown) < len(several) or not all(control_for(move).fits_an_id for move in several):
        return panel.main(f"⚠️ {illegal(IllegalMove(Reason.TOO_MUCH_AT_ONCE), view, '')}")
    choices = buttons_or_menu(panel.table, view, readings, _("Choose…"), ROW_SIZE, label)
    question = _("**That could mean more than one thing. Which one?**")
    if shared:
        rest = full_label(view, Several(shared), cards_text)
        question = lines(question, _("Each choice comes with this: {plays}.", plays=rest))
    if isinstance(choice, Doubt) and choice.forbidden:
        question = lines(question, f"⚠️ {what_is_wrong(choice.forbidden, view)}")
    return panel.around_hand(question, [*choices, [panel.back(_("Cancel"))]])


def _shared_plays(readings: Sequence[Move]) -> tuple[NewMeld | LayOff, ...]:
    plays = readings[0].plays if isinstance(readings[0], Several) else ()
    shared = tuple(play for play in plays if all(play in single_moves(move) for move in readings))
    return shared if all(set(single_moves(move)) - set(shared) for move in readings) else ()


def _without(move: Move, plays: Collection[Move]) -> Move:
    if not isinstance(move, Several):
        return move
    return Several(tuple(play for play in move.plays if play not in plays))


def confirm_discard(panel: Panel, move: Discard) -> Screen:
    label = _("Discard {card} anyway", card=card_name(move.card))
    anyway = Button(label, PlayMove(move).at(panel.table), ButtonStyle.danger)
    return panel.around_hand(
        _(
            "You could play {card} for points. **Discard it anyway?**",
            card=cards_text([move.card]),
        ),
        # Translators: The card, rather than discard it.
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
    table, view = panel.table, panel.view
    reason = reason_text(advice, labels_of(table.seats))
    text = f"💡 **{full_label(view, advice.move, cards_text)}.** {reason}"
    buttons = [move_button(table, view, advice.move)]
    if advice.plain:
        text = lines(
            text, _plain_move_text(full_label(view, advice.plain, cards_text), advice.gain)
        )
        buttons.append(move_button(table, view, advice.plain, ButtonStyle.secondary))
    return panel.around_hand(text, [[*buttons, panel.back(_("Back"))]])


def _plain_move_text(move: str, gain: int | None) -> str:
    if gain is None:
        return _("The plain move: {move}.", move=move)
    if not gain:
        return _("The plain move is about as good: {move}.", move=move)
    return ngettext(
        "The plain move is about {count} point worse: {move}.",
        "The plain move is about {count} points worse: {move}.",
        gain,
        move=move,
    )


def picked_cards(panel: Panel, places: Collection[int]) -> Cards:
    return tuple(card for place, card in enumerate(panel.view.hand) if place in places)


def picker(panel: Panel, picked: Collection[int]) -> Screen:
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
    fault = _why_unplayable(panel.view, picked_cards(panel, picked)) if picked else None
    these = PlayPicked(as_bits(picked)).at(panel.table)
    play = (
        [Button(_("Play these cards"), these, ButtonStyle.success)] if picked and not fault else []
    )
    return panel.around_hand(
        lines(fault, _("**Pick the cards of one meld, or of one lay-off.**")),
        [*checklists, [*play, panel.back(_("Back"))]],
    )


def _why_unplayable(view: View, cards: Cards) -> str | None:
    try:
        with suppress(AmbiguousMove):
            resolve_picked(view, cards)
    except IllegalMove as error:
        return illegal(error, view, "")
    return None
