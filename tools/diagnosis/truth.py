"""Whether a cause is true of an engine, judged on positions that the diagnosis does not have."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import chain
from random import Random
from typing import NamedTuple

from rummiref import TOURNAMENT, Rules
from rummispec.causes.models import Change, Model
from rummispec.causes.predicting import Prediction, Predictor
from rummispec.causes.questions import pose, symptom_of
from rummispec.generating.games import Moment, play_game
from rummispec.judge.marking import Marker
from rummispec.mistakes.entries import Mistake
from rummispec.model.report import Cause
from rummispec.operations import OPERATIONS
from rummispec.operations.conditions import Condition
from rummispec.operations.symptoms import Symptom
from rummispec.spec.profiles import DEFAULT, shipped_profile
from rummispec.spec.scenarios import Case
from rummispec.spec.suite import load_suite
from rummispec.transcript import Error, Exchange

POSITIONS, GAMES = 2_000, 10
_OF_SUBJECT = {
    "tiles": {Condition.TIMEOUT},
    "scores": {Condition.GOING_OUT, Condition.POOL_RAN_OUT, Condition.NEVER_OPENED},
}

#: A condition is false if more than this share of the positions that show its bug lack it.
MOST_EXCEPTIONS = 0.1


class Refutation(NamedTuple):
    position: str
    #: For a condition: of the positions that show its bug, the share that lack it.
    share: float = 1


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
    suite = (case for case in load_suite().cases if case.op.name == name and not case.op.has_claim())
    return [*suite, *filter(None, made)]


@cache
def _right() -> Model:
    return Model(Marker(TOURNAMENT), TOURNAMENT)


def _model(changes: Iterable[Change]) -> Model:
    """Its predictions are shared with the other models, and its marks are its own."""
    return reduce(Model.plus, changes, Model(Marker(TOURNAMENT), TOURNAMENT, (), _right().predictor))


class _Planted(Predictor):
    """The planted engine itself. A `Predictor` leaves out a mistake that shows only through another."""

    def predict(self, case: Case, rules: Rules, mistakes: Sequence[Mistake]) -> Prediction:
        return self._with(case, rules, tuple(mistakes))


def _engine(changes: Iterable[Change]) -> Model:
    return reduce(Model.plus, changes, Model(Marker(TOURNAMENT), TOURNAMENT, (), _Planted()))


def compare(names: Sequence[Change], planted: Change, ops: Iterable[str]) -> tuple[bool, bool]:
    """Whether the engine gives each wrong answer that the names predict, and whether it gives no others."""
    named, engine, is_true, is_whole = _model(names), _model([planted]), True, True
    for case in chain.from_iterable(map(_positions, ops)):
        answer = engine.predict(case).answer
        if answer is not None and answer is not named.predict(case).answer:
            wrong = {fact.about for fact in named.differences(Exchange(case, answer))}
            is_true &= wrong.isdisjoint(named.disagreement(_right(), case))
            is_whole &= not wrong
    return is_true, is_whole


def refutation_of_name(
    name: Change, named: Sequence[Change], planted: Sequence[Change], op: str
) -> Refutation | None:
    """A position on which the engine does not do what a name says.

    It may do that beside the other `named` causes, or have bugs that would hide it.
    """
    alone, engine = _model([name]), _engine(planted)
    models = alone, _engine([*named, name]), _engine([*planted, name])
    for case in () if name in planted else _positions(op):
        told = alone.disagreement(_right(), case)
        if told and all(told & model.disagreement(engine, case) for model in models):
            return Refutation(_written(case))
    return None


def refutation_of_symptom(
    cause: Cause, planted: Sequence[Change], failures: Sequence[Case], ops: Iterable[str]
) -> Refutation | None:
    """Why a symptom is false: the engine never does it, or the same bug does it without the condition."""
    subject, _, names = cause.id.removeprefix("symptom:").partition("@")
    conditions = {Condition[name.upper().replace("-", "_")] for name in names.split("+") if name}
    engine, positions = _engine(planted), [case for op in ops for case in _positions(op)]

    if told := re.search(r"right only under (\w+): ([\w-]+)", cause.summary):
        return _refutation_of_mixing(told[1], told[2], engine, positions)

    def shows_it(model: Model, case: Case) -> Symptom | None:
        exchange = _answer(model, case)
        symptom = exchange and _symptom(exchange, _right().predict(case).answer)
        if not exchange or not symptom or symptom.subject != subject:
            return None
        is_told = any(symptom.words(code) in cause.summary for code in symptom.codes)
        return symptom if is_told and _is_always_wrong(exchange) else None

    if not any(shows_it(engine, case) for case in chain(failures, positions)):
        return None if cause.smaller else Refutation("no position shows it")
    # A timeout, and the kind of ending, are part of the subject: the others would be causes of their own.
    given = conditions & _OF_SUBJECT.get(subject, set())
    bugs = [_model([change]) for change in planted] if conditions - given else []
    bugs = [bug for bug in bugs if any(shows_it(bug, case) for case in failures)]

    def showing(cases: Iterable[Case]) -> list[Case]:
        of_bugs = (case for case in cases if any(shows_it(bug, case) for bug in bugs))
        return [case for case in of_bugs if shows_it(engine, case)]

    touched = [case for case in positions if any(_answer(bug, case) for bug in bugs)]
    lacking = showing(
        case for case in touched if given <= _conditions(case) and conditions - _conditions(case)
    )
    if not lacking:
        return None
    having = showing(case for case in touched if conditions <= _conditions(case))
    return Refutation(_written(lacking[0]), len(lacking) / (len(lacking) + len(having)))


def _refutation_of_mixing(ruling: str, reading: str, engine: Model, cases: list[Case]) -> Refutation | None:
    """An engine that does not keep to a reading has an answer that needs it, and one that rules it out."""
    profile, needs_it, rules_it_out = shipped_profile(DEFAULT), False, False
    with_it = profile.held_to({ruling: reading})
    without = profile.allowing({ruling: [other for other in profile.allowed[ruling] if other != reading]})
    for case in cases:
        exchange = _answer(engine, case)
        if exchange and not exchange.error and ruling in _right().predict(case).read:
            fits = [
                bool(Marker(TOURNAMENT).escapes(exchange, some.rules, some.allowed))
                for some in (with_it, without)
            ]
            needs_it, rules_it_out = needs_it or fits == [True, False], rules_it_out or fits == [False, True]
            if needs_it and rules_it_out:
                return None
    return Refutation("the engine keeps to one reading")


def _written(case: Case) -> str:
    return str(case.op.write_position(case.position))


def _answer(model: Model, case: Case) -> Exchange[Case] | None:
    """None if no mistake touches it."""
    if _right().predict(case).answer is None or not (prediction := model.predict(case)).made:
        return None
    return Exchange(case, prediction.answer, None if prediction.answer else Error("error-reply", ""))


def _symptom(exchange: Exchange[Case], right: object) -> Symptom | None:
    case = exchange.case
    is_wrong = exchange.error or case.op.differences(case.position, right, exchange.answer, TOURNAMENT)
    return symptom_of(exchange, right, TOURNAMENT) if is_wrong else None


def _is_always_wrong(exchange: Exchange[Case]) -> bool:
    allowed = shipped_profile(DEFAULT).allowed
    return bool(exchange.error) or not Marker(TOURNAMENT).escapes(exchange, TOURNAMENT, allowed)


@cache
def _conditions(case: Case) -> set[Condition]:
    had = set(case.op.conditions(case.position, _right().predict(case).answer, TOURNAMENT))
    return had if Condition.GOING_OUT in had else had | {Condition.POOL_RAN_OUT}
