"""Who meets whom in the next round, and who moves first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

import rustworkx

from domain.tournaments.scoring import points_of
from domain.tournaments.tournament import Tournament, TournamentPlan

Seating = tuple[int, ...]
"""The contestants at one table, of whom the first moves first. One alone has a bye."""

# Each of these outweighs all that the next can add up to, over a whole round.
_REPEAT, _NEWCOMERS_BYE, _POINTS_APART = 10**16, 10**14, 10**7
_WHOLE_TURN = 12
"""Moving first once, in units that tables of two, three and four all divide."""
_PATIENCE = 30
"""Exchanges in a row that improve nothing, after which larger tables are left as they are."""
_MOST_EXCHANGES = 150
_FEWEST_ROUNDS = 3


def rounds_for(plan: TournamentPlan, entrants: int) -> int:
    """Unless it was chosen, a Swiss has enough to leave at most one player unbeaten."""
    all_play_all = entrants - 1 + entrants % 2
    if plan.format == "round_robin":
        return all_play_all
    return plan.rounds or min(max((entrants - 1).bit_length(), _FEWEST_ROUNDS), all_play_all)


def pair_next_round(tournament: Tournament, rng: Random) -> list[Seating]:
    """Any bye comes last, and in a Swiss the leaders come first."""
    if tournament.plan.format == "round_robin":
        return _round_robin(len(tournament.contestants), tournament.round)
    past, players = _Past(tournament), tournament.present
    rng.shuffle(players)
    players.sort(key=lambda player: -past.points[player])
    seats = tournament.plan.seats
    tables = _pairs(players, past) if seats == 2 else _larger_tables(players, seats, past, rng)
    tables.sort(key=lambda table: (len(table) == 1, min(map(players.index, table))))
    for table in tables:
        rng.shuffle(table)
    return [tuple(sorted(table, key=past.lead.__getitem__)) for table in tables]


def _round_robin(entrants: int, played: int) -> list[Seating]:
    """Around a circle, each moves first against those at an odd distance on one side, and at an
    even distance on the other. That gives everyone half of the first moves."""
    circle = entrants - 1 + entrants % 2
    tables: list[Seating] = []
    for distance in range(1, circle // 2 + 1):
        pair = (played + distance) % circle, (played - distance) % circle
        tables.append(pair if distance % 2 else pair[::-1])
    if entrants == circle:
        return [*tables, (played,)]
    return [*tables, (played, circle) if played % 2 else (circle, played)]


class _Past:
    """What the earlier rounds ask of the next."""

    def __init__(self, tournament: Tournament) -> None:
        self.points = points_of(tournament)
        self.byes: Counter[int] = Counter()
        self.lead: Counter[int] = Counter()
        """How much more often than their share each has moved first."""
        self._met: Counter[frozenset[int]] = Counter()
        for fixture in (each for each in tournament.fixtures if not each.fell_through):
            first, players = fixture.players[0], fixture.players
            self.byes[first] += fixture.is_a_bye
            self.lead[first] += _WHOLE_TURN
            self.lead.subtract(dict.fromkeys(players, _WHOLE_TURN // len(players)))
            self._met.update(map(frozenset, combinations(players, 2)))

    def cost(self, one: int, other: int) -> int:
        """Of seating them together. Two who are both due to move first cannot both do so."""
        repeats = self._met[frozenset((one, other))]
        apart = self.points[one] - self.points[other]
        clash = max(self.lead[one] * self.lead[other], 0)
        return _REPEAT * repeats**2 + _POINTS_APART * apart**2 + clash

    def cost_of_a_bye(self, player: int) -> int:
        """It goes to the bottom, but not to someone who has waited a round to begin."""
        is_new = player not in self.points
        return _NEWCOMERS_BYE * is_new + _POINTS_APART * (self.points[player] + 1) ** 2


def _pairs(players: Sequence[int], past: _Past) -> list[list[int]]:
    nobody = len(players)
    costs = [(a, b, past.cost(players[a], players[b])) for a, b in combinations(range(nobody), 2)]
    if len(players) % 2:
        fewest = min(past.byes[player] for player in players)
        due = (n for n, player in enumerate(players) if past.byes[player] == fewest)
        costs += [(n, nobody, past.cost_of_a_bye(players[n])) for n in due]
    return [[players[n] for n in pair if n != nobody] for pair in _cheapest_matching(costs)]


def _larger_tables(players: Sequence[int], seats: int, past: _Past, rng: Random) -> list[list[int]]:
    """No quick way finds the best, so tables are filled by rank and then improved."""
    count = -(-len(players) // seats)
    ends = [-(-len(players) * number // count) for number in range(count + 1)]
    tables = [list(players[ends[number] : ends[number + 1]]) for number in range(count)]
    together = {one: {other: past.cost(one, other) for other in players} for one in players}
    fruitless = 0
    for _ in range(_MOST_EXCHANGES):
        fruitless = 0 if _exchange(tables, together, rng) else fruitless + 1
        if fruitless == _PATIENCE:
            break
    return tables


def _exchange(tables: list[list[int]], together: dict[int, dict[int, int]], rng: Random) -> bool:
    """One from each table stands up, and they sit down in the best way. Whether it was better."""
    standing = [table.pop(rng.randrange(len(table))) for table in tables]
    count = len(tables)
    costs = {
        (n, count + m): sum(map(together[player].__getitem__, table))
        for n, player in enumerate(standing)
        for m, table in enumerate(tables)
    }
    matching = _cheapest_matching((*pair, cost) for pair, cost in costs.items())
    for n, m in matching:
        tables[m - count].append(standing[n])
    return sum(costs[pair] for pair in matching) < sum(costs[n, count + n] for n in range(count))


def _cheapest_matching(costs: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """Among those that leave nobody out. Each pair has its lower node first."""
    edges = list(costs)
    ceiling = 1 + max(cost for _, _, cost in edges)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list([(a, b, ceiling - cost) for a, b, cost in edges])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
