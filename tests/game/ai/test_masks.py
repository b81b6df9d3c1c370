"""The bit tricks, against the engine's own idea of a meld."""

from itertools import combinations
from random import Random

from game import Rules, scoring
from game.ai import masks
from game.cards import DECK, mask_of
from game.melds import arrangements
from tests.game.ai.positions import random_deal

RULES = Rules()
HANDS = [tuple(Random(seed).sample(DECK, 3 + seed % 12)) for seed in range(40)]


def is_meld(*cards):
    return bool(arrangements(cards, RULES))


def test_mates_and_kin_are_the_cards_that_meld_with_each():
    for card in DECK:
        others = [other for other in DECK if other is not card]
        pairs = [pair for pair in combinations(others, 2) if is_meld(card, *pair)]
        assert sorted(masks.MATES[card]) == sorted(map(mask_of, pairs))
        assert masks.kin(card.bit) == mask_of(sum(pairs, ()))


def test_completing_cards_make_a_meld_with_two_of_the_hand():
    for hand in HANDS:
        rest = [card for card in DECK if card not in hand]
        outs = [c for c in rest if any(is_meld(c, *pair) for pair in combinations(hand, 2))]
        assert masks.completing(mask_of(hand), 0) & mask_of(rest) == mask_of(outs)


def test_cards_one_short_lack_a_live_card():
    for hand in HANDS:
        live = [card for card in DECK[::2] if card not in hand]
        near = [pair for pair in combinations(hand, 2) if any(is_meld(c, *pair) for c in live)]
        assert masks.one_short(mask_of(hand), 0, mask_of(live)) == mask_of(sum(near, ()))


def test_a_twin_makes_a_set_with_one_more_of_its_rank():
    seven, other_seven, eight = DECK[6], DECK[19], DECK[7]
    hand = (seven, seven, other_seven, eight, eight)
    assert masks.twin_sets(mask_of(hand), masks.twins_of(hand)) == seven.bit | other_seven.bit


def test_a_mask_has_the_points_of_its_cards_under_any_rules():
    for seed, hand in enumerate(HANDS):
        rules = random_deal(seed).rules
        assert masks.points(mask_of(hand), masks.values_of(rules)) == scoring.hand_points(
            hand, rules
        )
