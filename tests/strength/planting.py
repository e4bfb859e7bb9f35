"""See what the suite makes of an engine."""

from functools import cache

from rummispec.engine.asking import take_transcript
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.judge.fitting import Fit
from rummispec.judge.marking import Marker
from rummispec.plan import Plan


@cache
def plan(profile):
    return Plan(profile_source=profile)


@cache
def likely_batches(profile, op, clause):
    """The cases that are likeliest to show a fault: of its clause, naming its clause, and of its section."""
    cases = [case for case in plan(profile).cases if case.op.name == op]
    own = [case for case in cases if case.clauses[0] == clause]
    naming = [case for case in cases if clause in case.clauses[1:]]
    near = [case for case in cases if clause not in case.clauses and case.clauses[0][0] == clause[0]]
    return [*in_batches(own), own, *in_batches(naming + near)]


def in_batches(cases, size=8):
    return [cases[start : start + size] for start in range(0, len(cases), size)]


def failed_cases(engine, profile="tournament", cases=None):
    """The cases answered wrongly under the readings that fit the engine best. A crash is not counted."""
    with Session(Launch(function=engine), plan(profile).profile) as session:
        offered = [
            case
            for case in (plan(profile).cases if cases is None else cases)
            if case.op.name in session.engine.ops
        ]
        transcript = take_transcript(session, offered)
    fit = Fit(transcript.exchanges, transcript.profile, Marker(transcript.profile.rules))
    return [exchange.case for exchange in fit.failures]
