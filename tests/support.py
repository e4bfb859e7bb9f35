"""What many tests share: engines made from the reference, and two ways to run the kit."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummiref.wire.server import Engine
from rummispec import run as kit
from rummispec.cli import main
from rummispec.engine.launch import Launch
from rummispec.plan import Plan
from rummispec.stored.files import json_text

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = [sys.executable, "-m", "rummiref"]

#: The shuffle's 5,000 calls and the solver take most of a run, and most tests are about neither.
QUICK_OPS = [
    "check_set",
    "check_turn",
    "rack_value",
    "score_game",
    "standings",
    "first_player",
    "deal",
    "may_redeal",
    "step",
]
SETS_AND_TURNS = ["check_set", "check_turn"]


def variant(ops=QUICK_OPS, hello=None, **options):
    """The reference as a function, offering `ops`, and playing by `options` whatever it is sent."""
    reference = Engine()

    def engine(request):
        reply = reference(request)
        if request["op"] == "hello":
            reference.rules = replace(reference.rules, **options)
            reply |= {"ops": ops or reply["ops"], **(hello or {})}
        return reply

    return engine


def bent(engine, bend):
    """`bend` gets each request and its reply, and may return another reply."""

    def answer(request):
        reply = engine(request)
        return reply if request["op"] == "hello" else bend(request, reply) or reply

    return answer


def report_on(engine, **plan):
    return kit.certify(Launch(function=engine), Plan(**plan))


def certify(engine, **plan):
    """The report as its file has it."""
    return json.loads(json_text(report_on(engine, **plan)))


def failures(report):
    return [case for case in report["cases"] if case["outcome"] in ("fail", "error")]


def rummispec(*arguments, cwd=None, env=None):
    """Run the real command in a child process."""
    command = [sys.executable, "-m", "rummispec", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, env=env, timeout=120)
    assert "Traceback" not in result.stderr.split("Its last lines")[0], result.stderr
    return result


def rummispec_in_process(*arguments, cwd="."):
    """Run the command in this process, which has the suite loaded. It is much quicker than `rummispec`."""
    with chdir(cwd):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def tool(name):
    """A program's path. Without it the test is skipped, or in CI fails."""
    if path := shutil.which(name):
        return path
    (pytest.fail if os.environ.get("RUMMISPEC_REQUIRE_TOOLS") == "1" else pytest.skip)(f"{name} is missing")
    return None
