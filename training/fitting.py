"""Fitting the network of `game.ai.network` to experience, by temporal differences."""

from __future__ import annotations

import numpy as np

from game.ai.network import SUMS, UNITS
from game.ai.traits import TRAIT_COUNT
from training.experience import Experience
from training.sparring import Floats

TRACE = 0.6
"""How far a position's target trusts what really happened next, against the network's own guess."""
POINT_SCALE = 10
BATCH = 1024
DECAY = 0.1
AVERAGING = 0.998


class Fitter:
    """Adam with weight decay, on standardised traits. What plays is a running average."""

    def __init__(self, sample: Experience, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        positions = sample.positions.astype(np.float32)
        self._mean, self._spread = positions.mean(0), np.maximum(positions.std(0), 0.5)
        self._mean[0], self._spread[0] = 0, 1  # the trait that is always 1
        self._weights = self._rng.normal(0, 0.02, (TRAIT_COUNT, SUMS)).astype(np.float32)
        self._weights[0, :UNITS] = 0.5
        self._average = self._weights.copy()
        self._momentum, self._energy = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    def fit(self, recent: list[Experience], steps: int, rate: float) -> float:
        """Returns the root-mean-square error on the newest positions before the fit, in points."""
        inputs = [(part.positions - self._mean) / self._spread for part in recent]
        guesses = [_answers(part, self._average) for part in inputs]
        targets = [*map(targets_of, recent, guesses)]
        all_inputs, all_targets = np.concatenate(inputs), np.concatenate(targets)
        for _ in range(steps):
            batch = self._rng.integers(len(all_inputs), size=BATCH)
            self._step(gradient(all_inputs[batch], all_targets[batch], self._weights), rate)
        return float(np.sqrt(np.mean((targets[-1] - guesses[-1]) ** 2)))

    def weights(self) -> Floats:
        """A row for each trait as it comes, not standardised."""
        rows: Floats = self._average / self._spread[:, None]
        rows[0] -= self._mean @ rows
        rows[:, UNITS:] *= POINT_SCALE
        return rows

    def _step(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        self._momentum += 0.1 * (slope - self._momentum)
        self._energy += 0.001 * (slope**2 - self._energy)
        size = np.sqrt(self._energy / (1 - 0.999**self._steps)) + 1e-6
        self._weights[1:] *= 1 - rate * DECAY
        self._weights -= rate * self._momentum / size
        self._average += max(1 - AVERAGING, 1 / self._steps) * (self._weights - self._average)


def gradient(inputs: Floats, targets: Floats, weights: Floats) -> Floats:
    """Of half the mean squared error, in units of `POINT_SCALE`."""
    sums = inputs @ weights
    gates, passed = sums[:, :UNITS].clip(0, 1), sums[:, UNITS:]
    errors = (gates * passed).sum(1) - targets / POINT_SCALE
    slopes = np.hstack([passed * (gates == sums[:, :UNITS]), gates]) * errors[:, None]
    mean: Floats = inputs.T @ slopes / len(inputs)
    return mean


def targets_of(experience: Experience, guesses: Floats) -> Floats:
    """Each position's gain, plus a blend of the next one's guess and its own target."""
    later = np.arange(len(guesses)) + experience.waits
    goes_on = experience.waits > 0
    targets = guesses
    for _ in range(10):  # each pass looks one turn further, and the trace soon fades
        targets = experience.gains + goes_on * (TRACE * targets + (1 - TRACE) * guesses)[later]
    return targets


def _answers(inputs: Floats, weights: Floats) -> Floats:
    sums = inputs @ weights
    answers: Floats = POINT_SCALE * (sums[:, :UNITS].clip(0, 1) * sums[:, UNITS:]).sum(1)
    return answers
