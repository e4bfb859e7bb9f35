"""The JSON Schemas of what the commands write, made from the types in ``rummispec/model/``."""

import inspect
import re
import sys

import msgspec

from rummiref.wire.fields import Json
from rummispec.model.audit_report import AuditReport
from rummispec.model.fuzz_report import FuzzReport
from rummispec.model.match_report import MatchReport
from rummispec.model.report import Failure, Report
from rummispec.model.score_report import ScoreReport

RESULTS: dict[str, type[msgspec.Struct]] = {
    "report": Report,
    "fuzz-report": FuzzReport,
    "audit": AuditReport,
    "match": MatchReport,
    "score": ScoreReport,
}

_FIELD = re.compile(r"^(?P<above>(?:    #: .*\n)*)    (?P<name>\w+): .*?(?P<beside>  #: .*)?$", re.MULTILINE)
_ADDITIONS = "Later releases may add fields to this format, so ignore those that you do not know."


def output_schema(name: str) -> Json:
    result = RESULTS[name]
    _, definitions = msgspec.json.schema_components(
        [result, Failure] if result is Report else [result],
        schema_hook=lambda kind: {"$comment": "Any value."},
    )
    for title, definition in definitions.items():
        struct = _struct_named(title)
        definition["description"] = " ".join(definition.get("description", "").split())
        comments = _comments(struct)
        for field in msgspec.structs.fields(struct):
            if field.name in comments:
                definition["properties"][field.encode_name]["description"] = comments[field.name]
    if result is Report:
        has_failed = {"properties": {"outcome": {"enum": ["fail", "error"]}}}
        definitions["Outcome"] |= {"if": has_failed, "then": {"$ref": "#/$defs/Failure"}}
    root = definitions.pop(result.__name__)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Written by `python -m tools.generate`.",
        **root,
        "description": f"{root['description']} {_ADDITIONS}",
        "$defs": definitions,
    }


def _struct_named(name: str) -> type[msgspec.Struct]:
    modules = (sys.modules[result.__module__] for result in RESULTS.values())
    struct: type[msgspec.Struct] = next(getattr(module, name) for module in modules if hasattr(module, name))
    return struct


def _comments(struct: type[msgspec.Struct]) -> dict[str, str]:
    """For each field, its own or inherited, the ``#:`` comment above it or beside it."""
    comments = {}
    for owner in reversed(struct.__mro__):
        if owner.__module__.startswith("rummispec."):
            for found in _FIELD.finditer(inspect.getsource(owner)):
                if words := (found["above"] + (found["beside"] or "")).replace("#:", "").split():
                    comments[found["name"]] = " ".join(words)
    return comments
