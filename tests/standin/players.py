"""Simulated people, who know only what their messages show. They draw, meld all, and discard."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tests.standin import payloads
from tests.standin.reading import CARD, Control, Shown, newest
from tests.standin.world import Channel, Interaction, Person

Style = Literal["slash", "tap", "dm"]
"""By commands in the channel, by taps in the channel, or by taps in the DM."""
STYLES: tuple[Style, ...] = ("slash", "tap", "dm")

_NOT_PLAYED = ("⚠️", "anyway?", "Which one?")


class Deed(NamedTuple):
    """Something that a person does. `move` is its verb and cards, if it is meant as a move."""

    interaction: Interaction
    move: tuple[str, ...] = ()


def gist(label: str) -> tuple[str, ...]:
    """`Meld 5♥ 6♥ 7♥ (+18)` without the trimmings."""
    return (label.split()[0], *CARD.findall(label))


def was_played(answer: Shown | None) -> bool:
    """Whether the answer to a move tells its player that it was made."""
    if answer is None or any(words in answer.text for words in _NOT_PLAYED):
        return False
    return "**Your hand**" in answer.text


class Player:
    def __init__(self, person: Person, channel: Channel, style: Style) -> None:
        self.person = person
        self.channel = channel
        self.style = style
        self._panel: Shown | None = None
        self._puzzled = False
        self._last_opening: Control | None = None

    def next_deed(self, table: Shown) -> Deed | None:
        """What they would do now in a dealt game, with the table message before them."""
        if self.style == "dm":
            return self._from_dm()
        if self._puzzled:
            return self._look(table)
        if f"It's {self.person.name}'s turn" in table.text:
            opening = table.control("Draw", "Pass")
            if opening and opening != self._last_opening:
                self._last_opening = opening
                return self._play(table, opening)
            if self._panel is None:
                return self._look(table)
        return self._panel and self._choose(self._panel)

    def hear(self, answer: Shown | None) -> None:
        """Anything but their hand leaves them unsure of where the game stands."""
        self._panel = answer if answer and "**Your hand**" in answer.text else None
        self._puzzled = self._panel is None

    def forget(self) -> None:
        self._panel, self._puzzled = None, False

    def command(self, path: str, **options: object) -> Interaction:
        return Interaction(self.person, self.channel, payloads.command(path, options))

    def tap(self, shown: Shown, control: Control) -> Interaction:
        return Interaction(self.person, shown.message.channel, control.data, shown.message)

    def _from_dm(self) -> Deed | None:
        dm = newest(self.person.dm, "**Your hand**")
        if dm and (here := dm.control("Play here")):
            return Deed(self.tap(dm, here))
        return dm and self._choose(dm)

    def _look(self, table: Shown) -> Deed:
        button = table.control("My hand") if self.style == "tap" else None
        return Deed(self.tap(table, button) if button else self.command("hand"))

    def _choose(self, panel: Shown) -> Deed | None:
        if control := panel.control("Draw", "Pass", "Meld", "Lay off", "Discard"):
            return self._play(panel, control)
        discards = [each for each in panel.controls if each.menu.startswith("Discard")]
        if not discards:
            return None
        ranks = [_rank(card) for card in panel.hand]
        loner = min(reversed(discards), key=lambda each: ranks.count(_rank(each.label)))
        return self._play(panel, loner._replace(label=f"Discard {loner.label}"))

    def _play(self, shown: Shown, control: Control) -> Deed:
        verb, *cards = move = gist(control.label)
        if self.style != "slash":
            return Deed(self.tap(shown, control), move)
        if verb == "Lay":
            typed = control.label.removeprefix("Lay off ").partition(" (")[0]
            return Deed(self.command("layoff", cards=typed), move)
        options = {"Meld": {"cards": " ".join(cards)}, "Discard": {"card": " ".join(cards)}}
        return Deed(self.command(verb.lower(), **options.get(verb, {})), move)


def _rank(words: str) -> str:
    return CARD.findall(words)[0][:-1]
