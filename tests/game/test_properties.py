import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from hypothesis import given, settings

from game import AmbiguousMove, IllegalMove, State
from game.moves import Discard, Draw, LayOff, NewMeld, Pass, PileCall, Several, Swap, Take
from game.shuffle import full_pack
from tests.game.strategies import LONGEST_HAND, new_games, random_hand, with_hidden_cards_shuffled


@given(new_games())
def test_no_card_is_made_or_lost_and_no_state_is_a_dead_end(start):
    pack = Counter(full_pack(start.rules, start.players))
    for state in random_hand(start):
        on_table = [card.held for meld in state.melds for card in meld.cards]
        assert Counter([*sum(state.hands, ()), *state.stock, *state.pile, *on_table]) == pack
        assert bool(state.legal_moves()) == state.in_play


@settings(max_examples=50)
@given(new_games())
def test_every_listed_move_is_accepted_as_text_and_means_itself(start):
    for state in random_hand(start):
        moves = state.legal_moves() + state.legal_calls()
        assert len(set(moves)) == len(moves)
        assert state.view(state.turn).legal_moves() == state.legal_moves()
        for move in moves[:: len(moves) // 40 + 1]:
            assert state.play(str(move)).log[-1].move == move


def accepted_by_trying_everything(state):
    tries = [Draw(), Pass(), *map(Take, range(len(state.pile) + 2))]
    tries += [kind(card) for card in state.hand for kind in (Discard, Swap)]
    for size in range(1, len(state.hand) + 1):
        for cards in set(combinations(state.hand, size)):
            tries += [NewMeld(cards), LayOff(cards)]
    accepted, view = set(), state.view(state.turn)
    for move in tries:
        with suppress(IllegalMove):
            try:
                accepted.add(view.resolve(move))
            except AmbiguousMove as choice:
                accepted.update(choice.readings)
    return {move for move in accepted if not isinstance(move, Several)}


@settings(max_examples=12)
@given(new_games())
def test_every_accepted_move_is_listed_but_for_longer_layoffs(start):
    for state in random_hand(start):
        if state.in_play and len(state.hand) <= 8:
            unlisted = accepted_by_trying_everything(state) - set(state.legal_moves())
            assert all(isinstance(move, LayOff) and len(move.cards) > 1 for move in unlisted)


@settings(max_examples=12)
@given(new_games())
def test_a_dig_is_refused_only_when_no_play_could_follow(start):
    for state in random_hand(start):
        if state.phase != "draw":
            continue
        for count in range(2, min(len(state.pile), 8 - len(state.hand)) + 1):
            hands = list(state.hands)
            hands[state.turn] += state.pile[-count:]
            dug = state._replace(hands=tuple(hands), phase="play", must_play=state.pile[-count])
            assert (Take(count) in state.legal_moves()) == bool(accepted_by_trying_everything(dug))


@settings(max_examples=12)
@given(new_games())
def test_a_pile_call_is_open_only_when_the_cards_taken_make_a_play_alone(start):
    rules = replace(start.rules, rummy_call=True, call_scope="pile")
    for state in random_hand(start._replace(rules=rules)):
        if not (discard := state.view(None).fresh_discard):
            assert not state.legal_calls()
            continue
        for count in range(1, min(len(state.pile), 5) + 1):
            alone = state._replace(
                rules=replace(rules, go_out="any", layoff="any"),
                hands=(state.pile[-count:],) * state.players,
                phase="play",
                must_play=state.pile[-count],
            )
            callers = set(range(state.players) if rules.layoff == "any" else state.melded)
            expected = callers - {discard.seat} if accepted_by_trying_everything(alone) else ()
            calls = {call for call in state.legal_calls() if call.count == count}
            assert calls == {PileCall(seat, count) for seat in expected}


@settings(max_examples=12)
@given(new_games())
def test_a_hand_ends_even_if_everyone_stalls(state):
    for _ in range(LONGEST_HAND):
        moves = state.legal_moves()
        if not moves:
            break
        state = state.play(Take(1) if Take(1) in moves else moves[-(state.phase == "play")])
    assert not state.in_play


@settings(max_examples=40)
@given(new_games())
def test_a_view_is_unchanged_when_the_cards_hidden_from_it_are_shuffled(start):
    rng = random.Random(start.seed)
    for state in random_hand(start):
        seat = rng.choice([None, *range(state.players)])
        if state.in_play:
            assert with_hidden_cards_shuffled(state, seat, rng).view(seat) == state.view(seat)


@settings(max_examples=30)
@given(new_games())
def test_a_position_reloads_any_state_exactly(start):
    for state in random_hand(start):
        assert State.from_position(json.loads(json.dumps(state.position()))) == state


@given(new_games())
def test_totals_are_the_table_less_the_hands(start):
    *_, end = random_hand(start)
    sheet = end.view(None).sheet
    for seat, total in enumerate(end.scores):
        partners = range(seat % 2, end.players, 2) if end.rules.teams else [seat]
        assert total == sum(sheet[p].melded - sheet[p].in_hand for p in partners)
