"""One live game: send each action, and judge what the engine then shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import NamedTuple, NoReturn

from rummiref import JOKER, Turn
from rummiref.jokers import moves_a_joker
from rummiref.tiles import SPELLINGS, Table, without
from rummiref.wire.fields import Json
from rummiref.wire.possible import surplus

from ..engine.dealing import start_shuffled
from ..engine.hands import Answer
from ..engine.session import Response, Session
from ..engine.sight import Sight, ask
from ..games.faults import Event, always
from ..games.judge import GameJudge
from ..games.records import Line
from ..games.tally import Tally
from ..games.tiles import is_the_box
from ..games.turns import changed_sets
from ..spec.checks import Check, Situation
from . import reactions


class Scene(NamedTuple):
    """Where something happened: a turn before any tile moved, its actions so far, and what was then shown."""

    game: int
    response: Response
    stderr: Sequence[str] = ()
    #: The game so far. If the turn is over, its line is the last.
    lines: Sequence[Line] = ()
    start: Sight | None = None
    opened: frozenset[int] = frozenset()
    actions: Sequence[tuple[Json, Answer]] = ()
    sight: Sight | None = None
    #: The table with which the last action tried to end the turn.
    offered: Table | None = None


class TurnOver(Exception):
    """The turn has passed, or the game has ended."""


class LeaveGame(Exception):
    """Nothing more can be learned from this game."""


@dataclass
class Notebook:
    """What all the games of a run have shown."""

    tally: Tally[Scene]
    reached: Counter[Situation] = field(default_factory=Counter)
    actions: int = 0
    turns: int = 0
    has_unscored: bool = False


def line_of(sight: Sight, player: int | None, penalty: bool | None = None) -> Line:
    return Line(player, sight.table, sight.racks, sight.pool_size, sight.scores, sight.winners, penalty)


def begin(session: Session, notebook: Notebook, number: int, seats: int) -> "LiveGame | Response":
    """A new game, or the response that has an error or a reason to skip in its place."""
    sight, response = start_shuffled(session, request := {"players": seats, "seed": number})
    if response.error:
        scene = Scene(number, response, session.stderr_tail(), actions=[(request, "no answer")])
        notebook.tally.add(reactions.broke(response.error, "start"), scene)
    return LiveGame(session, notebook, number, sight, response) if sight else response


class LiveGame:
    def __init__(
        self, session: Session, notebook: Notebook, number: int, sight: Sight, response: Response
    ) -> None:
        """`sight` and `response` are from ``start``."""
        self._session, self._notebook, self.number, self._response = session, notebook, number, response
        self._judge = GameJudge(notebook.tally.profile.rules, Counter())
        self.lines: list[Line] = []
        #: Seats whose first play was a fault. The engine may or may not count them as opened.
        self._unsure: set[int] = set()
        self._offered: Table | None = None
        self._begin_turn(sight)

    def check_deal(self) -> None:
        """Raises `LeaveGame`."""
        self._notebook.reached[Situation.DEAL] += 1
        if fault := reactions.unfresh(self.start):
            self._leave(fault)
        tiles = self.start.tiles(with_pool=True)
        if not self._has_fault(self._take(line_of(self.start, None))):
            self.note(partial(is_the_box, tiles, None))
        if surplus(tiles):
            raise LeaveGame

    def has_opened(self, seat: int) -> bool:
        return seat in self._opened

    @property
    def is_disturbed(self) -> bool:
        return self.sight.table != self.start.table and sorted(self.sight.table) != sorted(self.start.table)

    def act(
        self,
        action: Json,
        situation: Situation | None,
        offered: Table | None = None,
        must_accept: bool = False,
    ) -> Answer:
        """Raises `TurnOver` or `LeaveGame`.

        `offered` is the table with which it ends the turn. With `must_accept`, that is due if it is legal.
        """
        before, was_disturbed, self._offered = self.sight, self.is_disturbed, offered
        answer = self._send(action)
        if answer == "unsupported":
            return answer
        if situation:
            self._notebook.reached[situation] += 1
        after, is_taken = self.sight, answer == "accepted"
        self._check_right_to_act(action, before, is_taken)
        if before.is_over:
            return answer
        has_passed = after.is_over or after.turn != before.turn
        if offered is not None and must_accept and before.turn not in self._unsure:
            self._judge_offer(offered, has_passed, is_taken)
        if has_passed:
            # Whatever the engine says, it has refused a table that it puts back.
            was_refused = was_disturbed or offered not in (None, self.start.table)
            was_refused |= offered is not None and after.pool_size < before.pool_size
            self._pass_turn(before, is_penalty=not is_taken or (was_refused and not self.is_disturbed))
        self._check_mid_turn(before, action["type"], is_taken)
        return answer

    def note(self, event: Event, stderr: Sequence[str] = ()) -> bool:
        """Whether it is a fault under every allowed reading."""
        turn = self.start, self._opened, tuple(self._actions), self.sight, self._offered
        scene = Scene(self.number, self._response, stderr, tuple(self.lines), *turn)
        return bool(self._notebook.tally.add(event, scene))

    def _begin_turn(self, sight: Sight) -> None:
        self.start = self.sight = sight
        self._opened = frozenset(self._judge.opened)
        #: The turn that is being taken, before any tile has moved.
        self.turn = Turn(sight.turn in self._opened, sight.table, sight.racks[sight.turn], sight.table)
        self._actions: list[tuple[Json, Answer]] = []
        self._offered = None

    def _send(self, action: Json) -> Answer:
        self._notebook.actions += 1
        sight, self._response = ask(self._session, "act", {"action": action}, len(self.start.racks))
        error = self._response.error
        # An interface that can only move the tiles that it has cannot even name some other tile.
        if error and (error.kind != "error-reply" or not self._names_unheld_tile(action)):
            self._actions.append((action, "no answer"))
            self.note(reactions.broke(error, action["type"]), self._session.stderr_tail())
            raise LeaveGame
        answer: Answer = "unsupported"
        if sight:
            self.sight, answer = sight, "accepted" if self._response.reply["legal"] else "refused"
        self._actions.append((action, answer))
        return answer

    def _names_unheld_tile(self, action: Json, sight: Sight | None = None) -> bool:
        rack = (sight or self.sight).racks[action["player"]]
        return action.get("from") == "rack" and SPELLINGS[action["tile"]] not in rack

    def _check_right_to_act(self, action: Json, before: Sight, is_taken: bool) -> None:
        seat, after = action["player"], self.sight
        if before.is_over:
            fault = reactions.after_the_end(before, after, is_taken)
        elif seat != before.turn:
            fault = reactions.out_of_turn(self.start, before, after, seat, is_taken)
            if not fault and len(after.racks[seat]) > len(before.racks[seat]):
                raise LeaveGame  # A penalty out of turn is no fault, but no record can hold it.
        else:
            fault = (
                reactions.unheld(before, after, action["tile"])
                if self._names_unheld_tile(action, before)
                else None
            )
        if fault:
            self._leave(fault)

    def _judge_offer(self, offered: Table, has_passed: bool, is_taken: bool) -> None:
        # An engine may sort or split the sets that it accepts. If it leaves other tiles, other checks tell.
        lies_there = self.is_disturbed and sorted(chain(*offered)) == sorted(chain(*self.sight.table))
        if not has_passed if lies_there else not (is_taken and self.is_disturbed):
            turn = replace(self.turn, table_after=offered)
            self.note(partial(reactions.is_refused, turn, is_taken and lies_there))

    def _check_mid_turn(self, before: Sight, kind: str, is_taken: bool) -> None:
        if fault := reactions.unconserved(before, self.sight):
            self._leave(fault)
        if self.sight.pool_size < before.pool_size:
            if not is_taken:
                raise LeaveGame  # Nor can a record hold a penalty in the middle of a turn.
            if kind == "draw" and not self.is_disturbed:
                deed = "left the same seat to move"
                self._leave(
                    always(Check.TURN_ORDER, f"{deed} after a draw", "A draw ends the turn.", kind=deed)
                )
        if fault := reactions.strayed(before, self.sight):
            self._leave(fault)

    def _pass_turn(self, before: Sight, is_penalty: bool) -> NoReturn:
        start, sight = self.start, self.sight
        self._notebook.turns += 1
        if self._unsure and sight.is_over and any(map(sight.racks.__getitem__, self._unsure)):
            raise LeaveGame  # The scores depend on who has opened.
        events = self._take(line_of(sight, start.turn, is_penalty))
        if fault := reactions.unconserved(before, sight):
            # If the engine took a table on trust, that is the fault. Otherwise this says best what is.
            is_trusted = self.is_disturbed and changed_sets(self._offered or (), sight.table) == ((), ())
            is_trusted &= self._offered is not None
            if not (is_trusted and self._has_fault(events)):
                self.note(fault)
            raise LeaveGame
        if not self._has_fault(events):
            self._count(is_penalty)
        elif self.is_disturbed and (is_penalty or self._offered is None):
            raise LeaveGame  # What the engine makes of tiles that it never accepted is anyone's guess.
        elif self.is_disturbed and not self.turn.opened:
            self._unsure.add(start.turn)
        if start.pool is not None and sight.pool is not None and sight.pool_size < start.pool_size:
            self.note(partial(reactions.is_drawn_in_order, start, sight))
        if not sight.is_over:
            self._has_fault(self._judge.goes_on())
        self._check_marks()
        if not sight.is_over and not all(sight.racks):
            raise LeaveGame
        self._begin_turn(sight)
        raise TurnOver

    def _check_marks(self) -> None:
        for seat, said in enumerate(self.sight.opened):
            if said and seat in self._unsure:
                self._unsure.remove(seat)
            elif said not in (None, seat in self._judge.opened) and seat not in self._unsure:
                self._leave(reactions.wrong_mark(seat, bool(said)))

    def _take(self, line: Line) -> list[Event]:
        self.lines.append(line)
        return self._judge.take(line)

    def _has_fault(self, events: Sequence[Event]) -> bool:
        """Each is noted."""
        return sum(map(self.note, events)) > 0

    def _count(self, is_penalty: bool) -> None:
        """The situations that a sound turn has reached."""
        sight, turn, rules = self.sight, self.turn, self._notebook.tally.profile.rules
        gone, come = changed_sets(turn.table, sight.table)
        reached = {Situation.DRAW: not is_penalty and sight.pool_size < self.start.pool_size}
        if gone and turn.opened:
            self._unsure.discard(self.start.turn)
        if come:
            reached[Situation.LATER_PLAY if turn.opened else Situation.OPENING] = True
            reached[Situation.EXTENSION] = any(not without(old, new) for old in gone for new in come)
            reached[Situation.JOKER_LAID] = sight.racks[self.start.turn].count(JOKER) < turn.rack.count(JOKER)
            reached[Situation.REARRANGEMENT] = any(all(without(old, new) for new in come) for old in gone)
            reached[Situation.JOKER_MOVED] = moves_a_joker(Turn(True, gone, turn.rack, come), rules)
        self._notebook.reached.update(situation for situation, is_reached in reached.items() if is_reached)

    def count_ending(self) -> None:
        racks = self.sight.racks
        reached = [Situation.END, Situation.EMPTY_POOL if all(racks) else Situation.GOING_OUT]
        reached += [Situation.NEVER_OPENED] * (len(self._opened) < len(racks))
        reached += [Situation.JOKER_LEFT] * any(JOKER in rack for rack in racks)
        self._notebook.reached.update(reached)
        self._notebook.has_unscored |= self.sight.scores is None

    def _leave(self, fault: Event) -> NoReturn:
        self.note(fault)
        raise LeaveGame
