"""Cases that an engine is known to fail. They keep CI green, and still count against the verdict."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ..files.schemas import FORMAT, validate
from ..files.text import read_bytes, read_text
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


def known_failures_text(known: Mapping[str, str], path: Path) -> str:
    """The file with these entries. All else that the user wrote in it stays: comments, order and layout."""
    if not path.exists():
        return _HEADER + _dumped(known)
    text = _edited(read_text(path), known)
    return text.replace("\n", "\r\n") if b"\r\n" in read_bytes(path) else text


def _dumped(known: Mapping[str, str]) -> str:
    return dump_yaml({"format": FORMAT, "failures": dict(known)}, flow=False)


def _edited(text: str, known: Mapping[str, str]) -> str:
    """Take out the entries that are not in `known`, and add the new ones after the last."""
    text = text.removesuffix("\n") + "\n"
    untabbed = text.replace("\t", " ")  # This parser counts places in characters, but refuses tabs.
    root: Any = yaml.compose(untabbed, yaml.BaseLoader)
    heading, failures = next(pair for pair in root.value if pair[0].value == "failures")
    is_block = isinstance(failures, yaml.MappingNode) and not failures.flow_style
    if root.flow_style or not (is_block or failures.start_mark.index == failures.end_mark.index):
        return "".join(_comments(untabbed)) + _dumped(known)  # In braces, an entry has no lines of its own.

    entries = failures.value if is_block else []
    listed = {key.value for key, _ in entries}
    if new := {name: reason for name, reason in known.items() if name not in listed}:
        last, indent = heading, heading.start_mark.column + 2
        if entries:
            last, indent = entries[-1][1], entries[-1][0].start_mark.column
        end = text.index("\n", _end_of(last, text)) + 1
        text = text[:end] + textwrap.indent(dump_yaml(new, flow=False), " " * indent) + text[end:]
    for key, reason in reversed(entries):
        if key.value not in known:
            start, end = key.start_mark.index, _end_of(reason, text)
            rest_of_line, _, below = text[end:].partition("\n")
            if comment := rest_of_line.strip():
                text = f"{text[:start]}{comment}\n{below}"
            else:
                text = text[: start - key.start_mark.column] + below
    return text


def _end_of(node: yaml.Node, text: str) -> int:
    """A value after ``|`` or ``>`` would otherwise end on the next line."""
    return len(text[: node.end_mark.index].rstrip())


def _comments(text: str) -> Iterator[str]:
    """A comment is what stands between two tokens."""
    for before, after in pairwise(yaml.scan(text, yaml.BaseLoader)):
        yield from re.findall("#.*\n", text[before.end_mark.index : after.start_mark.index])
