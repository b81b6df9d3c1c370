"""Training one network: rounds of practice, each followed by a fit to the latest rounds."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from game.ai.network import SUMS, Kind
from game.ai.traits import TRAIT_COUNT
from training.dealing import Deal
from training.experience import Experience
from training.field import random_deal
from training.fitting import BATCH, Fitter
from training.practice import MOST_TURNS
from training.sparring import Floats

HandPlayer = Callable[[Deal, Floats, Experience, int], int]

REMEMBERED_ROUNDS = 12
OLDER_NETWORKS = 12
LOOKS = 8
"""How often a position is fitted to, on average."""
FIRST_RATE, LAST_RATE = 2e-3, 5e-5


def train(
    kind: Kind, rounds: int, positions: int, seed: int, play_hand: HandPlayer
) -> Iterator[tuple[Floats, float]]:
    """The weights after each round of that many `positions`, and the error before its fit."""
    rng = Random(f"training {kind} {seed}")
    networks = deque([np.zeros((TRAIT_COUNT, SUMS), np.float32)], OLDER_NETWORKS)
    recent: deque[Experience] = deque(maxlen=REMEMBERED_ROUNDS)
    fitter = None
    for rate in np.geomspace(FIRST_RATE, LAST_RATE, rounds).tolist():
        recent.append(_practise(kind, np.array(networks), positions, rng, play_hand))
        fitter = fitter or Fitter(recent[0], seed)
        error = fitter.fit(list(recent), LOOKS * positions // BATCH, rate)
        networks.append(fitter.weights())
        yield networks[-1], error


def _practise(
    kind: Kind, networks: Floats, positions: int, rng: Random, play_hand: HandPlayer
) -> Experience:
    record = Experience.blank(positions + MOST_TURNS)
    rows = 0
    while rows < positions:
        rows = play_hand(random_deal(kind, len(networks), rng), networks, record, rows)
    return Experience(record.positions[:rows], record.gains[:rows], record.waits[:rows])
