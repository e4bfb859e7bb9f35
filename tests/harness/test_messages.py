"""Text on its way between a user, an engine and a terminal keeps what matters."""

import re

import pytest

from rummispec.engine.process import STDERR_LINES, last_lines
from rummispec.errors import KitError
from rummispec.settings import split_windows_command
from rummispec.spec.known_failures import read_known_failures


@pytest.mark.parametrize(
    ("error", "frame", "ending"),
    [
        ("TypeError: boom", "    at f (a.js:1:57)\n", "  code: 'X',\n  more: 1\n}\n\nNode.js v20.20.2"),
        ("java.lang.StackOverflowError", "\tat Game.play(Game.java:12)\n", "\t... 3 more"),
        ("panic: index out of range", "main.(*Game).play(0x1, {0x2})\n\t/game.go:9 +0x1d\n", "exit status 2"),
        ("Traceback (most recent call last):", '  File "a.py", line 1\n    f()\n', "KeyError: 3"),
    ],
)
def test_a_long_stack_trace_keeps_the_line_that_names_the_error(error, frame, ending):
    lines = last_lines("log\n" * 50 + f"{error}\n{frame * 1_024}{ending}\n")
    assert len(lines) == STDERR_LINES and error in lines and lines[-1] == ending.split("\n")[-1].expandtabs(4)
    assert sum(bool(re.fullmatch(r" +\.\.\. [12],0\d\d more lines", line)) for line in lines) == 1


@pytest.mark.parametrize(
    ("failures", "cause"),
    [
        ("\n  a-case: why\n  run-gap:\n", ":3: run-gap has no reason. Say after its colon why it fails"),
        ("\n  run-gap: ''\n", ":2: run-gap has no reason"),
        ("\n  - run-gap\n", "failures needs a line for each case"),
    ],
)
def test_a_known_failure_without_a_reason(failures, cause, tmp_path):
    (path := tmp_path / "known.yaml").write_text(f"failures:{failures}")
    with pytest.raises(KitError, match=cause):
        read_known_failures(path)


def test_windows_keeps_a_quoted_word_inside_an_option():
    command = r'"C:\Program Files\java" -Dhome="C:\my game\lib"  it' + "'s " + r'\\host\a.jar ""'
    words = [r"C:\Program Files\java", r"-Dhome=C:\my game\lib", "it's", r"\\host\a.jar", ""]
    assert split_windows_command(command) == words
    with pytest.raises(ValueError, match="No closing"):
        split_windows_command('java -cp "a b')
