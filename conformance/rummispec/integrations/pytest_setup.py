"""From the arguments of `conformance` to a plan, and from the plan to a report."""

import json
import os
from dataclasses import replace
from pathlib import Path

from rummiref.wire.fields import Json

from ..engine.launch import Launch
from ..errors import FileError, KitError
from ..files.document import Document
from ..files.schemas import validate
from ..model.report import Report
from ..plan import GAMES_FOLDER, Plan
from ..render.formats import report_outputs
from ..run import certify
from ..settings import find_settings, parse_settings


class Setup:
    """Paths and commands in the arguments start from `root`, and those in a settings file from its folder."""

    def __init__(self, arguments: Json, test_file: Path, line: int, root: Path) -> None:
        self._arguments, self._root = arguments, root
        try:
            self._read_arguments(test_file, line)
        except KitError as error:
            raise KitError("\n".join([str(error), *self.withdraw_reports()])) from None

    def withdraw_reports(self) -> list[str]:
        """Set aside the reports of a run that cannot start, and return a sentence about each."""
        reports = self._arguments.get("reports")
        names = {
            str(kind).replace("_", "-"): os.fspath(name)
            for kind, name in (reports.items() if isinstance(reports, dict) else ())
            if isinstance(name, str | os.PathLike)
        }
        return report_outputs(parse_settings({"reports": names}, self._root)["reports"]).withdraw()

    def _read_arguments(self, test_file: Path, line: int) -> None:
        values = {key.replace("_", "-"): value for key, value in self._arguments.items() if value is not None}
        function = values.pop("engine") if callable(values.get("engine")) else None
        try:
            values = json.loads(json.dumps(values, default=os.fspath))  # Paths and tuples become plain.
            validate(Document(test_file, values, lambda place: line), "settings")
            # Only reports that the arguments name are written: running tests must not replace a badge.
            settings = find_settings(test_file.parent).overridden(
                {"reports": {}, **parse_settings(values, self._root)}
            )
        except (TypeError, ValueError) as error:
            raise FileError(test_file, line, f"conformance() cannot use an argument: {error}") from None
        if not function and not settings.engine:
            advice = "Give conformance() a command or a function, or set engine in rummispec.toml"
            raise FileError(test_file, line, f"which engine? {advice}")
        self._settings = settings
        self.plan = replace(Plan.of(settings), games_folder=self._root / GAMES_FOLDER)
        _ = self.plan.cases, self.plan.held_profile  # A bad file is an error of collection.
        self._launch = Launch(function=function) if function else Launch.of(settings)

    def run(self) -> Report:
        settings = self._settings
        with report_outputs(settings.reports, settings.inputs) as outputs:
            report = certify(self._launch, self.plan, outputs)
        if report.stopped == "interrupted":
            raise KeyboardInterrupt
        return report
