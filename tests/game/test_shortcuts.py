"""What is found without listing every move agrees with the list."""

import random
from functools import partial
from itertools import combinations

import pytest

from game import AmbiguousMove, IllegalMove, Rules, State, legal, search
from game.cards import DECK, JOKER, Suit, without, write_cards
from game.choices import all_but_plays, best_plays, could_score, has_move
from game.hurry import LongSearch, briefly
from game.melds import MIN_MELD, Meld, as_runs, as_set
from game.moves import Discard, Draw, LayOff, NewMeld, Pass, Swap, Take
from game.ranking import ranked_plays
from game.rules import CHOICES
from game.scoring import added_points, meld_points

OPTIONS = ("joker_swap", "low_ace", "values", "set_suits", "top_card", "dug_card", "layoff")


def crowded_position(rng, most_cards):
    """From a few suits and ranks, since a fair deal seldom has long runs, twins or four jokers."""
    options = {
        option: rng.choice(CHOICES[option]) for option in (*OPTIONS, "go_out", "set_size", "ace")
    }
    rules = Rules(jokers=True, decks=2, **options)
    suits = rng.sample(list(Suit), rng.randint(1, 4))
    ranks = {1, 2, 13, *rng.sample(range(3, 13), rng.choice([0, 2, 10, 10]))}
    rest = [card for card in DECK * 2 if card.suit in suits and card.rank in ranks]
    rest += [JOKER] * rng.randint(0, 4)
    melds = []
    for _ in range(rng.randint(0, 3)):
        rng.shuffle(rest)
        if len(rest) > 6 and (found := search.new_melds(tuple(sorted(rest[:10])), rules, 4)):
            cards = rng.choice(found).cards
            melds.append({"cards": write_cards(cards), "owners": [rng.randrange(2)] * len(cards)})
            rest = list(without(tuple(rest), cards))
    rng.shuffle(rest)
    size = rng.randint(1, min(most_cards, len(rest) - 1))
    position = {
        "rules": options | {"jokers": True, "decks": 2},
        "hands": [write_cards(rest[:size]), write_cards(rest[-1:])],
        "pile": write_cards(rest[size:-1][:4]),
        "melds": melds,
    }
    return State.from_position(position)


def crowded_views(count, most_cards=12):
    """Before the draw, after it, and after each dig."""
    for seed in range(count):
        state = crowded_position(random.Random(seed), most_cards)
        yield state.view(0)
        yield state._replace(phase="play").view(0)
        for take in state.legal_moves()[1:]:
            yield state.play(take).view(0)


def jokers_in(play):
    return sum(card.is_joker for card in play.cards)


def test_the_ranking_is_the_sorted_list():
    dug = set()
    for view in crowded_views(150):
        best = best_plays(view, view.legal_moves())
        assert [*ranked_plays(view)] == best
        for kind in (NewMeld, LayOff):
            assert [*ranked_plays(view, (kind,))] == [p for p in best if isinstance(p, kind)]
        assert [*ranked_plays(view, fewest_jokers=2)] == [p for p in best if jokers_in(p) >= 2]
        dug.add(view.must_play)
    assert {None, JOKER, DECK[0]} <= dug


def test_a_seat_that_is_not_to_move_has_nothing_ranked_or_open():
    state = State.from_position({"hands": ["5h 6h 7h", "9c 9d 9s"], "phase": "play"})
    for view in (state.view(1), state.view(None)):
        assert not [*ranked_plays(view), *all_but_plays(view)]
        assert not any(has_move(view, kind) for kind in (NewMeld, LayOff, Discard))


def test_each_kind_of_move_is_open_only_if_it_is_listed():
    for view in crowded_views(300):
        moves = view.legal_moves()
        assert all_but_plays(view) == [m for m in moves if not isinstance(m, (NewMeld, LayOff))]
        for kind in (Draw, Take, Pass, NewMeld, LayOff, Swap, Discard):
            assert has_move(view, kind) == any(isinstance(move, kind) for move in moves)


def test_a_card_can_be_played_only_if_some_play_has_it():
    for view in crowded_views(150, most_cards=7):
        hand, rules = view.hand, view.rules
        for card in set(hand):
            melds = search.new_melds_with(card, hand, rules)
            assert search.can_meld(card, hand, rules) == bool(melds)
            assert legal.can_settle(view, card, hand) == any(legal.plays_with(view, card, hand))
            if legal.may_lay_off(view, 0):
                melds += search.layoffs_with(card, hand, view.melds, rules)
            may_play = any(legal.may_part_with(view, play.cards, hand) for play in melds)
            assert could_score(view, card) == may_play


def test_the_melds_found_and_counted_are_those_that_any_of_the_cards_make():
    for seed in range(150):
        view = crowded_position(random.Random(seed), most_cards=8).view(0)
        hand, rules = view.hand, view.rules
        picks = {
            pick for size in range(MIN_MELD, len(hand) + 1) for pick in combinations(hand, size)
        }
        made = {
            NewMeld(way) for pick in picks for way in (as_set(pick, rules), *as_runs(pick)) if way
        }
        found = search.new_melds(hand, rules)
        assert (set(found), len(found)) == (made, len(made))
        sets = [m for m in found if len({card.rank for card in m.cards}) == 1]
        assert search.sets_in_reach(hand, rules) == sets
        assert search.count_runs(hand) == len(found) - len(sets)


def worth(meld, rules):
    return sum(meld_points(meld, rules))


def test_a_new_meld_scores_what_its_cards_do_on_the_table():
    for view in crowded_views(100):
        for meld in ranked_plays(view, (NewMeld,)):
            assert view.points_for(meld) == worth(Meld(meld.cards, ()), view.rules)


@pytest.mark.parametrize("low_ace", CHOICES["low_ace"])
@pytest.mark.parametrize("ace", CHOICES["ace"])
def test_every_addition_to_a_run_scores_what_the_run_gains(low_ace, ace):
    rules, suit = Rules(low_ace=low_ace, ace=ace), DECK[:13]
    runs = [run.cards for run in search.new_melds((*suit, JOKER), rules)]
    for cards in (run for run in runs if len(run) > 9):
        for start, end in combinations(range(len(cards) + 1), 2):
            if end - start < 9:
                continue
            meld = Meld(cards[start:end], (0,) * (end - start))
            for added in meld.ways_to_add(cards[:start] + cards[end:], rules):
                gain = worth(meld.extended(added, 0), rules) - worth(meld, rules)
                assert added_points(added, meld.cards, rules) == gain


def outcome(ask):
    try:
        return ask()
    except AmbiguousMove as choice:
        return choice.readings
    except IllegalMove as refusal:
        return refusal.reason


def test_a_brief_question_gets_the_same_answer_or_none():
    answered = gave_up = 0
    for seed in range(150):
        rng = random.Random(seed)
        view = crowded_position(rng, most_cards=30)._replace(phase="play").view(0)
        cards = tuple(rng.sample(view.hand, rng.randint(1, min(9, len(view.hand)))))
        for move in (NewMeld(cards), LayOff(cards)):
            ask = partial(outcome, partial(view.resolve, move))
            try:
                assert briefly(ask) == ask()
                answered += 1
            except LongSearch:
                gave_up += 1
                ask()  # with no limit left over
    assert answered > gave_up > 0
