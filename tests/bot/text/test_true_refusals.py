"""No refusal claims something that the view contradicts: not its reason, its facts or its words."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from bot.text import mistakes
from bot.text.cards import bare_suits
from game import AmbiguousMove, IllegalMove, Rules, RulesError, State, UnreadableMove
from game.cards import ACE, DECK, JOKER, KING, Card, write_cards
from game.choices import resolve_picked
from game.errors import Reason
from game.melds import arrangements
from game.moves import Discard, Draw, LayOff, NewMeld, Pass, Several, Swap, Take, single_moves
from game.rules import CHOICES
from game.spelling import read_cards

PLURALS = "- aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"


def positions(seed):
    """Some moments of one hand, in which melds are made at leisure and jokers come early."""
    rng = Random(seed)
    options = {option: rng.choice(values) for option, values in CHOICES.items()}
    try:
        state = State.new(rng.choice([2, 3, 4, 6]), Rules(target=100, **options), seed)
    except RulesError:
        return
    state = state._replace(stock=state.stock[: rng.choice([3, 12, 40])])
    while state.in_play:
        if rng.random() < 0.3:
            yield state
        moves = state.legal_moves()
        digs = [move for move in moves if isinstance(move, Take) and move.count > 1]
        state = state.play(rng.choice(digs if digs and rng.random() < 0.5 else moves))
    yield state


def typed_move(rng, view):
    """A legal play or two with slips in them, or any cards at all."""
    plays = [move for move in view.legal_moves() if isinstance(move, (NewMeld, LayOff))]
    verbs = ["draw"] * 8 if view.phase == "draw" else ["meld", "layoff"] * 4
    verb = rng.choice([*verbs, "meld", "draw", "swap", "swap", "discard", "pass"])
    known = [*view.hand * 4, *view.pile, rng.choice(DECK), JOKER]
    if verb == "pass":
        return verb
    if verb == "draw":
        return f"draw {rng.choice(['', 'top', rng.randint(0, 12), *view.pile[-4:], known[-2]])}"
    cards = rng.choices(known, k=1 if verb in ("swap", "discard") else rng.choice([0, 0, 1, 2, 3]))
    alike = [play for play in plays if str(play).startswith(verb)]
    for play in rng.sample(alike, min(len(alike), rng.randint(0, 3))):
        cards += [card.held for card in play.cards]
    if verb in ("meld", "layoff") and rng.random() < 0.2:
        one = rng.choice(known)
        corner = [
            card for card in view.hand if card.suit == one.suit and card.rank in (KING, ACE, 2)
        ]
        same_rank = [card for card in view.hand if card.rank in (one.rank, 0)]
        cards = rng.choice([view.hand, corner, same_rank])
    words = [spelt(rng, card) for card in cards or rng.choices(known, k=3)]
    if rng.random() < 0.3:
        rng.shuffle(words)
    if verb in ("layoff", "swap") and rng.random() < 0.4:
        words.append(f"{rng.choice(['on', 'to', ''])} {rng.randint(0, len(view.melds) + 1)}")
    return f"{verb} {' '.join(words)}"


def spelt(rng, card):
    if card.is_joker:
        return "jk"
    return rng.choice([str(card)] * 12 + [f"{Card.of(card.rank)},", PLURALS.split()[card.rank]])


def copies(card, cards):
    by_rank = not card.suit and not card.is_joker
    return sum(each.rank == card.rank if by_rank else each is card.held for each in cards)


def can(view, kind):
    return any(isinstance(move, kind) for move in view.legal_moves())


def melds_named(view, number):
    return view.melds if number is None else [view.melds[number - 1]]


def fits(view, cards, number):
    tries = [cards, *((card,) for card in cards)]
    return any(m.ways_to_add(t, view.rules) for m in melds_named(view, number) for t in tries)


def stands_for(view, card, number):
    return any(
        placed.is_joker and placed.rank == card.rank and placed.suit in (None, card.suit)
        for meld in melds_named(view, number)
        for placed in meld.cards
    )


def is_no_meld(view, cards):
    held = not Counter(card.held for card in cards) - Counter(view.hand)
    return held and not arrangements(cards, view.rules)


def barred_take(view, cards, count):
    return cards == (view.pile[-count],) and Take(count) not in view.legal_moves()


def ranks(cards):
    return {card.rank for card in cards if card.rank}


RARE = {
    Reason.GAME_IS_OVER,
    Reason.KEEP_A_DISCARD,
    Reason.ONLY_JOKERS,
    Reason.SET_TOO_BIG,
    Reason.SWAP_MAKES_TWINS,
    Reason.TOO_MUCH_AT_ONCE,
    Reason.TOP_CARD_AFTER_QUIET_ROUNDS,
}
"""Too rare in random play to be sure of meeting."""
# Each takes the view, and the refusal's cards and number.
FACTS = {
    Reason.HAND_IS_OVER: lambda v, c, n: v.phase == "hand_over",
    Reason.GAME_IS_OVER: lambda v, c, n: v.phase == "game_over",
    Reason.NOT_YOUR_TURN: lambda v, c, n: v.seat != v.turn,
    Reason.DRAW_FIRST: lambda v, c, n: v.phase == "draw",
    Reason.ALREADY_DREW: lambda v, c, n: v.phase == "play",
    Reason.STOCK_IS_EMPTY: lambda v, c, n: not v.stock_size,
    Reason.STOCK_IS_NOT_EMPTY: lambda v, c, n: v.stock_size,
    Reason.PILE_TOO_SHORT: lambda v, c, n: n == len(v.pile),
    Reason.NOT_IN_PILE: lambda v, c, n: not copies(c[0], v.pile),
    Reason.CANNOT_PLAY_DUG_CARD: lambda v, c, n: n > 1 and barred_take(v, c, n),
    Reason.TOP_CARD_WITH_NO_STOCK: lambda v, c, n: not v.stock_size and barred_take(v, c, 1),
    Reason.TOP_CARD_AFTER_QUIET_ROUNDS: lambda v, c, n: v.quiet_turns >= 4 * v.players,
    Reason.TOP_CARD_MUST_BE_PLAYED: lambda v, c, n: (
        v.rules.top_card == "must_play" and barred_take(v, c, 1)
    ),
    Reason.PLAY_DUG_CARD_FIRST: lambda v, c, n: c == (v.must_play,),
    Reason.DUG_CARD_NEEDS_NEW_MELD: lambda v, c, n: c == (v.must_play,) and not can(v, LayOff),
    Reason.NOT_HELD: lambda v, c, n: c and not any(copies(card, v.hand) for card in c),
    Reason.TOO_FEW_HELD: lambda v, c, n: 0 < copies(c[0], v.hand) == n < len(c),
    Reason.TYPED_TOO_OFTEN: lambda v, c, n: 0 < copies(c[0], v.hand) == n < len(c),
    Reason.TOO_FEW_CARDS: lambda v, c, n: len(c) < 3,
    Reason.ONLY_JOKERS: lambda v, c, n: all(card.is_joker for card in c),
    Reason.SET_TOO_BIG: lambda v, c, n: len(c) > 4 and len(ranks(c)) == 1,
    Reason.TWINS_IN_SET: lambda v, c, n: v.rules.set_suits == "distinct" and len(set(c)) < len(c),
    Reason.NEITHER_SET_NOR_RUN: lambda v, c, n: is_no_meld(v, c),
    Reason.NOT_IN_SEQUENCE: lambda v, c, n: is_no_meld(v, c),
    Reason.ROUND_THE_CORNER: lambda v, c, n: (
        is_no_meld(v, c) and (JOKER in c or {KING, ACE, 2} <= ranks(c))
    ),
    Reason.LEFT_OUT_OF_MELDS: lambda v, c, n: c and is_no_meld(v, c),
    Reason.NO_SUCH_MELD: lambda v, c, n: not 1 <= n <= len(v.melds),
    Reason.DOES_NOT_FIT: lambda v, c, n: c and not fits(v, c, n),
    Reason.NO_ROOM_FOR_ALL: lambda v, c, n: c and all(copies(card, v.hand) for card in c),
    Reason.MELD_BEFORE_LAYING_OFF: lambda v, c, n: (
        v.rules.layoff == "after_meld" and v.seat not in v.melded
    ),
    Reason.KEEP_A_DISCARD: lambda v, c, n: v.rules.go_out == "discard",
    Reason.SWAPS_ARE_OFF: lambda v, c, n: not v.rules.joker_swap,
    Reason.NO_JOKER_TO_SWAP: lambda v, c, n: not stands_for(v, c[0], n),
    Reason.SWAP_MAKES_TWINS: lambda v, c, n: c[0] in v.melds[n - 1].cards,
    Reason.JUST_TAKEN: lambda v, c, n: c == (v.just_taken,),
    Reason.TOO_MUCH_AT_ONCE: lambda v, c, n: len(v.hand) > 2,
}
# Each takes the view, and what the pattern's groups found.
CLAIMS = {
    r"don't hold `(.+?)`": lambda v, c: not any(copies(card, v.hand) for card in read_cards(c)),
    r"only one `(.+?)`": lambda v, c: copies(*read_cards(c), v.hand) == 1,
    r"only two `(.+?)`": lambda v, c: copies(*read_cards(c), v.hand) == 2,
    r"`([^`]+)` twice, but you hold only one": lambda v, c: copies(*read_cards(c), v.hand) == 1,
    r"`([^`]+)` doesn't fit any meld": lambda v, c: not fits(v, read_cards(c), None),
    r"`([^`]+)` doesn't fit meld (\d+)": lambda v, c, n: not fits(v, read_cards(c), int(n)),
    r"`([^`]+)` isn't in the pile": lambda v, c: not copies(*read_cards(c), v.pile),
    r"the pile has (\d+)": lambda v, n: len(v.pile) == int(n),
    r"the table has (\d+)": lambda v, n: len(v.melds) == int(n),
    r"[Dd]raw from the stock|`/draw` instead": lambda v: can(v, Draw),
    r"[Tt]ake a(?:nother)? card": lambda v: can(v, Take),
    r"`/pass`": lambda v: can(v, Pass),
    r"only `/pass`": lambda v: v.legal_moves() == [Pass()],
    r"`/discard`|Discard another": lambda v: can(v, Discard),
    r"Meld if you like|meld it|Try `/meld`": lambda v: can(v, NewMeld),
    r"`/layoff`|lay it off|Lay off if": lambda v: can(v, LayOff),
    r"`/swap`": lambda v: can(v, Swap),
}


def check_refusal(view, error, asked, seen):
    for cause in filter(None, (error, error.also)):
        assert FACTS[cause.reason](view, cause.cards, cause.number), (asked, cause, view)
        seen[cause.reason] += 1
    words = bare_suits(mistakes.illegal(error, view, "Ann")).splitlines()[0]
    for claim, holds in CLAIMS.items():
        for found in re.finditer(claim, words):
            assert holds(view, *found.groups()), (asked, words, view)
            seen[claim] += 1


def check_reading(state, move):
    """It means itself as text, and is the same as making its plays one by one."""
    assert state.view(state.turn).resolve(str(move)) == move
    stepped = state
    for play in single_moves(move):
        stepped = stepped.play(play)
    assert stepped == state.play(move)


def test_no_refusal_claims_what_the_view_contradicts():
    seen = Counter()
    for seed in range(150):
        rng = Random(seed)
        for state in islice(positions(seed), 20):
            for attempt in range(8):
                view = state.view(state.turn if rng.random() < 0.98 else 0)
                picked = tuple(rng.sample(view.hand, min(len(view.hand), rng.randint(1, 4))))
                picking = picked and not attempt
                asked = write_cards(picked) if picking else typed_move(rng, view)
                readings = []
                try:
                    with suppress(UnreadableMove):
                        readings = [
                            resolve_picked(view, picked) if picking else view.resolve(asked)
                        ]
                except AmbiguousMove as choice:
                    readings = choice.readings
                    assert len(set(readings)) == len(readings) > 1
                except IllegalMove as error:
                    check_refusal(view, error, asked, seen)
                for move in readings[:3]:
                    check_reading(state, move)
                    seen[type(move)] += 1
    # Random hands seldom have the cards for this one.
    view = State.from_position({"hands": ["Kh Ah 2h 9c", "2c"], "phase": "play"}).view(0)
    with pytest.raises(IllegalMove) as caught:
        view.resolve("meld Kh Ah 2h")
    check_refusal(view, caught.value, "meld Kh Ah 2h", seen)
    assert {*FACTS, *CLAIMS, Several} - RARE - set(seen) == set()


def test_legal_plays_that_can_follow_each_other_are_accepted_together_in_any_order():
    accepted = 0
    for seed in range(100):
        rng = Random(seed)
        for state in islice(positions(seed), 20):
            kind, cards, later = rng.choice([NewMeld, LayOff]), [], state
            for _ in range(3):
                if plays := [move for move in later.legal_moves() if isinstance(move, kind)]:
                    play = rng.choice(plays)
                    cards += [card.held for card in play.cards]
                    later = later.play(play)
            if len(later.log) - len(state.log) > 1 and cards.count(JOKER) < 2:
                rng.shuffle(cards)
                with suppress(AmbiguousMove):
                    assert state.play(kind(tuple(cards))).hands == later.hands
                    accepted += 1
    assert accepted > 20
