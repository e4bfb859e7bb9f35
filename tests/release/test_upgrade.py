"""Reports of each earlier release open whole, through the one upgrade step. Never edit those files."""

import json
from pathlib import Path

import pytest

from rummispec.files.schemas import validator
from rummispec.stored.files import json_text, read_fuzz_report, read_report
from tests.release.test_release_1_0_0 import holds, load

HERE = Path(__file__).parent
REPORTS = sorted(str(path.relative_to(HERE)) for path in HERE.glob("1.*/**/*report.json"))


@pytest.mark.parametrize("name", REPORTS)
def test_a_report_loses_nothing_and_then_reads_as_a_new_one(name, tmp_path):
    old, report = load(HERE / name), read_report(HERE / name)
    new = json.loads(text := json_text(report))
    validator("report").validate(new)

    house_rules = [cause for cause in report.causes if cause.kind == "house-rule"]
    explained = {case["id"]: case.pop("explained_by") for case in old["cases"] if "explained_by" in case}
    assert {case: cause.option for cause in house_rules for case in cause.cases} == explained
    assert {(rule["option"], rule["value"]) for rule in old.pop("explanations")} == {
        (cause.option, cause.value) for cause in house_rules
    }
    assert set(old.pop("notes")) <= set(report.notes)
    assert holds(new, old)

    (tmp_path / "new.json").write_text(text)
    assert read_report(tmp_path / "new.json") == report


def test_a_cause_gets_an_id_only_where_it_can_be_told():
    report = read_report(HERE / "1.2.0/report.json")
    assert [cause.id for cause in report.causes] == [
        "mistake:a_pair_is_a_group",
        "",
        "mistake:odd_points_of_a_shared_win_are_lost",
        "rule:joker_penalty=30",
    ]


def test_failures_that_had_no_causes_go_by_clause():
    report = read_report(HERE / "1.0.0/small-report.json")
    assert sorted(case for cause in report.causes for case in cause.cases) == sorted(
        case.id for case in report.failures
    )
    assert (report.causes[0].id, report.causes[0].summary) == (
        "",
        "Your engine fails cases of clause 0.3, Runs.",
    )
    assert "go by clause" in report.notes[-1]


@pytest.mark.parametrize("name", ["1.0.0/project/fuzz-1.json", "1.2.0/fuzz.json"])
def test_a_fuzz_report_loses_nothing(name):
    new = json.loads(json_text(read_fuzz_report(HERE / name)))
    validator("fuzz-report").validate(new)
    assert holds(new, load(HERE / name))
