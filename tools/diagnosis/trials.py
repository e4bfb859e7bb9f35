"""The three trials. Each makes an engine, runs the kit on it, and marks the report's causes."""

from functools import cache
from random import Random
from typing import NamedTuple

from rummiref.rules import OPTIONS
from rummispec.causes.models import Change, Setting
from rummispec.engine.launch import Launch
from rummispec.mistakes import MISTAKES
from rummispec.mistakes.entries import Mistake
from rummispec.model.report import Cause, Report
from rummispec.operations import OPERATIONS, PLAYING
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.profiles import DEFAULT, shipped_profile, telling_values
from tools.engines.planting import mistaken_engine

from .truth import compare

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}
#: Every engine offers these. A shuffle and a solver are slow, so only an engine with such a mistake has one.
USUAL_OPS = [name for name, op in OPERATIONS.items() if not op.calls and op.area not in PLAYING]


class Mark(NamedTuple):
    what: str
    causes: list[str]
    #: None if the engine broke no rule, and only missed best plays.
    is_hit: bool | None
    #: None where the names are not judged.
    is_untrue: bool | None = None


@cache
def _plan() -> Plan:
    return Plan()


def _report(mistakes: list[Mistake], **options: object) -> Report:
    ops = dict.fromkeys((*USUAL_OPS, *(mistake.op for mistake in mistakes)))
    return certify(Launch(function=mistaken_engine(mistakes, list(ops), **options)), _plan())


def _name(cause: Cause) -> Change | None:
    return Setting(cause.option, cause.value) if cause.option else BY_NAME.get(cause.mistake)  # type: ignore[arg-type]


def one_mistake(name: str, hidden: bool) -> Mark:
    """With the mistake known, a hit is one cause whose name gives just the engine's answers."""
    mistake = BY_NAME[name]
    MISTAKES[:] = (one for one in BY_NAME.values() if not hidden or one is not mistake)
    try:
        report = _report([mistake])
    finally:
        MISTAKES[:] = BY_NAME.values()
    causes = report.causes or []
    names, ops = list(filter(None, map(_name, causes))), {case.id: case.op for case in report.failures}
    is_true, is_whole = True, bool(names)
    if names and names != [mistake]:
        is_true, is_whole = compare(names, mistake, {mistake.op, *(ops[cause.cases[0]] for cause in causes)})
    is_hit = len(causes) == 1 and (hidden or (is_true and is_whole))
    return Mark(name, _said(causes), is_hit if causes else None, not is_true)


def several(seed: int) -> Mark:
    """Three mistakes and a house rule, all drawn at random. A hit is three, four or five causes."""
    random, profile = Random(seed), shipped_profile(DEFAULT)
    mistakes = random.sample(
        [mistake for mistake in MISTAKES if OPERATIONS[mistake.op].area not in PLAYING], 3
    )
    house_rules = [
        (option, value)
        for option in OPTIONS
        for value in sorted(telling_values(option), key=str)
        if value not in profile.allowed.get(option, [getattr(profile.rules, option)])
    ]
    option, value = random.choice(house_rules)
    causes = _report(mistakes, **{option: value}).causes or []
    what = ", ".join((*(mistake.name for mistake in mistakes), f"{option}={value}"))
    return Mark(what, _said(causes), abs(len(causes) - 4) <= 1)


def _said(causes: list[Cause]) -> list[str]:
    return [f"{cause.kind}: {cause.summary} ({len(cause.cases)})" for cause in causes]
