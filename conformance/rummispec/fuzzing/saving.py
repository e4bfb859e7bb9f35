"""A finding as an entry of the report, and that entry as a scenario file with the command that replays it."""

import hashlib
import json
import os
import re
import shlex
import subprocess
from itertools import count
from pathlib import Path

from rummiref import Rules
from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json

from ..errors import KitError
from ..files.schemas import FORMAT
from ..files.text import read_text, write_text
from ..files.yaml_files import dump_yaml
from ..judging.marking import Marker, Watched, changes, expect
from ..operations.chores import FROM_NOWHERE
from ..spec.profiles import DEFAULT, SHIPPED, Profile, shipped_profile
from ..wording import printable
from .corners import CORNERS
from .questions import Question, clause_of, pose
from .standard import Standard, every_combination
from .triage import Finding

_HEADER = "# Found by rummispec fuzz. The reference engine supplied the answer.\n"


def describe(finding: Finding, standard: Standard, profile: Profile) -> Json:
    """It has the fields of a failed case in the report of ``run``, and is drawn like one."""
    asked, kind, question = finding.asked, finding.kind, finding.asked.case
    assert isinstance(question, Question)
    op, title = question.op, f"In {kind.op}, the engine {kind.symptom}"
    declining = kind.symptom.endswith("(declined)")
    clauses = ["4.1" if declining else clause_of(question, kind.corners, standard.rules)]
    scenario = {"title": title, "clauses": clauses, **_written(question, standard.rules, profile)}
    digest = hashlib.sha256(json.dumps(scenario).encode()).hexdigest()[:6]
    details = {
        "why": question.expected.get("message"),
        "message": asked.message,
        "said": asked.said,
        "reply": printable(asked.line),
        "stderr": list(asked.stderr),
        "log": list(asked.log),
    }
    differences = standard.differences(asked) if asked.status == "answered" else []
    return {
        "id": "-".join(re.findall("[a-z0-9]+", f"fuzz {kind.op} {kind.symptom} {digest}")),
        "op": kind.op,
        "symptom": kind.symptom,
        "corners": [corner for corner in CORNERS if corner in kind.corners],
        "count": finding.count,
        "recurs": finding.recurs,
        "rules": clauses,
        "outcome": "error" if asked.status == "error" else "fail",
        "title": title,
        "catches": "",
        "position": op.describe(question.position),
        "differences": [difference._asdict() for difference in differences],
        **{key: value for key, value in details.items() if value},
        "readings": _pins(finding, standard, profile),
        "scenario": scenario,
    }


def _written(question: Question, rules: Rules, profile: Profile) -> Json:
    """The position and its answers, and under ``profile`` the rules that ``expect`` is written for."""
    op, name = question.op, profile.name if profile.name in SHIPPED else DEFAULT
    position = {key: value for key, value in question.position.items() if key != FROM_NOWHERE}
    baseline = shipped_profile(name).rules
    expect(question, watched := Watched(rules))
    decisive = changes(watched.read, baseline)
    decisive = {option: decisive[option] for option in OPTIONS if option in decisive}
    written = {op.name: op.write_position(position)}
    answer = op.write_answer(question.expected, position)
    if (usual := pose(op.name, position, baseline)) is None:  # There, it is an open question.
        return {**written, "expect": answer, "profile": {"extends": name, "rules": decisive}}
    written["expect"] = op.write_answer(usual.expected, position)
    if answer != written["expect"]:
        written["unless"] = [{**decisive, "expect": answer}]  # type: ignore[assignment]
    return {**written, "profile": name}


def _pins(finding: Finding, standard: Standard, profile: Profile) -> dict[str, str]:
    """The readings that a replay must name: to greet the engine as the fuzzer did, and to leave no excuse."""
    rules, marker = standard.rules, Marker(standard.sent)
    pins = changes(vars(rules), profile.rules)
    for other in every_combination(rules, profile.allowed) if finding.asked.status == "answered" else ():
        if pins.items() <= vars(other).items() and marker.passes(finding.asked, other):
            unfitting = [
                one for one, values in standard.plausible.items() if getattr(other, one) not in values
            ]
            pins[unfitting[0]] = getattr(rules, unfitting[0])
    return dict(sorted(pins.items()))


class Folder:
    """Where findings are kept. No file that this run did not write is ever changed."""

    def __init__(self, path: Path, report: Json) -> None:
        self._path, self._report = path, report
        self._written: dict[str, dict[Path, str]] = {}

    def save(self, entry: Json) -> Json:
        """Write an entry's scenario, under another name if a different file has its own."""
        for attempt in count(1):
            name = entry["id"] if attempt == 1 else f"{entry['id']}-{attempt}"
            files = self._files(name, entry["scenario"])
            if all(_is_free(path, text) for path, text in files.items()):
                break
        self._written[entry["id"]] = {path: text for path, text in files.items() if not path.exists()}
        for path, text in self._written[entry["id"]].items():
            write_text(path, text)
        path = self._path / f"{name}.yaml"
        return {
            **entry,
            "file": printable(str(path)),
            "rerun": _replay(path, entry["readings"], self._report),
        }

    def take_back(self, entry: Json) -> None:
        for path, text in self._written.pop(entry["id"], {}).items():
            if _is_free(path, text):
                path.unlink(missing_ok=True)

    def _files(self, name: str, scenario: Json) -> dict[Path, str]:
        scenario, files = {"id": name, **scenario}, {}
        if not isinstance(profile := scenario.pop("profile"), str):
            files[f"{name}.profile.yaml"] = dump_yaml({"format": FORMAT, **profile})
            profile = f"{name}.profile.yaml"
        head = {"format": FORMAT} if profile == DEFAULT else {"format": FORMAT, "profile": profile}
        files[f"{name}.yaml"] = _HEADER + dump_yaml({**head, "scenarios": [scenario]})
        return {self._path / file: text for file, text in files.items()}


def _is_free(path: Path, text: str) -> bool:
    try:
        return not os.path.lexists(path) or read_text(path) == text
    except KitError:
        return False


def _replay(path: Path, readings: Json, report: Json) -> str:
    words = ["rummispec", "run", "--profile", report["profile"]["source"]]
    words += [word for option, reading in readings.items() for word in ("--reading", f"{option}={reading}")]
    words += ["--scenarios", str(path), "--no-suite", *report["replay_ending"]]
    return printable(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))
