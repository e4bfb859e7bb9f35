"""From the outcomes of cases to areas, the verdict and the exit status."""

from collections import Counter
from collections.abc import Sequence

from rummiref.wire.fields import Json

from ..errors import suggest
from ..operations import AREAS, SOLVER
from ..plan import Plan
from ..wording import counted
from .reading import EXCUSED, is_failure

_STALE = {"pass": "no longer failing", "untested": "not tested", None: "not among the cases"}


def summarise_areas(cases: Sequence[Json], plan: Plan) -> list[Json]:
    """An area passes only if every case of it in the suite was asked and answered rightly."""
    chosen = set(plan.cases)
    unasked = {case.area for case in plan.suite.cases if case not in chosen}
    outcomes = Counter(
        (case["area"], case["outcome"]) for case in cases if case.get("untested") not in EXCUSED
    )
    areas = []
    for name in AREAS:
        passed, untested = outcomes[name, "pass"], outcomes[name, "untested"]
        failed = outcomes[name, "fail"] + outcomes[name, "error"]
        whole = not untested and name not in unasked
        status = "fail" if failed else "untested" if not passed else "pass" if whole else "incomplete"
        required = name in plan.profile.requires
        areas.append(
            {
                "name": name,
                "status": status,
                "required": required,
                "passed": passed,
                "failed": failed,
                "untested": untested,
            }
        )
    return areas


def decide(areas: Sequence[Json], whole_run: bool) -> str:
    """The solver area has no say, and only a whole run certifies."""
    statuses = {area["name"]: area["status"] for area in areas if area["name"] != SOLVER}
    if "fail" in statuses.values() or "pass" not in statuses.values():
        return "failed"
    complete = all(area["status"] == "pass" for area in areas if area["required"])
    return "certified" if complete and whole_run else "partial"


def stale_entries(cases: Sequence[Json], plan: Plan, whole_run: bool) -> list[str]:
    """Known failures that did not fail. A run of only some cases can tell that only of those that passed."""
    outcomes = {case["id"]: case["outcome"] for case in cases}
    return [
        name
        for name in plan.known_failures
        if outcomes.get(name) == "pass" or (whole_run and outcomes.get(name) not in ("fail", "error"))
    ]


def find_problems(report: Json, plan: Plan) -> list[str]:
    """Each reason for exit status 1, as a sentence."""
    cases, stale = report["cases"], report["stale_known_failures"]
    problems = []
    if new := sum(is_failure(case) and "known" not in case for case in cases):
        problems.append(f"{counted(new, 'case')} failed{' unexpectedly' if plan.known_failures else ''}.")
    if all(case["outcome"] == "untested" for case in cases):
        problems.append("Nothing was tested.")
    outcomes = {case["id"]: case["outcome"] for case in cases}
    for outcome, what in _STALE.items():
        if found := [name for name in stale if outcomes.get(name) == outcome]:
            names = ", ".join(found[:5]) + (f" and {len(found) - 5} more" if len(found) > 5 else "")
            advice = "" if outcome else suggest(found[0], outcomes)
            problems.append(f"Listed as known failures, but {what}: {names}.{advice}")
    if report["stopped"] == "gave-up":
        problems.append("The engine broke too often for the run to finish.")
    gaps = Counter(case["area"] for case in cases if case.get("untested") in ("not-offered", "unsupported"))
    for area in report["areas"]:
        if area["name"] in plan.required_areas and (
            area["status"] in ("untested", "incomplete") or gaps[area["name"]]
        ):
            problems.append(f"The area {area['name']} is required, but was not tested in full.")
    return problems
