"""What the panel says in the tutorial: one step at a time, explained until it has been tried."""

from __future__ import annotations

from bot.features.play.hand import arrival
from bot.text.cards import cards_text
from bot.text.catalogue import _, pgettext
from bot.text.markup import bold, dotted, lines, sentences, small
from domain.tutorial.coaching import Topic, suggestion, topic_of, topics_tried
from game.moves import Discard, Draw, LayOff, Move, NewMeld, Pass, Take
from game.view import View


def guidance(view: View) -> str:
    """For the player to move."""
    move, tried = suggestion(view), topics_tried(view)
    has_just_drawn = view.phase == "play" and isinstance(view.log[-1].move, (Draw, Take))
    dug = view.must_play
    at_once = _("You must play {card} at once.", card=cards_text([dug])) if dug else None
    return lines(
        sentences(arrival(view) if has_just_drawn else None, at_once, _reason(view, move, tried)),
        sentences("👉", bold(_instruction(view, move))),
        _progress(tried, "score" if _ends_the_hand(view, move) else topic_of(move)),
    )


def parting_words(view: View) -> str:
    if view.in_play:
        return _("This tutorial is closed. `/rummy tutorial` starts it again.")
    return _("This hand is over.")


def _instruction(view: View, move: Move) -> str:
    match move:
        case Draw():
            return _("Draw from the stock.")
        case Take(count):
            return _("Take {card} from the pile.", card=cards_text([view.pile[-count]]))
        case NewMeld(cards):
            return _("Meld {cards}.", cards=cards_text(cards))
        case LayOff(cards, meld):
            return _("Lay off {cards} on meld {meld}.", cards=cards_text(cards), meld=meld)
        case Discard(card):
            return _("Discard {card}.", card=cards_text([card]))
    return _("Pass and end the hand.")


def _reason(view: View, move: Move, tried: set[Topic]) -> str | None:
    match move:
        case Draw() if "draw" not in tried:
            return _("Score by putting cards on the table. Each turn starts with a draw.")
        case Take(1):
            return _("You can play the top discard.")
        case Take():
            return _("Instead of drawing, dig for a card you can play. You get all above it too.")
        case NewMeld(cards) if cards[0].rank == cards[1].rank:
            return _("Three or four of a rank make a set.")
        case NewMeld():
            return _("Three or more of a suit, in order, make a run.")
        case LayOff() if "lay_off" not in tried:
            return _("Add to anyone's meld, and the points are yours.")
        case Discard() if _ends_the_hand(view, move):
            return _("Your last card ends the hand. Cards still held score as a minus.")
        case Discard() if not any(isinstance(event.move, Discard) for event in view.log):
            return _("A discard ends your turn.")
        case Pass():
            return _("The stock is empty. Cards still held score as a minus.")
    return None


def _ends_the_hand(view: View, move: Move) -> bool:
    return isinstance(move, Pass) or (isinstance(move, Discard) and len(view.hand) == 1)


def _progress(tried: set[Topic], current: Topic | None) -> str:
    names: dict[Topic, str] = {
        # Translators: The names of the tutorial's five steps are all verbs.
        "draw": pgettext("lesson", "Draw"),
        "meld": pgettext("lesson", "Meld"),
        "lay_off": pgettext("lesson", "Lay off"),
        "dig": pgettext("lesson", "Dig"),
        "score": pgettext("lesson", "Score"),
    }
    steps = (
        f"✓{name}" if topic in tried else bold(name) if topic == current else name
        for topic, name in names.items()
    )
    return small(dotted(*steps))
