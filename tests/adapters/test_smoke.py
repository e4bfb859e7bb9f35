"""`rummispec smoke` against real child processes, each with one fault."""

import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummispec.cli import main
from rummispec.operations import LIVE_OPS, OPERATIONS
from rummispec.smoke.defects import DEFECTS
from tests.support import REFERENCE, ROOT

BROKEN = [sys.executable, str(Path(__file__).with_name("broken_adapter.py"))]

FAULTS = {
    "unflushed": "not-flushed",
    "only-hello-flushed": "not-flushed",
    "reads-all": "reads-all-input",
    "no-newline": "no-newline",
    "pretty": "pretty-printed",
    "log-before": "shares-a-line",
    "repr": "not-json",
    "encoded-twice": "not-json",
    "utf-16": "not-utf-8",
    "no-id": "id-missing",
    "no-id-and-dies-at-the-end": "id-missing",
    "text-id": "id-is-text",
    "fixed-id": "id-differs",
    "echoes": "op-echoed",
    "stderr": "reply-on-stderr",
    "one-request": "exits-early",
    "crashes": "crashes",
    "ignores-requests": "silent",
    "no-ops": "wrong-shape",
    "field-name": "wrong-shape",
    "field-type": "wrong-shape",
    "value-type": "wrong-shape",
    "copy-letters-crash": "copy-letters",
    "copy-letters-error": "copy-letters",
    "copy-letters-refused": "copy-letters",
    "throws-to-refuse": "refusal-as-error",
    "throws": "error-reply",
    "always-true": "always-true",
    "always-false": "always-false",
    "wrong-rule": "wrong-answer",
    "stays-opened": "keeps-state",
    "only-start": "needs-both",
    "old-state": "stale-state",
    "ignores-deck": "deck-not-followed",
}


def smoke(*arguments):
    return CliRunner().invoke(main, ["smoke", *arguments], catch_exceptions=False)


def smoke_broken(fault):
    return smoke("--timeout", "0.7", "--", *BROKEN, fault)


@pytest.mark.parametrize(("fault", "cause"), FAULTS.items())
def test_the_cause_is_named_with_its_fix(fault, cause):
    result = smoke_broken(fault)
    assert [name for name, (what, _) in DEFECTS.items() if f"{name}  {what}" in result.output] == [cause]
    assert DEFECTS[cause][1] in " ".join(result.output.split())
    assert ("BROKEN ADAPTER" in result.output) == (fault != "wrong-rule")
    assert "\x1b" not in result.output
    assert result.exit_code == 1


def test_every_cause_is_tested_and_documented():
    page = (ROOT / "docs" / "adapters.md").read_text(encoding="utf-8")
    assert set(FAULTS.values()) == set(DEFECTS)
    assert [cause for cause in DEFECTS if f"`{cause}`" not in page] == []


@pytest.mark.parametrize("profile", ["tournament", "boxed"])
def test_the_reference_passes_in_every_operation(profile):
    result = smoke("--profile", profile, "--", *REFERENCE)
    rows = [line.split() for line in result.output.splitlines()]
    assert {row[0] for row in rows if row[1:] == ["ok"]} == {*OPERATIONS, *LIVE_OPS}
    assert result.exit_code == 0


@pytest.mark.parametrize("habit", ["logs", "slow-start", "slow-start-quick-exit"])
def test_a_working_adapter_is_not_accused(habit):
    result = smoke_broken(habit)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("unfilled", "not filled in"),
        ("misspelt-op", "Did you mean check_set?"),
        ("escape-codes", "\\x1b[2J[bold]"),
    ],
)
def test_nothing_tested_is_no_pass(fault, words):
    result = smoke_broken(fault)
    assert words in result.output
    assert "NOTHING TESTED" in result.output
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["no-such-engine"], "cannot start the engine no-such-engine"),
        ([*BROKEN, "no-module"], "No module named 'my_engine'"),
        ([sys.executable, "-c", "print('error CS0246'); exit(1)"], "on stdout:\n  error CS0246"),
        ([*BROKEN, "protocol-2"], "protocol version 2"),
    ],
)
def test_an_engine_that_cannot_be_asked_is_status_2(command, words):
    result = smoke("--", *command)
    assert words in result.stderr
    assert result.exit_code == 2
