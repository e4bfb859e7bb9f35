"""From the outcomes of cases to areas, the result and the problems. Nothing else decides these."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..errors import suggest
from ..model.report import NO_CHECKS, Area, Failure, Outcome, RunResult, Stopped, Verdict
from ..operations import AREAS, SOLVER
from ..plan import Plan
from ..spec.checks import Check, check_of
from ..wording import counted, some_ids

_STALE = {"pass": "no longer failing", "untested": "not tested", None: "not among the cases"}


class RunProblem(NamedTuple):
    """A reason for exit status 1."""

    kind: str
    text: str


def summarise_areas(cases: Sequence[Outcome], plan: Plan) -> Iterator[Area]:
    """An area passes only if every case of it in the suite was asked and answered rightly."""
    chosen = set(plan.chosen)
    unasked = {case.area for case in (*plan.suite.cases, *Check) if case not in chosen}
    return count_areas(cases, plan.profile.requires, unasked)


def count_areas(
    cases: Sequence[Outcome], requires: Collection[str] = (), unasked: Collection[str] = ()
) -> Iterator[Area]:
    counts = Counter((case.area, case.status) for case in cases if not case.is_excused)
    for name in AREAS:
        passed, untested = counts[name, "pass"], counts[name, "untested"]
        failed = counts[name, "fail"] + counts[name, "error"]
        area = Area(name, "fail" if failed else "untested", name in requires, passed, failed, untested)
        if passed and not failed:
            area.status = "incomplete" if untested or name in unasked else "pass"
        yield area


def decide(areas: Sequence[Area], narrowed: bool, stopped: Stopped | None) -> tuple[RunResult, Verdict]:
    """The solver area has no say, and only a whole run certifies. `verdict` is the result in three values."""
    statuses = {area.status for area in areas if area.name != SOLVER}
    if "fail" in statuses:
        return "failed", "failed"
    if narrowed or stopped == "interrupted":
        return "no-verdict", "partial"
    if "pass" not in statuses:
        return "no-certificate", "failed"
    complete = all(area.status == "pass" for area in areas if area.required)
    return ("certified", "certified") if complete else ("partial", "partial")


def stale_entries(cases: Sequence[Outcome], plan: Plan, whole_run: bool) -> list[str]:
    """Known failures that did not fail. A run of only some cases can tell that only of those that passed."""
    statuses = {case.id: case.status for case in cases}
    statuses |= {case.id: "fail" for case in cases if case.untested == "undetermined"}  # It may fail again.
    stale, unasked = _STALE if whole_run else ["pass"], unasked_entries(cases, plan)
    entries = (name for name in plan.known_failures if not check_of(name))
    return [name for name in entries if statuses.get(name) in stale and name not in unasked]


def unasked_entries(cases: Sequence[Outcome], plan: Plan) -> list[str]:
    """Known failures that the kit has stopped asking. That is not the engine's doing, so it is no problem."""
    by_id = {case.id: case for case in cases}
    return [
        name
        for name in plan.known_failures
        if (by_id[name].untested in NO_CHECKS if name in by_id else name in plan.suite.retired)
    ]


def find_problems(
    cases: Sequence[Outcome], areas: Sequence[Area], stale: Sequence[str], stopped: Stopped | None, plan: Plan
) -> Iterator[RunProblem]:
    """Each reason for exit status 1."""
    if new := sum(isinstance(case, Failure) and not case.known for case in cases):
        kind, how = ("new-failures", " unexpectedly") if plan.known_failures else ("failures", "")
        yield RunProblem(kind, f"{counted(new, 'case')} failed{how}.")
    if all(case.status == "untested" for case in cases):
        yield RunProblem("nothing-tested", "Nothing was tested.")
    statuses = {case.id: case.status for case in cases}
    for status, what in _STALE.items():
        if found := [name for name in stale if statuses.get(name) == status]:
            advice = "" if status else suggest(found[0], statuses)
            yield RunProblem("stale", f"Listed as known failures, but {what}: {some_ids(found, 5)}.{advice}")
    if stopped == "gave-up":
        yield RunProblem("gave-up", "The engine broke too often for the run to finish.")
    gaps = {case.area for case in cases if case.untested in ("not-offered", "unsupported")}
    for area in areas:
        has_gaps = area.status in ("untested", "incomplete") or area.name in gaps
        if area.name in plan.required_areas and has_gaps:
            yield RunProblem("required", f"The area {area.name} is required, but was not tested in full.")
