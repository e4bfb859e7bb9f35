"""The schemas and the exported cases, as files and as the tables that list them."""

import json
import shutil
from pathlib import Path

from rummispec.export import export_cases
from rummispec.files.resources import SCHEMAS
from rummispec.plan import Plan
from rummispec.spec.profiles import SHIPPED

from ..drawing.voice import Voice


def write_downloads(folder: Path) -> None:
    shutil.copytree(SCHEMAS, folder / "schemas")
    shutil.make_archive(str(folder / "schemas"), "zip", folder, "schemas")
    (folder / "cases").mkdir()
    for name in SHIPPED:
        cases = export_cases(Plan(name, preferred=True))
        (folder / "cases" / f"{name}.json").write_text(json.dumps(cases) + "\n", encoding="utf-8")


def exported_cases(voice: Voice) -> str:
    return "\n".join(f"- [`{name}.json`](cases/{name}.json){{download}}" for name in SHIPPED)


def schemas(voice: Voice) -> str:
    lines = ["| schema | describes |", "|---|---|"]
    for path in sorted(SCHEMAS.rglob("*.json")):
        name, schema = path.relative_to(SCHEMAS).as_posix(), json.loads(path.read_text(encoding="utf-8"))
        lines.append(
            f"| [`{name}`](schemas/{name}) | {schema.get('title') or schema.get('description', '')} |"
        )
    return "\n".join(lines)
