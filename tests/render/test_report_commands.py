import re

from msgspec.structs import replace

from rummispec.render.formats import FORMATS
from rummispec.render.pages.comparison import comparison_page
from rummispec.render.text import as_text
from rummispec.stored.files import json_text
from tests.render.samples import FORMAT_1, sample
from tests.support import REFERENCE, SETS_AND_TURNS, report_on, rummispec_in_process, variant


def save(folder, kind):
    path = folder / f"{kind}.json"
    path.write_text(json_text(sample(kind)))
    return path


def test_rendering_later_gives_what_the_run_gave(tmp_path):
    def outputs(folder):
        return [word for name in FORMATS for word in (f"--{name}", tmp_path / folder / name)]

    run = rummispec_in_process(
        "run", "--area", "sets", "--require", "turns", *outputs("now"), "--", *REFERENCE
    )
    later = rummispec_in_process("report", tmp_path / "now/json", *outputs("later"))
    shown = rummispec_in_process("report", tmp_path / "now/json")
    assert run.exit_code == later.exit_code == shown.exit_code == 1
    assert "turns is required" in shown.stdout and run.stdout.startswith(shown.stdout)
    for name in FORMATS:
        assert (tmp_path / "later" / name).read_bytes() == (tmp_path / "now" / name).read_bytes()


def test_compare_gives_one_table(tmp_path):
    files = [save(tmp_path, kind).name for kind in ("certified", "failing")]
    shown = rummispec_in_process("compare", *files, FORMAT_1, cwd=tmp_path)
    assert shown.exit_code == 0
    assert re.search(r"verdict +certified +failed +no verdict", shown.stdout)
    assert re.search(r"sets +pass all \d+ +fail [1-9] of \d\d+ +fail 2 of 3", shown.stdout)
    assert "The profiles differ" in shown.stdout and "example 0.1 was narrowed" in shown.stdout
    for _ in ("first", "over its own output"):
        result = rummispec_in_process(
            "compare", *files, "--markdown", "table.md", "--html", "table.html", cwd=tmp_path
        )
        assert result.exit_code == 0
    table = (tmp_path / "table.md").read_text(encoding="utf-8")
    assert "| verdict | ✅ certified | ❌ failed |" in table and "(failing.json)" in table
    assert "Failing, and not tested before" not in (page := (tmp_path / "table.html").read_text("utf-8"))
    assert "<table>" in page and "New" in page


def test_compare_warns_only_of_real_differences():
    report = sample("partial")
    text = as_text(comparison_page({"a": report, "b": report_on(variant(SETS_AND_TURNS, run_order="any"))}))
    assert re.search("run_order +as-laid +any", text)
    assert "two_way_set" not in text and "Note:" not in text
    edited = replace(report, suite=replace(report.suite, hash="0" * 64))
    assert "Note: The suites differ" in as_text(comparison_page({"a": report, "b": edited}))
