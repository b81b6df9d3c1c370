"""Skill ratings, by openskill's Plackett–Luce model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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


def rate(entrants: Sequence[Entrant]) -> list[Skill]:
    """Each entrant's skill after a game.

    Whoever forfeits is rated as if their side had come last alone, however it really did.
    """
    places: dict[int, int] = {}
    for entrant in entrants:
        places[entrant.side] = min(entrant.place, places.get(entrant.side, entrant.place))
    if len(places) == 1:
        # A game cut short may place one side only. A rating needs an opponent, so the side is
        # rated as having lost to an imaginary one of the same skill.
        equals = [entrant._replace(side=-1) for entrant in entrants]
        return _rate([*entrants, *equals], {entrants[0].side: 2, -1: 1})[: len(entrants)]
    skills = _rate(entrants, places)
    for index, entrant in enumerate(entrants):
        if entrant.forfeited:
            # Ties among the other sides are broken, since they would make the loss cost less.
            others = sorted(places.keys() - {entrant.side}, key=lambda side: (places[side], side))
            order = {side: place for place, side in enumerate([*others, entrant.side], 1)}
            skills[index] = _rate(entrants, order)[index]
    return skills


def _rate(entrants: Sequence[Entrant], places: Mapping[int, int]) -> list[Skill]:
    teams = [[_MODEL.rating(*e.skill) for e in entrants if e.side == side] for side in places]
    rated = dict(zip(places, _MODEL.rate(teams, ranks=[*places.values()]), strict=True))
    in_order = [rated[entrant.side].pop(0) for entrant in entrants]
    return [Skill(player.mu, player.sigma) for player in in_order]
