"""From the arguments of `conformance` to a plan, and from the plan to a report."""

import json
import os
from pathlib import Path

from rummiref.wire.fields import Json

from ..certify import certify_callable
from ..engine.exam import take_exam
from ..engine.links import ProcessLink
from ..engine.session import Limits, Session
from ..errors import FileError
from ..files.document import Document
from ..files.schemas import validate
from ..known_failures import read_known_failures
from ..plan import Plan
from ..reports.building import build_report
from ..reports.formats import write_reports
from ..settings import Settings, find_settings
from ..spec.profiles import DEFAULT


class Setup:
    """Paths and commands in the arguments start from `root`, and those in a settings file from its folder."""

    def __init__(self, arguments: Json, test_file: Path, line: int, root: Path) -> None:
        values = {key.replace("_", "-"): value for key, value in arguments.items() if value is not None}
        self._function = values.pop("engine") if callable(values.get("engine")) else None
        try:
            values = json.loads(json.dumps(values, default=os.fspath))  # Paths and tuples become plain.
            validate(Document(test_file, values, lambda place: line), "settings")
            self._given, self._found = Settings(values, root), find_settings(test_file.parent)
            self._command = self._source("engine").engine
        except (TypeError, ValueError) as error:
            raise FileError(test_file, line, f"conformance() cannot use an argument: {error}") from None
        if not self._function and not self._command:
            cause = (
                "which engine? Give conformance() a command or a function, or set engine in rummispec.toml"
            )
            raise FileError(test_file, line, cause)
        self._values = {**self._found.values, **values}
        known = self._values.get("known-failures")
        self.plan = Plan(
            profile_source=self._source("profile").profile or DEFAULT,
            preferred=self._values.get("preferred", False),
            readings=self._values.get("readings", {}),
            scenarios=[self._source("scenarios").path(path) for path in self._values.get("scenarios", ())],
            known_failures=read_known_failures(self._source("known-failures").path(known)) if known else {},
            required_areas=self._values.get("require", ()),
        )

    def _source(self, key: str) -> Settings:
        return self._given if key in self._given.values else self._found

    def run(self) -> Json:
        """Only reports that the arguments name are written: running tests must not replace a badge."""
        report = certify_callable(self._function, self.plan) if self._function else self._run_command()
        if report["stopped"] == "interrupted":
            raise KeyboardInterrupt
        paths = self._given.values.get("reports", {})
        write_reports(report, {name: self._given.path(path) for name, path in paths.items()})
        return report

    def _run_command(self) -> Json:
        limits = Limits(
            self._values.get("timeout", Limits.timeout),
            self._values.get("start-timeout", Limits.start_timeout),
        )
        source = self._source("engine")
        with Session(
            lambda log: ProcessLink(self._command, log, directory=str(source.folder)),
            self.plan.held_profile,
            limits,
        ) as session:
            exam = take_exam(session, self.plan.cases)
        return build_report(self.plan, session, exam, self._command, in_settings=source is self._found)
