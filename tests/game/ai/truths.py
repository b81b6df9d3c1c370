"""For each kind of reason, a check that the engine bears it out.

Each takes the state, the advice, and the move that the advised one was compared with, if any.
"""

from collections import Counter
from itertools import combinations
from random import Random

from game import scoring
from game.ai import Why, analyse
from game.cards import JOKER, mask_of, without
from game.melds import arrangements
from game.moves import Discard, Draw, LayOff, NewMeld, Pass, Take
from game.search import in_melds
from game.shuffle import full_pack
from tests.game.strategies import with_hidden_cards_shuffled

TRUTHS = {}


def checks(*reasons):
    def register(check):
        TRUTHS.update(dict.fromkeys(reasons, check))
        return check

    return register


def is_true(advice, state, other=None):
    return TRUTHS[advice.reason](state, advice, other)


def plays(state):
    return [move for move in state.legal_moves() if isinstance(move, NewMeld | LayOff)]


def plays_holding(state, card):
    return [play for play in plays(state) if card in [placed.held for placed in play.cards]]


def playable_pile_cards(state):
    takes = [move.count for move in state.legal_moves() if isinstance(move, Take)]
    return [state.pile[-n] for n in takes if plays_holding(state.play(Take(n)), state.pile[-n])]


def gain(state, move, seat):
    return state.play(move).view(seat).table_points[seat] - state.view(seat).table_points[seat]


def endings(state, longest=4):
    """Every state in which the seat to move could stop playing cards, each hand once."""
    seen, waiting = {}, [state]
    while waiting:
        now = waiting.pop()
        key = (now.hands, tuple(sorted(meld.neighbour_mask for meld in now.melds)))
        if key not in seen:
            seen[key] = now
            if now.phase == "play":
                waiting += [now.play(play) for play in plays(now) if len(play.cards) <= longest]
    return [now for now in seen.values() if not now.must_play]


def can_go_out(state):
    seat = state.turn
    return any(
        now.view(seat).went_out == seat or (now.phase == "play" and len(now.hand) == 1)
        for now in endings(state)
    )


def worth(state, card):
    return scoring.card_points(card, state.rules)


def fits(state, card, number):
    return bool(state.melds[number - 1].ways_to_add((card,), state.rules))


def melds_with(state, card, cards):
    return any(arrangements((card, *pair), state.rules) for pair in combinations(cards, 2))


def go_together(state, card, other):
    return other is not JOKER and bool(arrangements((card, other, JOKER), type(state.rules)()))


def is_useless(state, card):
    rest = without(state.hand, [card])
    has_mate = any(go_together(state, card, other) for other in rest)
    lays_off = any(fits(state, card, number + 1) for number in range(len(state.melds)))
    return not (card is JOKER or has_mate or lays_off)


def elsewhere(state):
    """The cards that are in no place that the seat to move can see."""
    seen = (*state.hand, *state.pile, *(card for meld in state.melds for card in meld.cards))
    return without(full_pack(state.rules, state.players), seen)


def is_next_player(state, seat):
    return seat == (state.turn + 1) % state.players


def keeps(state, advice, *cards):
    return set(cards) <= set(without(state.hand, [advice.move.card]))


@checks(Why.NOTHING_IN_PILE, Why.NOTHING_TO_TAKE)
def _(state, advice, other):
    no_stock = advice.reason is Why.NOTHING_TO_TAKE
    return not playable_pile_cards(state) and no_stock == (not state.stock)


@checks(Why.PILE_NOT_WORTH_IT)
def _(state, advice, other):
    return isinstance(advice.move, Draw | Pass) and advice.cards[0] in playable_pile_cards(state)


@checks(Why.LETS_PILE_GROW)
def _(state, advice, other):
    has_time = len(state.stock) > state.players or state.rules.empty_stock == "reshuffle"
    return advice.move == Draw() and advice.cards[0] in playable_pile_cards(state) and has_time


@checks(Why.TOO_MUCH_TO_CARRY)
def _(state, advice, other):
    dug, *junk = advice.cards
    brought = state.pile[-other.count :]
    is_left = any(set(junk) <= set(now.hands[state.turn]) for now in endings(state.play(other)))
    counted = advice.points == scoring.hand_points(junk, state.rules)
    return dug == brought[0] and set(junk) <= set(brought[1:]) and is_left and counted


@checks(Why.TOP_CARD_IS_NO_USE)
def _(state, advice, other):
    return advice.cards == state.pile[-1:] and not plays_holding(state.play(other), state.pile[-1])


@checks(Why.TAKE_TO_MELD, Why.TAKE_TO_LAY_OFF)
def _(state, advice, other):
    play = LayOff(advice.cards, advice.meld) if advice.meld else NewMeld(advice.cards)
    has_deepest = state.pile[-advice.move.count] in [card.held for card in advice.cards]
    return has_deepest and gain(state.play(advice.move), play, state.turn) == advice.points


@checks(Why.TAKE_TO_HOLD)
def _(state, advice, other):
    after = state.play(advice.move)
    fits_table = any(
        fits(state, card, n + 1) for card in advice.cards for n in range(len(state.melds))
    )
    could_play = fits_table or bool(arrangements(advice.cards, state.rules))
    return state.pile[-1] in advice.cards and set(advice.cards) <= set(after.hand) and could_play


@checks(Why.TAKE_TO_COLLECT)
def _(state, advice, other):
    top, *mates = advice.cards
    go = all(mate in state.hand and go_together(state, top, mate) for mate in mates)
    return advice.move == Take(1) and top == state.pile[-1] and bool(mates) and go


@checks(Why.TAKE_JOKER, Why.TAKE_TO_WAIT)
def _(state, advice, other):
    is_joker = advice.reason is Why.TAKE_JOKER
    return (advice.move, advice.cards) == (Take(1), state.pile[-1:]) and is_joker == (
        advice.cards[0] is JOKER
    )


@checks(Why.TAKE_TO_DENY)
def _(state, advice, other):
    could = melds_with(state, advice.cards[0], {*elsewhere(state), *state.pile[:-1]})
    return advice.cards == state.pile[-1:] and is_next_player(state, advice.seat) and could


@checks(Why.GOES_OUT)
def _(state, advice, other):
    return state.play(advice.move).view(None).went_out == state.turn


@checks(Why.LEADS_OUT)
def _(state, advice, other):
    return can_go_out(state.play(advice.move))


@checks(Why.PLAYS_DUG_CARD)
def _(state, advice, other):
    scores = gain(state, advice.move, state.turn) == advice.points
    return advice.cards == (state.must_play,) and scores


@checks(Why.SCORES)
def _(state, advice, other):
    return gain(state, advice.move, state.turn) == advice.points > 0


@checks(Why.CALLS_RUMMY)
def _(state, advice, other):
    return gain(state, advice.move, advice.move.seat) == advice.points


@checks(Why.CALLS_ON_PILE)
def _(state, advice, other):
    called = state.play(advice.move)
    named = [play for play in plays(called) if sorted(play.cards) == sorted(advice.cards)]
    has_turn = called.turn == advice.move.seat
    return has_turn and advice.points in [gain(called, play, called.turn) for play in named]


@checks(Why.SCORES_MORE)
def _(state, advice, other):
    before = state.view(None).table_points[state.turn]
    after = [now.view(None).table_points[state.turn] for now in endings(state.play(advice.move))]
    return before + advice.points in after


@checks(Why.WINS_JOKER)
def _(state, advice, other):
    return state.play(advice.move).hand.count(JOKER) == state.hand.count(JOKER) + 1


@checks(Why.BAIT)
def _(state, advice, other):
    card, *mates = advice.cards
    is_meld = melds_with(state, card, mates)
    return advice.move == Discard(card) and keeps(state, advice, *mates) and is_meld


@checks(Why.BAIT_TO_LAY_OFF)
def _(state, advice, other):
    return advice.move == Discard(advice.cards[0]) and fits(state, advice.cards[0], advice.meld)


@checks(Why.KEEPS_A_DIG)
def _(state, advice, other):
    def next_turns(now):
        discards = [move for move in now.legal_moves() if isinstance(move, Discard)]
        return [now.play(move) for move in discards]

    after = state.play(advice.move)
    ends = [after] if after.phase != "play" else [t for e in endings(after) for t in next_turns(e)]
    again = [end._replace(turn=state.turn, phase="draw", discarder=None) for end in ends]
    return any(advice.cards[0] in playable_pile_cards(each) for each in again)


@checks(Why.KEEPS_FROM_OPPONENT)
def _(state, advice, other):
    taken, kept = advice.cards
    is_known = taken in state.view(None).known_cards(advice.seat)
    suits = go_together(state, kept, taken) and keeps(state, advice, kept)
    return is_next_player(state, advice.seat) and is_known and suits


@checks(Why.KEEPS_A_LAY_OFF)
def _(state, advice, other):
    return keeps(state, advice, *advice.cards) and fits(state, advice.cards[0], advice.meld)


@checks(Why.KEEPS_NEAR_MELD)
def _(state, advice, other):
    kept, *mates = advice.cards
    go = all(go_together(state, kept, mate) for mate in mates)
    return keeps(state, advice, *advice.cards) and bool(mates) and go


@checks(Why.KEEPS_JOKER)
def _(state, advice, other):
    return advice.cards == (JOKER,) and keeps(state, advice, JOKER)


@checks(Why.KEEPS_PILE_SHUT)
def _(state, advice, other):
    seen = (*state.view(None).known_cards(advice.seat), *state.pile)
    is_meld = melds_with(state, advice.cards[0], seen)
    return is_next_player(state, advice.seat) and keeps(state, advice, *advice.cards) and is_meld


@checks(Why.KEEPS_HIGHER_CARD, Why.GIVES_LESS)
def _(state, advice, other):
    card, kept = advice.cards
    is_lower = worth(state, card) < worth(state, kept)
    return advice.move == Discard(card) and keeps(state, advice, kept) and is_lower


@checks(Why.SHEDS_POINTS)
def _(state, advice, other):
    card, kept = advice.cards
    is_higher = advice.points == worth(state, card) > worth(state, kept)
    return advice.move == Discard(card) and keeps(state, advice, kept) and is_higher


@checks(Why.SAFER)
def _(state, advice, other):
    """Over fresh deals of the unseen cards, with a margin for their luck."""
    rng, melds = Random(0), Counter()
    for _ in range(400):
        theirs = with_hidden_cards_shuffled(state, state.turn, rng).hands[advice.seat]
        mask = mask_of(theirs + state.pile)
        melds.update(card for card in advice.cards if in_melds(mask | card.bit) & card.bit)
    card, kept = advice.cards
    is_safer = melds[card] <= melds[kept] + 20
    return advice.move == Discard(card) and is_next_player(state, advice.seat) and is_safer


@checks(Why.FITS_NOTHING)
def _(state, advice, other):
    (card,) = advice.cards
    is_card = advice.move == Discard(card) and advice.points == worth(state, card)
    melds_in_pile = melds_with(state, card, set(state.pile) - {JOKER})
    return is_card and is_useless(state, card) and not melds_in_pile


@checks(Why.EASIEST_TO_SPARE)
def _(state, advice, other):
    return not any(is_useless(state, card) for card in state.hand)


@checks(Why.ONLY_DISCARD)
def _(state, advice, other):
    discards = {move for move in state.legal_moves() if isinstance(move, Discard)}
    return discards - {Discard(JOKER)} <= {advice.move}


@checks(Why.TOSS_UP)
def _(state, advice, other):
    worths = dict(analyse(state.view(state.turn)))
    card, kept = advice.cards
    return advice.move == Discard(card) and abs(worths[advice.move] - worths[Discard(kept)]) < 2


def could_be_opened(state, card):
    melds = {meld for now in endings(state) for meld in now.melds}
    return any(meld.ways_to_add((card,), state.rules) for meld in melds)


@checks(Why.DENIES_LAY_OFFS)
def _(state, advice, other):
    cards = advice.cards
    return bool(cards) and all(c in elsewhere(state) and could_be_opened(state, c) for c in cards)


@checks(Why.DENIES_A_DIG)
def _(state, advice, other):
    may_lay_off = state.rules.layoff == "any" or advice.seat in state.melded
    may_dig = is_next_player(state, advice.seat) and may_lay_off and state.rules.dug_card == "any"
    in_reach = set(advice.cards) <= set(state.pile)
    opened = all(could_be_opened(state, card) for card in advice.cards)
    return bool(advice.cards) and may_dig and in_reach and opened


@checks(Why.KEEPS_OPTIONS)
def has_time(state, advice, other):
    lasts = len(state.stock) >= state.players or state.rules.empty_stock == "reshuffle"
    others = [size for seat, size in enumerate(map(len, state.hands)) if seat != state.turn]
    return lasts and min(others) > 1


@checks(Why.KEEPS_A_BAIT)
def _(state, advice, other):
    (card,) = advice.cards

    def can_dig_back(now):
        hands = list(now.hands)
        hands[state.turn] = without(hands[state.turn], [card])
        buried = now._replace(hands=tuple(hands), pile=(card, JOKER), phase="draw", turn=state.turn)
        return Take(2) in buried.legal_moves()

    after = state.play(advice.move)
    holding = [now for now in endings(after) if card in now.hands[state.turn]]
    return has_time(state, advice, other) and any(map(can_dig_back, holding))


@checks(Why.STAYS_IN)
def _(state, advice, other):
    return can_go_out(state)


@checks(Why.AVOIDS_DEFEAT)
def _(state, advice, other):
    """On the cards as they really lie, which the rare case makes plain enough to foresee."""
    after = [now.play(Discard(now.hand[0])) if now.in_play else now for now in endings(state)]
    return any(now.winners and state.turn not in now.winners for now in after)


@checks(Why.SPARES_PARTNER)
def _(state, advice, other):
    sizes = [len(hand) for hand in state.hands[state.turn :] + state.hands[: state.turn]]
    return state.rules.teams and can_go_out(state) and sum(sizes[2::2]) >= sum(sizes[1::2]) - 2


@checks(Why.ON_BALANCE)
def _(state, advice, other):
    return advice.cards == ()
