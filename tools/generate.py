"""``python -m tools.generate``: write the schemas of the options and the outputs, and the manual's tables."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from rummiref.options import Option
from rummiref.rules import OPTIONS, PARAMETERS, RULINGS
from rummiref.wire.fields import Json
from rummispec.files.text import write_text
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.wording import literal
from tools.output_schemas import RESULTS, output_schema

ROOT = Path(__file__).resolve().parent.parent


def options_schema() -> Json:
    """Each option, and each mapping of options that another schema refers to."""

    def mapping(description: str, names: Iterable[str], value: Callable[[str], Json] = _reference) -> Json:
        return {"description": description, "properties": {name: value(name) for name in names}}

    closed = {"additionalProperties": False}
    unless = mapping("Another answer, with the option values that give it.", OPTIONS)
    unless["properties"] |= {
        "expect": {"description": "The whole answer under these values.", "type": "object"},
        "title": {"$ref": "scenarios.schema.json#/$defs/title"},
    }
    definitions = {
        "name": {"description": "The name of an option.", "enum": list(OPTIONS)},
        **{name: _values(option) for name, option in OPTIONS.items()},
        "in_profile": mapping("Option values. A ruling may have a list.", OPTIONS, _one_or_list) | closed,
        "in_hello": mapping("A value for every option.", OPTIONS) | {"required": list(OPTIONS)},
        "in_unless": unless | {"type": "object", "required": ["expect"]} | closed,
        "readings": mapping("A reading for some rulings.", RULINGS) | closed,
        "declared": mapping("A reading or null for some rulings.", RULINGS, _or_null),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Written by `python -m tools.generate`.",
        "title": "Options",
        "description": "The parameters and rulings that a profile sets.",
        "$defs": definitions,
    }


def _values(option: Option) -> Json:
    if (span := option.span) is None:
        return {"description": option.meaning, "enum": list(option.choices)}
    kind = ["integer", "null"] if span.optional else "integer"
    limits = {"minimum": span.least, "maximum": span.most}
    return {"description": option.meaning, "title": option.takes, "type": kind, **limits}


def _reference(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _or_null(name: str) -> Json:
    return {"anyOf": [_reference(name), {"type": "null"}]}


def _one_or_list(name: str) -> Json:
    several = {"items": _reference(name), "minItems": 1, "uniqueItems": True}
    either = {"if": {"type": "array"}, "then": several, "else": _reference(name)}
    return {"description": OPTIONS[name].meaning, **either} if name in RULINGS else _reference(name)


def parameters_table() -> list[list[str]]:
    def values(option: Option) -> str:
        if (span := option.span) is None:
            return _listed(option.choices)
        return f"{span.least} to {span.most}" + (", `null`" if span.optional else "")

    rows = [[f"`{name}`", values(OPTIONS[name]), OPTIONS[name].meaning] for name in PARAMETERS]
    return [["option", "values", "meaning"], *rows]


def rulings_table() -> list[list[str]]:
    def narrowed(name: str) -> str:
        allowed = {profile: shipped_profile(profile).allowed[name] for profile in SHIPPED}
        return " ".join(
            f"`{profile}` allows only {_listed(readings)}."
            for profile, readings in allowed.items()
            if readings != OPTIONS[name].choices
        )

    rows = [
        [f"`{name}`", _listed(option.choices), f"{option.meaning} {narrowed(name)}".strip()]
        for name, option in OPTIONS.items()
        if option.is_ruling
    ]
    return [["option", "readings, the preferred one first", "meaning"], *rows]


def _listed(values: Iterable[object]) -> str:
    return ", ".join(f"`{literal(value)}`" for value in values)


def generated_files() -> dict[Path, str]:
    """In the manual, the first table under each of these headings is replaced."""
    page = ROOT / "docs" / "profiles.md"
    text = page.read_text(encoding="utf-8")
    for heading, (head, *rows) in {"Parameters": parameters_table(), "Rulings": rulings_table()}.items():
        lines = [f"| {' | '.join(row)} |\n" for row in (head, *rows)]
        lines.insert(1, "|---" * len(head) + "|\n")
        found = re.search(rf"(?ms)^## {heading}\n.*?((?:^\|[^\n]*\n)+)", text)
        assert found, f"{page} has no table under {heading}"
        text = text[: found.start(1)] + "".join(lines) + text[found.end(1) :]
    files = {page: text}
    schemas = {"options": options_schema(), **{name: output_schema(name) for name in RESULTS}}
    for name, schema in schemas.items():
        files[ROOT / "schemas" / f"{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    for path, content in generated_files().items():
        write_text(path, content)
        print("Wrote", path.relative_to(ROOT))
