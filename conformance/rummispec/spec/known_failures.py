"""Cases that an engine is known to fail. They keep CI green, and still count against the verdict."""

from collections.abc import Mapping
from pathlib import Path

from ..files.schemas import FORMAT, validate
from ..files.yaml_files import dump_yaml, read_yaml
from ..model.report import Report
from .checks import unseen_entries
from .suite import load_suite

_HEADER = "# Cases that this engine is known to fail, and why. A case that passes again must be taken out.\n"
_EXAMPLE = "run-of-thirteen: runs stop at twelve tiles"
_MISSED = "The solver's answer is legal, but is not the best play."


def read_known_failures(path: Path) -> dict[str, str]:
    """Each case's id, and the reason given."""
    document = read_yaml(path)
    failures = document.data.get("failures") if isinstance(document.data, dict) else None
    if isinstance(failures, list | str):
        raise document.error(["failures"], f"failures needs a line for each case, as in `{_EXAMPLE}`")
    for name, reason in failures.items() if isinstance(failures, dict) else ():
        if reason is None or not str(reason).strip():
            cause = f"{name:.80} has no reason. Say after its colon why it fails, as in `{_EXAMPLE}`"
            raise document.error(["failures", name], cause)
    validate(document, "known-failures")
    return dict(document.data["failures"] or {})


def updated(known: Mapping[str, str], report: Report) -> dict[str, str]:
    """The report's failures, with the reasons already given. Entries that the run did not try are kept."""
    stale = set(report.stale_known_failures) - {case.id for case in report.cases if case.status == "untested"}
    stale |= known.keys() & load_suite().retired.keys()
    stale.update(unseen_entries(report.cases, known))
    causes = {name: cause.summary for cause in report.causes or () for name in cause.cases}
    new = {case.id: causes.get(case.id, _MISSED) for case in report.failures}
    return dict(sorted({**new, **{name: why for name, why in known.items() if name not in stale}}.items()))


def render_known_failures(known: Mapping[str, str]) -> str:
    return _HEADER + dump_yaml({"format": FORMAT, "failures": dict(known)}, flow=False)
