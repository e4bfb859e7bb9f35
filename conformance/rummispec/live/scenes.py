"""Where something happened in a live game: its conditions, and the scenarios that ask the same."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise, product

from rummiref import Action, Player, Result, Rules, State, Turn
from rummiref.game import end_turn, step
from rummiref.tiles import Table, Tiles, box_with, without
from rummiref.wire.fields import Json

from ..engine.sender import Answer
from ..engine.session import Response
from ..engine.snapshot import Snapshot
from ..games.events import Tries
from ..games.faults import Fault
from ..games.records import Line
from ..model.tables import changed_sets
from ..operations.base import REFUSED, Part
from ..operations.check_turn import CheckTurn
from ..operations.codes import Code
from ..operations.conditions import Condition
from ..operations.score_game import Ending, ScoreGame
from ..operations.step import Step
from ..operations.step_notation import Move
from ..operations.step_symptoms import NO_END_GOING_OUT
from ..operations.symptoms import Symptom
from ..spec.checks import Check
from .steps import TakenTurn

#: A fault may come of a mark that an earlier turn set wrongly. This many of those turns are asked again.
_EARLIER_TURNS = 12
ENDING = "ending"
_ENDS_TURN = ("play", "end_turn", "draw", "pass", "timeout")


def kinds_of_try(
    action: Json, wrong_answer: Symptom | None = None, conditions: Collection[Condition] = ()
) -> list[object]:
    """What an action is a try of. `wrong_answer` is the symptom if it is wrongly accepted or refused."""
    kinds: list[object] = [action["type"], "turn" if action["type"] in _ENDS_TURN else "move"]
    if wrong_answer:
        kinds.append(wrong_answer.codes[0])
    if Condition.GOING_OUT in conditions:
        kinds.append(Condition.GOING_OUT)
    return kinds


@dataclass(frozen=True, eq=False)
class Scene:
    """A turn before any tile moved, its actions so far, and what was then shown."""

    game: int
    response: Response
    #: Those that the engine plays by, as far as is known.
    rules: Rules
    stderr: Sequence[str] = ()
    #: The game so far. If the turn is over, its line is the last.
    lines: Sequence[Line] = ()
    start: Snapshot | None = None
    opened: frozenset[int] = frozenset()
    actions: Sequence[tuple[Json, Answer]] = ()
    snapshot: Snapshot | None = None
    #: The table with which the last action tried to end the turn, or let the time run out.
    offered: Table | None = None
    #: The turns before this one. None after a fault, which may have left any game behind.
    sound_turns: int | None = None
    #: The conditions of the last action, or of the ending, and those of all the tries in all the games.
    last_conditions: frozenset[Condition] = frozenset()
    all_tries: defaultdict[object, Tries] = field(default_factory=lambda: defaultdict(Tries))
    #: Only if the engine was given a deck: that deck, and every turn up to this one.
    deck: Tiles = ()
    history: Sequence[TakenTurn] = ()

    def conditions(self, symptom: Symptom) -> frozenset[Condition]:
        if symptom.subject == "scores":
            return self.ending_conditions - {symptom.when}
        if symptom.subject == "end" and symptom != NO_END_GOING_OUT:  # Its codes say which end it was.
            return frozenset()
        if symptom.kind in ("accepted", "refused"):
            return self.last_conditions - {Condition.REFUSED_TURN}
        return frozenset() if symptom.when is Condition.NOWHERE else self.last_conditions - {symptom.when}

    @property
    def ending_conditions(self) -> frozenset[Condition]:
        return frozenset(ScoreGame().conditions(self._ending, None, self.rules))

    def tries(self, symptom: Symptom) -> Tries:
        if symptom.subject == "scores":
            return self.all_tries[ENDING]
        if not self.start or not self.actions:
            return Tries()
        if symptom.kind in ("accepted", "refused"):
            return self.all_tries[symptom.codes[0]]
        if symptom == NO_END_GOING_OUT:
            return self.all_tries[Condition.GOING_OUT]
        of_its_type, of_its_sort = kinds_of_try(self.actions[-1][0])
        return self.all_tries[of_its_type if symptom.kind == "error" or symptom.when else of_its_sort]

    def questions(self, fault: Fault) -> Iterator[Part]:
        if self.sound_turns is None or not self.start or not self.actions:
            return
        if fault.symptom.when is Condition.NOWHERE or Code.STALE_START in fault.symptom.codes:
            return  # No scenario has such a move, or a game before it.
        earlier, state = self._replayed(self.start, self.sound_turns)
        if fault.check is Check.SCORES:
            yield from self._endings()
        yield from self._last_action(fault, state, self.start)
        if fault.check in (Check.END, Check.SCORES):
            yield from ((Step(), move) for move in earlier[-_EARLIER_TURNS:] if len(move.state.pool) <= 1)
        if fault.check in (Check.OPENING, Check.LEGAL_TURN, Check.SCORES):
            seats = range(len(state.players)) if fault.check is Check.SCORES else [state.turn]
            unopened = [move for move in earlier if not move.attempt.opened and move.state.turn in seats]
            yield from ((Step(), move) for move in reversed(unopened[-_EARLIER_TURNS:]))

    def due_result(self) -> Result | None:
        """If the last action ends the game, the result that it should give."""
        if self.sound_turns is None or not self.start or not self.actions or self.start.is_over:
            return None
        state, action = self._replayed(self.start, self.sound_turns)[1], self.actions[-1][0]
        if self.offered is None and action["type"] not in ("draw", "pass"):
            return None
        whole = {**action, "type": "play"} if action["type"] == "end_turn" else action
        after = step(state, Action(whole["type"], whole["player"], self.offered or ()), self.rules)
        return after.result if isinstance(after, State) else None

    def _last_action(self, fault: Fault, state: State, start: Snapshot) -> Iterator[Part]:
        kind, seat = self.actions[-1][0]["type"], self.actions[-1][0]["player"]
        if self.offered is not None and kind == "timeout":
            if fault.check is not Check.TILES:  # A lost tile says more than the wrong table beside it.
                yield Step(), Move(state, Action("timeout", seat, self.offered))
        elif self.offered is not None:
            turn = Turn(start.turn in self.opened, start.table, start.racks[start.turn], self.offered)
            if fault.symptom.kind != "wrong":
                yield from CheckTurn().parts(turn, None, REFUSED if fault.symptom.kind == "refused" else None)
                yield CheckTurn(), turn
            yield Step(), Move(state, Action("play", seat, self.offered))
        elif kind in ("draw", "pass") and Condition.UNFINISHED not in self.last_conditions:
            yield Step(), (move := Move(state, Action(kind, seat)))
            yield Step(), move.as_wait
        elif kind == "play":  # Out of turn, or after the end.
            yield Step(), Move(state, Action("draw" if state.pool else "pass", seat))

    @property
    def _ending(self) -> Ending:
        racks = self.snapshot.racks if self.snapshot else ()
        has_laid = self.start and self.snapshot and self.snapshot.table != self.start.table
        opened = self.opened | {self.start.turn} if self.start and has_laid else self.opened
        return Ending(tuple(Player(rack, seat in opened) for seat, rack in enumerate(racks)))

    def _endings(self) -> Iterator[Part]:
        """A game does not show who is marked as declining to open, so each way is asked."""
        op, players = ScoreGame(), self._ending.players
        yield from op.parts(self._ending, None, None)
        ways = ([player, replace(player, declined_opening=not player.opened)] for player in players)
        yield from ((op, Ending(way)) for way in dict.fromkeys(product(*ways)))

    def _replayed(self, start: Snapshot, turns: int) -> tuple[list[Move], State]:
        """Each earlier turn as a move, and the state that the reference comes to by them."""
        lines = self.lines[: turns + 1]
        racks = [[rack or () for rack in line.racks or ()] for line in lines]
        seats = [line.player or 0 for line in lines[1:]]
        draws = [
            without(now[seat], was[seat]) for seat, (was, now) in zip(seats, pairwise(racks), strict=True)
        ]
        pool = start.pool or without(box_with(self.rules.box_jokers), start.tiles(with_pool=False))
        first = seats[0] if seats else start.turn
        moves, state = [], State(tuple(map(Player, racks[0])), (), tuple(chain(*draws, pool)), first)
        for line, drawn in zip(lines[1:], draws, strict=True):
            is_wait = changed_sets(state.table, line.table) == ((), ())
            wait = Action("draw" if state.pool else "pass", state.turn)
            move = Move(state, wait if is_wait else Action("play", state.turn, line.table))
            after = step(state, wait, self.rules) if is_wait and not line.penalty else None
            if not line.penalty:
                moves.append(move)
            if not isinstance(after, State):
                after = end_turn(state, state.players[state.turn], line.table, len(drawn), self.rules)
            state = replace(after, table=line.table, result=None)
        result = Result(start.winners or (), start.scores or (0,) * len(start.racks))
        return moves, replace(state, result=result) if start.is_over else state
