"""The main step of ``action.yml``. Its inputs come as environment variables, and no shell reads them."""

import os
import secrets
import sys
from pathlib import Path

from ..cli import main as rummispec
from ..cli.badges import withdraw_badges
from ..errors import KitError
from ..render.formats import render_into, rendered, report_outputs
from ..settings import split_command
from ..stored.files import read_report
from ..wording import printable

FILES = {
    "json": "report.json",
    "junit": "junit.xml",
    "markdown": "summary.md",
    "html": "report.html",
    "badge": "badge.svg",
    "badge-json": "badge.json",
}


def main() -> int:
    try:
        return _certify()
    except (KitError, OSError) as error:
        _annotate(" ".join([str(error), *_withdraw_other_badges()]))
        return 2


def _certify() -> int:
    """Earlier reports in the folder are set aside, so a report there after the run is this run's."""
    folder = Path(os.environ["INPUT_REPORTS"]).resolve()
    paths = {name: folder / file for name, file in FILES.items()}
    saved = paths["json"]
    profile = ["--profile", name] if (name := os.environ["INPUT_PROFILE"]) else []
    with report_outputs({**paths, "summary": Path(os.environ["GITHUB_STEP_SUMMARY"])}) as outputs:
        options = [*profile, "--out", str(folder / "live-findings"), *_words("options")]
        status = _run(["run", *options, "--json", str(saved), "--", *_words("engine")])
        if not saved.is_file():
            raise KitError("the engine could not be tested. The cause is in the log of this step.")
        report = read_report(saved)
        render_into(outputs, report)
        outputs.write("summary", rendered(report, "markdown"))
        values = {
            "verdict": report.verdict if report.is_whole else "none",
            "failures": len(report.failures),
            "reports": printable(str(folder)),
        }
        with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as file:
            file.writelines(f"{name}={value}\n" for name, value in values.items())
    if status:
        problems = " ".join(report.problems)
        _annotate(problems or "The run did not end well. The cause is in the log of this step.")
    return status


def _withdraw_other_badges() -> list[str]:
    """Those of the input ``options`` and of the settings, in case the command did not even start."""

    def words(name: str) -> list[str]:
        try:
            return _words(name)
        except KitError:
            return os.environ[f"INPUT_{name.upper()}"].replace('"', " ").replace("'", " ").split()

    return withdraw_badges(["run", *words("options"), "--", *words("engine")], ["run"])


def _words(name: str) -> list[str]:
    try:
        return split_command(os.environ[f"INPUT_{name.upper()}"])
    except ValueError:
        raise KitError(f"the input {name} has a quote that is not closed") from None


def _run(arguments: list[str]) -> int:
    """The runner obeys no workflow command meanwhile, so nothing that the engine says can be one."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        sys.stderr = sys.stdout  # The runner reads the two streams in no fixed order.
        rummispec(arguments, prog_name="rummispec")
    except SystemExit as ending:
        return int(ending.code or 0)
    finally:
        print(f"\n::{token}::", flush=True)
    return 0


def _annotate(message: str) -> None:
    print(f"::error title=rummispec::{printable(message).replace('%', '%25')}")
