"""What differs between systems: arguments, printed commands, encodings and the ends of processes."""

import json
import locale
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummispec.cli import main
from rummispec.cli.windows import expanded
from rummispec.engine.process import Process, how_it_ended
from rummispec.settings import split_windows_command
from rummispec.wording import command_line, join_windows_command
from tests.support import failures, rummispec, rummispec_in_process

KIT = [sys.executable, "-m", "rummispec"]
only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")

#: It notes its arguments, and calls every set valid. Its first argument can make it `crash` or `hang`.
ENGINE = """
import json, os, sys, time
with open("arguments.json", "w") as file:
    json.dump(sys.argv[1:], file)
for request in map(json.loads, sys.stdin):
    if request["op"] != "hello" and sys.argv[1] == "crash":
        os._exit(0xC0000005 - 2**32)
    if request["op"] != "hello" and sys.argv[1] == "hang":
        open("hanging", "w").close()
        time.sleep(120)
    reply = {"protocol": 1, "name": "lax", "ops": ["check_set"], "valid": True}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""
AWKWARD = ["lib/*", "~", "$HOME", "O'Brien", "a&b", "lib;classes", "x^y", "my folder\\", "-Da.b=1", "민수"]
ONE_CASE = ["run", "--id", "run-of-two"]


@pytest.fixture
def engine(tmp_path, monkeypatch):
    """The engine's command, in a current folder that has files for a wildcard to match."""
    monkeypatch.chdir(tmp_path)
    Path("lib").mkdir()
    for name in ("lib/a.jar", "lib/b.jar"):
        Path(name).touch()
    Path("engine.py").write_text(ENGINE)
    return [sys.executable, "engine.py"]


def arguments_received():
    arguments = json.loads(Path("arguments.json").read_text())
    Path("arguments.json").unlink()
    return arguments


def test_the_engine_gets_its_arguments_unchanged_and_again_from_the_rerun_command(engine):
    result = rummispec(*ONE_CASE, "--json", "report.json", "--", *engine, *AWKWARD)
    assert (result.returncode, arguments_received()) == (1, AWKWARD)
    (case,) = json.loads(Path("report.json").read_bytes())["cases"]
    again = subprocess.run(command_line(KIT) + case["rerun"].removeprefix("rummispec"), shell=True)
    assert (again.returncode, arguments_received()) == (1, AWKWARD)


def test_the_settings_and_a_bot_split_a_command_alike(engine):
    command = command_line([*engine, *AWKWARD, "%PATH%"])
    Path("rummispec.toml").write_text(f"engine = {json.dumps(command)}")
    assert (rummispec_in_process(*ONE_CASE).exit_code, arguments_received()) == (1, [*AWKWARD, "%PATH%"])
    assert "cannot play" in rummispec("match", "--bot", command, "--bot", command).stderr
    assert arguments_received() == [*AWKWARD, "%PATH%"]


@only_on_windows
def test_a_batch_file_is_found_beside_a_shell_script_and_passes_its_arguments_on(engine):
    Path("lib/start").write_text("#!/bin/sh\n")
    Path("lib/start.bat").write_text(f"@{command_line(engine)} %*\n")
    assert (rummispec(*ONE_CASE, "--", "lib/start", *AWKWARD).returncode, arguments_received()) == (
        1,
        AWKWARD,
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("audit lib/*.jar --html ~/a.html", "audit lib/a.jar lib/b.jar --html HOME/a.html"),
        ("lint lib/[a].jar none/*", "lint lib/[a].jar none/*"),
        ("list --id l*", "list --id l*"),
        ("run --json ~/a.json -- java -cp lib/* ~", "run --json HOME/a.json -- java -cp lib/* ~"),
        ("run java -cp lib/*", "run java -cp lib/*"),
    ],
)
def test_on_windows_the_kit_expands_only_its_own_files(engine, typed, meant):
    words = expanded(typed.split(), main.get_command(None, typed.split()[0]))
    assert " ".join(words).replace(str(Path.home()), "HOME").replace("\\", "/") == meant


@only_on_windows
def test_a_wildcard_names_several_files(engine):
    for name in ("lib/a.yaml", "lib/b.yaml"):
        Path(name).write_text("extends: boxed")
    assert rummispec("lint", r"lib\*.yaml").stdout == "2 files, 0 scenarios: no problems\n"


def test_a_windows_command_quotes_what_a_shell_would_read():
    words = ["java", "-cp", "lib/*;out", "-Da.b=1", "--seed=1.5", r"C:\O'Brien\bot", r"C:\bot.jar", "a&b", ""]
    line = r'''java -cp "lib/*;out" "-Da.b=1" --seed=1.5 "C:\O'Brien\bot" C:\bot.jar "a&b" ""'''
    assert join_windows_command(words) == line


@given(st.lists(st.text("a \t\"\\&'", max_size=6), max_size=4))
def test_a_printed_windows_command_reads_back(words):
    assert split_windows_command(join_windows_command(words)) == words


#: The command, with the streams that Python gives it for files on a Western Windows.
IN_A_CODE_PAGE = """
import sys
from rummispec.__main__ import main
for stream in (sys.stdout, sys.stderr):
    stream.reconfigure(encoding="cp1252")
main()
"""


@pytest.mark.parametrize(
    ("sheet", "chosen", "written"),
    [
        ("Game,민수,B\n1,out,2 3", "", "민수"),
        ("Game,A,B\n1,out,민수", "", "민수"),  # An error, on stderr.
        ("Game,민수,B\n1,out,2 3", "cp1252", r"\ubbfc\uc218"),
    ],
)
def test_redirected_output_is_utf_8_unless_the_user_chooses(tmp_path, sheet, chosen, written):
    (path := tmp_path / "sheet.csv").write_text(sheet, encoding="utf-8")
    command = [sys.executable, "-c", IN_A_CODE_PAGE, "score", path]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": chosen})
    assert written.encode() in result.stdout + result.stderr


def test_an_engines_error_is_read_in_utf_8_or_in_the_code_page(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp949")
    written = "민수\r\n".encode() + "조커\r\n".encode("cp949")
    process = Process([sys.executable, "-c", f"import sys; sys.stderr.buffer.write({written!r})"])
    process.exit_status(wait=60)
    process.stop(gently=True)
    assert process.stderr_tail() == ["민수", "조커"]


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (3, "exited with status 3"),
        (3221225477, "exited with status 0xC0000005"),
        (-9, "was killed by signal 9"),
    ],
)
def test_an_exit_status_is_shown_as_its_system_documents_it(status, said):
    assert how_it_ended(status) == said


@only_on_windows
def test_an_access_violation_is_named_by_its_code(engine):
    assert "0xC0000005" in rummispec_in_process(*ONE_CASE, "--", *engine, "crash").stdout


#: It runs a command as a console's user would, and presses Ctrl-C once the engine hangs.
PRESSES_CTRL_C = """
import ctypes, os, signal, subprocess, sys, time
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)  # It may have inherited that Ctrl-C is off.
signal.signal(signal.SIGINT, lambda *_: None)
kit = subprocess.Popen(sys.argv[1:])
while not os.path.exists("hanging") and kit.poll() is None:
    time.sleep(0.05)
ctypes.windll.kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
sys.exit(kit.wait())
"""


@only_on_windows
def test_ctrl_c_in_a_console_keeps_the_partial_report(engine):
    command = [*KIT, *ONE_CASE, "--timeout", "60", "--json", "report.json", "--", *engine, "hang"]
    own_console = subprocess.CREATE_NO_WINDOW  # So Ctrl-C reaches nothing else.
    status = subprocess.call([sys.executable, "-c", PRESSES_CTRL_C, *command], creationflags=own_console)
    report = json.loads(Path("report.json").read_bytes())
    assert (status, report["stopped"], failures(report)) == (2, "interrupted", [])


@pytest.mark.parametrize(("module", "error"), [("click", "ImportError"), ("msgspec", "EOFError")])
def test_a_fault_of_the_kits_own_is_exit_status_2(tmp_path, module, error):
    (tmp_path / f"{module}.py").write_text(f"raise {error}('\\x1b[2J is broken')")
    result = subprocess.run([*KIT, "run", "--", "rummiref"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert rf"{error}: \x1b[2J is broken" in result.stderr
    assert result.stderr.splitlines()[-1].startswith("error: rummispec itself failed")
