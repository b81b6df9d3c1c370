"""The steps of a turn, as a given set of rules has them."""

from __future__ import annotations

from bot.text.catalogue import _
from bot.text.markup import lines, sentences
from bot.text.rules import rule_words
from game.rules import Rules


def turn_steps(rules: Rules) -> str:
    draw = _("1. **Draw** from the stock, or take any pile card with all the cards above it.")
    return lines(
        sentences(draw, _duty_to_play(rules)),
        sentences(_melding(rules), _laying_off(rules)),
        _discarding(rules),
        _("When the hand ends, you score what you put on the table, less what you still hold."),
    )


def _duty_to_play(rules: Rules) -> str:
    if rules.top_card == "must_play":
        if rules.dug_card == "new_meld":
            return _("Put that card in a new meld at once, even if it was the top one.")
        return _("Play that card at once, even if it was the top one.")
    if rules.dug_card == "new_meld":
        return _("If you take several, put the deepest in a new meld at once.")
    return _("If you take several, play the deepest at once.")


def _melding(rules: Rules) -> str:
    if rules.set_size == "four":
        return _("2. **Meld** sets (3 or 4 of a rank) and runs (3 or more of a suit, in order).")
    _name, big_sets = rule_words(rules, "set_size")
    meld = _("2. **Meld** sets (3 or more of a rank) and runs (3 or more of a suit, in order).")
    return sentences(meld, big_sets)


def _laying_off(rules: Rules) -> str:
    if rules.layoff == "after_meld":
        return _("Once you have melded, **lay off** cards on anyone's melds.")
    return _("**Lay off** cards on anyone's melds.")


def _discarding(rules: Rules) -> str:
    if rules.top_card == "must_play":
        discard = _("3. **Discard** one card.")
    else:
        discard = _("3. **Discard** one card, but not a top card that you just took.")
    return sentences(discard, _("Only a discard goes out.") if rules.go_out != "any" else None)
