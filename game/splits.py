"""Cards that make no single play: the ways to play them as several, or why there is none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod

from game import search
from game.cards import Cards, without
from game.cover import Cover, CoverSearch, Effort, MeldOrLayOff, Want, Wants, after
from game.errors import IllegalMove, Reason
from game.holding import could_mean, one_way_to_hold, ways_to_hold
from game.hurry import expect_work
from game.legal import Situation
from game.melds import MAX_RUN, MAX_SET, MIN_MELD, Meld, arrangements, why_no_meld
from game.moves import LayOff, Move, NewMeld, Several
from game.rules import Rules

MOST_READINGS = 25

_Cuts = list[tuple[Cards, ...]]


def into_melds(now: Situation, typed: Cards, *, as_typed: bool = True) -> list[Move]:
    """The splits into fewest melds. With `as_typed`, only those in the order typed, if any."""
    whole = one_way_to_hold(typed, now.hand)
    if now.must_play:
        ways = ways_to_hold(typed, now.hand)
        if any(arrangements(way, now.rules) for way in ways):
            raise IllegalMove(Reason.PLAY_DUG_CARD_FIRST, [now.must_play])
    fault = why_no_meld(whole, now.rules)
    if len(typed) < 2 * MIN_MELD and (len(typed) <= MAX_SET or fault != Reason.NEITHER_SET_NOR_RUN):
        raise IllegalMove(fault, whole)
    effort = Effort()
    cuts = _fewest_cuts(now, typed, effort, {}) if as_typed else []
    if in_order := [plays for groups in cuts for plays in _meld_each(now, groups, effort)]:
        return _as_moves(now, _with_dug_card(now, in_order), ())
    wants, pool = tuple(map(Want, typed)), _pool(typed, now.hand)
    effort.foresee(search.count_runs(pool))
    covers = CoverSearch(wants, search.new_melds(pool, now.rules), pool, effort)
    if not (found := covers.complete()):
        left = _left_over(covers.nearest(), pool)
        raise IllegalMove(
            why_no_meld(left, now.rules) if len(left) >= MIN_MELD else Reason.LEFT_OUT_OF_MELDS,
            left,
        )
    found = _with_dug_card(now, found)
    fewest = min(map(len, found))
    return _as_moves(now, [plays for plays in found if len(plays) == fewest], typed)


def as_grouped(now: Situation, groups: Sequence[Cards]) -> list[Move]:
    """The ways to make one meld of each group."""
    for group in groups:
        if not _melds_of(now, group):
            cards = one_way_to_hold(group, now.hand)
            raise IllegalMove(why_no_meld(cards, now.rules), cards)
    if found := _meld_each(now, groups, Effort()):
        return _as_moves(now, _with_dug_card(now, found), ())
    # Two groups need the same card.
    return into_melds(now, tuple(card for group in groups for card in group))


def onto_melds(now: Situation, asked: Sequence[LayOff]) -> list[Move]:
    """The ways to lay off every card, with one lay-off for each meld that takes any."""
    wants = tuple(Want(card, part.meld) for part in asked for card in part.cards)
    typed = tuple(want.card for want in wants)
    if not typed:
        raise IllegalMove(Reason.DOES_NOT_FIT, number=asked[0].meld)
    pool, effort = _pool(typed, now.hand), Effort()
    layoffs = [
        layoff
        for number, meld in enumerate(now.melds, 1)
        for layoff in _additions(meld, number, wants, pool, now.rules, effort)
    ]
    covers = CoverSearch(wants, layoffs, pool, effort)
    if hopeless := covers.hopeless():
        on = hopeless[0].meld
        misfits = tuple(want.card for want in hopeless if want.meld == on)
        raise IllegalMove(Reason.DOES_NOT_FIT, one_way_to_hold(misfits, pool), on)
    if not (found := covers.complete()):
        raise IllegalMove(Reason.NO_ROOM_FOR_ALL, _left_over(covers.nearest(), pool))
    return _as_moves(now, _with_dug_card(now, found), typed)


def _melds_of(now: Situation, group: Cards) -> list[NewMeld]:
    picks = ways_to_hold(group, now.hand)
    expect_work((2 + len(picks)) * (1 + len(now.hand) // 50))
    return [NewMeld(cards) for pick in picks for cards in arrangements(pick, now.rules)]


def _meld_each(
    now: Situation, groups: Sequence[Cards], effort: Effort
) -> list[tuple[MeldOrLayOff, ...]]:
    options = [_melds_of(now, group) for group in groups]
    effort.spend(prod(map(len, options)))
    return [plays for plays in product(*options) if _all_held(plays, now.hand)]


def _fewest_cuts(now: Situation, typed: Cards, effort: Effort, known: dict[Cards, _Cuts]) -> _Cuts:
    """The ways to cut the cards, as they stand, into fewest groups that could each be melded."""
    if not typed:
        return [()]
    if typed not in known:
        found = [
            (typed[:end], *rest)
            for end in range(MIN_MELD, min(MAX_RUN, len(typed)) + 1)
            if _melds_of(now, typed[:end])
            for rest in _fewest_cuts(now, typed[end:], effort, known)
        ]
        effort.spend(len(found))
        fewest = min(map(len, found), default=0)
        known[typed] = [groups for groups in found if len(groups) == fewest]
    return known[typed]


def _pool(typed: Cards, hand: Cards) -> Cards:
    """The cards of the hand that could be meant, with no more copies than were typed."""
    times = Counter(card.held for card in typed)
    return tuple(
        card
        for card, held in Counter(hand).items()
        for _ in range(min(held, sum(n for each, n in times.items() if could_mean(each, card))))
    )


def _additions(
    meld: Meld, number: int, wants: Wants, pool: Cards, rules: Rules, effort: Effort
) -> Iterator[LayOff]:
    """Every lay-off of wanted cards on one meld, grown a card at a time."""
    seen: set[Cards] = set()
    growing: list[tuple[Meld, Cards]] = [(meld, ())]
    while growing:
        grown, added = growing.pop()
        for step in search.single_layoffs(without(pool, added), [grown], rules):
            effort.spend(4)
            cards = tuple(sorted(added + step.cards))
            if cards not in seen and after(LayOff(cards, number), wants) is not None:
                seen.add(cards)
                growing.append((grown.extended(step.cards, 0), cards))
                yield from (LayOff(way, number) for way in meld.ways_to_add(cards, rules))


def _left_over(cover: Cover, pool: Cards) -> Cards:
    """A skipped card may have been played for a want that named only its rank."""
    rest = without(pool, (card for play in cover.plays for card in play.cards))
    left = tuple(want.card for want in cover.left_over)
    try:
        return one_way_to_hold(left, rest)
    except IllegalMove:
        return one_way_to_hold(left, pool)


def _all_held(plays: Sequence[MeldOrLayOff], hand: Cards) -> bool:
    try:
        without(hand, (card for play in plays for card in play.cards))
    except ValueError:
        return False
    return True


def _has_dug_card(now: Situation, cards: Cards) -> bool:
    return any(card.held is now.must_play for card in cards)


def _with_dug_card(
    now: Situation, found: Iterable[tuple[MeldOrLayOff, ...]]
) -> list[tuple[MeldOrLayOff, ...]]:
    if not now.must_play:
        return list(found)
    kept = [plays for plays in found if any(_has_dug_card(now, play.cards) for play in plays)]
    if not kept:
        raise IllegalMove(Reason.PLAY_DUG_CARD_FIRST, [now.must_play])
    return kept


def _as_moves(
    now: Situation, found: Sequence[tuple[MeldOrLayOff, ...]], typed: Cards
) -> list[Move]:
    """Each with the dug card's play first, and the others as they were typed."""

    def order(play: MeldOrLayOff) -> tuple[bool, int]:
        naturals = [card for card in play.cards if not card.is_joker] or play.cards
        places = (
            at for at, card in enumerate(typed) if any(could_mean(card, c.held) for c in naturals)
        )
        return not _has_dug_card(now, play.cards), next(places, 0)

    distinct = {tuple(sorted(map(str, plays))): plays for plays in reversed(found)}
    if len(distinct) > MOST_READINGS:
        raise IllegalMove(Reason.TOO_MUCH_AT_ONCE)
    expect_work(sum(map(len, distinct)) * (1 + len(typed) // 8))
    ordered = (tuple(sorted(plays, key=order)) for plays in reversed(distinct.values()))
    return [Several(plays) if len(plays) > 1 else plays[0] for plays in ordered]
