"""A state as plain data, for tests, puzzles and bug reports. docs/engine.md lists the keys."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar, get_args

from game.cards import BY_NAME, Card, Cards, write_cards
from game.errors import MoveError
from game.legal import Phase
from game.melds import Meld, as_runs, as_set, reads_as
from game.moves import Event
from game.notation import read_move
from game.rules import Rules
from game.shuffle import hand_key
from game.snapshot import Snapshot
from game.spelling import read_cards

T = TypeVar("T")
_OPTIONS = fields(Rules)
_SINGLE_CARDS = ("drawn", "must_play", "just_taken")


def write_position(state: Snapshot) -> dict[str, Any]:
    return {
        "rules": _options(state.rules),
        "hands": [write_cards(hand) for hand in state.hands],
        "stock": write_cards(state.stock),
        "pile": write_cards(state.pile),
        "melds": [
            {"cards": write_cards(meld.cards), "owners": list(meld.owners)} for meld in state.melds
        ],
        "melded": sorted(state.melded),
        "scores": list(state.scores),
        "turn": state.turn,
        "phase": state.phase,
        "winners": list(state.winners),
        "seed": state.seed,
        **(
            {} if state.key == hand_key(state.seed, state.hand_number) else {"key": state.key.hex()}
        ),
        "dealer": state.dealer,
        "hand_number": state.hand_number,
        **{key: str(getattr(state, key) or "") for key in _SINGLE_CARDS},
        "quiet_turns": state.quiet_turns,
        "discarder": state.discarder,
        "reshuffled": state.reshuffled,
        "log": [[seat, str(move), write_cards(taken)] for seat, move, taken in state.log],
    }


def read_position(position: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of the state that a position describes."""

    def read(key: str, default: object, convert: Callable[[Any], T]) -> T:
        try:
            return convert(position.get(key, default))
        except (AttributeError, KeyError, TypeError, ValueError, MoveError) as error:
            raise ValueError(f"position: bad {key!r}: {error}") from error

    rules = read("rules", {}, lambda options: Rules(**options))
    hands = read("hands", None, lambda texts: tuple(tuple(sorted(_loose(t))) for t in texts))
    players = len(hands)
    rules.check_players(players)
    rules = rules.as_dealt(players)

    def seat(value: object) -> int:
        return _one_of(_whole(value), range(players))

    turn = read("turn", 0, seat)
    seed, hand_number = read("seed", 0, _whole), read("hand_number", 1, _whole)
    melds = read("melds", [], lambda items: tuple(_meld(item, rules, seat) for item in items))
    state = {
        "rules": rules,
        "hands": hands,
        "turn": turn,
        "melds": melds,
        "stock": read("stock", "", _loose),
        "pile": read("pile", "", _loose),
        "melded": read("melded", [m.owners[0] for m in melds], lambda v: frozenset(map(seat, v))),
        "scores": read("scores", [0] * players, lambda v: _each(v, players, _whole)),
        "phase": read("phase", "draw", lambda value: _one_of(value, get_args(Phase))),
        "seed": seed,
        "key": read("key", hand_key(seed, hand_number).hex(), bytes.fromhex),
        "dealer": read("dealer", (turn - 1) % players, seat),
        "hand_number": hand_number,
        **{key: read(key, "", _card_or_none) for key in _SINGLE_CARDS},
        "quiet_turns": read("quiet_turns", 0, _whole),
        "discarder": read("discarder", None, lambda v: None if v is None else seat(v)),
        "reshuffled": read("reshuffled", False, bool),
        "log": read("log", [], lambda v: tuple(_event(seat(s), *texts) for s, *texts in v)),
    }
    if unknown := position.keys() - state.keys() - {"winners"}:
        raise ValueError(f"position: unknown keys {sorted(unknown)}")
    return state


def _options(rules: Rules) -> dict[str, Any]:
    written = {}
    for option in _OPTIONS:
        value, is_left_out = getattr(rules, option.name), option.metadata.get("exclude_if")
        if not (is_left_out and is_left_out(value)):
            written[option.name] = value
    return written


def _cards(text: str) -> Cards:
    return tuple(
        card
        for word in text.split()
        for card in ((BY_NAME[word],) if word in BY_NAME else read_cards(word))
    )


def _loose(text: str) -> Cards:
    """Cards off the table, where each has a suit and no joker has a meaning."""
    cards = _cards(text)
    for card in cards:
        if card is not card.held or not (card.suit or card.is_joker):
            raise ValueError(f"{card} is not a card that can be held")
    return cards


def _card_or_none(text: str) -> Card | None:
    (card,) = _loose(text) or (None,)
    return card


def _meld(item: Mapping[str, Any], rules: Rules, seat: Callable[[object], int]) -> Meld:
    listed = _cards(item["cards"])
    _loose(write_cards(card.held for card in listed))
    candidates = [as_set(listed, rules), *as_runs(listed, ace_stays_low=True), *as_runs(listed)]
    for cards in filter(None, candidates):
        if reads_as(listed, cards):
            return Meld(cards, _each(item["owners"], len(cards), seat))
    raise ValueError(f"{item['cards']!r} is neither a set nor a run from low to high")


@lru_cache(maxsize=1 << 12)  # thousands of loaded games share these
def _event(seat: int, move: str, taken: str) -> Event:
    return Event(seat, read_move(move), _loose(taken))


def _each(values: list[Any], count: int, convert: Callable[[Any], T]) -> tuple[T, ...]:
    if len(values) != count:
        raise ValueError(f"expected {count} values, not {len(values)}")
    return tuple(map(convert, values))


def _whole(value: object) -> int:
    if type(value) is not int:
        raise ValueError(f"{value!r} is not a whole number")
    return value


def _one_of(value: T, choices: range | tuple[T, ...]) -> T:
    if value not in choices:
        raise ValueError(f"{value!r} is not one of {list(choices)}")
    return value
