"""Has Numba compile the practice table, with the very traits that the players use."""

from __future__ import annotations

from collections.abc import Callable
from inspect import isfunction
from typing import Any, cast

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from game import scoring, search
from game.ai import masks, sight
from game.ai.traits import hand, pile, setting, table
from training import dealing, experience, melding, practice, sparring
from training.course import HandPlayer

_HOT = (search, masks, sight, hand, pile, setting, table, melding, sparring)
"""These run without counting references to arrays, so they must neither make nor return one."""
_MAKES_ARRAYS = (pile.survey,)
_OTHERS = (scoring, dealing, experience, practice)


def compiled_table(seed: int) -> HandPlayer:
    """`practice.play_hand`, which takes about a minute at its first call. Once in a process."""
    overload_method(types.Integer, "bit_count")(_bit_count)
    for module in (*_HOT, *_OTHERS):
        for function in vars(module).values():
            if isfunction(function) and function.__module__ == module.__name__:
                counts = module in _OTHERS or function in _MAKES_ARRAYS
                register_jitable(fastmath=True, error_model="numpy", _nrt=counts)(function)
    njit(practice.seed)(seed)
    return cast("HandPlayer", njit(practice.play_hand, fastmath=True))


def _population_count(_typing: object, _number: object) -> tuple[object, Callable[..., object]]:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(*values)


_count_bits = intrinsic(_population_count)


def _bit_count(number: Any) -> Callable[[Any], Any]:
    def count(number: Any) -> Any:
        return _count_bits(number)

    return count
