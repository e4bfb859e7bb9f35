"""The trials. Each makes an engine, runs the kit on it, and marks the report's causes."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from rummiref.rules import OPTIONS
from rummispec.causes.models import Change, Setting
from rummispec.engine.launch import Launch
from rummispec.mistakes import MISTAKES
from rummispec.mistakes.entries import Mistake
from rummispec.model.report import Cause, Report
from rummispec.operations import LIVE, OPERATIONS, PLAYING
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.options import Values
from rummispec.spec.profiles import DEFAULT, shipped_profile
from tools.engines.behaviours import BEHAVIOURS, Behaviour
from tools.engines.catalogue import ALL_MISTAKES, BY_NAME, telling_values
from tools.engines.planting import mistaken_engine, mistaken_table, with_live_games

from .truth import MOST_EXCEPTIONS, Refutation, compare, refutation_of_name, refutation_of_symptom

#: Every engine offers these. A shuffle and a solver are slow, so only an engine with such a mistake has one.
USUAL_OPS = [name for name, op in OPERATIONS.items() if not op.calls and op.area not in PLAYING]


class Mark(NamedTuple):
    what: str
    causes: list[str]
    #: None if the engine broke no rule, and only missed best plays.
    is_hit: bool | None
    #: None where the names are not judged.
    is_untrue: bool | None = None
    #: What its trial counts besides.
    counted: int = 0
    #: Its sentences that have any exception at all.
    exceptions: int = 0


@cache
def _plan() -> Plan:
    return Plan()


def report_with(
    mistakes: list[Mistake],
    hidden: Collection[Mistake] = (),
    behaviour: Behaviour | None = None,
    options: Values | None = None,
    ops: Sequence[str] = USUAL_OPS,
) -> Report:
    """The `hidden` mistakes are taken out of the catalogue. With a `behaviour`, the engine plays live too."""
    offered = dict.fromkeys((*ops, *(mistake.op for mistake in mistakes)))
    engine = mistaken_engine(mistakes, list(offered), **(options or {}))
    if behaviour:
        engine = with_live_games(engine, mistaken_table(mistakes, behaviour))
    catalogue = list(MISTAKES)
    MISTAKES[:] = (mistake for mistake in catalogue if mistake not in hidden)
    try:
        return certify(Launch(function=engine), _plan())
    finally:
        MISTAKES[:] = catalogue


def _name(cause: Cause) -> Change | None:
    return Setting(cause.option, cause.value) if cause.option else BY_NAME.get(cause.mistake)  # type: ignore[arg-type]


def one_mistake(name: str, hidden: bool) -> Mark:
    """With the mistake known, a hit is one cause whose name gives just the engine's answers."""
    mistake = BY_NAME[name]
    report = report_with([mistake], [mistake] if hidden else [])
    causes = report.causes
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
        [mistake for mistake in ALL_MISTAKES if OPERATIONS[mistake.op].area not in PLAYING], 3
    )
    house_rules = [
        (option, value)
        for option in OPTIONS
        for value in sorted(telling_values(option), key=str)
        if value not in profile.values(option)
    ]
    option, value = random.choice(house_rules)
    causes = report_with(mistakes, options={option: value}).causes
    what = ", ".join((*(mistake.name for mistake in mistakes), f"{option}={value}"))
    return Mark(what, _said(causes), abs(len(causes) - 4) <= 1)


def also_live(name: str) -> Mark:
    """One mistake in an engine that answers scenarios and plays live games. A hit is one cause.

    The behaviours in play take turns, and every other mistake is taken out of the catalogue.
    """
    mistake, place = BY_NAME[name], list(BY_NAME).index(name)
    behaviour, is_hidden = list(BEHAVIOURS.values())[place % len(BEHAVIOURS)], place % 2
    report = report_with([mistake], [mistake] if is_hidden else [], behaviour)
    shows_live = any(case.area == LIVE for case in report.failures)
    what = f"{name}, hidden" if is_hidden else name
    return Mark(what, _said(report.causes), len(report.causes) == 1, counted=shows_live)


def many(seed: int) -> Mark:
    """Five to ten mistakes, of which half are hidden. A hit is a report with no false sentence."""
    random = Random(f"many {seed}")
    usual = [mistake for mistake in BY_NAME.values() if mistake.op in USUAL_OPS]
    mistakes = random.sample(usual, random.randint(5, 10))
    hidden = mistakes[seed % 2 :: 2]
    report, cases = report_with(mistakes, hidden), {case.id: case for case in _plan().suite.cases}
    refuted, is_untrue, named = [], False, list(filter(None, map(_name, report.causes)))
    for cause in report.causes:
        failures = [cases[name] for name in cause.cases if name in cases]
        op = cause.smaller.op if cause.smaller else failures[0].op.name
        refutation: Refutation | None = Refutation("the engine has no state")
        if name := _name(cause):
            refutation = refutation_of_name(name, named, mistakes, op)
        elif cause.kind == "symptom":
            refutation = refutation_of_symptom(cause, mistakes, failures, {op, failures[0].op.name})
        if refutation:
            refuted.append(f"{cause.summary} Against it, {refutation.share:.1%}: {refutation.position}")
            is_untrue |= refutation.share > MOST_EXCEPTIONS
    names = (f"{mistake.name} (hidden)" if mistake in hidden else mistake.name for mistake in mistakes)
    return Mark(
        f"seed {seed}: {', '.join(names)}",
        refuted,
        not is_untrue,
        is_untrue,
        len(report.causes),
        len(refuted),
    )


def _said(causes: list[Cause]) -> list[str]:
    return [f"{cause.kind}: {cause.summary} ({len(cause.cases)})" for cause in causes]
