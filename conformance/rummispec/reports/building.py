"""Judge an exam, and write it up as the JSON report. ``schemas/report.schema.json`` describes each field."""

import os
import shlex
import subprocess
from collections.abc import Sequence

from rummiref import __version__
from rummiref.rules import OPTIONS, RULINGS
from rummiref.wire.fields import Json

from ..engine.exam import Asked, Exam
from ..engine.session import Session
from ..errors import suggest
from ..files.schemas import FORMAT
from ..judging.captions import caption
from ..judging.explaining import Explanation, explain
from ..judging.fitting import Fit, with_declared
from ..judging.marking import Marker
from ..operations import OPERATIONS
from ..plan import Plan
from ..wording import counted, printable
from .rulebooks import describe_cause, suggest_profile
from .verdict import decide, find_problems, stale_entries, summarise_areas


def build_report(
    plan: Plan, session: Session, exam: Exam, command: Sequence[str], in_settings: bool = False
) -> Json:
    """`command` is empty for a Python callable. If it is `in_settings`, a rerun need not repeat it."""
    ending = [*session.limits.flags, *(() if in_settings else ("--", *command))] if command else None
    greeting, suite = session.greeting, plan.suite
    profile, notes = with_declared(plan.held_profile, greeting.readings)
    fit = Fit(exam.asked, profile, Marker(session.profile.rules))
    # A handful of chosen cases fits some other rulebook only too easily.
    handpicked = plan.selection.ids or plan.selection.clauses or not plan.with_suite
    explanation = Explanation(fit.rules, []) if handpicked else explain(fit)
    causes = {asked: cause.option for cause in explanation.causes for asked in cause.failures}
    cases = [_case(asked, causes.get(asked), fit, plan, session, ending) for asked in exam.asked]
    areas = summarise_areas(cases, plan)
    whole_run = not plan.narrowed and exam.stopped != "interrupted"
    undetermined = fit.undetermined()
    failed_clauses = {case["rules"][0] for case in cases if "position" in case}
    report = {
        "format": FORMAT,
        "kit": {"version": __version__},
        "verdict": decide(areas, whole_run),
        "narrowed": plan.narrowed,
        "stopped": exam.stopped,
        "engine": {
            "name": greeting.name,
            "version": greeting.version,
            "command": list(map(printable, command)),
            "ops": list(greeting.ops),
            "moves_only": greeting.moves_only,
            "restarts": session.restarts,
            "log_lines": session.log.count,
            "log": session.log.since(),
            "stderr": session.stderr_tail(),
        },
        "suite": {"version": suite.version, "hash": suite.hash, "own_cases": len(plan.own_cases)},
        "profile": {
            "name": plan.profile.name,
            "hash": plan.profile.hash,
            "parameters": {option: getattr(fit.rules, option) for option in OPTIONS if option not in RULINGS},
            "preferred_only": plan.preferred,
        },
        "readings": {option: getattr(fit.rules, option) for option in RULINGS if option not in undetermined},
        "undetermined": undetermined,
        "areas": areas,
        "explanations": [describe_cause(cause, explanation, fit, plan) for cause in explanation.causes],
        "suggestion": suggest_profile(explanation, fit, plan.profile),
        "supplied_by_reference": sum("supplied_by_reference" in case for case in cases),
        "stale_known_failures": list(
            map(printable, stale_entries(cases, plan, whole_run and not exam.stopped))
        ),
        "notes": [*notes, *_notes(session, exam, cases), *exam.notes],
        **({"sweep": exam.sweep} if exam.sweep else {}),
        "clauses": {
            name: {"title": clause.title["en"], "statement": clause.statement(fit.rules)}
            for name, clause in suite.clauses.items()
            if name in failed_clauses
        },
    }
    report["problems"] = find_problems({**report, "cases": cases}, plan)
    report["exit_status"] = 2 if exam.stopped == "interrupted" else 1 if report["problems"] else 0
    return {**report, "cases": cases}


def _case(
    asked: Asked, cause: str | None, fit: Fit, plan: Plan, session: Session, ending: list[str] | None
) -> Json:
    case = asked.case
    entry: Json = {"id": case.id, "op": case.op.name, "area": case.area, "rules": list(case.clauses)}
    if asked.status not in ("answered", "error"):
        return {**entry, "outcome": "untested", "untested": asked.status, "message": asked.message}
    expected, differences = fit.marker.mark(asked, fit.rules)
    if expected.answer is None:
        message = "under these rules, right engines may differ on this position"
        return {**entry, "outcome": "untested", "untested": "open-question", "message": message}
    entry["outcome"] = "error" if asked.status == "error" else "fail" if differences else "pass"
    if expected.written is None:
        entry["supplied_by_reference"] = True
    if entry["outcome"] == "pass":
        return entry

    escapes = fit.escapes(asked) if differences else []
    overlooked = not escapes and fit.marker.passes(asked, case.baseline)
    title, catches = caption(case, fit.rules, plan.suite, overlooked)
    details = {
        "why": case.op.reference(case.position, fit.rules).get("message"),
        "message": asked.message,
        "said": asked.said,
        "explained_by": cause,
        "other_readings": escapes[0] if escapes and len(escapes[0]) == 1 else None,
        "known": printable(plan.known_failures.get(case.id, "")),
        "reply": printable(asked.line),
        "stderr": list(asked.stderr),
        "log": list(asked.log),
        "rerun": None if ending is None else _rerun(asked, escapes, fit, plan, ending),
    }
    return {
        **entry,
        "title": printable(title),
        "catches": printable(catches),
        "position": case.op.describe(case.position),
        "differences": [difference._asdict() for difference in differences],
        "request": {"op": case.op.name, **case.op.request(case.position, session.profile.rules)},
        "expected": expected.answer,
        **{key: value for key, value in details.items() if value},
    }


def _rerun(asked: Asked, escapes: list[Json], fit: Fit, plan: Plan, ending: list[str]) -> str:
    """The command for one case. It pins each reading by which the case, fitted alone, would pass."""
    words = ["rummispec", "run", "--profile", plan.profile_source]
    pins = dict(plan.readings)
    if plan.preferred:
        words.append("--preferred")
    for escape in escapes:
        if pins.keys().isdisjoint(escape):
            pins[min(escape)] = getattr(fit.rules, min(escape))
    words += [word for option, reading in pins.items() for word in ("--reading", f"{option}={reading}")]
    if not asked.case.complete:
        words += [word for path in plan.scenarios for word in ("--scenarios", str(path))]
        words += [] if plan.with_suite else ["--no-suite"]
    words += ["--id", asked.case.id, *ending]
    return printable(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def _notes(session: Session, exam: Exam, cases: Sequence[Json]) -> list[str]:
    notes = [
        f"The engine offers {op}, which is no operation of this kit.{suggest(op, OPERATIONS)}"
        for op in session.greeting.ops[:20]
        if op not in OPERATIONS and op != "hello"
    ]
    if session.greeting.moves_only:
        waived = sum(case.get("untested") == "moves-only" for case in cases)
        notes.append(
            f"The engine is moves_only, so it was not asked about {counted(waived, 'forged table')}."
        )
    if forged := sum(
        entry["outcome"] == "fail" and asked.case.op.is_forged(asked.case.position)
        for asked, entry in zip(exam.asked, cases, strict=True)
    ):
        notes.append(
            f"{counted(forged, 'failure')} came of a table with a tile that the player never had. If your "
            "engine only lets a player move tiles, and takes no table on trust, say moves_only in hello."
        )
    return notes
