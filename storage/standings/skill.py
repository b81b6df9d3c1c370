"""Skill ratings, by openskill's Plackett–Luce model."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

# Uncertainty may not grow, or a favourite could win and still lose rating.
_MODEL = PlackettLuce(limit_sigma=True)
START, _SCALE, _CAUTION = 1000, 20, 2


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that a few lucky games do not top a long record."""
        doubt = _CAUTION * (self.sigma - _MODEL.sigma)
        return round(START + _SCALE * (self.mu - _MODEL.mu - doubt))


class Entrant(NamedTuple):
    skill: Skill
    side: int
    place: int
    forfeited: bool = False


_Team = tuple[Skill, ...]


def rate(entrants: Sequence[Entrant]) -> list[Skill]:
    """Each entrant's skill after a game.

    openskill's own rule for ties can pay a better place less, so it is only given strict orders:
    a tied side gets the mean of the places that the tie spans. Whoever forfeits is rated as if
    their side had come last alone, however it really did.
    """
    teams = _teams(entrants)
    places = {side: min(e.place for e in entrants if e.side == side) for side in teams}
    # Other ties go to the stronger side. That owes nothing to the seating, and is the order in
    # which a worse place can never come out ahead.
    ranked = sorted(teams, key=lambda s: (places[s], -sum(mu for mu, _ in teams[s]), teams[s]))
    rate_in_order = cache(_rate_in_order)

    def after(entrant: Entrant) -> Skill:
        team, place = teams[entrant.side], places[entrant.side]
        others = [teams[side] for side in ranked if side != entrant.side]
        if entrant.forfeited:
            # A game cut short may place one side only, which then loses to an imaginary equal.
            others = others or [team]
            spots = [len(others)]
        elif others:
            spots = [spot for spot, side in enumerate(ranked) if places[side] == place]
        else:
            return entrant.skill
        member = team.index(entrant.skill)
        return _mean([rate_in_order(*others[:n], team, *others[n:])[n][member] for n in spots])

    return [after(entrant) for entrant in entrants]


def _teams(entrants: Sequence[Entrant]) -> dict[int, _Team]:
    """The model adds up a side's skills, so an unrated partner is taken to be as good as theirs."""
    sides: dict[int, list[Skill]] = {}
    for entrant in entrants:
        sides.setdefault(entrant.side, []).append(entrant.skill)
    size = max(map(len, sides.values()))
    return {
        side: tuple(sorted(skills + [_mean(skills)] * (size - len(skills))))
        for side, skills in sides.items()
    }


def _rate_in_order(*teams: _Team) -> list[_Team]:
    rated = _MODEL.rate([[_MODEL.rating(*skill) for skill in team] for team in teams])
    return [tuple(Skill(player.mu, player.sigma) for player in team) for team in rated]


def _mean(skills: Sequence[Skill]) -> Skill:
    return Skill._make(map(fmean, zip(*skills, strict=True)))
