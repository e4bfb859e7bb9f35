"""Hatchling's hook, which puts the compiled suite into the wheel."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileSuite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        compiled = Path(self._folder.name, "suite.pickle")
        # A new process imports these sources, even where another copy of the kit is installed.
        sources = [str(Path(self.root, name)) for name in ("conformance", "reference_impl")]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join([*sources, *sys.path])}
        command = [sys.executable, "-B", "-m", "tools.compile_suite", str(compiled)]
        subprocess.run(command, cwd=self.root, env=environment, check=True)
        build_data["force_include"][str(compiled)] = f"rummispec/data/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
