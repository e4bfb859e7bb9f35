"""Choosing among pieces that compete for the same things, such as sets for tiles.

What can still be gained depends only on the spare things that later pieces use. So the search is small if
pieces that share things are close together in the list.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

from .work import Work

Thing = TypeVar("Thing", bound=Hashable)
#: The places of some pieces in their list.
Choice = tuple[int, ...]


def best_first(
    pieces: Sequence[tuple[Sequence[Thing], int]],
    needed: Counter[Thing],
    available: Counter[Thing],
    work: Work,
    promising: Callable[[Choice, int], bool] = lambda chosen, decided: True,
) -> Iterator[Choice]:
    """Each choice that uses all the needed things and only available ones, the most valuable first.

    A piece is its things and its value. Of equal neighbours, the first are taken. `promising` is told what
    has been chosen among the first pieces. No thing may be available more than three times.
    """
    # Things are counted in one integer, with a hexadecimal digit for each. A digit's top bit shows a borrow.
    unit = {thing: 1 << 4 * place for place, thing in enumerate(available)}
    tops = 8 * sum(unit.values())

    def packed(things: Counter[Thing]) -> int:
        return sum(unit[thing] * copies for thing, copies in things.items())

    end = len(pieces)
    sizes, skips, later, most_spare = [0] * end, [end] * end, [0] * (end + 1), [0] * (end + 1)
    supply, room = Counter[Thing](), packed(available - needed) | tops
    for place in reversed(range(end)):
        work.spend(60)
        things = Counter(pieces[place][0])
        sizes[place] = packed(things) if all(available[key] >= things[key] for key in things) else 0
        is_twin = place + 1 < end and pieces[place + 1][0] == pieces[place][0]
        skips[place] = skips[place + 1] if is_twin else place + 1
        later[place], most_spare[place] = later[place + 1], most_spare[place + 1]
        for thing in things if sizes[place] else ():
            more = min(things[thing], available[thing] - supply[thing])
            supply[thing] += more
            later[place] |= 7 * unit[thing]
            most_spare[place] += more * unit[thing]

    def fits(spare: int, place: int) -> bool:
        """Whether nothing is overdrawn, and the pieces from this place on can use up what is needed."""
        return not spare & tops and (room + most_spare[place] - spare) & tops == tops

    def onward(place: int, spare: int) -> Iterator[tuple[int, int, bool]]:
        """The next place and the spare things, after skipping this piece and after taking it."""
        if fits(spare, skips[place]):
            yield skips[place], spare & later[skips[place]], False
        if sizes[place] and fits(left := ((spare | tops) - sizes[place]) ^ tops, place + 1):
            yield place + 1, left & later[place + 1], True

    start = packed(available)
    if not needed <= available or not fits(start, 0):
        return
    start &= later[0]
    reached: list[dict[int, list[tuple[int, int, bool]]]] = [{start: []}, *({} for _ in pieces)]
    for place in range(end):
        work.spend(16 * len(reached[place]))
        for spare, steps in reached[place].items():
            steps += onward(place, spare)
            for then, left, _ in steps:
                reached[then].setdefault(left, [])
    gains: list[dict[int, int]] = [*({} for _ in pieces), {0: 0}]
    for place in reversed(range(end)):
        value = pieces[place][1]
        for spare, steps in reached[place].items():
            if ways := [
                gains[then][left] + value * takes for then, left, takes in steps if left in gains[then]
            ]:
                gains[place][spare] = max(ways)

    newest = count(0, -1)
    queue = [(0, 0, 0, start, Choice())] if start in gains[0] else []
    while queue:
        work.spend(12)
        lost, _, place, spare, chosen = heappop(queue)
        if not promising(chosen, place):
            continue
        if place == end:
            yield chosen
            continue
        for then, left, takes in reached[place][spare]:
            if left in gains[then]:
                loss = gains[place][spare] - gains[then][left] - pieces[place][1] * takes
                heappush(queue, (lost + loss, next(newest), then, left, chosen + (place,) * takes))
