"""Plant one fault in the reference engine, and see what the suite makes of it.

A fault stands in for one function of ``rummiref``, and only while its engine answers a request. So it spreads
as a real bug does (a wrong set check spoils turns and games too), and the harness's own oracle never has it.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from rummiref.wire import possible
from rummiref.wire.server import Engine
from rummispec.engine.asking import take_transcript
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.judging.fitting import Fit
from rummispec.plan import Plan

FAULTS = []


@dataclass(frozen=True)
class Fault:
    name: str
    #: The clause that it breaks, and the simplest operation that can show it.
    clause: str
    op: str
    #: A function of the reference, and its stand-in, which gets that function as its first argument.
    right: Callable
    wrong: Callable
    #: False where the boxed rules allow it, or never meet it.
    boxed: bool = True


def kind_of_fault(op, right, stand_in=lambda mistake, *arguments: mistake(*arguments)):
    """A decorator that enters a mistake in the catalogue. `stand_in` says how the mistake is made."""

    def decorator(clause, op=op, boxed=True):
        def enter(mistake):
            FAULTS.append(Fault(mistake.__name__, clause, op, right, partial(stand_in, mistake), boxed))

        return enter

    return decorator


@cache
def _names_of(function):
    """Each module of the reference that holds this function, and the name that it has there."""
    modules = [module for name, module in sys.modules.items() if name.startswith("rummiref.")]
    return [(module, name) for module in modules for name, one in vars(module).items() if one is function]


def faulty_engine(fault, ops, **readings):
    """With `fault` None, the engine is right."""
    reference = Engine()
    # The reference refuses to discuss a table that it finds invalid. That error would give the fault away.
    stand_ins = {possible.require_table: lambda *_: None}
    if fault:
        stand_ins[fault.right] = partial(fault.wrong, fault.right)
    swaps = [(*place, right, wrong) for right, wrong in stand_ins.items() for place in _names_of(right)]

    def engine(request):
        if request["op"] == "hello":
            greeting = reference(request)
            reference.rules = replace(reference.rules, **readings)
            return {**greeting, "ops": ops}
        for module, name, _, wrong in swaps:
            setattr(module, name, wrong)
        try:
            return reference(request)
        finally:
            for module, name, right, _ in swaps:
                setattr(module, name, right)

    return engine


@cache
def plan(profile):
    return Plan(profile_source=profile)


def failed_cases(engine, profile="tournament", clause=None):
    """The cases answered wrongly under the readings that fit the engine best. A crash is not counted."""
    with Session(Launch(function=engine), plan(profile).profile) as session:
        cases = [case for case in plan(profile).cases if case.op.name in session.engine.ops]
        transcript = take_transcript(session, [case for case in cases if clause in (None, case.clauses[0])])
    return [one.case for one in Fit.of(transcript).failures]
