import re

from msgspec.structs import replace

from rummispec.reports import comparison
from rummispec.reports.formats import FORMATS
from rummispec.stored.files import json_text
from tests.reports.samples import FORMAT_1, sample
from tests.support import REFERENCE, SETS_AND_TURNS, report_on, rummispec, variant


def save(folder, kind):
    path = folder / f"{kind}.json"
    path.write_text(json_text(sample(kind)))
    return path


def test_rendering_later_gives_what_the_run_gave(tmp_path):
    def outputs(folder):
        return [word for name in FORMATS for word in (f"--{name}", tmp_path / folder / name)]

    run = rummispec("run", "--area", "sets", "--require", "turns", *outputs("now"), "--", *REFERENCE)
    later = rummispec("report", tmp_path / "now/json", *outputs("later"))
    shown = rummispec("report", tmp_path / "now/json")
    assert run.returncode == later.returncode == shown.returncode == 1
    assert "turns is required" in shown.stdout and run.stdout.startswith(shown.stdout)
    for name in FORMATS:
        assert (tmp_path / "later" / name).read_bytes() == (tmp_path / "now" / name).read_bytes()


def test_a_report_is_not_written_over(tmp_path):
    path = save(tmp_path, "partial")
    before = path.read_bytes()
    for command in ("report", "compare"):
        result = rummispec(command, path, "--markdown", path)
        assert (result.returncode, path.read_bytes()) == (2, before)
        assert "not written over" in result.stderr


def test_compare_gives_one_table(tmp_path):
    files = [save(tmp_path, kind).name for kind in ("certified", "failing")]
    shown = rummispec("compare", *files, FORMAT_1, cwd=tmp_path)
    assert shown.returncode == 0
    assert re.search(r"verdict +certified +failed +no verdict", shown.stdout)
    assert re.search(r"sets +pass all \d+ +fail [1-9] of \d\d+ +fail 2 of 3", shown.stdout)
    assert "The profiles differ" in shown.stdout and "example 0.1 was narrowed" in shown.stdout
    rummispec("compare", *files, "--markdown", "table.md", cwd=tmp_path)
    table = (tmp_path / "table.md").read_text(encoding="utf-8")
    assert "| verdict | ✅ certified | ❌ failed |" in table and "(failing.json)" in table


def test_compare_warns_only_of_real_differences():
    one = sample("partial")
    table = comparison.compare({"a": one, "b": report_on(variant(SETS_AND_TURNS, run_order="any"))})
    assert table.warnings == []
    assert [entry.words for entry in dict(table.rows)["run_order"]] == ["as-laid", "any"]
    assert "two_way_set" not in dict(table.rows)
    edited = replace(one, suite=replace(one.suite, hash="0" * 64))
    [warning] = comparison.compare({"a": one, "b": edited}).warnings
    assert warning.startswith("The suites differ")
