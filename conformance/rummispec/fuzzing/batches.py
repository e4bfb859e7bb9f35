"""A run's cases come in numbered batches, each from one game. A batch depends on its number and the seed."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from random import Random
from typing import NamedTuple

from rummiref import BOX, Refusal
from rummiref.sets import SHORTEST_SET
from rummiref.solver import Goal

from ..causes.questions import PlausibleRules, Question, pose
from ..causes.tracing import size
from ..engine.asking import ask_each, until_stopped
from ..engine.session import Session
from ..generating.games import play_game
from ..model.report import Cause
from ..operations import OPERATIONS, PLAYING
from ..operations.best_play import Hand
from ..operations.choose import BotView
from ..operations.codes import Code
from ..operations.conditions import CORNERS, Condition
from ..operations.symptoms import Symptom
from ..spec.adapting import seatable
from ..spec.scenarios import Case
from ..transcript import Exchange

BATCH_CASES, SOLVER_BATCH_CASES = 500, 50
#: A crash costs one of these and a hang five. A batch ends at the first limit, and a run at the second.
BATCH_BREAKDOWNS, RUN_BREAKDOWNS, HANG = 5, 20, 5
#: The most tiles in a solver's position, for each of the first batches. A slow solver gets far on small ones.
SOLVER_SIZES = (10, 15, 22, 33, 50, 75, len(BOX))
TOO_SLOW = Symptom("error", "too-slow", (Code.TOO_SLOW,))


class Signature(NamedTuple):
    """Of the disagreements with one signature, only the smallest is looked into."""

    op: str
    symptom: Symptom
    corners: frozenset[Condition]


@dataclass(eq=False)
class Disagreement:
    """The smallest example with a signature, and how many there were."""

    signature: Signature
    example: Exchange[Case]
    count: int = 0
    #: False if another copy of the engine did not repeat it.
    recurs: bool = True
    #: None for a missed best play, which is no bug.
    cause: Cause | None = None


@dataclass
class BatchResult:
    """What came of a batch."""

    #: Counts of ("answered", op), ("untested", op), ("refused", op), ("corner", name) and ("reason", code).
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    disagreements: dict[Signature, Disagreement] = field(default_factory=dict)
    cases: int = 0
    breakdowns: int = 0
    interrupted: bool = False
    #: The size of the position on which a solver was too slow, which ended the batch.
    too_large: int = 0

    def add(self, exchange: Exchange[Question], plausible: PlausibleRules) -> None:
        question, counts, op = exchange.case, self.counts, exchange.case.op.name
        self.cases += 1
        counts["untested" if exchange.skip else "answered", op] += 1
        if exchange.skip:
            return
        if isinstance(question.expected, Refusal):
            counts["refused", op] += 1
            counts["reason", question.expected.reason] += 1
        for condition in (corners := question.conditions(plausible.rules) & CORNERS):
            counts["corner", condition.corner] += 1
        if symptom := plausible.symptom(exchange):
            signature = Signature(op, symptom, corners)
            if _is_slow(exchange):
                signature = Signature(op, TOO_SLOW, frozenset())
            found = self.disagreements.setdefault(signature, Disagreement(signature, exchange))
            found.count += 1
            found.example = min(found.example, exchange, key=size)


@dataclass(frozen=True)
class Batches:
    """Everything that decides a run's cases."""

    plausible: PlausibleRules
    ops: tuple[str, ...]
    moves_only: bool
    seed: int
    #: The cases of all shards together, and the time at which to stop. Either may be None.
    cases: int | None
    deadline: float | None = None
    #: As the engine's hello gives them.
    seats: tuple[int, ...] = ()
    goal: Goal = "tiles"
    #: The most tiles in a solver's position. It falls when the solver is too slow.
    ceiling: int = len(BOX)

    @property
    def batch_cases(self) -> int:
        return SOLVER_BATCH_CASES if is_solver_only(self.ops) else BATCH_CASES

    def size(self, batch: int) -> int:
        left = self.batch_cases if self.cases is None else self.cases - batch * self.batch_cases
        return max(0, min(left, self.batch_cases))

    def planned(self, numbers: range) -> int:
        """The cases in these batches, or 0 if only the time limits them."""
        return (len(numbers) - 1) * self.batch_cases + self.size(numbers[-1]) if numbers and self.cases else 0

    def in_time(self, _: object = None) -> bool:
        return self.deadline is None or time.time() < self.deadline

    def questions(self, batch: int) -> list[Question]:
        """A solver's questions come last, from small to large."""
        most_tiles = min(self.ceiling, SOLVER_SIZES[min(batch, len(SOLVER_SIZES) - 1)])
        made = self._endless(Random(f"{self.seed}/{batch}"), most_tiles)
        return sorted(islice(made, self.size(batch)), key=solver_size)

    def _endless(self, random: Random, most_tiles: int) -> Iterator[Question]:
        rules, ops = self.plausible.rules, [OPERATIONS[name] for name in self.ops]
        moments, weights = play_game(random, rules), [op.weight for op in ops]
        while True:
            (op,) = random.choices(ops, weights)
            position = seatable(op, op.generate(random, random.choice(moments), rules), self.seats)
            if type(position) is Hand:
                position = position.aimed_at(self.goal).cut_to(most_tiles)
            elif type(position) is BotView:
                position = position.holding(position.hand.cut_to(most_tiles))
            question = pose(op, position, rules) if position else None
            if question and isinstance(question.expected, Refusal) and op.is_forged(question.position):
                if self.moves_only:
                    continue
                for suffix, way in op.ways(question.position, question.expected):
                    if suffix and random.random() < 0.5:
                        question = replace(question, op=way)
            if question:
                yield question

    def ask_all(self, session: Session, numbers: Iterable[int]) -> Iterator[BatchResult]:
        """Ask these batches in turn, until the time is up or the engine has broken down."""
        batches = self
        for number in takewhile(self.in_time, numbers):
            yield (result := batches.ask(session, number))
            if result.interrupted or result.breakdowns >= RUN_BREAKDOWNS:
                return
            if result.too_large:
                batches = replace(batches, ceiling=max(SHORTEST_SET, result.too_large * 2 // 3))

    def ask(self, session: Session, batch: int) -> BatchResult:
        """Making all the questions, then asking all, then counting all, is faster than taking turns at it."""
        result, exchanges = BatchResult(), list[Exchange[Question]]()

        def asking() -> Iterator[Exchange[Question]]:
            for exchange in ask_each(session, takewhile(self.in_time, self.questions(batch))):
                yield exchange
                if _is_slow(exchange):
                    result.too_large = solver_size(exchange.case)
                    return
                if exchange.error and exchange.error.ends_process:
                    result.breakdowns += HANG if exchange.error.kind == "hang" else 1
                    if result.breakdowns >= BATCH_BREAKDOWNS:
                        return

        stopped, _ = until_stopped(asking(), exchanges.append)
        result.interrupted = stopped == "interrupted"
        if stopped == "gave-up":
            result.breakdowns = RUN_BREAKDOWNS
        for exchange in exchanges:
            result.add(exchange, self.plausible)
        return result


def solver_size(case: Case) -> int:
    """The tiles in a solver's or a bot's position. It is 0 for any other."""
    hand = case.position.hand if type(case.position) is BotView else case.position
    return hand.size if type(hand) is Hand else 0


def _is_slow(exchange: Exchange[Question]) -> bool:
    """A search may take any time, so a solver's silence is not called a hang."""
    return bool(exchange.error and exchange.error.kind == "hang" and solver_size(exchange.case))


def is_solver_only(ops: tuple[str, ...]) -> bool:
    return bool(ops) and all(OPERATIONS[name].area in PLAYING for name in ops)
