"""The cases as plain JSON. ``schemas/export.schema.json`` describes each field."""

from random import Random

from rummiref import Rules, shuffle
from rummiref.wire.fields import Json
from rummiref.wire.shapes import write_tiles

from ..files.schemas import FORMAT
from ..judge.captions import caption
from ..judge.marking import expect
from ..judge.options_read import Watched
from ..model.facts import as_text
from ..operations.base import without_words
from ..operations.shuffle import Sample
from ..plan import Plan
from ..spec.adapting import with_stand_ins
from ..spec.scenarios import Case
from .right_replies import NeedsKit, right_replies


def export_cases(plan: Plan) -> Json:
    """Each request as an engine would get it, with its right replies under every allowed reading."""
    suite, profile, rules = plan.suite, plan.profile, plan.held_profile.rules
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
            "position": [
                f"{label}: {as_text(row)}" for label, row in case.op.describe(case.position).items()
            ],
            "forged": case.op.is_forged(case.position),
            "request": {"id": number, **case.request(rules)},
            "expected": _example_reply(case, answer, rules),
        }
        if seats := case.op.players(case.position):
            entry["seats"] = seats
        if others := [other for _, other in case.op.other_answers(case.position, answer, rules)]:
            entry["also_right"] = list(map(case.op.write_reply, others))
        try:
            entry["right"] = right_replies(case, profile, rules)
        except NeedsKit as reason:
            entry["needs_kit"] = str(reason)
        cases.append(entry)
    choices = {ruling: list(readings) for ruling, readings in profile.allowed.items() if readings[1:]}
    return {
        "format": FORMAT,
        "suite": {"version": suite.version, "hash": suite.hash},
        "profile": {"name": profile.name, "hash": profile.hash},
        "rules": vars(rules),
        "readings": choices,
        "clauses": {name: clause.statement(rules, without=choices) for name, clause in suite.clauses.items()},
        "cases": cases,
    }


def _example_reply(case: Case, answer: object, rules: Rules) -> Json:
    if isinstance(answer, Sample):
        return {"tiles": write_tiles(shuffle(Random(1), rules))}
    return case.op.write_reply(without_words(answer))
