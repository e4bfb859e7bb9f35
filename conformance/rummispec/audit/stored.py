"""An audit as JSON. ``schemas/audit.schema.json`` describes each field."""

import json

from rummiref import __version__
from rummiref.wire.fields import Json

from ..files.schemas import FORMAT
from ..games.findings import Finding
from . import content
from .auditing import Audit, AuditCause
from .reading import Recorded


def render(audit: Audit) -> str:
    profile, (readings, undetermined) = audit.plan.profile, audit.readings
    report = {
        "format": FORMAT,
        "kit": {"version": __version__},
        "profile": {"name": profile.name, "hash": profile.hash, "label": profile.label},
        "files": list(map(str, audit.paths)),
        "games": audit.games,
        "turns": audit.turns,
        "fault_count": audit.fault_count,
        "readings": readings,
        "undetermined": undetermined,
        "causes": [_cause(cause, audit) for cause in audit.causes],
        "unchecked": [
            {"id": gap.name.lower().replace("_", "-"), "count": audit.gaps[gap], "summary": sentence}
            for gap, sentence in content.unchecked(audit)
        ],
        "notes": list(content.notes(audit)),
        "exit_status": audit.exit_status,
    }
    return json.dumps(report, indent=1) + "\n"


def _cause(cause: AuditCause, audit: Audit) -> Json:
    about: Json = {"kind": "symptom"}
    if cause.option:
        about = {
            "kind": "house-rule",
            "option": cause.option,
            "value": audit.findings.house_rules[cause.option],
        }
    return {**about, "summary": cause.summary, "faults": list(map(_fault, cause.faults))}


def _fault(one: Finding[Recorded]) -> Json:
    place, fault = one.place, one.fault
    where = {"file": str(place.path), "line": place.number, "game": place.game, "player": place.line.player}
    what = {"check": fault.check.word, "clause": fault.clause, "why": fault.why}
    return {**where, **what, **({"right_under": one.other_reading} if one.other_reading else {})}
