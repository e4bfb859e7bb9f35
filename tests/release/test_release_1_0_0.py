"""What release 1.0.0 wrote, and a program written against it, still work.

Never edit or regenerate a file under ``1.0.0/``. Its project has the tutorial's engine and its one bug.
"""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from rummispec.cli import main
from rummispec.files.schemas import validator
from rummispec.spec.profiles import load_profile
from rummispec.spec.suite import load_suite
from tests.support import rummispec_in_process

RELEASE = Path(__file__).with_name("1.0.0")


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(RELEASE / "project", tmp_path / "project")


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def holds(new, old):
    """Whether all of an old value is in a new one. Fields may have been added."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


#: Under boxed, a freed joker here goes into a set that may not count as new.
NO_NEW_SET = {
    "best-table-joker-stays-on-the-table",
    "best-table-joker-wanted-at-the-other-end",
    "joker-pulled-for-colour-in-group",
    "joker-reused-in-same-run",
    "joker-slid-to-other-end",
    "joker-slid-while-playing-elsewhere",
    "timeout-with-two-jokers-and-one-replacement",
    "turn-lowers-the-tables-points",
}


def still_asked(cases):
    """Suite 2.0.0 stopped asking some cases on which right engines differ."""
    return [case for case in cases if case["id"] not in {*NO_NEW_SET, *load_suite().retired}]


def test_a_profile_that_allows_just_the_same_has_the_same_hash(house):
    readings = {"unopened_at_empty_pool": ["flat", "difference"], "first_draw_tie": "redraw"}
    readings["joker_first_draw"] = ["highest", "redraw"]
    stored = load(RELEASE / "project/report.json")["profile"]["hash"]
    assert load_profile(house("boxed", **readings)).hash == stored


def test_the_program_runs(project):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "program.py"]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "3 xfailed" in result.stdout
    assert "failed" in (project / "from-pytest.svg").read_text()


@pytest.mark.parametrize(("command", "flags"), load(RELEASE / "flags.json").items())
def test_every_flag_is_still_there(command, flags):
    options = main.get_command(click.Context(main), command).params
    assert set(flags) <= {flag for option in options for flag in (*option.opts, *option.secondary_opts)}


def test_the_settings_adapter_profile_and_known_failures_give_the_same_run(project):
    files = ["--profile", "profile.yaml", "--known-failures", "known-failures.yaml"]
    assert rummispec_in_process("run", *files, "--json", "new.json", cwd=project).exit_code == 0
    old, new = load(project / "report.json"), load(project / "new.json")
    assert (new["verdict"], new["profile"]["name"]) == (old["verdict"], old["profile"]["name"])
    cases = {case["id"]: case for case in new["cases"]}
    for case in still_asked(old["cases"]):
        kept = case.keys() & {"op", "area", "outcome", "untested", "request", "expected", "known", "rerun"}
        assert holds(cases[case["id"]], {key: case[key] for key in kept}), case["id"]


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("report.json", 0, ["Known failures: 3.", "FAILED  3 of 475 rules cases failed."]),
        (
            "narrowed-report.json",
            1,
            ["In your engine a joker may be moved", "(20 failures)", "--profile boxed"],
        ),
        ("problems-report.json", 1, ["FAILED  2 of 66", "The area racks is required"]),
    ],
)
def test_a_report_is_shown(project, name, status, words):
    shown = rummispec_in_process("report", name, cwd=project)
    assert (shown.exit_code, [one for one in words if one not in shown.stdout]) == (status, [])
    assert "\n23 cases failed." not in shown.stdout


def test_a_report_gives_the_badge_that_it_gave(project):
    rummispec_in_process(
        "report", "report.json", "--badge", "new.svg", "--badge-json", "new.json", cwd=project
    )
    assert (project / "new.svg").read_bytes() == (project / "badge.svg").read_bytes()
    assert load(project / "new.json") == load(project / "badge.json")


def test_fuzz_reports_merge_and_their_findings_replay(project):
    merged = rummispec_in_process("merge", "fuzz-1.json", "fuzz-2.json", "--json", "new.json", cwd=project)
    assert (merged.exit_code, "1 FINDING  6 disagreements in 3,000 cases." in merged.stdout) == (1, True)
    assert len(list((project / "fuzz-findings").iterdir())) == 2  # It found its scenario already saved.
    for name in ("fuzz-1.json", "fuzz-2.json"):
        (finding,) = load(project / name)["findings"]
        replay = rummispec_in_process(*shlex.split(finding["rerun"])[1:], cwd=project)
        assert (replay.exit_code, "1 of 1 rules case failed" in replay.stdout) == (1, True)


def test_the_export_is_the_same(project):
    old = load(project / "export.json")
    validator("export").validate(old)
    new = json.loads(rummispec_in_process("export", "--profile", "boxed", cwd=project).stdout)
    assert holds(new, {"format": old["format"], "rules": old["rules"], "profile": {"name": "boxed"}})
    cases = {case["id"]: case for case in new["cases"]}
    for case in still_asked(old["cases"]):
        del case["request"]["id"], case["title"], case["catches"]
        if case["op"] == "shuffle":  # Its {"fair": true} was no reply. The changelog has the step.
            assert case.pop("expected") == {"fair": True} and cases[case["id"]]["needs_kit"]
        assert holds(cases[case["id"]], case), case["id"]


def test_the_stored_files_lint(project):
    result = rummispec_in_process("lint", project, *RELEASE.glob("adapters/*/rummispec.toml"), cwd=project)
    assert (result.exit_code, result.stdout) == (0, "10 files, 2 scenarios: no problems\n")
