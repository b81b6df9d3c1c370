"""A hand that is over, and so has no more secrets."""

from __future__ import annotations

from typing import NamedTuple

from domain.seats import Proxies
from game.cards import Cards
from game.shuffle import Seal
from game.view import View


class Showdown(NamedTuple):
    view: View
    """A spectator's."""
    leftovers: tuple[Cards, ...]
    seal: Seal
    proxies: Proxies = ()
