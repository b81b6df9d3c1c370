"""The cost of the pictures in real hands, beside only saving the same pixels as RGB.

python -m benchmarks.pictures
"""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from random import Random

from PIL import Image

from bot.pictures import hand_picture, table_picture
from bot.text.seats import label_seats
from game import State, View
from game.arena import PLAYERS, next_move

HANDS = 10


def views(players: int) -> Iterator[View]:
    for seed in range(HANDS):
        state, rng = State.new(players, seed=seed), Random(seed)
        while state.in_play:
            yield state.view(state.turn)
            state = state.play(next_move(state, [PLAYERS["normal"]] * players, rng))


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
    print(f"{name:<18}{len(draws):>9,}{row}")


def main() -> None:
    print("Processor time. Target for a typical table: 5 ms and 60 KB.")
    headings = ("ms", "max ms", "KB", "max KB", "RGB ms")
    print(f"{'':<18}{'pictures':>9}" + "".join(f"{heading:>10}" for heading in headings))
    for players in (2, 4, 8):
        seats = label_seats([f"Player {number}" for number in range(players)])
        draws = [partial(table_picture, view, seats) for view in views(players)]
        report(f"table, {players} players", draws)
    uncached = hand_picture.__wrapped__
    report("hand, 2 players", [partial(uncached, view.hand) for view in views(2)])


if __name__ == "__main__":
    main()
