"""The rules in players' words."""

from __future__ import annotations

from typing import NamedTuple

from bot.render.text import lines
from game import Rules
from game.presets import PRESETS
from game.rules import CHOICES

Value = bool | int | str


class Option(NamedTuple):
    title: str
    values: dict[Value, tuple[str, str]]
    """For each value, a short name and a sentence of at most 100 characters."""


OPTIONS = {
    "jokers": Option(
        "Jokers",
        {
            False: ("No jokers", "The game is played without jokers."),
            True: ("Jokers", "Two jokers per deck stand for any card, and count 15."),
        },
    ),
    "joker_swap": Option(
        "Joker swaps",
        {
            False: ("No swaps", "A joker stays where it was played."),
            True: ("Joker swaps", "You may swap the real card for a joker on the table."),
        },
    ),
    "low_ace": Option(
        "Low ace",
        {
            15: ("Low ace 15", "An ace scores 15, high or low."),
            5: ("Low ace 5", "An ace at the low end of a run scores 5. Any other counts 15."),
            1: ("Low ace 1", "An ace at the low end of a run scores 1. Any other counts 15."),
        },
    ),
    "decks": Option(
        "Decks",
        {
            "auto": ("Decks by players", "One deck for up to four players, and two for more."),
            1: ("One deck", "One deck, however many play."),
            2: ("Two decks", "Two decks, however many play."),
        },
    ),
    "deal": Option(
        "Cards dealt",
        {
            "auto": ("Cards by players", "Two players get 13 cards each, and more get 7."),
            **{n: (f"{n} cards each", f"Everyone is dealt {n} cards.") for n in (7, 10, 13)},
        },
    ),
    "values": Option(
        "Card values",
        {
            "face": ("Face values", "2 to 9 score their number, and 10 to king score 10."),
            "five": ("2 to 9 at five", "2 to 9 score 5 each, and 10 to king score 10."),
        },
    ),
    "set_suits": Option(
        "Suits in a set",
        {
            "any": ("Any suits", "With two decks, a set may hold the same card twice."),
            "distinct": ("Distinct suits", "A set may not hold the same card twice."),
        },
    ),
    "top_card": Option(
        "Top card",
        {
            "free": ("Free top card", "You may take the pile's top card without playing it."),
            "must_play": ("Play the top card", "Even the pile's top card must be played at once."),
        },
    ),
    "dug_card": Option(
        "Dug card",
        {
            "any": ("Dig to meld or lay off", "A dug card may be melded or laid off."),
            "new_meld": ("Dig for new melds", "A dug card must go into a new meld."),
        },
    ),
    "layoff": Option(
        "Laying off",
        {
            "any": ("Lay off any time", "You may lay off without having melded."),
            "after_meld": (
                "Meld first",
                "You may lay off only after a meld of your own that hand.",
            ),
        },
    ),
    "go_out": Option(
        "Going out",
        {
            "any": ("Go out any way", "You go out by playing or discarding your last card."),
            "discard": ("Discard to go out", "You must keep a last card to discard."),
            "float": (
                "Floating",
                "If you play your last card you stay in. Only a discard goes out.",
            ),
        },
    ),
    "empty_stock": Option(
        "Empty stock",
        {
            "pile": ("Play on from the pile", "With no stock, take a card you can play, or pass."),
            "end": ("End with the stock", "The hand ends when the stock runs out."),
            "reshuffle": ("Reshuffle once", "Once a hand, the pile is shuffled into a new stock."),
        },
    ),
    "rummy_call": Option(
        "Calling Rummy",
        {
            False: ("No calls", "A discard stays on the pile until someone takes it."),
            True: ("Calling Rummy", "If a discard fits a meld, the first to call Rummy scores it."),
        },
    ),
    "teams": Option(
        "Partners",
        {
            False: ("No partners", "Everyone plays alone."),
            True: ("Partners", "Two teams sit alternately and share a total. For 4, 6 or 8."),
        },
    ),
}

TARGET = Option(
    "Target",
    {
        points: (f"{points} points", f"The game ends after a hand in which someone has {points}.")
        for points in (100, 200, 300, 500, 750, 1000, 2000, 5000)
    },
)
PACE = Option(
    "Pace",
    {
        "fast": ("Fast", "45 seconds a turn."),
        "normal": ("Normal", "2 minutes a turn."),
        "relaxed": ("Relaxed", "24 hours a turn, for a game over days."),
    },
)

_BASICS = (
    "1. **Draw** from the stock, or take any pile card with all the cards above it. If you take "
    "several, play the deepest at once.\n"
    "2. **Meld** sets (3 or 4 of a rank) and runs (3 or more of a suit, in order), and **lay "
    "off** cards on anyone's melds.\n"
    "3. **Discard** one card, but not a top card that you just took.\n"
    "When the hand ends, you score what you put on the table, less what you still hold."
)


def house_rule(option: str, value: Value) -> str:
    name, sentence = OPTIONS[option].values[value]
    return f"-# House rule, {name}: {sentence}"


def pace_text(pace: str) -> str:
    return "{} pace: {}".format(*PACE.values[pace])


def preset_text(name: str) -> str:
    """What sets a preset apart, in a few words."""
    rules = PRESETS[name]
    names = [OPTIONS[option].values[value][0] for option, value in _chosen(rules, changed=True)]
    return ", ".join([f"To {rules.target}", *names])


def rules_summary(rules: Rules) -> str:
    """The target, and how these rules differ from Classic."""
    changed = _explain(rules, changed=True)
    name = next((name for name, preset in PRESETS.items() if preset == rules), None)
    kind = "Classic rules, except:" if changed else "Classic rules, no jokers."
    if name and changed:
        kind = f"**{name.capitalize()}** is {kind}"
    return lines(f"First to **{rules.target}** points. {kind}", *changed)


def rules_text(rules: Rules, heading: str) -> str:
    return lines(
        f"## {heading}",
        rules_summary(rules),
        "### A turn",
        _BASICS,
        "### As in Classic",
        *_explain(rules, changed=False),
    )


def _chosen(rules: Rules, *, changed: bool) -> list[tuple[str, Value]]:
    chosen = ((option, getattr(rules, option)) for option in OPTIONS)
    return [(option, value) for option, value in chosen if (value != CHOICES[option][0]) == changed]


def _explain(rules: Rules, *, changed: bool) -> list[str]:
    return [
        "- **{}.** {}".format(*OPTIONS[option].values[value])
        for option, value in _chosen(rules, changed=changed)
    ]
