"""Whether a name is true of an engine, judged on positions that the diagnosis does not have."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import chain
from random import Random

from rummiref import TOURNAMENT
from rummispec.causes.models import Change, Model
from rummispec.causes.questions import pose
from rummispec.generating.games import Moment, play_game
from rummispec.judge.marking import Marker
from rummispec.operations import OPERATIONS
from rummispec.spec.scenarios import Case
from rummispec.spec.suite import load_suite
from rummispec.transcript import Exchange

POSITIONS, GAMES = 2_000, 10


@cache
def _moments() -> list[Moment]:
    return [moment for game in range(GAMES) for moment in play_game(Random(f"truth {game}"), TOURNAMENT)]


@cache
def _positions(name: str) -> list[Case]:
    """The suite's, and others made with seeds of their own."""
    op, random = OPERATIONS[name], Random(f"truth {name}")
    count = POSITIONS // op.patience**3
    made = (
        pose(op, op.generate(random, random.choice(_moments()), TOURNAMENT), TOURNAMENT) for _ in range(count)
    )
    return [*(case for case in load_suite().cases if case.op.name == name), *filter(None, made)]


def compare(names: Sequence[Change], planted: Change, ops: Iterable[str]) -> tuple[bool, bool]:
    """Whether the engine gives each wrong answer that the names predict, and whether it gives no others."""
    right = Model(Marker(TOURNAMENT), TOURNAMENT)
    named, engine, is_true, is_whole = reduce(Model.plus, names, right), right.plus(planted), True, True
    for case in chain.from_iterable(map(_positions, ops)):
        answer = engine.predict(case).answer
        if answer is not None and answer is not named.predict(case).answer:
            wrong = {one.about for one in named.differences(Exchange(case, answer))}
            is_true &= wrong.isdisjoint(named.disagreement(right, case))
            is_whole &= not wrong
    return is_true, is_whole
