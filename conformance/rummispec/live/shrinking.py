"""From a fault in a game with a deck to the fewest moves that still show it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_

from rummiref import Player, State, Tile
from rummiref.tiles import without

from ..deck.routes import Goal
from ..engine.session import Session
from ..games.findings import Finding, findings_among
from ..games.tally import Tally
from ..judge.diagnosis import Diagnosis
from ..model.report import Cause
from .game import LeaveGame
from .notebook import Notebook
from .players import Experience
from .reaching import reach
from .replays import Replay, play_again, take_steps
from .scenes import Scene
from .series import Series
from .steps import WAIT, Step, TakenTurn

#: No further game is tried for one fault after this many actions.
MOST_ACTIONS = 2_000
#: The last turns that are played from a new deal, and the steps in a row that are left out.
_MOST_TURNS, _MOST_STEPS = 5, 4


def replay_of(finding: Finding[Scene]) -> Replay:
    first = finding.place.history[0].start
    steps = [step for turn in _turns(finding) for step in turn.steps]
    return Replay(len(first.racks), first.turn, finding.place.deck, steps)


def _turns(finding: Finding[Scene]) -> list[TakenTurn]:
    """A refused draw or pass is a fault only if every button fails, so those make one step."""
    *earlier, last = finding.place.history
    is_wait = (finding.fault.symptom.kind, finding.fault.symptom.subject) == ("refused", "waiting")
    return [*earlier, last._replace(steps=[Step(WAIT)]) if is_wait else last]


class Shrinker:
    """A smaller game must show the same symptom, under the conditions that the cause's sentence names."""

    def __init__(self, finding: Finding[Scene], cause: Cause, series: Series, diagnosis: Diagnosis) -> None:
        self.best, self._series, self._diagnosis = finding, series, diagnosis
        conditions = finding.place.conditions(finding.fault.symptom)
        self._conditions = {*conditions} & {*diagnosis.conditions.get(cause.id, ())}
        self._actions = 0

    def shrink(self, session: Session) -> None:
        size = None
        while size != (size := _size(self.best)):
            for goal, steps in _new_deals(_turns(self.best), min(self._series.seats, default=2)):
                if self._actions < MOST_ACTIONS and self._keep(self._from_goal(session, goal, steps)):
                    break
            self._leave_out_steps(session)

    def shown_by(self, session: Session, replay: Replay) -> Finding[Scene] | None:
        play_again(session, notebook := self._new_notebook(), self._new_experience(), replay)
        return self._same_fault(notebook)

    def _leave_out_steps(self, session: Session) -> None:
        """From the end, since the turn of the fault has most to gain."""
        end = len(replay_of(self.best).steps)
        while end > 0 and self._actions < MOST_ACTIONS:
            replay = replay_of(self.best)
            for steps in _shorter(replay.steps, end := min(end, len(replay.steps))):
                if self._keep(self.shown_by(session, replay._replace(steps=steps))):
                    end -= len(replay.steps) - len(steps)
                    break
            else:
                end -= 1

    def _from_goal(self, session: Session, goal: Goal, steps: Sequence[Step]) -> Finding[Scene] | None:
        if game := reach(session, notebook := self._new_notebook(), goal):
            with suppress(LeaveGame):
                take_steps(game, self._new_experience(), steps)
        return self._same_fault(notebook)

    def _keep(self, finding: Finding[Scene] | None) -> bool:
        if finding and _size(finding) < _size(self.best):
            self.best = finding
        return finding is self.best

    def _same_fault(self, notebook: Notebook) -> Finding[Scene] | None:
        self._actions += notebook.actions + 1
        return next(filter(self._is_same, findings_among(notebook.tally.exchanges, self._diagnosis)), None)

    def _is_same(self, finding: Finding[Scene]) -> bool:
        scene, symptom, best = finding.place, finding.fault.symptom, self.best
        return (
            (finding.fault.check, symptom) == (best.fault.check, best.fault.symptom)
            and scene.sound_turns is not None
            and finding.other_reading in ({}, best.other_reading)
            and self._conditions <= scene.conditions(symptom)
        )

    def _new_notebook(self) -> Notebook:
        return Notebook(Tally(self._series.notebook.tally.profile), self._diagnosis.played)

    def _new_experience(self) -> Experience:
        return Experience(self._series.experience.engine, self._diagnosis.played)


def _size(finding: Finding[Scene]) -> tuple[int, int, int]:
    replay = replay_of(finding)
    return len(replay.steps), replay.players, sum(len(tiles) for step in replay.steps for tiles in step.come)


def _shorter(steps: Sequence[Step], end: int) -> Iterator[list[Step]]:
    """Without some steps that come just before `end`, or with one set less in a whole turn."""
    for count in range(min(end, _MOST_STEPS), 0, -1):
        yield [*steps[: end - count], *steps[end:]]
    last = steps[end - 1]
    for tiles in last.come if last.come[1:] else ():
        others = tuple(other for other in last.come if other != tiles)
        gone = tuple(old for old in last.gone if without(old, tiles))
        yield [*steps[: end - 1], last._replace(gone=gone, come=others), *steps[end:]]


def _new_deals(history: Sequence[TakenTurn], fewest: int) -> Iterator[tuple[Goal, list[Step]]]:
    """The last turns, each time with positions that they may start from. The barest comes first."""
    for count in range(1, min(len(history), _MOST_TURNS) + 1):
        turns = history[-count:]
        if not turns[0].start.is_over:
            steps = [step for turn in turns for step in turn.steps]
            yield from ((goal, steps) for goal in _goals(turns, steps, fewest))


def _goals(turns: Sequence[TakenTurn], steps: Sequence[Step], fewest: int) -> Iterator[Goal]:
    """In these, the mover of the first turn has seat 0."""
    start, opened, _ = turns[0]
    seats = [(start.turn + place) % len(start.racks) for place in range(len(start.racks))]
    touched = [sorted(tiles) for step in steps for tiles in (step.source, step.target, *step.gone) if tiles]
    table = tuple(tiles for tiles in start.table if sorted(tiles) in touched)
    laid = Counter(chain.from_iterable(map(_from_a_rack, steps)))
    bare = []
    for place, seat in enumerate(seats):
        held = reduce(or_, (Counter(turn.start.racks[seat]) for turn in turns))
        takes_part = place < len(turns) or any(step.seat == place for step in steps)
        rack = tuple((laid & held).elements()) if takes_part else ()
        bare.append(Player(rack, takes_part and seat in opened))
    if table and not any(player.opened for player in bare):
        bare[-1] = replace(bare[-1], opened=True)
    whole = [Player(start.racks[seat], seat in opened) for seat in seats]

    for players in dict.fromkeys(((*bare[: fewest - 1], bare[-1]), tuple(bare[:fewest]), tuple(bare))):
        yield Goal(state := State(players, table), may_rotate=True)
        if players[0].opened and sorted(players[0].rack) == sorted(whole[0].rack):
            yield Goal(state, exact={0})
        if not start.pool_size:
            yield Goal(replace(state, turns_left=len(players)), drains=True)
    yield Goal(
        State(tuple(whole), table), exact={0} if laid >= Counter(whole[0].rack) else (), may_rotate=True
    )
    yield Goal(State((bare[0], *(replace(player, rack=()) for player in whole[1:])), start.table))


def _from_a_rack(step: Step) -> Sequence[Tile]:
    if step.tile:
        return [step.tile] if step.source is None else []
    return without(chain(*step.come), chain(*step.gone))
