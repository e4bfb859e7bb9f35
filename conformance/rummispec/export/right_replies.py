"""All the replies that the judge passes for a case, each with the readings under which it does."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from rummiref import Rules, Standings
from rummiref.sets import meanings
from rummiref.tiles import without
from rummiref.turns import check_turn
from rummiref.wire.fields import Json

from ..judge.marking import Marker, expect
from ..judge.options_read import Watched
from ..judge.readings import Combination, Readings
from ..operations import PLAYING
from ..operations.step_notation import Move, Next, with_player
from ..spec.profiles import Profile
from ..spec.scenarios import Case
from ..transcript import Exchange
from .patterns import pattern_of

#: Where any tile may be drawn, every draw is listed from a pool of at most this size.
_LONGEST_POOL = 6


class NeedsKit(Exception):
    """The right replies cannot be listed, for this reason."""


class _Right(NamedTuple):
    #: There are none where the rules leave the question open.
    patterns: list[Json]
    options_read: set[str]


def right_replies(case: Case, profile: Profile, sent: Rules) -> list[Json]:
    """The entries of a case's `right`. The request's derived fields follow the `sent` rules."""
    if case.op.calls:
        raise NeedsKit("A shuffle is judged on thousands of replies together.")
    if case.area in PLAYING:
        raise NeedsKit("Many plays may be right, so the kit checks the one that it gets.")
    marker = Marker(sent)
    under = cache(lambda rules: _right_under(case, rules, marker))
    rulings, all_rules = Readings(profile).that_matter(lambda rules: under(rules).options_read)
    patterns = {combination: under(rules).patterns for combination, rules in all_rules.items()}
    entries = []
    for combination, own in patterns.items():
        for pattern in own:
            places = _deciding_places(pattern, combination, patterns)
            entry = {"readings": {rulings[place]: combination[place] for place in places}, **pattern}
            if entry not in entries:
                entries.append(entry)
    return entries


def _deciding_places(
    pattern: Json, held: Combination, patterns: Mapping[Combination, list[Json]]
) -> list[int]:
    """The places in `held` of readings that are enough to make a pattern right, with none to spare."""
    wrong_under = [combination for combination, own in patterns.items() if pattern not in own]
    needed = list(range(len(held)))
    for spare in reversed(range(len(held))):
        rest = [place for place in needed if place != spare]
        if all(any(other[place] != held[place] for place in rest) for other in wrong_under):
            needed = rest
    return needed


def _right_under(case: Case, rules: Rules, marker: Marker) -> _Right:
    patterns, read = [], set[str]()
    for watched in map(Watched, filter(None, (rules, marker.as_told(case, rules)))):
        if (expected := expect(case, watched).answer) is None:
            return _Right([], read.union(watched.read))
        others = case.op.other_answers(case.position, expected, watched.rules)
        for listed in (expected, *(other.answer for other in others)):
            alike = _alike(case, listed, watched.rules)
            answers = [listed, *(answer for answer in alike if marker.passes(Exchange(case, answer), rules))]
            patterns += [pattern_of(case, answer, watched.rules) for answer in answers]
        read.update(watched.read)
    return _Right(patterns, read)


def _alike(case: Case, answer: object, rules: Rules) -> Iterator[object]:
    """The judge lists only the likeliest answers. These are all the others that it may pass."""
    if isinstance(answer, Standings) and len(set(answer.ranks)) < (seats := len(answer.ranks)):
        yield from (replace(answer, ranks=ranks) for ranks in product(range(1, seats + 1), repeat=seats))
    if isinstance(answer, Next) and isinstance(move := case.position, Move):
        if _may_keep_many_tables(move, rules):
            raise NeedsKit("Many tables may be right after this timeout.")
        if rules.draw_order == "any":
            yield from _other_draws(move, answer)


def _may_keep_many_tables(move: Move, rules: Rules) -> bool:
    """Whether time ran out with a set of the table broken up, or spoiled by a stray tile."""
    turn = move.attempt
    if move.action.type != "timeout" or rules.timeout_table != "keep-finished" or not check_turn(turn, rules):
        return False
    finished = [Counter(tiles) for tiles in turn.table_after if meanings(tiles, rules)]
    return not all(any(Counter(old) <= tiles for tiles in finished) for old in turn.table)


def _other_draws(move: Move, answer: Next) -> Iterator[Next]:
    pool, seat, after = move.state.pool, move.state.turn, answer.state
    if len(after.pool) in (0, len(pool)):
        return
    if len(pool) > _LONGEST_POOL:
        raise NeedsKit("Any tile of a long pool may be drawn.")
    for left in combinations(pool, len(after.pool)):
        rack = without(after.players[seat].rack + after.pool, left)
        yield Next(replace(with_player(after, seat, rack=rack), pool=left))
