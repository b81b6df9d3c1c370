"""The rules and the pace in players' words."""

from __future__ import annotations

from typing import NamedTuple

from bot.text.catalogue import _, cached_per_language, duration, ngettext, pgettext
from bot.text.markup import lines, sentences, small
from domain.pace import PACES, Pace
from game.presets import PRESETS
from game.rules import CHOICES, Rules

Value = bool | int | str


class Setting(NamedTuple):
    title: str
    values: dict[Value, tuple[str, str]]
    """For each value, a short name and a sentence of at most 100 characters."""


@cached_per_language(8)
def rule_options() -> dict[str, Setting]:
    # Translators: A rule's title, a name for one of its values, or that value's sentence. They go
    # in menus. At most 100 characters.
    return {
        "jokers": Setting(
            _("Jokers"),
            {
                False: (_("No jokers"), _("The game is played without jokers.")),
                True: (_("Jokers"), _("Two jokers per deck stand for any card, and count 15.")),
            },
        ),
        "joker_swap": Setting(
            _("Joker swaps"),
            {
                False: (_("No swaps"), _("A joker stays where it was played.")),
                True: (_("Joker swaps"), _("You may swap the real card for a joker on the table.")),
            },
        ),
        "low_ace": Setting(
            _("Low ace"),
            {
                15: (_("Low ace 15"), _("An ace scores 15, high or low.")),
                5: (
                    _("Low ace 5"),
                    _("An ace at the low end of a run scores 5. Any other counts 15."),
                ),
                1: (
                    _("Low ace 1"),
                    _("An ace at the low end of a run scores 1. Any other counts 15."),
                ),
            },
        ),
        "decks": Setting(
            _("Decks"),
            {
                "auto": (
                    _("Decks by players"),
                    _("One deck for up to four players, and two for more."),
                ),
                1: (_("One deck"), _("One deck, however many play.")),
                2: (_("Two decks"), _("Two decks, however many play.")),
            },
        ),
        "deal": Setting(
            _("Cards dealt"),
            {
                "auto": (
                    _("Cards by players"),
                    _("Two players get 13 cards each, and more get 7."),
                ),
                **{size: _cards_each(size) for size in CHOICES["deal"] if isinstance(size, int)},
            },
        ),
        "values": Setting(
            _("Card values"),
            {
                "face": (
                    _("Face values"),
                    _("2 to 9 score their number, and 10 to king score 10."),
                ),
                "five": (_("2 to 9 at five"), _("2 to 9 score 5 each, and 10 to king score 10.")),
            },
        ),
        "set_suits": Setting(
            _("Suits in a set"),
            {
                "any": (_("Any suits"), _("With two decks, a set may hold the same card twice.")),
                "distinct": (_("Distinct suits"), _("A set may not hold the same card twice.")),
            },
        ),
        "top_card": Setting(
            _("Top card"),
            {
                "free": (
                    _("Free top card"),
                    _("You may take the pile's top card without playing it."),
                ),
                "must_play": (
                    _("Play the top card"),
                    _("Even the pile's top card must be played at once."),
                ),
            },
        ),
        "dug_card": Setting(
            _("Dug card"),
            {
                "any": (_("Dig to meld or lay off"), _("A dug card may be melded or laid off.")),
                "new_meld": (_("Dig for new melds"), _("A dug card must go into a new meld.")),
            },
        ),
        "layoff": Setting(
            _("Laying off"),
            {
                "any": (_("Lay off any time"), _("You may lay off without having melded.")),
                "after_meld": (
                    _("Meld first"),
                    _("You may lay off only after a meld of your own that hand."),
                ),
            },
        ),
        "go_out": Setting(
            _("Going out"),
            {
                "any": (
                    _("Go out any way"),
                    _("You go out by playing or discarding your last card."),
                ),
                "discard": (_("Discard to go out"), _("You must keep a last card to discard.")),
                "float": (
                    _("Floating"),
                    _("If you play your last card you stay in. Only a discard goes out."),
                ),
            },
        ),
        "empty_stock": Setting(
            _("Empty stock"),
            {
                "pile": (
                    _("Play on from the pile"),
                    _("With no stock, take a card you can play, or pass."),
                ),
                "end": (_("End with the stock"), _("The hand ends when the stock runs out.")),
                "reshuffle": (
                    _("Reshuffle once"),
                    _("Once a hand, the pile is shuffled into a new stock."),
                ),
            },
        ),
        "rummy_call": Setting(
            _("Calling Rummy"),
            {
                False: (_("No calls"), _("A discard stays on the pile until someone takes it.")),
                True: (
                    _("Calling Rummy"),
                    _("If a discard fits a meld, the first to call Rummy scores it."),
                ),
            },
        ),
        "teams": Setting(
            _("Partners"),
            {
                False: (_("No partners"), _("Everyone plays alone.")),
                True: (
                    _("Partners"),
                    _("Two teams sit alternately and share a total. For 4, 6 or 8."),
                ),
            },
        ),
    }


def preset_names() -> dict[str, str]:
    return {
        "classic": pgettext("preset", "Classic"),
        "jokers": pgettext("preset", "Jokers"),
        "quick": pgettext("preset", "Quick"),
        "strict": pgettext("preset", "Strict"),
        "kitchen table": pgettext("preset", "Kitchen table"),
        "partners": pgettext("preset", "Partners"),
    }


def pace_names() -> dict[Pace, str]:
    return {
        "fast": pgettext("pace", "Fast"),
        "normal": pgettext("pace", "Normal"),
        "unhurried": pgettext("pace", "Unhurried"),
        "relaxed": pgettext("pace", "Relaxed"),
        "postal": pgettext("pace", "Postal"),
        "untimed": pgettext("pace", "No clock"),
    }


def turn_lengths() -> dict[Pace, str]:
    """Of the paces that have a clock."""
    return {pace: duration(timing.turn) for pace, timing in PACES.items() if timing.has_a_clock}


def pace_text(pace: Pace) -> str:
    time = duration(PACES[pace].turn)
    match pace:
        case "fast":
            return _("Fast pace: {time} a turn.", time=time)
        case "normal":
            return _("Normal pace: {time} a turn.", time=time)
        case "unhurried":
            return _("Unhurried pace: {time} a turn.", time=time)
        case "relaxed":
            return _("Relaxed pace: {time} a turn, for a game over days.", time=time)
        case "postal":
            return _("Postal pace: {time} a turn, for a game over weeks.", time=time)
        case "untimed":
            return _("No clock. The game is put away after {time} without a move.", time=time)


def house_rule(option: str, value: Value) -> str:
    name, sentence = rule_options()[option].values[value]
    return small(_("House rule, {name}: {explanation}", name=name, explanation=sentence))


def rules_summary(rules: Rules) -> str:
    """What ends the game, and how these rules differ from Classic."""
    changed = explained(rules, changed=True)
    preset = next((name for name, each in PRESETS.items() if each == rules), None)
    if not changed:
        kind = _("Classic rules, no jokers.")
    elif preset:
        kind = _("**{preset}** is Classic rules, except:", preset=preset_names()[preset])
    else:
        kind = _("Classic rules, except:")
    return lines(sentences(_aim(rules), kind), *changed)


def _aim(rules: Rules) -> str:
    if rules.hands:
        return ngettext(
            "Highest total after **{count}** hand.",
            "Highest total after **{count}** hands.",
            rules.hands,
        )
    return ngettext(
        "First to **{target}** point.",
        "First to **{target}** points.",
        rules.target,
        target=rules.target,
    )


def in_force(rules: Rules, *, changed: bool) -> list[tuple[str, str]]:
    """The name and sentence of each option that differs from Classic, or of each that does not."""
    return [
        setting.values[getattr(rules, option)]
        for option, setting in rule_options().items()
        if (getattr(rules, option) != CHOICES[option][0]) == changed
    ]


def explained(rules: Rules, *, changed: bool) -> list[str]:
    return [bullet(*words) for words in in_force(rules, changed=changed)]


def bullet(name: str, sentence: str) -> str:
    return f"- **{name}.** {sentence}"


def _cards_each(count: int) -> tuple[str, str]:
    return (
        ngettext("{count} card each", "{count} cards each", count),
        ngettext("Everyone is dealt {count} card.", "Everyone is dealt {count} cards.", count),
    )
