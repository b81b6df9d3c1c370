"""How long a round is likely to take."""

from __future__ import annotations

from datetime import timedelta

from domain.pace import Pace
from domain.tournaments.tournament import TournamentPlan

# Both are means of games between Normal computers, by Classic rules.
TURNS_A_HAND = 20
WINNERS_POINTS_A_HAND = {2: 118, 3: 58, 4: 49}
"""By the seats at the table."""
LIKELY_TURN: dict[Pace, timedelta] = {
    "fast": timedelta(seconds=12),
    "normal": timedelta(seconds=20),
    "unhurried": timedelta(seconds=45),
    "relaxed": timedelta(hours=3),
    "postal": timedelta(hours=8),
}
"""Guesses. Nobody has timed people."""
SLOWEST_TABLE = 1.3
"""A round waits for it."""


def round_length(plan: TournamentPlan) -> timedelta:
    hands = plan.rules.hands or -(-plan.rules.target // WINNERS_POINTS_A_HAND[plan.seats])
    return hands * TURNS_A_HAND * LIKELY_TURN[plan.pace] * SLOWEST_TABLE
