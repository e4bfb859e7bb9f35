"""A disagreement as a finding of the report, and that as a scenario file with the command that replays it."""

import hashlib
import json
import re
from pathlib import Path

from msgspec.structs import asdict, replace

from rummiref import Rules
from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json

from ..causes.questions import PlausibleRules, pose
from ..files.findings import save_scenarios
from ..judge.marking import Marker, expect
from ..judge.options_read import Watched
from ..judge.report import failure_of, run_command
from ..model.fuzz_report import FuzzFinding, FuzzReport
from ..operations.conditions import Condition
from ..spec.options import changes
from ..spec.profiles import DEFAULT, Profile, shipped_profile
from ..spec.scenarios import Case
from ..transcript import Exchange
from ..wording import printable
from .batches import Disagreement

_COMMENT = "Found by rummispec fuzz. The reference engine supplied the answer."


def describe(found: Disagreement, plausible: PlausibleRules, profile: Profile) -> FuzzFinding:
    example, (_, symptom, corners), rules = found.example, found.signature, plausible.rules
    op, position = example.case.op, example.case.position
    title = f"In {op.name}, the engine {symptom.words()}"
    clauses = [op.main_clause(position, symptom.subject, rules)]
    written = _written(example.case, rules, profile)
    digest = hashlib.sha256(json.dumps(written).encode()).hexdigest()[:6]
    differences = Marker(plausible.sent).mark(example, rules).differences
    failure = failure_of(example, differences, rules, clauses, title)
    failure.id = "-".join(re.findall("[a-z0-9]+", " ".join(("fuzz", op.name, symptom.subject, digest))))
    return FuzzFinding(
        **asdict(failure),
        symptom=symptom.words(),
        corners=[condition.corner for condition in Condition if condition in corners],
        count=found.count,
        recurs=found.recurs,
        readings=_pins(example, plausible, profile),
        scenario={"title": title, "clauses": clauses, **written},
    )


def _written(question: Case, rules: Rules, profile: Profile) -> Json:
    """The position and its answers, and under ``profile`` the rules that ``expect`` is written for."""
    op, position, name = question.op, question.position, profile.base
    baseline = shipped_profile(name).rules
    expect(question, watched := Watched(rules))
    decisive = changes(watched.read, baseline)
    decisive = {option: decisive[option] for option in OPTIONS if option in decisive}
    written: Json = {op.name: op.write_position(position)}
    answer = op.write_answer(op.reference(position, rules), position)
    if (usual := pose(op, position, baseline)) is None:  # There, it is an open question.
        return {**written, "expect": answer, "profile": {"extends": name, "rules": decisive}}
    written["expect"] = op.write_answer(usual.expected, position)
    if answer != written["expect"]:
        written["unless"] = [{**decisive, "expect": answer}]
    return {**written, "profile": name}


def _pins(example: Exchange[Case], plausible: PlausibleRules, profile: Profile) -> dict[str, str]:
    """The readings that a replay must name: to greet the engine as the fuzzer did, and to leave no excuse."""
    rules, marker = plausible.rules, Marker(plausible.sent)
    pins = changes(vars(rules), profile.rules)
    for escape in () if example.error else marker.escapes(example, rules, profile.allowed):
        if pins.keys().isdisjoint(escape):
            unfit = next(
                option
                for option, readings in plausible.readings.items()
                if option in escape and escape[option] not in readings
            )
            pins[unfit] = getattr(rules, unfit)
    return {option: str(pins[option]) for option in sorted(pins)}


def save(finding: FuzzFinding, folder: Path, report: FuzzReport) -> FuzzFinding:
    """The finding with its file and its command. Raises `KitError` or `OSError` if it cannot be written."""
    scenario = dict(finding.scenario)
    if (profile := scenario.pop("profile")) == DEFAULT:
        profile = None
    path = save_scenarios(folder, finding.id, _COMMENT, profile, {"": scenario})
    flags = "--scenarios", str(path), "--no-suite", *report.replay_ending
    rerun = run_command(report.profile.source, finding.readings, *flags)
    return replace(finding, file=printable(str(path)), rerun=rerun)
