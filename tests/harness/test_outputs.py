"""What every command does with the files and streams that it writes."""

import errno
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.errors import KitError
from rummispec.files.outputs import OLD, Outputs
from rummispec.integrations.pytest_setup import Setup
from rummispec.render.badge import Badge, as_svg
from tests.render.samples import FORMAT_1
from tests.support import ROOT, variant

GREEN = as_svg(Badge("rummispec 2.1.0", "tournament: certified, 10 of 10 areas", "1a7f37"))
JUNIT = '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="rummispec: mine" />\n'
SETTINGS = 'engine = "python adapter.py"\n[reports]\nbadge = "badge.svg"\njunit = "junit.xml"\n'
SHARDS = [ROOT / f"tests/release/1.0.0/project/fuzz-{shard}.json" for shard in (1, 2)]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A project with earlier results. Its engines answer in this process, except for `missing`."""
    monkeypatch.chdir(tmp_path)
    for name in (".git", "adapter.py", "badge.svg"):
        Path(name).write_text(GREEN)
    Path("junit.xml").write_text(JUNIT)
    Path("rummispec.toml").write_text(SETTINGS)
    real = Launch.of

    def launch(settings, trace=None):
        if settings.engine[0] == "missing":
            return real(settings)
        return Launch(function=variant(["rack_value"]))

    monkeypatch.setattr(Launch, "of", launch)


def kit(line, *more):
    return CliRunner().invoke(main, [*shlex.split(line), *map(str, more)], catch_exceptions=False)


def text(name):
    return Path(name).read_text(encoding="utf-8")


def fill_disk_at(monkeypatch, ending):
    real = Path.replace

    def replace(path, target):
        if str(target).endswith(ending):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)


def test_another_engine_leaves_the_projects_outputs_alone():
    result = kit("run --json mine.json -- rummiref")
    assert (result.exit_code, text("badge.svg"), text("junit.xml")) == (0, GREEN, JUNIT)
    assert "Left alone: badge.svg, junit.xml." in result.stdout and "`python adapter.py`" in result.stdout
    assert result.stdout.endswith("Wrote mine.json\n")
    Path("rummispec.toml").write_text(f'known-failures = "known.yaml"\n{SETTINGS}')
    refused = kit("run --update-known-failures -- rummiref")
    assert (refused.exit_code, Path("known.yaml").exists()) == (2, False)
    assert "known.yaml for the engine `python adapter.py`, so it was left alone" in refused.stderr


def test_the_projects_engine_writes_them_however_it_is_spelled(monkeypatch, tmp_path):
    Path("badge.svg").chmod(0o600)
    mode = Path("badge.svg").stat().st_mode
    Path("src").mkdir()
    monkeypatch.chdir("src")
    assert "Left alone" not in kit("run -- python ../adapter.py").stdout
    assert "partial (racks)" in text("../badge.svg") and Path("../badge.svg").stat().st_mode == mode
    assert not list(tmp_path.glob(f"*{OLD}"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run --json adapter.py/report.json", "report.json: cannot be written"),
        ("run --json .", "it is a folder"),
        ("run --profile boxd", "Did you mean boxed?"),
        ("run --scenarios nowhere", "nowhere: cannot be read"),
        ("run --badge badge.svg --junit junit.xml -- missing", "cannot start the engine"),
        ("report nowhere.json --badge badge.svg --junit junit.xml", "nowhere.json: cannot be read"),
    ],
)
def test_without_a_result_no_old_one_looks_current_and_none_is_lost(line, cause):
    first, second = kit(line), kit(line)
    assert (first.exit_code, second.exit_code, first.stdout) == (2, 2, "")
    assert cause in first.stderr and f"The earlier junit.xml is now junit.xml{OLD}." in first.stderr
    assert "no result" in text("badge.svg") and not Path("junit.xml").exists()
    assert (text(f"badge.svg{OLD}"), text(f"junit.xml{OLD}")) == (GREEN, JUNIT)


@pytest.mark.parametrize(
    ("line", "earlier"),
    [
        ("fuzz --json old.json -- missing", "fuzz-1.json"),
        ("fuzz --json old.json --out adapter.py/found", "fuzz-1.json"),
        ("export --profile boxd -o old.json", "export.json"),
    ],
)
def test_other_commands_set_an_old_result_aside(line, earlier):
    Path("old.json").write_text(old := text(SHARDS[0].with_name(earlier)))
    assert (kit(line).exit_code, Path("old.json").exists(), text(f"old.json{OLD}")) == (2, False, old)


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        (f'profile = "gone.yaml"\n{SETTINGS}', "run"),
        (f'scenarios = ["gone"]\n{SETTINGS}', "run"),
        (f"timeout = -1\n{SETTINGS}", "run"),
        (f"profile = boxed\n{SETTINGS}", "run"),
        (SETTINGS.replace('svg"', "svg"), "run"),
        ("engine = \nreports = { badge = 'badge.svg' }", "run"),
        ("engine = ", "run --badge badge.svg"),
        (f"engine = \n{SETTINGS}", "run --typo"),
        (SETTINGS, "run --typo"),
        (SETTINGS, "run --games many -- python adapter.py"),
        (SETTINGS, "--typo run"),
        ("", "run --timeout 0 --badge badge.svg -- rummiref"),
        ("", "run --badge=badge.svg --json"),
        ("", "rnu --badge badge.svg"),
        ("", "report --badge badge.svg"),
    ],
)
def test_a_run_that_cannot_start_leaves_no_verdict_on_its_badge(settings, line):
    Path("rummispec.toml").write_text(settings)
    result = kit(line)
    assert (result.exit_code, "no result" in text("badge.svg"), text(f"badge.svg{OLD}")) == (2, True, GREEN)
    assert f"The earlier badge.svg is now badge.svg{OLD}." in result.stderr


@pytest.mark.parametrize(
    "line", ["run --help", "fuzz --typo", "run --area sets --typo", "run --typo -- rummiref", ""]
)
def test_a_command_that_would_not_have_written_the_badge_leaves_it(line):
    kit(line)
    assert text("badge.svg") == GREEN


def test_a_mistyped_command_line_touches_nothing_but_a_badge():
    Path("logo.svg").write_text("<svg/>")
    assert kit("run --badge logo.svg --typo").exit_code == 2
    assert (text("logo.svg"), text("junit.xml")) == ("<svg/>", JUNIT)


@pytest.mark.parametrize(
    ("arguments", "settings"),
    [
        ({"engine": "missing"}, SETTINGS),
        ({"profile": "boxd"}, SETTINGS),
        ({"timeot": 1}, SETTINGS),
        ({"engine": object()}, SETTINGS),
        ({}, 'profile = "gone.yaml"'),
        ({}, ""),
    ],
)
def test_the_pytest_plugin_leaves_no_old_result(arguments, settings, tmp_path):
    Path("rummispec.toml").write_text(settings)
    with pytest.raises(KitError, match=r"The earlier \S*badge.svg is now"):
        Setup({**arguments, "reports": {"badge": "badge.svg"}}, tmp_path / "test.py", 1, tmp_path).run()
    assert "no result" in text("badge.svg")


def test_a_write_that_fails_late_stops_no_other(monkeypatch):
    fill_disk_at(monkeypatch, "junit.xml")
    result = kit("report --junit junit.xml --html page.html --badge badge.svg", FORMAT_1)
    assert result.exit_code == 2 and "junit.xml: cannot be written: No space left" in result.stderr
    assert "Wrote page.html, badge.svg" in result.stderr and "no verdict" in text("badge.svg")
    assert not Path("junit.xml").exists()


def test_an_old_result_that_cannot_be_moved_is_named(monkeypatch):
    fill_disk_at(monkeypatch, OLD)
    with (
        pytest.raises(KitError, match="What it holds is not from this run"),
        Outputs("run", {"junit": Path("junit.xml")}),
    ):
        pytest.fail("the work began")


@pytest.mark.parametrize("name", ["adapter.py", "rummispec.toml", "rules/mine.yaml"])
def test_what_a_run_reads_is_not_touched(name):
    Path("rules").mkdir()
    Path("rules/mine.yaml").write_text("scenarios: []")
    before, result = text(name), kit("run --scenarios rules --json", name)
    assert (result.exit_code, text(name)) == (2, before) and "being read" in result.stderr


def test_files_that_the_user_maintains_outlast_a_run_without_a_result():
    Path("known.yaml").write_text("failures: {}")
    Path("mine.yaml").write_text(profile := "format: 1\nextends: boxed\n")
    result = kit(
        "run --known-failures known.yaml --update-known-failures --write-profile mine.yaml -- missing"
    )
    assert "cannot start" in result.stderr and (text("known.yaml"), text("mine.yaml")) == (
        "failures: {}",
        profile,
    )


def test_findings_that_cannot_be_saved_are_still_shown_and_in_the_json(monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr("rummispec.files.findings._create", full_disk)
        result = kit("merge --json all.json", *SHARDS)
    assert result.exit_code == 2 and "cannot be written: No space left" in result.stderr
    assert "1 FINDING" in result.stdout and f"seed {json.loads(text('all.json'))['seed']}" in result.stdout
    assert kit("merge all.json --out later").exit_code == 1 and len(list(Path("later").iterdir())) == 1


def test_only_a_folder_that_was_named_stops_the_fuzzer_at_once():
    Path("fuzz-findings").touch()
    assert kit("merge --out fuzz-findings/below", *SHARDS).stdout == ""
    result = kit("merge", *SHARDS)
    assert (
        result.stderr.startswith("warning: fuzz-findings: cannot be written") and "1 FINDING" in result.stdout
    )


@pytest.mark.parametrize(
    ("line", "files", "human"),
    [("run --area racks --json -", [], "NO VERDICT"), ("merge --json -", SHARDS, "1 FINDING")],
)
def test_a_dash_is_stdout_and_nothing_else_goes_there(line, files, human):
    result = kit(line, *files)
    assert json.loads(result.stdout)["format"] == 1 and human in result.stderr and not Path("-").exists()


def test_stdout_gets_the_bytes_of_the_file():
    assert kit("report --markdown ./-", FORMAT_1).stdout == ""
    assert kit("report --markdown -", FORMAT_1).stdout_bytes == Path("-").read_bytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run --badge -- rummiref", "'--badge': a name must follow it, or - for stdout"),
        ("run --json --html page.html", "'--json': a name must follow it"),
        ("fuzz --out -- rummiref", "'--out': a name must follow it\n"),
        ("run --known-failures -", "cannot be stdout"),
        ("run --json - --html -", "two outputs"),
    ],
)
def test_an_option_that_names_no_file(line, cause):
    result = kit(line)
    assert result.exit_code == 2 and cause in result.stderr and not list(Path().glob("-*"))


@pytest.mark.parametrize("command", ["run", "smoke", "fuzz"])
def test_an_option_after_the_engine_gets_a_warning(command):
    assert "warning: the engine gets --profile," in kit(f"{command} -- missing --fast --profile=boxed").stderr
    assert "warning" not in kit(f"{command} --profile boxed -- missing --fast").stderr


def into(stdout, *arguments):
    command = [sys.executable, "-m", "rummispec", *arguments]
    result = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)
    return result.returncode, result.stderr


@pytest.mark.parametrize(("tiles", "status"), [("R1 R2 R3", 0), ("R1 R2 R4", 1)])
def test_a_reader_that_has_left_does_not_change_the_exit_status(tiles, status):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert into(pipe, "judge", tiles) == (status, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_stdout_on_a_full_disk_is_the_kits_failure():
    with Path("/dev/full").open("w") as full:
        assert into(full, "--help") == (2, "error: stdout cannot be written: No space left on device\n")
