import numpy as np
import pytest

from game.ai import network
from game.ai.network import SUMS, Network
from game.ai.traits import TRAIT_COUNT
from training import fitting
from training.command import main, module_text
from training.experience import Experience


def answer(weights, traits):
    """As the players work it out."""
    rows = Network(network.encode(weights.tolist())).rows
    return network.points(network.signal(traits.tolist(), rows))


def test_a_target_blends_the_next_guess_with_what_really_followed():
    """The rows of two seats lie between each other."""
    record = Experience(None, np.array([1.0, 5, 2, 7]), np.array([2, 2, 0, 0]))
    targets = fitting.targets_of(record, np.array([0.0, 0, 30, -10]))
    trust = fitting.TRACE
    expected = [1 + trust * 2 + (1 - trust) * 30, 5 + trust * 7 - (1 - trust) * 10, 2, 7]
    assert targets == pytest.approx(expected)


def test_the_players_get_the_function_that_was_fitted():
    """Points in one trait count for the seat, or against it if another trait is set."""
    rng, record = np.random.default_rng(0), Experience.blank(4000)
    record.positions[:, 0] = 1
    points = record.positions[:, 1] = rng.integers(60, size=4000)
    is_late = record.positions[:, 2] = rng.integers(2, size=4000)
    record.gains[:] = points * (1 - 2 * is_late)
    fitter = fitting.Fitter(record, seed=0)
    for rate in (1e-2, 3e-3, 1e-3, 1e-3):
        fitter.fit([record], 400, rate)
    answers = [answer(fitter.weights(), row) for row in record.positions[:50]]
    assert answers == pytest.approx(record.gains[:50], abs=5)


def test_the_written_module_holds_each_network():
    rng = np.random.default_rng(0)
    texts = {kind: network.encode(rng.normal(size=(TRAIT_COUNT, SUMS)).tolist()) for kind in "ab"}
    written = {}
    exec(module_text(texts), written)
    for kind, text in texts.items():
        assert Network(written["WEIGHTS"][kind]).rows == Network(text).rows


@pytest.mark.parametrize("bad", ["--rounds=0", "--seed=-1", "--jobs=x", "--out=no/such/folder.py"])
def test_bad_options_are_refused_before_any_training(bad, capsys):
    with pytest.raises(SystemExit):
        main([bad])
    assert bad.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]
