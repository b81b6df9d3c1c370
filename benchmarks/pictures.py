"""The cost of the pictures in real hands, beside only saving the same pixels as RGB.

python -m benchmarks.pictures
"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from random import Random

from PIL import Image

from bot.pictures import (
    felt,
    hand,
    hand_picture,
    panel_picture,
    showdown_picture,
    table,
    table_picture,
)
from bot.text.seats import label_seats
from game import State
from game.arena import PLAYERS, next_move

HANDS, RECENT = 10, 6


def states(players: int) -> Iterator[State]:
    for seed in range(HANDS):
        state, rng = State.new(players, seed=seed), Random(seed)
        while state.in_play:
            state = state.play(next_move(state, [PLAYERS["normal"]] * players, rng))
            yield state


def pictures(players: int) -> dict[str, list[Callable[[], bytes]]]:
    seats = label_seats([f"Player {number}" for number in range(players)])
    draws = defaultdict(list)
    for state in states(players):
        view, recent = state.view(state.turn), state.log[-RECENT:]
        if not state.in_play:
            draws["showdown"].append(
                partial(showdown_picture, view, seats, state.hands, recent=recent)
            )
            continue
        draws["table"].append(partial(table_picture, view, seats, recent=recent))
        draws["panel"].append(
            partial(panel_picture, view, seats, view.hand, recent=recent, drawn=view.drawn)
        )
        draws["hand"].append(partial(hand_picture, view.hand))
    return draws


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def report(name: str, draws: list[Callable[[], bytes]]) -> None:
    pngs = [draw() for draw in draws]  # which also fills the sprite caches
    times, sizes = [milliseconds(draw) for draw in draws], [len(png) / 1000 for png in pngs]
    flat = (Image.open(BytesIO(png)).convert("RGB") for png in pngs[::10])
    saving = [milliseconds(partial(i.save, BytesIO(), "PNG", compress_level=1)) for i in flat]
    figures = [f(v) for v in (times, sizes) for f in (statistics.median, max)]
    row = "".join(f"{figure:>10.1f}" for figure in (*figures, statistics.median(saving)))
    print(f"{name:<20}{len(draws):>9,}{row}")


def keep_no_bands() -> None:
    """So that each picture is drawn whole. In play, many of its bands are already there."""
    hand.hand_band = table.hand_band = hand.hand_band.__wrapped__
    felt._melds_band = felt._melds_band.__wrapped__


def main() -> None:
    keep_no_bands()
    print("Processor time.")
    headings = ("ms", "max ms", "KB", "max KB", "RGB ms")
    print(f"{'':<20}{'pictures':>9}" + "".join(f"{heading:>10}" for heading in headings))
    for players in (2, 4, 8):
        for kind, draws in pictures(players).items():
            report(f"{kind}, {players} players", draws)


if __name__ == "__main__":
    main()
