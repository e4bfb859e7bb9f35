"""The cases as plain JSON. ``schemas/export.schema.json`` describes each field."""

from rummiref.wire.fields import Json

from .files.schemas import FORMAT
from .judge.captions import caption
from .judge.marking import expect
from .judge.options_read import Watched
from .operations.base import without_words
from .plan import Plan
from .spec.adapting import with_stand_ins


def export_cases(plan: Plan) -> Json:
    """Each request as an engine would get it, with its answer under the plan's preferred readings."""
    suite, rules = plan.suite, plan.held_profile.rules
    cases = []
    for number, (case, ruled_out) in enumerate(with_stand_ins(plan.cases, rules, seats=()), start=1):
        if ruled_out or (answer := expect(case, Watched(rules)).answer) is None:
            continue
        entry = {
            "id": case.id,
            "op": case.op.name,
            "area": case.area,
            "rules": list(case.clauses),
            **caption(case, rules, suite)._asdict(),
            "forged": case.op.is_forged(case.position),
            "request": {"id": number, **case.request(rules)},
            "expected": case.op.write_reply(without_words(answer)),
        }
        if others := [other for _, other in case.op.other_answers(case.position, answer, rules)]:
            entry["also_right"] = list(map(case.op.write_reply, others))
        cases.append(entry)
    return {
        "format": FORMAT,
        "suite": {"version": suite.version, "hash": suite.hash},
        "profile": {"name": plan.profile.name, "hash": plan.profile.hash},
        "rules": vars(rules),
        "cases": cases,
    }
