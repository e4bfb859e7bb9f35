"""``python -m tools.site``: generate the pages, and build the site strictly."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from .offline import write_service_worker
from .staging import stage

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path, resolve_path=True),
    default=SITE,
    help="Build here, not in site/. What the folder holds is replaced.",
)
def main(out: Path) -> None:
    """Build the rules site, with Korean under ko/."""
    if out != SITE and any(out.glob("*")) and not (out / "assets" / "scenarios.json").exists():
        raise click.ClickException(f"{out} holds other files than a built site: choose an empty folder")
    packages = _install_packages()
    with TemporaryDirectory() as temporary:
        pages = Path(temporary) / "docs"
        stage(ROOT / "docs", packages / "pyodide", pages)
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(out)]
        if status := subprocess.call(command, cwd=ROOT, env={**os.environ, "STAGED_DOCS": str(pages)}):
            sys.exit(status)
    write_service_worker(out, packages)


def _install_packages() -> Path:
    """Run ``npm ci``, unless the pinned versions are there already."""
    folder = ROOT / "node_modules"
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    there = {
        path.parent.name: json.loads(path.read_bytes())["version"] for path in folder.glob("*/package.json")
    }
    if pinned.items() <= there.items():
        return folder
    npm = shutil.which("npm")
    if npm is None or subprocess.call([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=ROOT):
        raise click.ClickException(
            "the site needs the packages in package.json: install Node.js, and check that `npm ci` works"
        )
    return folder


if __name__ == "__main__":
    main()
