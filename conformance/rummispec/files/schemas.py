"""Checking a document against one of the JSON Schemas, with errors in plain words.

``jsonschema`` is slow to import and to run, so only ``lint`` uses it on the suite's own files.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from rummiref.wire.fields import BadMessage, wrong

from ..errors import FileErrors, suggest
from ..wording import literal
from .document import Document
from .resources import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError
    from referencing import Registry

#: The version of every file format that the kit reads and writes.
FORMAT = 1
MAX_ERRORS = 100

_TYPES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping of keys to values",
    "string": "text",
}


@cache
def validator(name: str) -> "Draft202012Validator":
    """The validator for ``schemas/NAME.schema.json``. Schemas refer to each other by relative path."""
    from jsonschema import Draft202012Validator

    path = f"{name}.schema.json"  # As its id, the path is what relative references start from.
    return Draft202012Validator({"$id": path, **_registry().contents(path)}, registry=_registry())


@cache
def _registry() -> "Registry[Any]":
    """Every schema. A registry that fetches one on demand first searches all that it holds, at each use."""
    from referencing import Registry

    return Registry().with_contents(
        (path.relative_to(SCHEMAS).as_posix(), json.loads(path.read_bytes()))
        for path in SCHEMAS.rglob("*.schema.json")
    )


def newer_format(version: object) -> str:
    """Why a file with this ``format`` cannot be read, or nothing if it is not too new."""
    if type(version) is int and version > FORMAT:
        return f"this is format {version}, and this rummispec reads up to {FORMAT}: upgrade the kit"
    return ""


def validate(document: Document, name: str) -> None:
    """Raise `FileErrors` unless the document fits the schema."""
    if isinstance(document.data, dict) and (cause := newer_format(document.data.get("format"))):
        raise FileErrors([document.error(["format"], cause)])
    found = islice(validator(name).iter_errors(document.data), MAX_ERRORS)
    faults = dict.fromkeys((fault.place, str(fault)) for error in found for fault in _faults(error))
    errors = [document.error(place, cause) for place, cause in islice(faults, MAX_ERRORS)]
    if errors:
        raise FileErrors(sorted(errors, key=lambda error: error.line))


def _faults(error: "ValidationError") -> Iterator[BadMessage]:
    place: tuple[str | int, ...] = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    wanted: Any = error.validator_value
    if error.validator == "additionalProperties":
        known = schema.get("properties", {})
        for key in value:
            if key not in known:
                yield BadMessage(f"is not a known key.{suggest(key, known)}", *place, key)
    elif error.validator == "required":
        yield from (BadMessage("is missing", *place, key) for key in wanted if key not in value)
    else:
        yield BadMessage(("" if place else "the file ") + _cause(error, schema, value, wanted), *place)


def _cause(error: "ValidationError", schema: Any, value: Any, wanted: Any) -> str:
    """A schema's ``title`` describes what it accepts, where its keywords would be unclear."""
    match error.validator:
        case "enum":
            words = [literal(choice) for choice in wanted]
            return f"cannot be {literal(value):.40}.{suggest(literal(value), words)}"
        case "type" if "minimum" not in schema:
            types = [wanted] if isinstance(wanted, str) else wanted
            return wrong(" or ".join(_TYPES[name] for name in types), value).cause
        case "const":
            return wrong(literal(wanted), value).cause
        case "minItems" | "minLength" if wanted == 1:
            return "cannot be empty"
        case "minItems" | "maxItems":
            return f"must have at {'least' if error.validator == 'minItems' else 'most'} {wanted} items"
        case "uniqueItems":
            return "lists the same thing twice"
        case _ if "title" in schema:
            return wrong(schema["title"], value).cause
    return f"is wrong: {error.message[-200:]}"
