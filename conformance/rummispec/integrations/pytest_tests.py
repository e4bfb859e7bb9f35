"""The tests that `conformance` stands for. The first to run puts every case to the engine.

The engine's readings are fitted over all of its answers, so no scenario can be judged alone.
"""

import json
from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import pytest
from filelock import FileLock
from msgspec import to_builtins

from rummiref.wire.fields import Json

from ..errors import KitError
from ..files.text import write_text
from ..model.report import Failure, Outcome, Report
from ..render.pages import causes
from ..render.pages.verdicts import run_problems
from ..stored.files import report_from
from ..wording import printable
from .pytest_setup import Setup

#: A scenario's id has no underscore, so none can take this name.
WHOLE_RUN = "whole_run"
#: A whole game has many cases, and one bug can fail them all.
DRAWN = 3


class Scenarios(pytest.Collector):
    def __init__(self, *, arguments: Json, line: int, **others: Any) -> None:
        super().__init__(**others)
        self._arguments, self.line = arguments, line
        self._tried = False
        self._report: Report | None = None
        self._cases: dict[str, list[Outcome]] = {}

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._setup = Setup(self._arguments, self.path, self.line, self.config.rootpath)
        except KitError as error:
            raise self.CollectError(_said(error)) from None
        names = dict.fromkeys(_scenario(case.id) for case in self._setup.plan.chosen)
        for name in (*names, WHOLE_RUN):
            yield ScenarioTest.from_parent(self, name=name, callobj=self._test(name))

    def _test(self, name: str) -> Callable[[pytest.TempPathFactory], None]:
        def test(tmp_path_factory: pytest.TempPathFactory) -> None:
            report = self._examine(tmp_path_factory)
            if name != WHOLE_RUN:
                _check(report, self._cases[name])
            elif problems := run_problems(report):
                pytest.fail("\n".join(problems), pytrace=False)
            elif found_by_sweep := self._cases_without_a_test(report):
                _check(report, found_by_sweep)

        return test

    def _cases_without_a_test(self, report: Report) -> list[Outcome]:
        tests = {_scenario(case.id) for case in self._setup.plan.chosen}
        return [case for case in report.failures if _scenario(case.id) not in tests]

    def _examine(self, folders: pytest.TempPathFactory) -> Report:
        """An engine that cannot be run fails one test, and not every one."""
        if self._tried:
            if not self._report:
                pytest.skip("the engine could not be run: see the first failure")
            return self._report
        self._tried = True
        if worker := getattr(self.config, "workerinput", None):
            key = sha256(f"{worker['testrunuid']} {self.nodeid}".encode()).hexdigest()[:16]
            outcome = _once(folders.getbasetemp().parent / f"rummispec-{key}.json", self._run)
        else:
            outcome = self._run()
        if isinstance(outcome, str):
            pytest.fail(outcome, pytrace=False)
        self._report = report_from(outcome)
        for case in self._report.cases:
            self._cases.setdefault(_scenario(case.id), []).append(case)
        return self._report

    def _run(self) -> Json | str:
        """The report as JSON, which another process can read, or why there is none."""
        try:
            report: Json = to_builtins(self._setup.run())
            return report
        except KitError as error:
            return _said(error)

    def rummispec_cannot_start(self) -> None:
        if not self._tried:
            self._setup.withdraw_reports()

    def rummispec_overview(self) -> list[str]:
        return causes.overview(self._report) if self._report else []


class ScenarioTest(pytest.Function):
    """A function, so that marks and autouse fixtures apply. Its place is the call of `conformance`."""

    def reportinfo(self) -> tuple[Path, int, str]:
        assert isinstance(self.parent, Scenarios)
        return self.path, self.parent.line - 1, f"{self.parent.name}.{self.name}"


def _check(report: Report, cases: list[Outcome]) -> None:
    failures = [case for case in cases if isinstance(case, Failure)]
    new = [case for case in failures if not case.known]
    groups = causes.by_case(report) if new else {}
    faults = [causes.failure_text(report, case, groups.get(case.id)) for case in new[:DRAWN]]
    if new[DRAWN:]:
        faults.append(f"These failed too: {', '.join(case.id for case in new[DRAWN:])}")
    faults += [
        f"{case.id} is listed as a known failure, but no longer fails. Take it out of the list."
        for case in cases
        if case.id in report.stale_known_failures and case.status == "pass"
    ]
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)
    if failures:
        pytest.xfail(failures[0].known)
    if all(case.status == "untested" for case in cases):
        pytest.skip(cases[0].message)


def _once(shared: Path, work: Callable[[], Json | str]) -> Json | str:
    """The first worker of pytest-xdist does the work, and the others wait for its result."""
    with FileLock(shared.with_suffix(".lock")):
        if not shared.exists():
            write_text(shared, json.dumps(work()))
        result: Json | str = json.loads(shared.read_bytes())
    return result


def _scenario(case_id: str) -> str:
    return case_id.partition("/")[0]


def _said(error: KitError) -> str:
    return "\n".join(map(printable, str(error).split("\n")))
