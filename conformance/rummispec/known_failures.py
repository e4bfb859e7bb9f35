"""Cases that an engine is known to fail. They keep CI green, and still count against the verdict."""

from collections.abc import Mapping
from pathlib import Path

from rummiref.wire.fields import Json

from .files.schemas import FORMAT, validate
from .files.text import write_text
from .files.yaml_files import dump_yaml, read_yaml
from .reports.reading import is_failure

_HEADER = "# Cases that this engine is known to fail, and why. A case that passes again must be taken out.\n"


def read_known_failures(path: Path) -> dict[str, str]:
    """Each case's id, and the reason given."""
    document = read_yaml(path)
    validate(document, "known-failures")
    return dict(document.data["failures"] or {})


def updated(known: Mapping[str, str], report: Json) -> dict[str, str]:
    """The report's failures, with the reasons already given. Entries that the run did not try are kept."""
    untested = {case["id"] for case in report["cases"] if case["outcome"] == "untested"}
    stale = set(report["stale_known_failures"]) - untested
    causes = {explanation["option"]: explanation["text"] for explanation in report["explanations"]}
    new = {
        case["id"]: causes.get(case.get("explained_by"))
        or case.get("message")
        or case["catches"]
        or case["title"]
        for case in report["cases"]
        if is_failure(case)
    }
    return dict(sorted({**new, **{name: why for name, why in known.items() if name not in stale}}.items()))


def write_known_failures(path: Path, known: Mapping[str, str]) -> None:
    write_text(path, _HEADER + dump_yaml({"format": FORMAT, "failures": dict(known)}, flow=False))
