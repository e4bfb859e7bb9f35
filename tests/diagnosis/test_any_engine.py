"""Whatever an engine answers, each failure gets one cause, and the verdict is that of the readings alone."""

import json
from random import Random

import pytest

from rummiref.rules import OPTIONS
from rummispec.causes.finder import CauseFinder
from rummispec.engine.launch import Launch
from rummispec.judge.fitting import Fit
from rummispec.judge.marking import Marker
from rummispec.judge.report import judge
from rummispec.plan import Plan
from rummispec.run import question
from tests.support import QUICK_OPS
from tools.engines.catalogue import ALL_MISTAKES, telling_values
from tools.engines.planting import mistaken_engine


def garbled(value, random):
    """A reply with one part changed."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + random.choice((-1, 1, 30))
    if isinstance(value, dict) and (keys := sorted(value.keys() - {"reason", "clause", "message"})):
        return {**value, (key := random.choice(keys)): garbled(value[key], random)}
    if isinstance(value, list) and value:
        place = random.randrange(len(value))
        return [*value[:place], *[garbled(value[place], random)] * random.randint(0, 1), *value[place + 1 :]]
    return "R1" if isinstance(value, str) else value


def odd_engine(seed):
    random = Random(seed)
    ops = random.sample([*QUICK_OPS, "best_play"], random.randint(1, 4))
    values = {option: random.choice(sorted(telling_values(option), key=str)) for option in OPTIONS}
    options = dict(random.sample(sorted(values.items()), 3))
    engine = mistaken_engine(random.sample(ALL_MISTAKES, random.choice((0, 3, 10))), ops, **options)
    share = random.choice((0, 0.02, 0.3))

    def answer(request):
        chance, reply = Random(json.dumps({**request, "id": seed})), engine(request)
        if request["op"] == "hello" or chance.random() >= share:
            return reply
        return chance.choice((*[garbled(reply, chance)] * 4, {"error": "oops"}, {"unsupported": "no"}))

    return answer


@pytest.mark.parametrize("seed", range(6))
def test_the_causes_cover_the_failures_and_leave_the_verdict(seed):
    launch, plan = Launch(function=odd_engine(seed)), Plan(profile_source=("tournament", "boxed")[seed % 2])
    transcript = question(launch, plan)
    report = judge(transcript, plan, CauseFinder(plan, transcript, launch).diagnose())
    wrong = [
        *Fit(transcript.exchanges, plan.profile, Marker(plan.profile.rules)).failures,
        *(one for one in transcript.exchanges if one.error),
    ]
    assert (report.result == "failed") == any(one.case.area != "solver" for one in wrong)
    named = [name for cause in report.causes for name in cause.cases]
    missed = [
        case.id
        for case in report.failures
        if case.op == "best_play" and case.status == "fail" and "illegal" not in case.differences[0].actual
    ]
    assert sorted(named + missed) == sorted(case.id for case in report.failures)
