"""One live game: send each action, and judge what the engine then shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import NoReturn

from rummiref import JOKER, Rules, Turn
from rummiref.jokers import moves_a_joker
from rummiref.tiles import SPELLINGS, Table, without
from rummiref.turns import check_turn
from rummiref.wire.fields import Json
from rummiref.wire.possible import surplus

from ..engine.dealing import start_shuffled
from ..engine.hands import Answer
from ..engine.session import Response, Session
from ..engine.sight import Sight, ask
from ..games.events import GameEvent, Tries
from ..games.faults import Event, always
from ..games.judge import GameJudge
from ..games.records import Line
from ..games.tally import Tally
from ..games.tiles import is_the_box
from ..games.turns import changed_sets
from ..operations import step_symptoms, symptoms
from ..operations.conditions import Condition
from ..operations.moves import turn_conditions
from ..operations.step import ACTIONS
from ..operations.symptoms import refused_turn
from ..spec.checks import Check, Situation
from . import reactions
from .scenes import ENDING, Scene, kinds_of_try

_ACTIONS = {**ACTIONS, "end_turn": Condition.PLAY, "move": Condition.MOVE, "undo": Condition.UNDO}


class TurnOver(Exception):
    """The turn has passed, or the game has ended."""


class LeaveGame(Exception):
    """Nothing more can be learned from this game."""


@dataclass
class Notebook:
    """What all the games of a run have shown."""

    tally: Tally
    #: The rules that the engine plays by, as far as the scenarios have shown.
    rules: Rules
    #: For each kind of try, the conditions under which it was made in games that had no fault yet.
    tries: defaultdict[object, Tries] = field(default_factory=lambda: defaultdict(Tries))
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
        scene = Scene(
            number, response, notebook.rules, session.stderr_tail(), actions=[(request, "no answer")]
        )
        notebook.tally.add(GameEvent(reactions.broke(response.error, "start"), scene, scene))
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
        #: False after a fault that no reading and no known house rule allows.
        self.is_sound = True
        self._conditions: frozenset[Condition] = frozenset()
        self._seats_that_undid: set[int] = set()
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
        answer = self._send(action, situation)
        if answer == "unsupported":
            return answer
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
        scene = self._scene(stderr)
        if not self._notebook.tally.add(GameEvent(event, scene, scene)):
            return False
        self.is_sound &= not event(self._notebook.rules)
        self._count_turn()
        return True

    def _scene(self, stderr: Sequence[str] = ()) -> Scene:
        return Scene(
            self.number,
            self._response,
            self._notebook.rules,
            stderr,
            tuple(self.lines),
            self.start,
            self._opened,
            tuple(self._actions),
            self.sight,
            self._offered,
            self._turns if self.is_sound else None,
            self._conditions,
            self._notebook.tries,
        )

    def _begin_turn(self, sight: Sight) -> None:
        self.start = self.sight = sight
        self._opened = frozenset(self._judge.opened)
        #: The turn that is being taken, before any tile has moved.
        self.turn = Turn(sight.turn in self._opened, sight.table, sight.racks[sight.turn], sight.table)
        self._actions: list[tuple[Json, Answer]] = []
        self._offered, self._is_counted, self._turns = None, False, max(0, len(self.lines) - 1)

    def _send(self, action: Json, situation: Situation | None) -> Answer:
        self._notebook.actions += 1
        sight, self._response = ask(self._session, "act", {"action": action}, len(self.start.racks))
        error = self._response.error
        # An interface that can only move the tiles that it has cannot even name some other tile.
        is_broken = error and (error.kind != "error-reply" or not self._names_unheld_tile(action))
        answer: Answer = "no answer" if is_broken else "unsupported"
        if sight:
            answer = "accepted" if self._response.reply["legal"] else "refused"
        if answer != "unsupported":
            self._notebook.reached.update([situation] if situation else [])
            self._count_try(action, answer)
        self.sight = sight or self.sight
        self._actions.append((action, answer))
        if error and is_broken:
            self.note(reactions.broke(error, action["type"]), self._session.stderr_tail())
            raise LeaveGame
        return answer

    def _count_try(self, action: Json, answer: Answer) -> None:
        """Keep the conditions of an action, before the game shows what came of it."""
        if not self.is_sound:
            return
        turn, rules, wrong_answer = self.turn, self._notebook.rules, None
        conditions = set(self._conditions_of(action, answer))
        if self.start.is_over or action["player"] != self.start.turn:
            wrong_answer = symptoms.accepted("game-over" if self.start.is_over else "not-your-turn")
        elif self._offered is not None:
            refusal = check_turn(turn := replace(turn, table_after=self._offered), rules)
            wrong_answer = symptoms.accepted(refusal.reason) if refusal else refused_turn(turn.opened)
            conditions.update(turn_conditions(turn, refusal, rules))
        self._conditions = frozenset(conditions)
        for kind in kinds_of_try(action, wrong_answer):
            self._notebook.tries[kind][self._conditions] += 1
        if (action["type"], answer) == ("undo", "accepted"):
            self._seats_that_undid.add(action["player"])

    def _conditions_of(self, action: Json, answer: Answer) -> Iterator[Condition]:
        condition = _ACTIONS[action["type"]]
        yield condition
        yield Condition.OPENED if self.turn.opened else Condition.OPENING
        earlier = [earlier for earlier, said in self._actions if said == "accepted"]
        holds = {
            Condition.REFUSED_TURN: condition is Condition.PLAY and answer == "refused",
            Condition.UNFINISHED: condition is not Condition.PLAY and self.is_disturbed,
            Condition.TAKEN_BACK: any(move.get("to") == "rack" for move in earlier),
            Condition.UNDONE: action["player"] in self._seats_that_undid,
            Condition.LAST_ROUND: not self.start.pool_size,
            Condition.LAST_TILE: condition is Condition.DRAW and self.start.pool_size == 1,
            Condition.MORE_SEATS: len(self.start.racks) > 2,
        }
        yield from (condition for condition, is_so in holds.items() if is_so)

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
                self._leave(always(Check.TURN_ORDER, step_symptoms.SAME_SEAT, "A draw ends the turn."))
        if fault := reactions.strayed(before, self.sight):
            self._leave(fault)

    def _pass_turn(self, before: Sight, is_penalty: bool) -> NoReturn:
        start, sight = self.start, self.sight
        self._notebook.turns += 1
        if self._unsure and sight.is_over and any(map(sight.racks.__getitem__, self._unsure)):
            raise LeaveGame  # The scores depend on who has opened.
        events = self._take(line_of(sight, start.turn, is_penalty))
        if sight.is_over:
            self._count_ending()
        if fault := reactions.unconserved(before, sight):
            # If the engine took a table on trust, that is the fault. Otherwise this says best what is.
            is_trusted = self.is_disturbed and changed_sets(self._offered or (), sight.table) == ((), ())
            is_trusted &= self._offered is not None
            if not (is_trusted and self._has_fault(events)):
                self.note(fault)
            raise LeaveGame
        if not self._has_fault(events):
            self._count_turn()
            if self.turn.opened and self.is_disturbed:
                self._unsure.discard(start.turn)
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
        """Note each event, and say whether any is a fault under every allowed reading."""
        return sum(map(self.note, events)) > 0

    def _count_turn(self) -> None:
        """The situations that a turn has reached: one that has passed, or one that has a fault."""
        if self._is_counted or not self._actions or self.start.is_over:
            return
        self._is_counted, (action, answer) = True, self._actions[-1]
        is_mover = action["player"] == self.start.turn
        reached = {Situation.DRAW: is_mover and action["type"] == "draw" and self.start.pool_size > 0}
        has_passed = self.sight.is_over or self.sight.turn != self.start.turn
        if has_passed and answer == "accepted" and not self.is_disturbed and action["type"] == "end_turn":
            reached[Situation.DRAW] = self.sight.pool_size < self.start.pool_size
        table = self.sight.table if has_passed and self.is_sound else self._offered or self.turn.table
        turn = replace(self.turn, table_after=table)
        gone, come = changed_sets(turn.table, table)
        if come:
            reached[Situation.LATER_PLAY if turn.opened else Situation.OPENING] = True
            reached[Situation.EXTENSION] = any(not without(old, new) for old in gone for new in come)
            reached[Situation.JOKER_LAID] = JOKER in turn.played
            reached[Situation.REARRANGEMENT] = any(all(without(old, new) for new in come) for old in gone)
            reached[Situation.JOKER_MOVED] = moves_a_joker(
                Turn(True, gone, turn.rack, come), self._notebook.rules
            )
            reached[Situation.GOING_OUT] = not without(turn.rack, turn.played.elements())
        self._notebook.reached.update(situation for situation, is_reached in reached.items() if is_reached)

    def _count_ending(self) -> None:
        racks = self.sight.racks
        reached = {
            Situation.END: True,
            Situation.EMPTY_POOL: all(racks) and not self.sight.pool_size,
            Situation.NEVER_OPENED: len(self._judge.opened) < len(racks),
            Situation.JOKER_LEFT: any(JOKER in rack for rack in racks),
        }
        self._notebook.reached.update(situation for situation, is_reached in reached.items() if is_reached)
        self._notebook.has_unscored |= self.sight.scores is None
        if self.is_sound:
            self._notebook.tries[ENDING][self._scene().ending_conditions] += 1

    def _leave(self, fault: Event) -> NoReturn:
        self.note(fault)
        raise LeaveGame
