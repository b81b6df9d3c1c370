import argparse

import pytest

from bot import Settings
from tests.released import RELEASES
from tests.released.compare import breaks
from tests.released.files import read
from tests.released.interfaces import INTERFACES, parser_facts
from tests.released.python_names import arguments, look_up, plain

SAMPLES = {"log_level": "ERROR", "api_url": "http://127.0.0.1/", "gateway_url": "ws://127.0.0.1/"}


def test_there_is_a_release_to_compare_with():
    assert RELEASES


def test_python_names_and_arguments(release):
    released = read(release, "python")
    assert breaks(released, look_up(released)) == []


@pytest.mark.parametrize("interface", INTERFACES)
def test_commands_flags_and_settings(release, interface):
    assert breaks(read(release, interface), INTERFACES[interface]()) == []


def test_each_setting_is_read_from_its_variable(release, monkeypatch):
    for name, facts in read(release, "settings").items():
        if field := name.partition(": ")[2]:
            with monkeypatch.context() as patch:
                patch.setenv(facts["variable"], SAMPLES.get(field, "7"))
                assert plain(getattr(Settings(_env_file=None), field)) != facts["default"], field


# The comparisons themselves.


@pytest.mark.parametrize(
    ("later", "passes"),
    [
        (lambda a, b=1, d=0, *, c=2, e=0: 0, True),
        (lambda a=0, b=1, c=2: 0, True),
        (lambda a, *, c=2: 0, False),
        (lambda x, b=1, *, c=2: 0, False),
        (lambda a, d=0, b=1, *, c=2: 0, False),
        (lambda a, b=True, *, c=2: 0, False),
        (lambda a, b, *, c=2: 0, False),
        (lambda a, b=1, *, c=2, d: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, /, b=1, *, c=2: 0, False),
    ],
)
def test_a_function_may_only_gain_optional_arguments(later, passes):
    released = {"f": {"arguments": arguments(lambda a, b=1, *, c=2: 0)}}
    assert (breaks(released, {"f": {"arguments": arguments(later)}}) == []) is passes


@pytest.mark.parametrize(
    ("then", "now", "passes"),
    [
        ({"choices": [1, 2]}, {"choices": [3, 2, 1]}, True),
        ({"required": True, "max_value": 7}, {"max_value": 9, "autocomplete": True}, True),
        ({"value": {"a": [1, 2]}}, {"value": {"b": [], "a": [1, 3, 2]}}, True),
        ({"value": {"a": [1, 2]}}, {"value": {"a": [2, 1]}}, False),
        ({"choices": [1, 2]}, {"choices": [1]}, False),
        ({"max_value": 7}, {"max_value": 6}, False),
        ({"autocomplete": True}, {}, False),
        ({"default": None}, {"default": 1}, False),
        ({"kind": "function"}, {"kind": "coroutine"}, False),
        ({}, {"required": True}, False),
        ({}, {"min_value": 0}, False),
    ],
)
def test_facts_may_only_widen(then, now, passes):
    assert (breaks({"x": then}, {"x": now}) == []) is passes


def test_only_a_new_command_may_require_something_new():
    def described(*commands):
        parser = argparse.ArgumentParser()
        adder = parser.add_subparsers()
        for name, *takes in map(str.split, commands):
            command = adder.add_parser(name)
            for each in takes:
                command.add_argument(each)
        return parser_facts("it", parser)

    released = described("run --fast")
    assert breaks(released, described("stop file", "run --slow --fast")) == []
    assert breaks(released, described("run file --quick")) == [
        "it run: --fast is gone",
        "it run: argument 1 is new and required",
    ]


def test_a_lost_python_name_is_noticed(monkeypatch):
    released = read(RELEASES[0], "python")
    monkeypatch.delattr("game.cards.mask_of")
    monkeypatch.setattr("game.rules.Rules.side", lambda self, number: 0)
    found = [line.split()[0] for line in breaks(released, look_up(released))]
    assert found == ["game.cards.mask_of", "game.rules.Rules.side:"]
