"""The practice table, run as plain Python, against the engine and the real players."""

from base64 import b85decode
from itertools import chain
from random import Random
from typing import get_args

import numpy as np
import pytest

from game import Rules, State
from game.ai import plans
from game.ai.evaluation import Evaluator, shipped_network
from game.ai.masks import EVERY_CARD, twins_of
from game.ai.network import SUMS, Kind, kind_of
from game.ai.plans import Plan
from game.ai.sight import House
from game.ai.traits import TABLE_AT, TRAIT_COUNT
from game.ai.traits.hand import Held
from game.ai.traits.pile import survey
from game.ai.weights import WEIGHTS
from game.cards import JOKER, mask_of
from training import dealing, experience, field, melding, practice, sparring
from training.dealing import Deal
from training.experience import Experience, Ledger

TABLES = [(2, Rules()), (4, Rules(teams=True)), (6, Rules(jokers=True, values="five"))]


def shipped(kind):
    packed = b85decode("".join(WEIGHTS[kind].split()))
    return np.frombuffer(packed, "<f2").astype(np.float32).reshape(-1, SUMS)


def same_deal(state, style=sparring.FREE):
    dealt = [*chain(*state.hands), *state.pile, *reversed(state.stock)]
    seats = np.zeros(state.players, np.int64)
    house, pack = House.of(state.rules, state.players), np.array([card.bit for card in dealt])
    return Deal(house, False, pack, seats + len(state.hands[0]), 0, 1, seats + style, seats)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_the_shipped_networks_have_a_row_for_each_trait(kind):
    assert len(shipped_network(kind).rows) == TRAIT_COUNT


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_both_tables_see_and_weigh_each_turn_alike(players, rules):
    """Seats draw or take the top card, and discard, so that both tables can follow."""
    state, rng = State.new(players, rules, seed=5)._replace(turn=0), Random(0)
    deal, weights = same_deal(state), shipped(kind_of(rules, players))
    cards, seats = dealing.dealt(deal)
    ledger = Ledger(Experience.blank(1), np.full(players, -1), np.zeros(players))
    for _ in range(14):
        seat, taken = state.turn, rng.randrange(2)
        state = state.play("take 1" if taken else "draw")
        cards = dealing.pick_up(cards, seats, seat, taken)
        view, sight = state.view(seat), dealing.sight_of(deal, cards, seats, seat)
        start, evaluator = Plan.start(view), Evaluator(view)
        card = rng.choice([each for each in start.discards if view.hand.count(each) == 1])
        (real,) = evaluator.turns(start, [card], view.pile)

        mind = practice._mind(deal, weights, sight, len(cards.stock), view.quiet_turns)
        pile = survey(cards.pile, mind.clues)
        turn = sparring._best_discard(mind, dealing.start_of(cards, seat), pile, card.bit, 0)
        experience.add_position(ledger, seat, 0, mind, turn, pile)
        assert ledger.record.positions[0, TABLE_AT:].tolist() == [
            *chain(*evaluator.traits_of(real))
        ]
        assert turn.worth == pytest.approx(real.worth, abs=0.5)
        state, cards = state.play(f"discard {card}"), dealing.put_down(cards, seats, seat, turn)


def test_a_hand_is_melded_much_as_the_engine_would():
    same = scoring = 0
    for seed in range(300):
        players, rules = TABLES[seed % len(TABLES)]
        view = State.new(players, rules, seed).view(0)
        held = Held(mask_of(view.hand), twins_of(view.hand), view.hand.count(JOKER))
        plan, house = melding.Plan(held, melding.Melds(0, 0, 0), 0), House.of(rules, players)
        while (longer := melding.next_play(plan, EVERY_CARD, melding.ANY_PLAY, house, 0)) != plan:
            plan = longer
        real = plans.richest(Plan.start(view), rules).points
        assert bool(plan.points) == bool(real)
        left = melding.held_points(plan.held, house.values)
        assert plan.points + left == melding.held_points(held, house.values)
        scoring += real > 0
        same += plan.points == real > 0
    assert same > 0.95 * scoring > 100


@pytest.mark.parametrize("kind", get_args(Kind))
def test_a_seats_positions_are_chained_to_the_end_of_the_hand(kind):
    practice.seed(0)
    deal = field.random_deal(kind, 1, Random(0))
    deal.styles[:] = [sparring.FREE] + [sparring.RULE_OF_THUMB] * (len(deal.styles) - 1)
    record = Experience.blank(practice.MOST_TURNS)
    rows = practice.play_hand(deal, shipped(kind)[None], record, 0)
    assert record.waits[:rows].tolist() == [1] * (rows - 1) + [0]
    assert record.positions[:rows, 0].all()
    assert record.gains[:rows].any()
    assert not record.gains[rows:].any()


@pytest.mark.parametrize("kind", get_args(Kind))
def test_the_field_is_mixed_seeded_and_of_its_kind(kind):
    deals = [field.random_deal(kind, 3, Random(seed)) for seed in range(200)]
    assert {(deal.house.teams, len(deal.styles) == 2) for deal in deals} == {
        (kind == "partners", kind == "two_players")
    }
    assert {style for deal in deals for style in deal.styles} == {0, 1, 2}
    assert len({deal.house for deal in deals}) > 8
    assert (field.random_deal(kind, 3, Random(0)).pack == deals[0].pack).all()
