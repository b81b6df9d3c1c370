"""The legal melds and lay-offs, best first, each made only when it is asked for.

A large hand with four jokers has tens of thousands of melds, and a menu shows 25.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush

from game import legal, search
from game.cards import JOKER, Cards, mask_of
from game.cover import MeldOrLayOff
from game.hurry import expect_work
from game.melds import Meld
from game.moves import LayOff, NewMeld
from game.scoring import card_points, meld_points
from game.view import View

_PLAYS_A_STEP = 4


def ranked_plays(
    view: View,
    kinds: tuple[type, ...] = (NewMeld, LayOff),
    *,
    fewest_jokers: int = 0,
    worth_trying: Callable[[Cards], bool] | None = None,
) -> Iterator[MeldOrLayOff]:
    """The plays of these `kinds`, in the order of `best_plays(view, view.legal_moves())`.

    `worth_trying` is given the natural cards of a run, and can rule out every new meld of them.
    """
    if not view.to_move or view.phase != "play":
        return
    hand, dug = view.hand, view.must_play
    jokers = hand.count(JOKER)
    runs: list[Cards] = []
    others: list[MeldOrLayOff] = []
    if NewMeld in kinds:
        runs = [run for run in search.runs_in_reach(hand) if dug in (None, JOKER, *run)]
        runs = [*filter(worth_trying, runs)] if worth_trying else runs
        others += search.sets_in_reach(hand, view.rules)
    if LayOff in kinds:
        others += legal.layoffs(view)
    by_jokers: list[list[MeldOrLayOff]] = [[] for _ in range(jokers + 1)]
    for play in others:
        by_jokers[sum([card.is_joker for card in play.cards])].append(play)
    for spent in range(max(fewest_jokers, dug is JOKER), jokers + 1):
        yield from _by_worth(view, runs, spent, by_jokers[spent])


def _by_worth(
    view: View, runs: list[Cards], jokers: int, others: list[MeldOrLayOff]
) -> Iterator[MeldOrLayOff]:
    """A run waits in the heap at the most that it could score, and only then gets its jokers."""
    mask = mask_of(view.hand)
    heap: list[tuple[int, int, int, MeldOrLayOff | None]] = [
        (-view.points_for(play), len(runs), place, play)
        for place, play in enumerate(others)
        if _is_allowed(view, play)
    ]
    heap += [
        (-_most_points(view, run, jokers), number, -1, None)
        for number, run in enumerate(runs)
        if sum([not card.bit & mask for card in run]) <= jokers < len(run)
    ]
    heapify(heap)
    while heap:
        _, number, _, found = heappop(heap)
        if found:
            yield found
            continue
        ways = search.with_jokers(runs[number], mask, jokers)
        expect_work(len(ways) // _PLAYS_A_STEP)
        for place, meld in enumerate(map(NewMeld, ways)):
            if _is_allowed(view, meld):
                heappush(heap, (-view.points_for(meld), number, place, meld))


def _most_points(view: View, run: Cards, jokers: int) -> int:
    points = meld_points(Meld(run, ()), view.rules)
    return sum(sorted(points)[jokers:]) + jokers * card_points(JOKER, view.rules)


def _is_allowed(view: View, play: MeldOrLayOff) -> bool:
    dug = view.must_play
    settles = dug is None or dug is JOKER or dug in play.cards
    return settles and legal.may_part_with(view, play.cards, view.hand)
