"""What each page of the help teaches, under a given set of rules."""

from __future__ import annotations

from typing import NamedTuple

from bot.pictures import Piles
from bot.text.catalogue import _, ngettext
from bot.text.markup import lines, sentences, signed
from bot.text.rules import rule_words
from game.melds import Meld
from game.rules import CHOICES, Rules
from game.scoring import hand_points, meld_points
from game.spelling import read_cards

_STOCK_SIZE = 20


class Lesson(NamedTuple):
    title: str
    text: str
    examples: list[tuple[str, str]]
    """Captions, and the cards to draw under each."""
    piles: Piles | None = None


def _aim(rules: Rules) -> Lesson:
    if rules.set_size == "four":
        sets = _("A **set** is 3 or 4 cards of one rank.")
    else:
        sets = _("A **set** is 3 or more cards of one rank.")
    runs = _(
        "A **run** is 3 or more of one suit, in order; an ace goes at either end, but not round "
        "the corner."
    )
    text = lines(
        sentences(_how_to_win(rules), sets, runs),
        _jokers(rules),
        _house_rules(rules, "set_size", "set_suits", "teams"),
        _("`/rummy tutorial` teaches you by playing, in three minutes."),
        _("`/rummy start` opens a table, and friends tap **Join**. Alone? Add `computers`."),
        _("`/rummy challenge` asks people by name, and `/rummy daily` deals one hand a day."),
        _("`/tournament create` runs a game night or a league."),
    )
    # Translators: In a picture, above cards. At most 44 characters.
    examples = [(_("A set"), "8c 8d 8s"), (_("A run"), "9h 10h Jh Qh")]
    if rules.jokers:
        # Translators: In a picture, above cards. At most 44 characters.
        examples.append((_("A run with a joker"), "4c jk=5c 6c"))
    return Lesson(_("The aim"), text, examples)


def _turn(rules: Rules) -> Lesson:
    meld = _("2. **Meld** if you can, and **lay off** cards that fit any meld. They score for you.")
    text = lines(
        _(
            "1. **Draw** the top card of the **stock**, the face-down deck, or take from the "
            "**pile** of face-up discards."
        ),
        sentences(meld, _house_rules(rules, "layoff")),
        sentences(_("3. **Discard** one card."), _house_rules(rules, "go_out")),
        _(
            "Tap the buttons under the table and your hand, or type `/draw`, `/meld`, `/layoff` "
            "and `/discard`."
        ),
    )
    # Translators: In a picture, above cards. At most 44 characters.
    fits = _("Either can be laid off") if rules.layoff == "any" else _("Meld, then lay off either")
    # Translators: In a picture, above cards. At most 44 characters.
    examples = [(_("On the table"), "4s 5s 6s"), (fits, "3s 7s")]
    return Lesson(_("Your turn"), text, examples, Piles(_STOCK_SIZE, read_cards("Jc 9d")))


def _digging(rules: Rules) -> Lesson:
    dig = sentences(
        _(
            "You may take **any** card of the pile, if you also take every card above it and "
            "play that deepest card at once."
        ),
        _house_rules(rules, "dug_card"),
        _("A good dig wins many points, but what you can't play may count against you."),
    )
    top_card = _house_rules(rules, "top_card") or _(
        "While there is a stock, the top card alone needn't be played. It just can't go straight "
        "back."
    )
    # Translators: In a picture, above cards. At most 44 characters.
    examples = [(_("You hold"), "7c 7d"), (_("Dig for the 7, and get all three"), "7h Kd 2s")]
    piles = Piles(_STOCK_SIZE, read_cards("Jc 9d 7h Kd 2s"), marked=3)
    # Translators: Taking a buried card from the pile, with all above it.
    return Lesson(_("Digging"), lines(dig, top_card), examples, piles)


def _scoring(rules: Rules) -> Lesson:
    text = lines(
        sentences(_going_out(rules), _empty_stock(rules)),
        sentences(
            _("You **add** what you put on the table and **subtract** what you still hold."),
            _rule(rules, "values"),
            _rule(rules, "low_ace"),
            _("A joker counts 15.") if rules.jokers else None,
        ),
        sentences(
            _("Partners add their scores together.") if rules.teams else None,
            _game_end(rules),
        ),
    )
    runs, held = ["Qd Kd Ad"], "3c 9s"
    if _house_rules(rules, "low_ace"):
        runs.append("Ah 2h 3h")
    # Translators: In a picture, above cards. At most 44 characters.
    examples = [(_("On the table: {points}", points=_worth(run, rules)), run) for run in runs]
    cost = signed(-hand_points(read_cards(held), rules))
    # Translators: In a picture, above cards. At most 44 characters.
    examples.append((_("Left in hand: {points}", points=cost), held))
    return Lesson(_("Scoring"), text, examples)


def _good_to_know(rules: Rules) -> Lesson:
    swaps = rules.jokers and rules.joker_swap
    text = lines(
        _(
            "`/hand` shows your cards, `/table` brings the table back into view, and `/rummy log` "
            "tells the hand so far."
        ),
        sentences(
            _("`/undo` takes back a meld, lay-off, swap or take.")
            if swaps
            else _("`/undo` takes back a meld, lay-off or take."),
            _("`/hint` suggests a move, or asks the table to allow hints."),
        ),
        _("`/swap` exchanges the real card for a joker on the table.") if swaps else None,
        _("`/pass` ends a hand whose stock is empty.") if rules.empty_stock != "end" else None,
        _calling(rules) if rules.rummy_call else None,
        _("`/rummy rules` shows the rules here, and `/rummy settings` your display and pings."),
        _("`/rummy leave` gives up your seat, and `/rummy end` votes to stop a game."),
        _("`/rummy games` lists your games, and `/rummy pause` asks for a break."),
        _(
            "`/leaderboard` ranks this server's players, `/stats` shows one player's record, "
            "and `/rummy history` replays finished games."
        ),
        _("After a game, **Review my play** shows your costliest decisions and your best."),
    )
    # Translators: under it are the 5, 6 and 7 of hearts. Use words or letters from the "typed"
    # entries, and no suit symbols. At most 44 characters.
    typing = _("Type these as 5h 6h 7h, or 5-7h")
    return Lesson(_("Good to know"), text, [(typing, "5h 6h 7h")])


LESSONS = (_aim, _turn, _digging, _scoring, _good_to_know)


def _how_to_win(rules: Rules) -> str:
    if rules.hands:
        return ngettext(
            "Put cards on the table in **melds**, and have the most points after {count} hand.",
            "Put cards on the table in **melds**, and have the most points after {count} hands.",
            rules.hands,
        )
    return ngettext(
        "Put cards on the table in **melds**, and be first to {target} point.",
        "Put cards on the table in **melds**, and be first to {target} points.",
        rules.target,
        target=rules.target,
    )


def _jokers(rules: Rules) -> str:
    if not rules.jokers:
        return _("These rules have no **jokers**. The `jokers` option adds them, as wild cards.")
    return sentences(
        _rule(rules, "deck_jokers"),
        _rule(rules, "jokers"),
        _("A **joker** keeps the meaning that it is played with, and a meld needs a real card."),
    )


def _calling(rules: Rules) -> str:
    if not rules.calls_on_pile:
        return _("Tap **Rummy!** or `/call` when a discard fits a meld.")
    return sentences(
        _rule(rules, "call_scope"), _("Tap **Rummy!** or `/call` before the next player draws.")
    )


def _game_end(rules: Rules) -> str:
    if rules.hands:
        return ngettext(
            "After {count} hand, the highest total wins.",
            "After {count} hands, the highest total wins.",
            rules.hands,
        )
    return _("Once a total reaches {target}, the highest wins.", target=rules.target)


def _going_out(rules: Rules) -> str:
    if rules.go_out == "any":
        return _("A hand ends when someone has no cards left.")
    return _("A hand ends when someone discards their last card.")


def _empty_stock(rules: Rules) -> str:
    if rules.empty_stock == "end":
        return _("It also ends when the stock runs out.")
    if rules.empty_stock == "reshuffle":
        return _(
            "The first time that the stock runs out, the pile is shuffled into a new one. After "
            "that, take a card you can play, or pass and end the hand."
        )
    return _("With no stock, take a card you can play, or pass and end the hand.")


def _worth(run: str, rules: Rules) -> str:
    cards = read_cards(run)
    return signed(sum(meld_points(Meld(cards, (0,) * len(cards)), rules)))


def _rule(rules: Rules, option: str) -> str:
    _name, sentence = rule_words(rules, option)
    return sentence


def _house_rules(rules: Rules, *options: str) -> str:
    """A sentence for each of these that differs from Classic."""
    changed = (option for option in options if getattr(rules, option) != CHOICES[option][0])
    return sentences(*(_rule(rules, option) for option in changed))
