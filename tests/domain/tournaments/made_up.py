"""Tournaments whose games are decided by a seeded generator."""

from dataclasses import replace
from datetime import UTC, datetime

from domain.news import Person
from domain.seats import Venue
from domain.tournaments.pairing import pair_next_round, rounds_for
from domain.tournaments.tournament import Contestant, Fixture, Tournament, TournamentPlan, Verdict

NOW = datetime(2030, 5, 3, 18, tzinfo=UTC)


def begun(entrants, **plan):
    plan = TournamentPlan("Cup", **plan)
    people = tuple(Contestant(n + 1, f"Player {n}") for n in range(entrants))
    return Tournament(
        Venue(1, 2),
        plan,
        Person(999, "Olga"),
        NOW,
        stage="playing",
        rounds=rounds_for(plan, entrants),
        contestants=people,
    )


def with_round(tournament, *tables):
    """Each table is its players and their verdict."""
    number = tournament.round + 1
    fixtures = (
        Fixture(number, n, players, verdict=verdict)
        for n, (players, verdict) in enumerate(tables, 1)
    )
    return replace(tournament, fixtures=(*tournament.fixtures, *fixtures))


def scored(*scores):
    places = tuple(1 + sum(other > score for other in scores) for score in scores)
    return Verdict("played", places, scores)


def play_a_round(tournament, rng):
    def verdict(players):
        if len(players) == 1:
            return Verdict("bye", (1,))
        return scored(*rng.sample(range(-50, 400), len(players)))

    seatings = pair_next_round(tournament, rng)
    return with_round(tournament, *((players, verdict(players)) for players in seatings))
