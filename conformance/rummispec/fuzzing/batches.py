"""A run's cases come in numbered batches, each from one game. A batch depends on its number and the seed."""

import gc
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice, takewhile
from random import Random
from typing import NamedTuple

from rummiref.wire.fields import Json

from ..engine.exam import Asked, ask_cases
from ..engine.session import GaveUp, Session
from ..operations.chores import FROM_NOWHERE
from .corners import corners_of
from .games import play_game
from .positions import SOURCES
from .questions import Question, pose
from .standard import HANGS, Standard

BATCH_CASES, SOLVER_BATCH_CASES = 500, 50
#: A crash costs one of these and a hang five. A batch ends at the first limit, and a run at the second.
BATCH_BREAKDOWNS, RUN_BREAKDOWNS, HANG = 5, 20, 5


class Kind(NamedTuple):
    """Disagreements of one kind are taken for one bug."""

    op: str
    symptom: str
    corners: frozenset[str]


@dataclass
class Disagreement:
    """The smallest example of a kind, and how many there were."""

    asked: Asked
    count: int = 1


@dataclass
class Tally:
    """What came of a batch."""

    #: Counts of ("answered", op), ("untested", op), ("refused", op), ("corner", name) and ("reason", code).
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    disagreements: dict[Kind, Disagreement] = field(default_factory=dict)
    cases: int = 0
    breakdowns: int = 0
    interrupted: bool = False


@dataclass(frozen=True)
class Course:
    """Everything that decides a run's cases."""

    standard: Standard
    ops: tuple[str, ...]
    moves_only: bool
    seed: int
    #: The cases of all shards together, and the time at which to stop. Either may be None.
    cases: int | None
    deadline: float | None = None

    @property
    def batch_cases(self) -> int:
        return SOLVER_BATCH_CASES if self.ops == ("best_play",) else BATCH_CASES

    def size(self, batch: int) -> int:
        left = self.batch_cases if self.cases is None else self.cases - batch * self.batch_cases
        return max(0, min(left, self.batch_cases))

    def in_time(self, _: object = None) -> bool:
        return self.deadline is None or time.time() < self.deadline

    def questions(self, batch: int) -> Iterator[Question]:
        return islice(self._endless(Random(f"{self.seed}/{batch}")), self.size(batch))

    def _endless(self, random: Random) -> Iterator[Question]:
        rules = self.standard.rules
        moments, weights = play_game(random, rules), [SOURCES[op].weight for op in self.ops]
        while True:
            (op,) = random.choices(self.ops, weights)
            position: Json = SOURCES[op].make(random, random.choice(moments), rules)
            question = pose(op, position, rules)
            if question and _is_forged(question):
                if self.moves_only:
                    continue
                for _, _, other in question.op.variants(position, question.expected):
                    if random.random() < 0.5:
                        position[FROM_NOWHERE] = other[FROM_NOWHERE]
            if question:
                yield question


def _is_forged(question: Question) -> bool:
    """A step may be refused for its seat or its time before its tiles are looked at."""
    reason = question.expected.get("reason")
    suspect = reason == "tile-not-held" or (reason is not None and question.op.name == "step")
    return suspect and question.op.is_forged(question.position)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A batch makes thousands of small lists and hardly a cycle, so looking for cycles waits for its end."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def ask_batch(session: Session, course: Course, batch: int) -> Tally:
    """Making all the questions, then asking all, then counting all, is faster than taking turns at it."""
    tally = Tally()
    answers: list[Asked] = []
    try:
        questions = takewhile(course.in_time, list(course.questions(batch)))
        for asked in ask_cases(session, questions, lambda done, area: None, []):
            answers.append(asked)
            if asked.status == "error" and not asked.line:  # One that replies with an error is still running.
                tally.breakdowns += HANG if course.standard.symptom(asked) == HANGS else 1
                if tally.breakdowns >= BATCH_BREAKDOWNS:
                    break
    except GaveUp:
        tally.breakdowns = RUN_BREAKDOWNS
    except KeyboardInterrupt:
        tally.interrupted = True
    for asked in answers:
        _count(tally, asked, course.standard)
    return tally


def _count(tally: Tally, asked: Asked, standard: Standard) -> None:
    question, counts = asked.case, tally.counts
    assert isinstance(question, Question)
    tally.cases += 1
    if asked.status not in ("answered", "error"):
        counts["untested", question.op.name] += 1
        return
    counts["answered", question.op.name] += 1
    if "reason" in question.expected:
        counts["refused", question.op.name] += 1
        counts["reason", question.expected["reason"]] += 1
    corners = corners_of(question, standard.rules)
    for corner in corners:
        counts["corner", corner] += 1
    if symptom := standard.symptom(asked):
        found = tally.disagreements.setdefault(
            Kind(question.op.name, symptom, corners), Disagreement(asked, 0)
        )
        found.count += 1
        found.asked = min(found.asked, asked, key=bulk)


def bulk(asked: Asked) -> int:
    return len(repr(asked.case.position))
