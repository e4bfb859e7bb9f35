"""The GitHub Action: its own scripts, run as a runner runs them, and the recipes of the docs."""

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from rummispec.integrations.github_action import FILES
from rummispec.render import badge
from rummispec.render.formats import render_into, report_outputs
from rummispec.stored.files import read_report
from tests.support import REFERENCE, ROOT, rummispec, tool

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step.get("id"): step for step in ACTION["runs"]["steps"]}
RECIPES = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(encoding="utf-8"), re.DOTALL)
NAMES = sorted(FILES.values())

#: It refuses every set, and gives itself a name that the runner would obey.
ENGINE = """
import json, sys
for line in sys.stdin:
    hello = {"protocol": 1, "name": "::warning::" + sys.argv[1], "ops": ["check_set"]}
    print(json.dumps({"id": json.loads(line)["id"], "valid": False, **hello}), flush=True)
"""


def run_step(name, workspace, context):
    """The process, the step's outputs and its summary."""

    def filled(text):
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda match: context[match[1]], text)

    step, temp = STEPS[name], workspace / "runner temp"
    temp.mkdir(exist_ok=True)
    script, output, summary = (temp / file for file in ("step.sh", "output", "summary"))
    for path, text in ((script, step["run"]), (output, ""), (summary, "")):
        path.write_text(text)
    runner = {"RUNNER_TEMP": temp, "GITHUB_OUTPUT": output, "GITHUB_STEP_SUMMARY": summary}
    runner |= {"RUNNER_OS": platform.system().replace("Darwin", "macOS"), "GITHUB_ACTION_PATH": ROOT}
    result = subprocess.run(
        [tool("bash"), "--noprofile", "--norc", "-eo", "pipefail", script],
        cwd=workspace / filled(step.get("working-directory", ".")),
        env=os.environ | {key: filled(str(value)) for key, value in (runner | step["env"]).items()},
        capture_output=True,
        encoding="utf-8",
        timeout=400,
    )
    assert "Traceback" not in result.stdout + result.stderr
    outputs = dict(line.split("=", 1) for line in output.read_text().splitlines())
    return result, outputs, summary.read_text(encoding="utf-8")


def context_of(inputs):
    given = {name: entry["default"] for name, entry in ACTION["inputs"].items()} | inputs
    return {f"inputs.{name}": value for name, value in given.items()}


def run_action(workspace, python=sys.executable, **inputs):
    assert run_step("clear", workspace, context_of(inputs))[0].returncode == 0
    return run_step("run", workspace, context_of(inputs) | {"steps.install.outputs.python": python})


def install(workspace, python):
    return run_step("install", workspace, {"inputs.python || steps.python.outputs.python-path": python})


def earlier_reports(workspace):
    (folder := workspace / "rummispec-reports").mkdir()
    with report_outputs({kind: folder / name for kind, name in FILES.items()}) as outputs:
        render_into(outputs, read_report(ROOT / "tests/release/1.0.0/project/report.json"))
    return folder


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def assert_no_result(folder):
    grey = {"badge.svg": badge.as_svg(badge.NO_RESULT), "badge.json": badge.as_endpoint(badge.NO_RESULT)}
    files = contents(folder)
    assert sorted(files) == sorted([*grey, *(f"{name}.rummispec-old" for name in NAMES)])
    assert grey.items() <= files.items() and "failed" in files["badge.svg.rummispec-old"]


def test_it_installs_itself_and_certifies_the_reference(tmp_path, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", jobs := os.environ.get("LD_LIBRARY_PATH") or str(tmp_path))
    earlier_reports(tmp_path)
    result, installed, _ = install(tmp_path, sys.executable)
    assert result.returncode == 0, result.stderr
    result, outputs, summary = run_action(tmp_path, installed["python"], engine="rummiref")
    folder = (tmp_path / "rummispec-reports").resolve()
    assert result.returncode == 0, result.stdout
    assert outputs == {"verdict": "certified", "failures": "0", "reports": str(folder)}
    assert set(outputs) == set(ACTION["outputs"])
    assert summary.startswith("## rummispec: ✅ certified")
    assert sorted(path.name for path in folder.iterdir()) == NAMES
    assert "certified" in (folder / "badge.svg").read_text(encoding="utf-8")

    if sys.platform == "linux":  # The kit's Python starts with its library, and its children do not.
        show = "import os; print(open('/proc/self/environ').read()); os.system('printenv LD_LIBRARY_PATH')"
        shown = subprocess.check_output([installed["python"], "-uc", show], text=True)
        assert f"LD_LIBRARY_PATH={Path(sys.executable).parent}/../lib:{jobs}\0" in shown
        assert shown.splitlines()[-1] == jobs


def test_a_failing_engine_fails_the_step_and_nothing_of_it_is_obeyed(tmp_path):
    (tmp_path / "my game").mkdir()
    (tmp_path / "my game/engine.py").write_text(ENGINE)
    inputs = {"engine": f'"{sys.executable}" engine.py "$(touch made)"', "working-directory": "my game"}
    result, outputs, summary = run_action(tmp_path, profile="boxed", options="--trace", **inputs)
    assert (result.returncode, outputs["verdict"]) == (1, "failed") and int(outputs["failures"]) > 0
    assert "$(touch made)" in summary and "boxed" in summary and not list(tmp_path.rglob("made"))
    assert Path(outputs["reports"]).parent.name == "my game"
    first, *_, resumed, error = result.stdout.splitlines()
    assert resumed == f"::{first.removeprefix('::stop-commands::')}::" and result.stderr == ""
    assert re.fullmatch(r"::error title=rummispec::\d+ cases failed\.", error)


@pytest.mark.parametrize(("engine", "cause"), [("no-such-engine", "cannot start"), ("a 'b", "not closed")])
def test_an_earlier_verdict_is_not_passed_off_as_new(engine, cause, tmp_path):
    folder = earlier_reports(tmp_path)
    result, outputs, summary = run_action(tmp_path, engine=engine)
    assert (result.returncode, outputs, summary) == (2, {}, "") and cause in result.stdout
    assert_no_result(folder)


@pytest.mark.parametrize(
    "inputs", [{"engine": "a 'b"}, {"options": "--badge mine.svg 'b"}, {"profile": "gone"}]
)
def test_a_badge_outside_the_folder_loses_its_verdict_too(inputs, tmp_path):
    shutil.copy(earlier_reports(tmp_path) / "badge.svg", tmp_path / "mine.svg")
    assert (
        run_action(tmp_path, **{"engine": "rummiref", "options": "--badge mine.svg"} | inputs)[0].returncode
        == 2
    )
    assert "no result" in (tmp_path / "mine.svg").read_text()


def test_the_users_own_files_in_the_folder_stay_and_stop_the_run(tmp_path):
    folder = earlier_reports(tmp_path)
    for name in set(NAMES) - {"report.json"}:
        (folder / name).write_text("mine\n## rummispec: what I think of it\n")
    (folder / "report.json").chmod(0o444)
    before = contents(folder)
    result, outputs, _ = run_action(tmp_path, engine="rummiref")
    assert (result.returncode, outputs, contents(folder)) == (2, {}, before)
    assert "summary.md: this file is not an earlier output" in result.stdout and "read-only" in result.stdout


def test_a_failed_set_up_leaves_no_earlier_result_looking_current(tmp_path):
    folder = earlier_reports(tmp_path)
    for _ in range(2):  # The second time, the grey badge must not take the kept one's place.
        assert Path(run_step(next(iter(STEPS)), tmp_path, context_of({}))[1]["folder"]).samefile(folder)
    result, outputs, _ = install(tmp_path, "no-such-python")
    assert (result.returncode, outputs) == (2, {}) and "name it in the input python" in result.stdout
    assert_no_result(folder)


def test_a_fault_of_the_kits_own_is_not_blamed_on_the_engine(tmp_path):
    (tmp_path / "msgspec.py").write_text("raise TypeError('broken')")
    python = tmp_path / "python"  # It drops -I, so that it finds the broken module.
    python.write_text(f'#!/bin/sh\nshift\nexec "{sys.executable}" "$@" 2> errors\n')
    python.chmod(0o755)
    folder = earlier_reports(tmp_path)
    result, outputs, _ = run_action(tmp_path, str(python), engine="rummiref")
    assert (result.returncode, outputs) == (2, {})
    assert "broken\n::error title=rummispec::rummispec itself failed" in (tmp_path / "errors").read_text()
    assert_no_result(folder)


def test_a_report_that_cannot_be_written_is_found_before_the_run(tmp_path):
    (tmp_path / "rummispec-reports/junit.xml").mkdir(parents=True)
    result, outputs, _ = run_action(tmp_path, engine="touch started")
    assert (result.returncode, outputs) == (2, {}) and "junit.xml: cannot be written" in result.stdout
    assert not (tmp_path / "started").exists()


def test_the_settings_name_the_engine_and_a_narrowed_run_has_no_verdict(tmp_path):
    (tmp_path / "rummispec.toml").write_text("engine = 'rummiref'")
    result, outputs, _ = run_action(tmp_path, options="--area sets")
    assert (result.returncode, outputs["verdict"]) == (0, "none")


def test_no_expression_is_pasted_into_a_script():
    assert [step for step in STEPS.values() if "${{" in step.get("run", "")] == []


def test_actionlint_accepts_the_workflows_and_the_steps(tmp_path):
    """actionlint does not look inside a composite action, so its steps are given as a workflow too."""
    (tmp_path / ".git").mkdir()
    workflows = shutil.copytree(ROOT / ".github/workflows", tmp_path / ".github/workflows")
    shutil.copy(ROOT / "action.yml", tmp_path)
    for number, recipe in enumerate(text for text in RECIPES if "jobs:" in text):
        (workflows / f"{number}.yml").write_text(re.sub(r"OWNER/rummispec@\S+", "./", recipe))
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    (workflows / "steps.yml").write_text(yaml.safe_dump(steps))
    result = subprocess.run([tool("actionlint")], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "") and (workflows / "0.yml").exists()


def test_the_badge_recipe_replaces_the_published_badge(tmp_path):
    """Its scripts run in a new clone each time, with a grey badge, a green one, and no reports at all."""

    def git(*words, cwd=tmp_path / "origin"):
        return subprocess.check_output([tool("git"), *words], cwd=cwd, text=True)

    [job] = [yaml.safe_load(text)["jobs"]["badge"] for text in RECIPES if "  badge:" in text]
    git("init", "-q", "origin", cwd=tmp_path)
    (tmp_path / "origin/.gitignore").write_text("badge.*")
    git("add", ".")
    git("-c", "user.name=a", "-c", "user.email=", "commit", "-m", "The game")
    for colour in ("grey", "green", ""):
        git("clone", "-q", ".", clone := tmp_path / f"clone-{colour}")
        for step in job["steps"][1:]:
            if "run" in step:
                subprocess.run([tool("bash"), "-ec", step["run"]], cwd=clone, check=True)
            elif colour:
                assert step["with"] == {"name": ACTION["inputs"]["artifact"]["default"]}
                for name in NAMES:
                    (clone / name).write_text(colour)
        names = git("ls-tree", "--name-only", "rummispec-badge").split()
        published = {name: git("show", f"rummispec-badge:{name}") for name in names}
        assert published == ({"badge.json": colour, "badge.svg": colour} if colour else {})


def test_the_gitlab_recipe_writes_what_it_uploads(tmp_path):
    [job] = [job for text in RECIPES if "artifacts:" in text for job in yaml.safe_load(text).values()]
    words = shlex.split(job["script"][-1])
    assert rummispec(*words[1 : words.index("--") + 1], *REFERENCE, cwd=tmp_path).returncode == 0
    for name in (job["artifacts"]["reports"]["junit"], *job["artifacts"]["paths"]):
        assert (tmp_path / name).exists()
