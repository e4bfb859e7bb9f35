"""Follow one game line by line, and give each event that may be a fault."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import chain

from rummiref import Rules, Turn
from rummiref.solver import can_open
from rummiref.tiles import Table, Tiles, box_with, without
from rummiref.turns import check_table
from rummiref.wire.possible import surplus

from ..spec.checks import Check
from . import endings, tiles, turns
from .faults import Event, Fault, accepted, always
from .records import Line

#: A game on an empty pool cannot rightly last this long, so later turns are not kept.
_MOST_LAST_TURNS = 500

_NOT_ENDED = always(
    Check.END, "did not end the game when a player went out", "A rack is empty, but the game goes on."
)
_AFTER_THE_END = always(Check.END, "accepted a move after the game was over", "The game is over.")


class Gap(StrEnum):
    """What a record left unchecked, and why. Each is counted in turns or in games."""

    RACK = "turns: whether the player held the tiles laid, since the rack before is not given"
    DRAW = "turns: what was drawn, since neither the racks nor pool_size show it"
    TIMEOUT = "turns: whether the time had run out, where a player drew the penalty for a timeout"
    OPENINGS = "games: the openings, since the record starts with sets on the table"
    DEAL = "games: the deal, since no line gives the racks at the start"
    END = "games: the end and the scores, since no line has scores"
    END_IN_TIME = "games: whether the game was really over, since the racks or pool_size are not given"
    SCORES = "games: each player's score, since not every rack is given"


class GameJudge:
    """Each line is judged from the one before it, right or wrong. So no fault is given twice."""

    def __init__(self, rules: Rules, gaps: Counter[Gap]) -> None:
        """Of `rules`, the box, the timeout and what can open are taken as given. Events take any rules."""
        self._rules, self._gaps, self._box = rules, gaps, len(box_with(rules.box_jokers))
        self.opened: set[int] = set()
        self._table: Table = ()
        self._racks: dict[int, Tiles] = {}
        #: The rack with which a player who has not opened last chose to draw or pass.
        self._waited_with: dict[int, Tiles] = {}
        self._pool_size: int | None = None
        self._seats: int | None = None
        self._movers: set[int] = set()
        self._mover: int | None = None
        #: For each turn since the pool ran out, whether it laid a tile.
        self._last_turns: list[bool] | None = None
        self._if_it_goes_on: list[Event] = []
        self._starts_midway = self._has_deal = self._has_laid = False
        #: Whether a line has said that the game is over, and whether a line follows its true or stated end.
        self._has_ended = self._has_overrun = False
        #: After a tile was lost or forged, the count of the others proves nothing.
        self._is_whole = True

    def take(self, line: Line) -> list[Event]:
        """Only a game's first line may be without a player."""
        self._seats = self._seats or len(line.racks or ()) or None
        if line.player is None:
            return list(self._start(line))
        self._has_overrun = self._has_overrun or self._has_ended or self._racks.get(self._mover or 0) == ()
        events = [*self.goes_on(), *self._order(line.player), *self._turn(line.player, line)]
        return [*events, *self._end(line.player, line)] if line.is_last else events

    def goes_on(self) -> list[Event]:
        """The game is not over after the last line. A further line says that too."""
        events, self._if_it_goes_on = self._if_it_goes_on, []
        return events

    def close(self) -> None:
        """There are no more lines."""
        lacks = {
            Gap.OPENINGS: self._starts_midway,
            Gap.DEAL: not self._has_deal,
            Gap.END: not self._has_ended,
        }
        self._gaps.update(gap for gap, is_lacking in lacks.items() if is_lacking)

    def _start(self, line: Line) -> Iterator[Event]:
        self._table, self._starts_midway = line.table, bool(line.table)
        self._look_at(line, 0)
        seen, racks = tuple(chain(*self._piles())), list(self._racks.values())
        total = len(seen) + line.pool_size if line.pool_size is not None and self._sees_all() else None
        self._has_deal, self._is_whole = bool(racks) and not line.table, not surplus(seen)
        yield partial(tiles.is_the_box, seen, total)
        if line.table:
            yield partial(_valid_sets, Turn(True, (), (), line.table))
        else:
            yield partial(tiles.is_dealt, racks)

    def _order(self, seat: int) -> Iterator[Event]:
        last, self._mover = self._mover, seat
        if last is not None and self._seats and seat != (last + 1) % self._seats:
            yield _wrong_seat(seat, last)
        elif last is not None and not self._seats:
            # With no racks, a round may start again at the lowest seat once the highest has moved.
            starts_again = seat < last == max(self._movers) and seat <= min(*self._movers, 1)
            if seat != last + 1 and not starts_again:
                yield _wrong_seat(seat, last)
        self._movers.add(seat)

    def _turn(self, seat: int, line: Line) -> Iterator[Event]:
        table, rack, pool_size = self._table, self._racks.get(seat), self._pool_size
        gone, come = ((), ()) if line.table == table else turns.changed_sets(table, line.table)
        laid = without(chain(*come), chain(*gone)) if come else ()
        opened = self._starts_midway or seat in self.opened
        change = Turn(opened, gone, laid if rack is None else rack, come) if gone or come else None
        is_sound = not change or (
            len(laid) == sum(map(len, come)) - sum(map(len, gone)) and not without(laid, change.rack)
        )
        self._table, self._is_whole = line.table, self._is_whole and is_sound
        drawn, fault = self._follow_tiles(seat, laid, line, is_sound)

        has_timed_out, self._has_laid = bool(line.penalty), bool(laid)
        due = (0,) if change or pool_size == 0 else (1,) if pool_size else (0, 1)
        if drawn is None:
            self._gaps[Gap.DRAW] += 1
        elif line.penalty is None and drawn not in due:
            may_keep = not change or self._rules.timeout_table == "keep-finished"
            has_timed_out = may_keep and turns.is_timeout(drawn, pool_size, self._rules)
            self._gaps[Gap.TIMEOUT] += has_timed_out
        if fault:
            yield fault
        elif drawn is not None and drawn not in due and not has_timed_out:
            yield turns.wrong_draw(drawn, bool(change))
        elif change and not turns.is_plainly_legal(change):
            turn = Turn(opened, table, change.rack, line.table)
            yield partial(turns.play_stands, turn, change, has_timed_out)

        if laid:
            self.opened.add(seat)
            self._gaps[Gap.RACK] += rack is None
        elif not opened and rack and not has_timed_out and (line.penalty is False or (pool_size or 0) > 1):
            self._waited_with[seat] = rack
        self._count_down(seat, pool_size)

    def _follow_tiles(
        self, seat: int, laid: Tiles, line: Line, is_sound: bool
    ) -> tuple[int | None, Event | None]:
        """Take in the racks and the pool. Return the number of tiles drawn, if it shows, and any fault."""
        before, fault, drawn = self._racks, None, None
        if line.pool_size is not None and self._pool_size is not None:
            drawn = self._pool_size - line.pool_size
        kept = without(before[seat], laid) if seat in before else None
        after = line.racks[seat] if line.racks and seat < len(line.racks) else None
        new = laid if kept is None else ()
        if kept is not None and after is not None:
            fault = tiles.own_rack(kept, after, drawn)
            new = without(after, kept) if len(after) > len(kept) else ()
            drawn = len(new)
        elif drawn and drawn < 0:
            fault = always(Check.TILES, "put tiles back into the pool", f"The pool has gained {-drawn}.")
        for other, rack in enumerate(line.racks or ()):
            if other != seat and rack is not None and rack != before.get(other, rack):
                fault = fault or tiles.other_rack(other, before[other], rack)

        before.pop(seat, None)
        if kept is not None and drawn == 0 and is_sound:
            before[seat] = kept
        self._look_at(line, drawn)
        if new and self._is_whole:
            fault = fault or tiles.new_tiles(new, self._piles())
        self._is_whole = self._is_whole and not fault
        # A play that forges or takes a tile is the one fault of its turn.
        return (drawn, fault) if is_sound else (0, None)

    def _look_at(self, line: Line, drawn: int | None) -> None:
        self._racks.update((seat, rack) for seat, rack in enumerate(line.racks or ()) if rack is not None)
        if line.pool_size is None and self._is_whole and self._sees_all():
            self._pool_size = max(0, self._box - sum(map(len, self._piles())))
        elif line.pool_size is None and self._pool_size is not None and drawn is not None:
            self._pool_size = max(0, self._pool_size - drawn)
        else:
            self._pool_size = line.pool_size

    def _count_down(self, seat: int, pool_size: int | None) -> None:
        """`pool_size` is from before the turn."""
        if self._has_overrun:
            return
        if self._racks.get(seat) == ():
            self._if_it_goes_on = [_NOT_ENDED]
        elif pool_size and self._pool_size == 0:
            self._last_turns = []
        elif self._last_turns is not None and len(self._last_turns) < _MOST_LAST_TURNS:
            self._last_turns.append(self._has_laid)
            self._if_it_goes_on = [partial(endings.goes_on, tuple(self._last_turns), self._seat_count())]

    def _end(self, seat: int, line: Line) -> Iterator[Event]:
        self._has_ended = True
        if self._has_overrun:
            return
        self._if_it_goes_on = [_AFTER_THE_END]
        rack, count = self._racks.get(seat), self._seats or len(line.scores or ()) or self._seat_count()
        if self._pool_size and (rack or not self._has_laid):
            why = "Nobody has gone out, and the pool has tiles."
            yield always(Check.END, "ended the game too early", why)
            return
        if rack and self._last_turns is not None:
            yield partial(endings.ends_on_empty_pool, tuple(self._last_turns), count)
        elif rack != ():
            self._gaps[Gap.END_IN_TIME] += 1
        if self._pool_size:  # The mover must have gone out.
            self._racks[seat] = ()
        if not self._sees_all():
            self._gaps[Gap.SCORES] += 1
        yield partial(endings.is_scored, list(map(self._seat, range(count))), line)

    def _seat(self, seat: int) -> endings.Seat:
        rack, waited_with = self._racks.get(seat), self._waited_with.get(seat)
        may_open = seat not in self.opened and can_open(rack or (), self._rules)
        opened = seat in self.opened or (None if self._starts_midway else False)
        return endings.Seat(rack, opened, may_open, may_open and can_open(waited_with or (), self._rules))

    def _piles(self) -> list[Tiles]:
        return [*self._table, *self._racks.values()]

    def _sees_all(self) -> bool:
        return len(self._racks) == self._seats

    def _seat_count(self) -> int:
        return self._seats or max(self._movers) + 1 - min(*self._movers, 1)


def _valid_sets(turn: Turn, rules: Rules) -> Fault | None:
    refusal = check_table(turn, rules)
    return accepted(refusal) if refusal else None


def _wrong_seat(seat: int, last: int) -> Event:
    deed = "left the same seat to move" if seat == last else "gave the turn to the wrong seat"
    return always(Check.TURN_ORDER, deed, f"Seat {seat} moves after seat {last}.")
