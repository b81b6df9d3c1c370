"""`/rummy settings`: a person's language, how their hand is shown, and when they are pinged."""

from __future__ import annotations

from functools import partial
from typing import Literal, NamedTuple

from discord import ButtonStyle

from bot.discord_io.controls import Control
from bot.discord_io.handlers import Handlers
from bot.discord_io.request import Answer, Request
from bot.discord_io.screen import Button, Menu, MenuOption, Screen
from bot.features.settings.language import language_menus
from bot.text.catalogue import Phrase, _, lazy, speaking
from bot.text.markup import heading, lines
from domain.settings import Pings, Preferences

handlers = Handlers()

Switch = Literal["four_colour", "text_only", "dms_off", "challenges_off"]


class _SwitchWords(NamedTuple):
    explanation: Phrase
    on: Phrase
    off: Phrase


_SWITCHES: dict[Switch, _SwitchWords] = {
    "four_colour": _SwitchWords(
        lazy("**Four-colour deck** gives each suit its own colour."),
        lazy("Four-colour deck: on"),
        lazy("Four-colour deck: off"),
    ),
    "text_only": _SwitchWords(
        lazy("**Text only** leaves pictures out of your private messages."),
        lazy("Text only: on"),
        lazy("Text only: off"),
    ),
    "dms_off": _SwitchWords(
        lazy("**No DMs** keeps your hand out of DMs, so use **My hand** or `/hand`."),
        lazy("No DMs: on"),
        lazy("No DMs: off"),
    ),
    "challenges_off": _SwitchWords(
        lazy("**No challenges** stops challenges, and pings for a rematch."),
        lazy("No challenges: on"),
        lazy("No challenges: off"),
    ),
}
# Translators: Choices in a menu, and their explanations. At most 100 characters.
_PINGS: dict[Pings, tuple[Phrase, Phrase]] = {
    "always": (lazy("Ping me always"), lazy("As each of your turns starts")),
    "when_slow": (
        lazy("Ping me when slow"),
        lazy("After 15 idle seconds, or at once at a slow pace"),
    ),
    "never": (lazy("Never ping me"), lazy("Not even before your time runs out")),
}


class OpenSettings(Control, name="settings"):
    pass


@handlers.command(
    "rummy settings",
    lazy("Choose your language, pings, a four-colour deck, text only, no DMs or no challenges"),
)
@handlers.on_plain(OpenSettings)
async def open_settings(request: Request) -> Answer:
    return _answer(request, await request.preferences())


class SetSwitch(Control, name="switch"):
    switch: Switch
    on: bool


@handlers.on(SetSwitch)
async def set_switch(request: Request, tap: SetSwitch) -> Answer:
    changes: dict[str, bool] = {tap.switch: tap.on}
    return _answer(request, await request.change_preferences(**changes))


class SetPings(Control, name="pings"):
    pings: Pings


@handlers.on(SetPings)
async def set_pings(request: Request, tap: SetPings) -> Answer:
    return _answer(request, await request.change_preferences(pings=tap.pings))


class SetLanguage(Control, name="language"):
    code: str | None


@handlers.on(SetLanguage)
async def set_language(request: Request, tap: SetLanguage) -> Answer:
    preferences = await request.change_preferences(language=tap.code)
    with speaking(request.language):
        return _answer(request, preferences)


def _answer(request: Request, preferences: Preferences) -> Answer:
    """Opened from a panel, the page takes that panel's place."""
    table_id = request.control.table_id if request.control else 0
    page, table = _page(preferences, table_id), request.tables.get(table_id)
    if table and table.is_open and (seat := table.seat_of(request.user_id)) is not None:
        return Answer(request.screens.in_panel(request.concerns(table), seat, preferences, page))
    return Answer(page)


def _page(preferences: Preferences, table_id: int) -> Screen:
    buttons = []
    for switch, words in _SWITCHES.items():
        on = getattr(preferences, switch)
        flip = SetSwitch(switch, not on, table_id=table_id)
        style = ButtonStyle.success if on else ButtonStyle.secondary
        buttons.append(Button(words.on() if on else words.off(), flip, style))
    explanations = (f"- {words.explanation()}" for words in _SWITCHES.values())
    pings = [
        MenuOption(label(), SetPings(key, table_id=table_id), how(), key == preferences.pings)
        for key, (label, how) in _PINGS.items()
    ]
    title = heading(_("Your settings, on every server"), 3)
    languages = language_menus(
        preferences.language,
        partial(SetLanguage, table_id=table_id),
        _("Your private messages follow your Discord language"),
    )
    return Screen([lines(title, *explanations), buttons, Menu(_("Ping me…"), pings), *languages])
