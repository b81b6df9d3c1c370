"""The tables that a network is trained at: how many play, by which rules, and who they are."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np

from game.ai.network import Kind
from game.ai.sight import House
from game.presets import PRESETS
from game.rules import CHOICES, MIN_STOCK, Rules, RulesError
from game.shuffle import full_pack
from training.dealing import Deal, Ints
from training.sparring import FREE, PLAIN, RULE_OF_THUMB

TABLE_SIZES: dict[Kind, tuple[int, ...]] = {
    "two_players": (2,),
    "more_players": (3, 4, 4, 5, 6, 6, 7, 8, 8),
    "partners": (4,) * 10 + (6, 8),
}
OPPONENTS_WITH_NETWORKS: dict[Kind, tuple[float, ...]] = {
    "two_players": (0.85,),
    "more_players": (0.0, 0.2, 0.6),
    "partners": (0.0, 0.0, 0.0, 0.6),
}
"""Each table takes one of these shares. Its other opponents play by rule of thumb."""
PARTNERS_WITH_NETWORKS = 0.9
PLAIN_PLAYERS, OLDER_PLAYERS = 0.1, 0.15
ODD_RULES, PRESET_RULES = 0.12, 0.2
"""The shares of tables with random options, and with a preset. The rest are Classic."""
NOT_PRACTISED = ("call_scope", "deck_jokers", "set_size", "ace")
"""Options that stay Classic. To change the tables that a seed gives is to change the weights."""
OPTIONS = {name: values for name, values in CHOICES.items() if name not in NOT_PRACTISED}
PRACTISED_PRESETS = [rules for rules in PRESETS.values() if not rules.calls_on_pile]
SCATTERED_DEALS = 0.25
"""These start with hands, a pile and a stock of any size, which good play would seldom reach."""


def random_deal(kind: Kind, networks: int, rng: Random) -> Deal:
    """One seat at least plays freely. Most play by the last of the `networks`, the newest."""
    players, rules = _table(kind, rng)
    share = rng.choice(OPPONENTS_WITH_NETWORKS[kind])
    styles = [FREE] + [
        _style(share if rules.side(seat) else PARTNERS_WITH_NETWORKS, rng)
        for seat in range(1, players)
    ]
    ages = [rng.randrange(networks) if rng.random() < OLDER_PLAYERS else 0 for _ in styles]
    first = rng.randrange(players)
    house, pack = kit(rules, players)
    deal = Deal(
        house=house,
        may_float=rules.go_out == "float",
        pack=pack[rng.sample(range(len(pack)), len(pack))],
        hand_sizes=np.full(players, rules.hand_size(players)),
        shown=0,
        pile_size=1,
        styles=np.array(styles[first:] + styles[:first]),
        networks=networks - 1 - np.array(ages),
    )
    return _scattered(deal, rng) if rng.random() < SCATTERED_DEALS else deal


@lru_cache(maxsize=256)
def kit(rules: Rules, players: int) -> tuple[House, Ints]:
    return House.of(rules, players), np.array([card.bit for card in full_pack(rules, players)])


def _scattered(deal: Deal, rng: Random) -> Deal:
    sizes = [
        rng.choice((rng.randint(1, 3), rng.randint(1, size), size)) for size in deal.hand_sizes
    ]
    sizes[rng.randrange(len(sizes))] = rng.randint(1, deal.hand_sizes[0])
    pile_size = rng.choice((1, rng.randint(1, MIN_STOCK)))
    return deal._replace(
        pack=deal.pack[: sum(sizes) + pile_size + rng.randint(1, 35)],
        hand_sizes=np.array(sizes),
        shown=rng.choice((0, 0, 2, 3)),
        pile_size=pile_size,
    )


def _style(with_network: float, rng: Random) -> int:
    if rng.random() >= with_network:
        return RULE_OF_THUMB
    return PLAIN if rng.random() < PLAIN_PLAYERS else FREE


def _table(kind: Kind, rng: Random) -> tuple[int, Rules]:
    while True:
        players, roll, rules = rng.choice(TABLE_SIZES[kind]), rng.random(), Rules()
        if roll < ODD_RULES:
            options: dict[str, Any] = {name: rng.choice(each) for name, each in OPTIONS.items()}
            rules = Rules(**options)
        elif roll < ODD_RULES + PRESET_RULES:
            rules = rng.choice(PRACTISED_PRESETS)
        rules = replace(rules, teams=kind == "partners")
        try:
            rules.check_players(players)
        except RulesError:
            continue
        return players, rules
