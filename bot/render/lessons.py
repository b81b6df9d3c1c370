"""The pages of `/rummy help`."""

from __future__ import annotations

from typing import NamedTuple

from bot.render.text import card_names
from game import Cards
from game.spelling import read_cards


class Lesson(NamedTuple):
    title: str
    text: str
    examples: dict[str, str]
    """Captions, and the cards to draw under each."""

    @property
    def rows(self) -> list[tuple[str, Cards]]:
        return [(caption, read_cards(cards)) for caption, cards in self.examples.items()]

    @property
    def description(self) -> str:
        return "\n".join(f"{caption}: {card_names(cards)}" for caption, cards in self.rows)


LESSONS = (
    Lesson(
        "The aim",
        "Put cards on the table in **melds**, and be first to 500 points. A **set** is 3 or 4 "
        "cards of one rank. A **run** is 3 or more of one suit, in order; an ace goes at either "
        "end, but not round the corner.\n"
        "`/rummy start` opens a table, and friends tap **Join**. Alone? Add `computers`.",
        {"A set": "8c 8d 8s", "A run": "9h 10h Jh Qh"},
    ),
    Lesson(
        "Your turn",
        "1. **Draw** from the stock, or take from the pile.\n"
        "2. **Meld** if you can, and **lay off** cards that fit any meld. They score for you.\n"
        "3. **Discard** one card.\n"
        "Tap the buttons under the table and your hand, or type `/draw`, `/meld`, `/layoff` and "
        "`/discard`.",
        {"On the table": "4s 5s 6s", "Either can be laid off": "3s 7s"},
    ),
    Lesson(
        "Digging",
        "You may take **any** card of the pile, if you also take every card above it and play "
        "that deepest card at once. A good dig wins many points, but what you can't play may "
        "count against you.\n"
        "The top card alone needn't be played. It just can't go straight back.",
        {"You hold": "7c 7d", "Dig for the 7, and get all three": "7h Kd 2s"},
    ),
    Lesson(
        "Scoring",
        "A hand ends when someone has no cards left, or passes once the stock is empty. You "
        "**add** what you put on the table and **subtract** what you still hold.\n"
        "Aces and jokers count 15, 10 to king count 10, and the rest their number. Once a total "
        "reaches 500, the highest wins.",
        {"On the table: +35": "Qd Kd Ad", "Left in hand: -12": "3c 9s"},
    ),
    Lesson(
        "Good to know",
        "`/hand` shows your cards, and `/table` brings the table back into view.\n"
        "`/undo` takes back a meld, lay-off, swap or take. `/hint` suggests a move.\n"
        "`/swap` exchanges a card for a joker, where the table allows it, and `/pass` ends a "
        "hand whose stock is empty.\n"
        "`/rummy rules` shows this table's rules, and `/rummy settings` your own display.\n"
        "`/rummy leave` gives up your seat, and `/rummy end` stops a game.\n"
        "Where a table plays Calling Rummy, tap **Rummy!** or `/call` when a discard fits a meld.\n"
        "`/leaderboard` ranks this server's players, `/stats` shows one player's record, and "
        "`/rummy history` replays finished games.",
        {"Type these as 5h 6h 7h, or 5-7h": "5h 6h 7h"},
    ),
)
