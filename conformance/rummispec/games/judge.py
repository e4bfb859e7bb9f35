"""Follow one game line by line, and give each event that may be a fault."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from rummiref import NotOffered, Rules, Turn
from rummiref.solver import can_open
from rummiref.tiles import BOX, Tiles, without
from rummiref.turns import check_table
from rummiref.wire.possible import surplus

from ..model.tables import changed_sets
from ..operations import step_symptoms, symptoms
from ..spec.checks import Check
from . import endings, tiles, turns
from .faults import Event, Fault, accepted, always
from .records import Line
from .tile_locations import TileLocations

#: A game on an empty pool cannot rightly last this long, so later turns are not kept.
_MOST_LAST_TURNS = 500

_NOT_ENDED = always(Check.END, step_symptoms.NO_END_GOING_OUT, "A rack is empty, but the game goes on.")
_AFTER_THE_END = always(Check.END, symptoms.accepted("game-over"), "The game is over.")
_TOO_EARLY = always(Check.END, step_symptoms.EARLY_END, "Nobody has gone out, and the pool has tiles.")


class Gap(StrEnum):
    """What a record left unchecked, and why. Each is counted in turns, lines or games."""

    RACK = "turn: whether the player held the tiles laid, since the rack before is not given"
    DRAW = "turn: what was drawn, since neither the racks nor pool_size show it"
    PASS = "turn: whether the player could pass, since the size of the pool is not known"
    TIMEOUT = "turn: whether the time had run out, since only a timeout makes the turn right"
    PENALTY = "turn: whether a penalty was due, since only the record says so"
    UNFINISHED = "line: all that it shows, since it is marked as unfinished"
    OPENINGS = "game: the openings, since the record starts with sets on the table"
    DEAL = "game: the deal, since no line gives every rack at the start"
    COPIES = "game: the copies of each tile, after the first tile that was lost or doubled"
    END = "game: the end and the scores, since no line has scores"
    END_IN_TIME = "game: whether the game was really over, since the racks or the pool do not show it"
    SCORES = "game: some or all of the scores, since they or the racks are not given"


class _Wait(NamedTuple):
    """A draw or a pass by a player who has not opened."""

    rack: Tiles = ()
    was_in_time: bool = False


class GameJudge:
    """Each line is judged from the one before it, right or wrong. So no fault is given twice.

    Lines must agree on the number of seats, and name no player outside their racks.
    """

    def __init__(self, rules: Rules, gaps: Counter[Gap]) -> None:
        """Of `rules`, the box, the timeout and what can open are taken as given. Events take any rules."""
        self._rules, self._gaps, self._known = rules, gaps, TileLocations(rules)
        self.opened: set[int] = set()
        #: If the last line only took tiles, and is not marked as a penalty: how many.
        self.last_wait: int | None = None
        self._last_waits: dict[int, _Wait] = {}
        self._movers: set[int] = set()
        self._mover: int | None = None
        #: For each turn since the pool ran out, whether it laid a tile.
        self._last_turns: list[bool] | None = None
        self._if_it_goes_on: list[Event] = []
        self._starts_midway = self._has_deal = self._has_laid = False
        #: Whether the game is over by its racks or by a line's word, and whether a line has followed that.
        self._is_over = self._has_overrun = False
        self._has_lines = self._has_last_line = False

    def take(self, line: Line) -> list[Event]:
        """Only a game's first line may be without a player."""
        self.last_wait = None
        if line.unfinished:
            self._gaps[Gap.UNFINISHED] += 1
            return []
        if line.racks:
            self._known.seats = len(line.racks)
        is_first, self._has_lines = not self._has_lines, True
        if (seat := line.player) is None:
            return self._start(line)
        self._has_overrun, events = self._is_over, self.goes_on()
        if (last := self._mover) is not None and not self._may_follow(seat, last):
            events.append(wrong_seat(seat, last))
        self._mover, pool_size = seat, self._known.pool_size
        self._movers.add(seat)
        if is_first and line.table and not self._may_be_first_turn(seat, line):
            events, self._has_laid = self._start(line), True
        else:
            events += self._turn(seat, line)
        if not self._has_overrun:
            self._count_down(seat, pool_size)
        if line.is_last:
            self._is_over = self._has_last_line = True
            events += () if self._has_overrun else self._end(seat, line)
        return events

    def goes_on(self) -> list[Event]:
        """The game is not over after the last line. A further line says that too."""
        events, self._if_it_goes_on = self._if_it_goes_on, []
        return events

    def close(self) -> None:
        """There are no more lines."""
        lacks = {
            Gap.OPENINGS: self._starts_midway,
            Gap.DEAL: not self._has_deal,
            Gap.COPIES: not self._known.is_whole,
            Gap.END: not self._has_last_line,
        }
        self._gaps.update(gap for gap, is_lacking in lacks.items() if is_lacking)

    def _start(self, line: Line) -> list[Event]:
        is_the_box = self._known.start(line)
        self._starts_midway = bool(line.table)
        self._has_deal = self._known.sees_all and not line.table
        if line.table:
            return [is_the_box, partial(_valid_sets, Turn(True, (), (), line.table))]
        return [is_the_box, partial(tiles.is_dealt, list(self._known.racks.values()))]

    def _may_be_first_turn(self, seat: int, line: Line) -> bool:
        """Otherwise the record has lost its beginning, and the line is taken as the position at its start."""
        size, laid = self._rules.rack_size, sum(map(len, line.table))
        held = {other: len(rack) for other, rack in enumerate(line.racks or ()) if rack is not None}
        gained = laid + held.pop(seat, 0) - size
        return gained <= self._rules.timeout_tiles and set(held.values()) <= {size}

    def _may_follow(self, seat: int, last: int) -> bool:
        if self._known.seats:
            return seat == (last + 1) % self._known.seats
        # With no racks, a round may start again at the lowest seat once the highest has moved.
        return seat == last + 1 or (seat < last == max(self._movers) and seat <= min(*self._movers, 1))

    def _turn(self, seat: int, line: Line) -> list[Event]:
        """Of a turn's tiles, only the first fault is given, since the others may only follow from it."""
        known, change, is_sound = self._known, None, True
        laid: Tiles = ()
        table, rack = known.table, known.racks.get(seat)
        pool = known.least_pool, len(BOX) if known.pool_size is None else known.pool_size
        opened = self._starts_midway or seat in self.opened
        gone, come = ((), ()) if line.table == table else changed_sets(table, line.table)
        if gone or come:
            taken, laid = tiles.difference(sum(gone, ()), sum(come, ()))
            change = Turn(opened, gone, laid if rack is None else rack, come)
            is_sound = not taken and not without(laid, change.rack)
        drawn, fault = known.follow(seat, laid, line, is_sound)

        is_usual = (
            drawn in (None, 0) if change else drawn is None or min(pool[0], 1) <= drawn <= min(pool[1], 1)
        )
        is_free_pass = not change and drawn == 0 and bool(pool[0] and self._rules.timeout_tiles)
        has_timed_out = bool(line.penalty) and not is_free_pass
        if line.penalty is None and is_sound and not fault and (not is_usual or (change and not laid)):
            may_stand = not change or (self._rules.timeout_table == "keep-finished" and bool(laid or opened))
            has_timed_out = may_stand and turns.may_be_timeout(drawn, pool, bool(laid), self._rules)
            self._note(Gap.TIMEOUT, has_timed_out)
        self._note(Gap.PENALTY, bool(line.penalty) and has_timed_out)
        if not change and pool[0] > 1 and not line.penalty and (is_usual or has_timed_out):
            self.last_wait = drawn
        if not drawn:
            self._note(Gap.DRAW, drawn is None)
            self._note(Gap.PASS, drawn == 0 and not change and not pool[0] and pool[1] > 0)
        self._has_laid = bool(laid)
        if laid:
            self.opened.add(seat)
            self._note(Gap.RACK, rack is None)
        elif not opened and rack and not has_timed_out:
            # A penalty from a pool that is all but empty looks like a draw or a pass.
            is_no_penalty = line.penalty is False or drawn == 1 < min(pool[0], self._rules.timeout_tiles)
            self._last_waits |= {seat: _Wait(rack, line.penalty is False)} if is_no_penalty else {}

        if change and not is_sound:
            fault = turns.theft(change, line.table, known.racks.get(seat))
        elif not fault and not is_usual and not has_timed_out:
            stayed = known.doubt_draw(seat, rack or (), laid, drawn or 0) if line.pool_size is None else None
            fault = stayed or turns.wrong_draw(drawn or 0, bool(change), pool[1])
        if fault:
            return [fault]
        events: list[Event] = []
        if has_timed_out and drawn:
            events.append(partial(turns.is_fair_penalty, drawn))
        if change and (releases := turns.plain_releases(change) if laid else ()) != turns.RELEASES:
            turn = Turn(opened, table, change.rack, line.table)
            events.append(partial(turns.play_stands, turn, change, releases, has_timed_out))
        return events

    def _note(self, gap: Gap, is_there: bool) -> None:
        if is_there:
            self._gaps[gap] += 1

    def _count_down(self, seat: int, pool_size: int | None) -> None:
        """`pool_size` is from before the turn."""
        if self._known.racks.get(seat) == ():
            self._is_over, self._if_it_goes_on = True, [_NOT_ENDED]
        elif pool_size and self._known.pool_size == 0:
            self._last_turns = []
        elif self._last_turns is not None and len(self._last_turns) < _MOST_LAST_TURNS:
            self._last_turns.append(self._has_laid)
            self._if_it_goes_on = [partial(endings.goes_on, tuple(self._last_turns), len(self._seats()))]

    def _end(self, mover: int, line: Line) -> list[Event]:
        self._if_it_goes_on = []
        known, seats, events = self._known, self._seats(line.scores or ()), list[Event]()
        racks = dict(known.racks)
        has_tiles = bool(racks[mover]) if mover in racks else not self._has_laid
        if known.least_pool and has_tiles:
            return [_TOO_EARLY]
        self._if_it_goes_on = [_AFTER_THE_END]
        if has_tiles and self._last_turns is not None:
            events.append(partial(endings.ends_on_empty_pool, tuple(self._last_turns), len(seats)))
        else:
            self._note(Gap.END_IN_TIME, racks.get(mover) != ())
        if known.least_pool:
            racks[mover] = ()  # The game can be over in no other way.
        self._note(Gap.SCORES, len(racks) < len(seats) or line.scores is None)
        players = [self._player(seat, racks.get(seat)) for seat in seats]
        return [*events, partial(endings.is_scored, players, seats.start, line)]

    def _player(self, seat: int, rack: Tiles | None) -> endings.Seat:
        if seat in self.opened:
            return endings.Seat(rack, True, False, False, False)
        wait = self._last_waits.get(seat, _Wait())
        may_open = rack is None or self._can_open(rack) is not False
        has_declined = may_open and bool(self._can_open(wait.rack))
        opened = None if self._starts_midway else False
        return endings.Seat(rack, opened, may_open, has_declined, wait.was_in_time)

    def _can_open(self, rack: Tiles) -> bool | None:
        """None where the search has no answer."""
        try:
            return None if surplus(rack) else can_open(rack, self._rules)
        except NotOffered:
            return None

    def _seats(self, scores: Sequence[int] = ()) -> range:
        """Without racks, they may count from 1."""
        if self._known.seats:
            return range(self._known.seats)
        first = min(*self._movers, 1)
        if len(scores) > max(self._movers):
            return range(len(scores))
        return range(first, max(self._movers) + 1)


def _valid_sets(turn: Turn, rules: Rules) -> Fault | None:
    refusal = check_table(turn, rules)
    return accepted(refusal) if refusal else None


def wrong_seat(seat: int, last: int) -> Event:
    symptom = step_symptoms.SAME_SEAT if seat == last else step_symptoms.WRONG_SEAT
    return always(Check.TURN_ORDER, symptom, f"Seat {seat} moves after seat {last}.")
