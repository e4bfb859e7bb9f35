"""One live game: send each action, and judge what the engine then shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NoReturn

from rummiref import Turn
from rummiref.tiles import SPELLINGS, Table, Tiles
from rummiref.wire import fields
from rummiref.wire.fields import Json
from rummiref.wire.possible import surplus

from ..engine.dealing import shuffled_deck, start_shuffled
from ..engine.sender import Answer, Game
from ..engine.session import Response, Session
from ..engine.snapshot import Snapshot, ask
from ..games.events import GameEvent
from ..games.faults import Event, always
from ..games.judge import GameJudge, wrong_seat
from ..games.records import Line
from ..games.tiles import is_the_box
from ..model.tables import changed_sets
from ..operations import step_symptoms
from ..spec.checks import Check, Situation
from . import reactions, situations, timeouts
from .notebook import Notebook
from .scenes import ENDING, Scene
from .steps import Step, TakenTurn, step_of
from .tries import TryCounter


class TurnOver(Exception):
    """The turn has passed, or the game has ended."""


class LeaveGame(Exception):
    """Nothing more can be learned from this game."""


def line_of(snapshot: Snapshot, player: int | None, penalty: bool | None = None) -> Line:
    return Line(
        player, snapshot.table, snapshot.racks, snapshot.pool_size, snapshot.scores, snapshot.winners, penalty
    )


def begin(
    session: Session, notebook: Notebook, seed: int, seats: int, may_send_deck: bool = True
) -> "LiveGame | Response":
    """A new game, or the response that has an error or a reason to skip in its place."""
    request, has_deck = {"players": seats, "seed": seed}, may_send_deck and session.engine.deck
    snapshot, response = (
        start_shuffled(session, request) if has_deck else ask(session, "start", request, seats)
    )
    if response.error:
        number, stderr = notebook.next_number(), session.stderr_tail()
        scene = Scene(number, response, notebook.rules, stderr, actions=[(request, "no answer")])
        notebook.tally.add(GameEvent(reactions.broke(response.error, "start"), scene, scene))
    deck = shuffled_deck(seed, session.profile.rules) if has_deck else ()
    return LiveGame(session, notebook, snapshot, response, deck) if snapshot else response


class LiveGame(Game):
    def __init__(
        self, session: Session, notebook: Notebook, snapshot: Snapshot, response: Response, deck: Tiles
    ) -> None:
        """`snapshot` and `response` are from ``start``, which had this `deck` unless it is empty."""
        self.session, self._notebook, self.response, self._deck = session, notebook, response, deck
        self.number = notebook.next_number()
        self._judge = GameJudge(notebook.tally.profile.rules, Counter())
        self.lines: list[Line] = []
        #: Seats whose first play was a fault. The engine may or may not count them as opened.
        self._unsure: set[int] = set()
        self._offered: Table | None = None
        #: False after a fault that no reading and no known house rule allows.
        self.is_sound = True
        #: Where a game before has shown what any fault in this one must come from.
        self.known_cause: Event | None = None
        self._tries = TryCounter(notebook)
        self._history: list[TakenTurn] = []
        self._begin_turn(snapshot)

    def check_deal(self) -> None:
        """Raises `LeaveGame`."""
        self._notebook.count_deal(self.start, is_own=not self._deck)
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
    def mover(self) -> int:
        """The seat to move. After the end, it is the one that would have been next."""
        last = self.lines[-1].player if self.start.is_over and self.lines else None
        return self.start.turn if last is None else (last + 1) % len(self.start.racks)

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
        before, was_disturbed, is_timeout = self.snapshot, self.is_disturbed, action["type"] == "timeout"
        if is_timeout:
            offered = fields.table(action["table_after"]) if "table_after" in action else before.table
        answer = self.send(action, situation, offered, must_accept)
        if answer == "no answer" and (error := self.response.error):
            self.note(reactions.broke(error, action["type"]), self.session.stderr_tail())
            raise LeaveGame
        if answer == "unsupported":
            return answer
        after, is_taken = self.snapshot, answer == "accepted"
        self._check_right_to_act(action, before, is_taken)
        if before.is_over:
            return answer
        has_passed = after.is_over or after.turn != before.turn
        if offered is not None and must_accept and before.turn not in self._unsure:
            self._judge_offer(offered, has_passed, is_taken)
        if is_timeout and not has_passed:
            self._leave(lambda rules: timeouts.IGNORED)
        if has_passed:
            # Whatever the engine says, it has refused a table that it puts back.
            was_refused = was_disturbed or offered not in (None, self.start.table)
            was_refused |= offered is not None and after.pool_size < before.pool_size
            is_penalty = is_timeout or not is_taken or (was_refused and not self.is_disturbed)
            self._pass_turn(before, is_penalty, offered if is_timeout else None)
        self._check_mid_turn(before, action["type"], is_taken)
        return answer

    def note(self, event: Event, stderr: Sequence[str] = ()) -> bool:
        """Whether it is a fault under every allowed reading."""
        scene = self._scene(stderr)
        if self.known_cause and event(self._notebook.rules):
            event = self.known_cause
        if not self._notebook.tally.add(GameEvent(event, scene, scene)):
            return False
        self.is_sound &= not event(self._notebook.rules)
        self._count_turn()
        return True

    def _scene(self, stderr: Sequence[str] = ()) -> Scene:
        return Scene(
            self.number,
            self.response,
            self._notebook.rules,
            stderr,
            tuple(self.lines),
            self.start,
            self._opened,
            tuple(self._actions),
            self.snapshot,
            self._offered,
            self._turns if self.is_sound else None,
            self._tries.conditions,
            self._notebook.tries,
            self._deck,
            (*self._history[:-1], self._history[-1]._replace(steps=tuple(self._steps))) if self._deck else (),
        )

    def _begin_turn(self, snapshot: Snapshot) -> None:
        self.start = self.snapshot = snapshot
        self._opened = frozenset(self._judge.opened)
        #: The turn that is being taken, before any tile has moved.
        self.turn = Turn(
            snapshot.turn in self._opened, snapshot.table, snapshot.racks[snapshot.turn], snapshot.table
        )
        self._actions: list[tuple[Json, Answer]] = []
        self._steps: list[Step] = []
        self._history.append(TakenTurn(snapshot, self._opened, self._steps))
        self._offered, self._is_counted, self._turns = None, False, max(0, len(self.lines) - 1)

    def send(
        self,
        action: Json,
        situation: Situation | None,
        offered: Table | None = None,
        must_accept: bool = False,
    ) -> Answer:
        """Send an action and count it, without judging what comes of it."""
        self._notebook.actions += 1
        self._offered, lying = offered, replace(self.turn, table_after=self.snapshot.table)
        snapshot, self.response = ask(self.session, "act", {"action": action}, len(self.start.racks))
        error = self.response.error
        # An interface that can only move the tiles that it has cannot even name some other tile.
        is_broken = error and (error.kind != "error-reply" or not self._names_unheld_tile(action))
        answer: Answer = "no answer" if is_broken else "unsupported"
        if snapshot:
            answer = "accepted" if self.response.reply["legal"] else "refused"
        self._actions.append((action, answer))
        if self._deck:
            seat = (action["player"] - self.mover) % len(self.start.racks)
            self._steps.append(step_of(action, self.snapshot, seat, must_accept))
        self.snapshot = snapshot or self.snapshot
        if answer != "unsupported":
            self._count_action(action, situation, lying)
        return answer

    def _count_action(self, action: Json, situation: Situation | None, lying: Turn) -> None:
        reached, start, kind = self._notebook.reached, self.start, action["type"]
        reached.update([situation] if situation else [])
        if (
            kind in ("draw", "pass", "undo", "timeout")
            and action["player"] == start.turn
            and not start.is_over
        ):
            turn = replace(lying, table_after=self._offered or lying.table_after)
            reached.update(situations.of_giving_up(kind, turn, start.pool_size, self._notebook.rules))
        if self.is_sound:
            self._tries.count(start, lying, self._actions, self._offered)

    def _names_unheld_tile(self, action: Json, snapshot: Snapshot | None = None) -> bool:
        rack = (snapshot or self.snapshot).racks[action["player"]]
        return action.get("from") == "rack" and SPELLINGS[action["tile"]] not in rack

    def _check_right_to_act(self, action: Json, before: Snapshot, is_taken: bool) -> None:
        seat, after = action["player"], self.snapshot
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
        lies_there = self.is_disturbed and sorted(chain(*offered)) == sorted(chain(*self.snapshot.table))
        if not has_passed if lies_there else not (is_taken and self.is_disturbed):
            turn = replace(self.turn, table_after=offered)
            has_taken_back = any(action.get("to") == "rack" for action, _ in self._actions)
            self.note(partial(reactions.is_refused, turn, is_taken and lies_there, has_taken_back))

    def _check_mid_turn(self, before: Snapshot, kind: str, is_taken: bool) -> None:
        if fault := reactions.unconserved(before, self.snapshot):
            self._leave(fault)
        if self.snapshot.pool_size < before.pool_size:
            if not is_taken:
                raise LeaveGame  # Nor can a record hold a penalty in the middle of a turn.
            if kind == "draw" and not self.is_disturbed:
                self._leave(always(Check.TURN_ORDER, step_symptoms.SAME_SEAT, "A draw ends the turn."))
        if fault := reactions.strayed(before, self.snapshot):
            self._leave(fault)

    def _pass_turn(self, before: Snapshot, is_penalty: bool, at_timeout: Table | None) -> NoReturn:
        """`at_timeout` is the table as it lay when the time ran out, if it did."""
        start, snapshot = self.start, self.snapshot
        self._notebook.turns += 1
        if self._unsure and snapshot.is_over and any(map(snapshot.racks.__getitem__, self._unsure)):
            raise LeaveGame  # The scores depend on who has opened.
        events = self._take(line_of(snapshot, start.turn, is_penalty))
        if snapshot.is_over:
            self._count_ending()
        if fault := reactions.unconserved(before, snapshot):
            # If the engine took a table on trust, that is the fault. Otherwise this says best what is.
            is_trusted = self.is_disturbed and changed_sets(self._offered or (), snapshot.table) == ((), ())
            is_trusted &= self._offered is not None and at_timeout is None
            if not (is_trusted and self._has_fault(events)):
                self.note(fault)
            raise LeaveGame
        if at_timeout is not None:
            turn, drawn = replace(self.turn, table_after=at_timeout), start.pool_size - snapshot.pool_size
            if self.note(partial(timeouts.is_settled, turn, start.pool_size, snapshot.table, drawn)):
                raise LeaveGame
        if not self._has_fault(events):
            self._count_turn()
            if self.turn.opened and changed_sets(start.table, snapshot.table)[0]:  # No opener may do that.
                self._unsure.discard(start.turn)
        elif self.is_disturbed and (is_penalty or self._offered is None):
            raise LeaveGame  # What the engine makes of tiles that it never accepted is anyone's guess.
        elif self.is_disturbed and not self.turn.opened:
            self._unsure.add(start.turn)
        if start.pool is not None and snapshot.pool is not None and snapshot.pool_size < start.pool_size:
            self.note(partial(reactions.is_drawn_in_order, start, snapshot))
        if not snapshot.is_over:
            self._has_fault(self._judge.goes_on())
            # The judge would see it only in the next turn, which is not the one that shows why.
            if snapshot.turn != (start.turn + 1) % len(snapshot.racks):
                self.note(wrong_seat(snapshot.turn, start.turn))
        self._check_marks()
        if not snapshot.is_over and not all(snapshot.racks):
            raise LeaveGame
        self._begin_turn(snapshot)
        raise TurnOver

    def _check_marks(self) -> None:
        for seat, said in enumerate(self.snapshot.opened):
            if said and seat in self._unsure:
                self._unsure.remove(seat)
            elif said not in (None, seat in self._judge.opened) and seat not in self._unsure:
                self._leave(reactions.wrong_mark(seat, bool(said)))

    def _take(self, line: Line) -> list[Event]:
        self.lines.append(line)
        return self._judge.take(line)

    def _has_fault(self, events: Sequence[Event]) -> bool:
        """Note each event, and say whether any is a fault under every allowed reading."""
        return sum(map(self.note, events)) > 0

    def _count_turn(self) -> None:
        """The situations that a turn has reached: one that has passed, or one that has a fault."""
        if self._is_counted or not self._actions or self.start.is_over:
            return
        self._is_counted, (action, answer) = True, self._actions[-1]
        start, snapshot, reached = self.start, self.snapshot, self._notebook.reached
        has_passed = snapshot.is_over or snapshot.turn != start.turn
        is_draw = action["player"] == start.turn and action["type"] == "draw" and start.pool_size > 0
        if has_passed and answer == "accepted" and not self.is_disturbed and action["type"] == "end_turn":
            is_draw = snapshot.pool_size < start.pool_size
        reached.update([Situation.DRAW] if is_draw else [])
        table = snapshot.table if has_passed and self.is_sound else self._offered or start.table
        reached.update(
            situations.of_play(replace(self.turn, table_after=table), start.pool_size, self._notebook.rules)
        )

    def _count_ending(self) -> None:
        self._notebook.reached.update(situations.of_ending(self.snapshot, self._judge.opened))
        self._notebook.has_unscored |= self.snapshot.scores is None
        if self.is_sound:
            self._notebook.tries[ENDING][self._scene().ending_conditions] += 1

    def _leave(self, fault: Event) -> NoReturn:
        self.note(fault)
        raise LeaveGame
