"""The options that a game is dealt with."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MIN_TARGET, MAX_TARGET = 100, 5000
MAX_HANDS = 10
MIN_STOCK = 10
JOKERS_PER_DECK = 2

CHOICES: dict[str, tuple[bool | int | str, ...]] = {
    "jokers": (False, True),
    "joker_swap": (False, True),
    "low_ace": (15, 5, 1),
    "decks": ("auto", 1, 2),
    "deal": ("auto", 7, 10, 13),
    "values": ("face", "five"),
    "set_suits": ("any", "distinct"),
    "top_card": ("free", "must_play"),
    "dug_card": ("any", "new_meld"),
    "layoff": ("any", "after_meld"),
    "go_out": ("any", "discard", "float"),
    "empty_stock": ("pile", "end", "reshuffle"),
    "rummy_call": (False, True),
    "teams": (False, True),
    "call_scope": ("discard", "pile"),
    "deck_jokers": (JOKERS_PER_DECK, 1),
    "set_size": ("four", "any"),
    "ace": (15, 25),
}
"""The values of every option but `target` and `hands`, the default first."""
DEPENDS_ON = {"joker_swap": "jokers", "deck_jokers": "jokers", "call_scope": "rummy_call"}
"""Options that mean nothing while another is off."""


class RulesError(ValueError):
    """Rules that cannot be played. `option` is the one to change, or `"players"`."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


class NoEvenTeams(RulesError):
    """This many `players` cannot play as partners."""

    def __init__(self, players: int) -> None:
        super().__init__("teams", f"teams take 4, 6 or 8 players, not {players}")
        self.players = players


class StockTooSmall(RulesError):
    """Dealing `hand_size` cards to each of `players` from a `pack` of this size leaves too few."""

    def __init__(self, option: str, hand_size: int, players: int, pack: int) -> None:
        super().__init__(
            option,
            f"{hand_size} cards each for {players} players from {pack} "
            f"would leave under {MIN_STOCK} in the stock",
        )
        self.hand_size, self.players, self.pack = hand_size, players, pack


def _stored_once_set(default: object) -> Any:
    """An option that earlier versions lacked. At its default, documents stay as they wrote them."""
    return field(default=default, metadata={"exclude_if": lambda value: value == default})


@dataclass(frozen=True, slots=True)
class Rules:
    """docs/rules.md says what each option means."""

    target: int = 500
    jokers: bool = False
    joker_swap: bool = False
    low_ace: int = 15
    decks: int | Literal["auto"] = "auto"
    deal: int | Literal["auto"] = "auto"
    values: Literal["face", "five"] = "face"
    set_suits: Literal["any", "distinct"] = "any"
    top_card: Literal["free", "must_play"] = "free"
    dug_card: Literal["any", "new_meld"] = "any"
    layoff: Literal["any", "after_meld"] = "any"
    go_out: Literal["any", "discard", "float"] = "any"
    empty_stock: Literal["pile", "end", "reshuffle"] = "pile"
    rummy_call: bool = False
    teams: bool = False
    hands: int | None = _stored_once_set(None)
    call_scope: Literal["discard", "pile"] = _stored_once_set("discard")
    deck_jokers: int = _stored_once_set(JOKERS_PER_DECK)
    set_size: Literal["four", "any"] = _stored_once_set("four")
    ace: int = _stored_once_set(15)

    def __post_init__(self) -> None:
        if type(self.target) is not int or not MIN_TARGET <= self.target <= MAX_TARGET:
            raise RulesError(
                "target", f"target must be {MIN_TARGET} to {MAX_TARGET}, not {self.target!r}"
            )
        hands = self.hands
        if hands is not None and (type(hands) is not int or not 1 <= hands <= MAX_HANDS):
            raise RulesError("hands", f"hands must be 1 to {MAX_HANDS}, not {hands!r}")
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            # Types count too, because True == 1.
            if not any(type(value) is type(choice) and value == choice for choice in choices):
                raise RulesError(option, f"{option} must be one of {choices}, not {value!r}")

    def deck_count(self, players: int) -> int:
        if self.decks == "auto":
            return 1 if players <= 4 else 2
        return self.decks

    def joker_count(self, players: int) -> int:
        return self.deck_jokers * self.deck_count(players) if self.jokers else 0

    def hand_size(self, players: int) -> int:
        if self.deal == "auto":
            return 13 if players == 2 else 7
        return self.deal

    @property
    def calls_on_pile(self) -> bool:
        return self.rummy_call and self.call_scope == "pile"

    def as_dealt(self, players: int) -> Rules:
        """Big sets need two decks. With one, only a joker could be a set's fifth card."""
        if self.set_size == "any" and self.jokers and self.deck_count(players) == 1:
            return replace(self, set_size="four")
        return self

    def side(self, seat: int) -> int:
        """Seats on the same side share a total."""
        return seat % 2 if self.teams else seat

    def check_players(self, players: int) -> None:
        """Raise `RulesError` unless this many can play by these rules."""
        if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise RulesError(
                "players", f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players!r}"
            )
        if self.teams and players not in (4, 6, 8):
            raise NoEvenTeams(players)
        pack = 52 * self.deck_count(players) + self.joker_count(players)
        if pack - players * self.hand_size(players) - 1 < MIN_STOCK:
            option = "decks" if self.deal == "auto" else "deal"
            raise StockTooSmall(option, self.hand_size(players), players, pack)
