"""The rules and the pace in players' words."""

from __future__ import annotations

from typing import NamedTuple

from bot.text.catalogue import _, cached_per_language, duration, ngettext, pgettext
from bot.text.markup import lines, sentences, small
from domain.pace import PACES, Pace
from game.presets import PRESETS
from game.rules import CHOICES, DEPENDS_ON, Rules
from game.scoring import low_ace_points

Value = bool | int | str


class Setting(NamedTuple):
    title: str
    values: dict[Value, tuple[str, str]]
    """For each value, a short name and a sentence of at most 100 characters."""


@cached_per_language(16)
def rule_options(ace: int = Rules().ace) -> dict[str, Setting]:
    """The low ace's words depend on what any other `ace` is worth."""
    # Translators: A rule's title, a name for one of its values, or that value's sentence. They go
    # in menus. At most 100 characters.
    return {
        "jokers": Setting(
            _("Jokers"),
            {
                False: (_("No jokers"), _("The game is played without jokers.")),
                True: (_("Jokers"), _("A joker stands for any card, and counts 15.")),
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
            {low: _low_ace(Rules(low_ace=low, ace=ace)) for low in _numbers("low_ace")},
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
                **{size: _cards_each(size) for size in _numbers("deal")},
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
        "call_scope": Setting(
            # Translators: A rule's title: which cards one may call "Rummy!" on.
            _("What can be called"),
            {
                "discard": (
                    _("Calls on the discard"),
                    _("Only the card just discarded can be called, to lay it off."),
                ),
                "pile": (
                    _("Calls on the pile"),
                    _(
                        "Call Rummy on any pile card you could play without your hand, "
                        "to dig for it and take a turn."
                    ),
                ),
            },
        ),
        "deck_jokers": Setting(
            _("Jokers per deck"),
            {
                2: (_("Two jokers"), _("Each deck has two jokers.")),
                1: (_("One joker"), _("Each deck has one joker.")),
            },
        ),
        "set_size": Setting(
            _("Size of a set"),
            {
                "four": (_("Sets up to four"), _("A set holds at most four cards.")),
                "any": (_("Big sets"), _("With two decks, a set may grow past four cards.")),
            },
        ),
        "ace": Setting(_("Aces"), {points: _aces(points) for points in _numbers("ace")}),
    }


def preset_names() -> dict[str, str]:
    return {
        "classic": pgettext("preset", "Classic"),
        "jokers": pgettext("preset", "Jokers"),
        "quick": pgettext("preset", "Quick"),
        "strict": pgettext("preset", "Strict"),
        "kitchen table": pgettext("preset", "Kitchen table"),
        "partners": pgettext("preset", "Partners"),
        # Translators: the way that the best-known rule books describe the game.
        "book": pgettext("preset", "By the book"),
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
        rule_words(rules, option)
        for option in CHOICES
        if _differs_from_classic(rules, option) == changed and not _is_moot(rules, option)
    ]


def rule_words(rules: Rules, option: str) -> tuple[str, str]:
    """The name and sentence of an option as it is set."""
    return rule_options(rules.ace)[option].values[getattr(rules, option)]


def _differs_from_classic(rules: Rules, option: str) -> bool:
    """A low ace with no discount is worth whatever the others are."""
    value = low_ace_points(rules) if option == "low_ace" else getattr(rules, option)
    return bool(value != CHOICES[option][0])


def _is_moot(rules: Rules, option: str) -> bool:
    if option == "rummy_call":
        return rules.calls_on_pile  # whose sentence says it all
    return option in DEPENDS_ON and not getattr(rules, DEPENDS_ON[option])


def explained(rules: Rules, *, changed: bool) -> list[str]:
    return [bullet(*words) for words in in_force(rules, changed=changed)]


def bullet(name: str, sentence: str) -> str:
    return f"- **{name}.** {sentence}"


def _numbers(option: str) -> list[int]:
    return [value for value in CHOICES[option] if isinstance(value, int)]


def _aces(points: int) -> tuple[str, str]:
    # Translators: A rule's name and sentence, on an ace's worth. At most 100 characters.
    return (
        _("Aces at {points}", points=points),
        _("An ace counts {points} in a set, above a king or in your hand.", points=points),
    )


def _low_ace(rules: Rules) -> tuple[str, str]:
    low = low_ace_points(rules)
    # Translators: the name of a rule, by which the ace of A-2-3 is worth so many points.
    name = _("Low ace {points}", points=low)
    # Translators: A rule's sentence. At most 100 characters.
    if low == rules.ace:
        return name, _("An ace scores {points}, high or low.", points=low)
    # Translators: A rule's sentence. At most 100 characters.
    return name, _(
        "An ace at the low end of a run scores {low}. Any other counts {points}.",
        low=low,
        points=rules.ace,
    )


def _cards_each(count: int) -> tuple[str, str]:
    return (
        ngettext("{count} card each", "{count} cards each", count),
        ngettext("Everyone is dealt {count} card.", "Everyone is dealt {count} cards.", count),
    )
