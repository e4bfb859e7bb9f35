"""The one step from what an earlier release stored to what this one reads. No other code converts it.

Each function takes a file's JSON, which may be damaged, and returns it as this release would have written it.
"""

from typing import Any

from msgspec import Struct, convert

from rummiref.wire.fields import Json

from ..judge.verdict import decide
from ..model.report import Area, ClauseText, Outcome, Stopped
from ..operations import SOLVER
from ..spec.profiles import SHIPPED, shipped_profile
from ..wording import literal

_BY_CLAUSE = "Release 1.0.0 found no causes but house rules, so other failures go by clause. Run it again."


class _Case(Outcome, kw_only=True):
    known: str = ""
    explained_by: str = ""


class _Explanation(Struct):
    option: str
    value: object
    text: str


class _Report(Struct):
    """The fields from which those that release 1.0.0 did not write are worked out."""

    narrowed: bool
    stopped: Stopped | None
    areas: list[Area]
    explanations: list[_Explanation]
    stale_known_failures: list[str]
    notes: list[str]
    clauses: dict[str, ClauseText]
    problems: list[str]
    cases: list[_Case]

    @property
    def failures(self) -> list[_Case]:
        return [case for case in self.cases if case.status in ("fail", "error")]


def upgrade_report(data: Json) -> Json:
    if "explanations" not in data:  # Releases up to 1.2.0 wrote this.
        return data
    old, data = convert(data, _Report), _with_profile(data)
    if "causes" not in data:
        data |= {"causes": _causes(old), "notes": [*old.notes, _BY_CLAUSE] if old.failures else old.notes}
    if isinstance(data["causes"], list):
        data["causes"] = list(map(_with_id, data["causes"]))
    result, verdict = decide(old.areas, old.narrowed, old.stopped)
    if result == "no-verdict" and data.get("verdict") == "failed":  # Then no whole area had passed.
        data["verdict"] = verdict
    return {"result": result, "problem_kinds": _problem_kinds(old), **data}


def upgrade_fuzz_report(data: Json) -> Json:
    """Up to release 1.2.0 a finding had only the sentence of its cause, so that stands in for the id."""
    if "fixed_rulings" in data:
        return data
    findings = data["findings"] if isinstance(data.get("findings"), list) else []
    causes = []
    for finding in findings:
        if isinstance(finding, dict) and finding.get("kind") and finding.get("cause"):
            cause = {"kind": finding["kind"], "summary": finding["cause"], "cases": [finding.get("id")]}
            causes.append({"id": f"{finding['kind']}:{finding['cause']}", **cause})
    return {**_with_profile(data), "causes": causes}


def _with_profile(data: Json) -> Json:
    """Release 1.0.0 stored no label. Which rulings were fixed can be told for a profile as it ships today."""
    if not isinstance(profile := data.get("profile"), dict):
        return dict(data)
    fixed = []
    for shipped in map(shipped_profile, SHIPPED):
        if shipped.hash == profile.get("hash"):
            fixed = shipped.fixed_rulings
    if profile.get("preferred_only") and isinstance(data.get("readings"), dict):
        fixed = list(data["readings"])
    label = profile.get("label") or profile.get("name")
    return {**data, "profile": {**profile, "label": label}, "fixed_rulings": fixed}


def _with_id(cause: Any) -> Any:
    if not isinstance(cause, dict):
        return cause
    if cause.get("option"):
        name = f"rule:{cause['option']}={literal(cause.get('value'))}"
    elif cause.get("mistake"):
        name = f"mistake:{cause['mistake']}"
    else:
        name = "unstable" if cause.get("kind") == "unstable" else ""
    return {"id": name, **cause}


def _causes(old: _Report) -> list[Json]:
    """Release 1.0.0 did not tell a missed best play from an illegal one, so the solver has a cause too."""
    house_rules, causes = {rule.option: rule for rule in old.explanations}, dict[str, Json]()
    for case in sorted(old.failures, key=lambda case: bool(case.explained_by)):
        cause: Json = {"kind": "symptom", "cases": []}
        if rule := house_rules.get(case.explained_by):
            cause |= {"kind": "house-rule", "option": rule.option, "value": rule.value}
            summary = f"{rule.text[:1].upper()}{rule.text[1:]}."
        elif case.area == SOLVER:
            summary = "Your engine fails cases for solvers."
        else:
            clause = old.clauses.get(case.clauses[0])
            summary = f"Your engine fails cases of clause {case.clauses[0]}"
            summary += f", {clause.title}." if clause else "."
        causes.setdefault(summary, {**cause, "summary": summary})["cases"].append(case.id)
    return list(causes.values())


def _problem_kinds(old: _Report) -> list[str]:
    """Failed cases were always the first problem."""
    kinds = ["other"] * len(old.problems)
    if kinds and not all(case.known for case in old.failures):
        has_known = old.stale_known_failures or any(case.known for case in old.failures)
        kinds[0] = "new-failures" if has_known else "failures"
    return kinds
