"""See what the suite makes of an engine."""

from functools import cache

from rummispec.engine.asking import take_transcript
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.judge.fitting import Fit
from rummispec.plan import Plan


@cache
def plan(profile):
    return Plan(profile_source=profile)


@cache
def cases_of(profile, op, clause):
    return [case for case in plan(profile).cases if case.op.name == op and case.clauses[0] == clause]


def failed_cases(engine, profile="tournament", cases=None):
    """The cases answered wrongly under the readings that fit the engine best. A crash is not counted."""
    with Session(Launch(function=engine), plan(profile).profile) as session:
        offered = [case for case in cases or plan(profile).cases if case.op.name in session.engine.ops]
        transcript = take_transcript(session, offered)
    return [exchange.case for exchange in Fit.of(transcript).failures]
