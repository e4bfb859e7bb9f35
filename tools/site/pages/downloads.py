"""The kit's wheel, the schemas and the exported cases: the files, and the text that offers them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from rummiref import __version__
from rummispec.export import export_cases
from rummispec.files.resources import SCHEMAS
from rummispec.plan import Plan
from rummispec.spec.profiles import SHIPPED

from ..drawing.voice import Voice

WHEEL = f"rummispec-{__version__}-py3-none-any.whl"


def write_wheel(project: Path, folder: Path) -> None:
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(command, cwd=project, check=True)


def write_downloads(folder: Path) -> None:
    shutil.copytree(SCHEMAS, folder / "schemas")
    shutil.make_archive(str(folder / "schemas"), "zip", folder, "schemas")
    (folder / "cases").mkdir()
    for name in SHIPPED:
        cases = export_cases(Plan(name, preferred=True))
        (folder / "cases" / f"{name}.json").write_text(json.dumps(cases) + "\n", encoding="utf-8")


def install(voice: Voice) -> str:
    """The command for a downloaded file. ``reading/commands.js`` gives it the file's address in its place."""
    link = f"[{voice('download-wheel')}]({WHEEL}){{download}}"
    command = f"```console\n$ pip install {WHEEL}\n```"
    return f'<div class="install" data-search-exclude markdown>\n\n{command}\n\n{link}\n\n</div>'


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
