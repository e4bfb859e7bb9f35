import json

import pytest
from click.testing import CliRunner

from rummispec.cli import main


@pytest.fixture
def score(tmp_path, monkeypatch):
    """Gives the command's result, with the JSON as `data`."""
    monkeypatch.chdir(tmp_path)

    def score(sheet, *options):
        (tmp_path / "match.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        arguments = ["score", "match.csv", "--json", "out.json", *options]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        result.data = json.loads(path.read_bytes()) if (path := tmp_path / "out.json").exists() else None
        return result

    return score
