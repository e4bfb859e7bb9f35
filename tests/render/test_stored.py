import json
import random

import pytest

from rummispec.errors import KitError
from rummispec.export import export_cases
from rummispec.files.schemas import validator
from rummispec.plan import Plan
from rummispec.render.formats import rendered
from rummispec.render.markdown import as_markdown
from rummispec.render.pages.comparison import comparison_page
from rummispec.render.pages.run import run_page
from rummispec.render.text import as_text
from rummispec.stored.files import MAX_BYTES, json_text, read_report
from tests.render.samples import FORMAT_1, HOSTILE, KINDS, sample

OLD = FORMAT_1.read_text()


def saved(tmp_path, data):
    path = tmp_path / "report.json"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def every_rendering(report):
    terminal, table = as_text(run_page(report), everything=True), comparison_page({"a": report, "b": report})
    files = (rendered(report, form) for form in ("junit", "markdown", "html", "badge"))
    return [terminal, as_markdown(table), *files]


def places(value):
    """Each container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_report_fits_the_schema_and_reads_back(kind, tmp_path):
    text = json_text(sample(kind))
    validator("report").validate(json.loads(text))
    assert read_report(saved(tmp_path, text.encode())) == sample(kind)


def test_the_export_fits_its_schema():
    export = json.loads(json.dumps(export_cases(Plan())))
    validator("export").validate(export)
    described = validator("export").schema["properties"]["cases"]["items"]["properties"]
    assert {field for case in export["cases"] for field in case} == set(described)
    del export["cases"][0]["request"]["op"]
    assert not validator("export").is_valid(export)


def test_a_report_of_format_1_opens_for_ever():
    terminal, table, *files, svg = every_rendering(read_report(FORMAT_1))
    assert all("index out of range" in text and "too long" in text for text in (terminal, *files))
    assert "example 0.1" in table and "no verdict" in svg


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_report_reads_the_same_as_powershell_saves_it(encoding, tmp_path):
    assert read_report(saved(tmp_path, OLD.replace("\n", "\r\n").encode(encoding))) == read_report(FORMAT_1)


def test_added_fields_change_nothing(tmp_path):
    report = json.loads(OLD)
    lists = (report["cases"], report["areas"], report["explanations"], report["clauses"].values())
    for part in (
        report,
        report["engine"],
        report["suggestion"],
        *(entry for some in lists for entry in some),
    ):
        part["added_later"] = {"a": [1]}
    assert every_rendering(read_report(saved(tmp_path, report))) == every_rendering(read_report(FORMAT_1))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"format": 1', '"format": 2', "format 2, and this rummispec reads up to 1: upgrade"),
        (
            '"outcome": "pass"',
            '"outcome": "passed"',
            r"'passed' - at `\$.cases\[0\].outcome`",
        ),
        ('"narrowed": true', '"narrowed": true,', r"report.json:7: this is not JSON"),
        ('"narrowed": true,', "", "missing required field `narrowed`"),
        ('"restarts": 0', '"restarts": ' + "9" * 5000, "too many digits"),
        ('"restarts": 0', '"restarts": ' + "[" * 30 + "]" * 30, "nested deeper"),
        (OLD, "[" * 100_000, "nested deeper"),
        (OLD, "", "this is not JSON"),
        (OLD, '{"schemaVersion": 1}', "this is not a report"),
    ],
    ids=range(9),
)
def test_a_bad_file_gets_its_cause(old, new, error, tmp_path):
    with pytest.raises(KitError, match=error):
        read_report(saved(tmp_path, OLD.replace(old, new).encode()))


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"cases": []}, "in the area sets it counts 1 passed and 2 failed, but its cases give 0 and 0"),
        ({"result": "certified"}, "its result is certified, but its cases give failed"),
        ({"verdict": "certified"}, "its verdict is certified, but its cases give failed"),
        ({"exit_status": 0, "problems": []}, "its exit status is 0, but its cases and problems give 1"),
        ({"areas": json.loads(OLD)["areas"][1:]}, "cases of the area sets, but no such area"),
        (
            {"areas": [{**area, "status": "pass"} for area in json.loads(OLD)["areas"]]},
            "the area sets has the status pass, but its cases give fail",
        ),
    ],
)
def test_a_report_that_contradicts_its_cases_is_refused(changes, error, tmp_path):
    with pytest.raises(KitError, match=error):
        read_report(saved(tmp_path, {**json.loads(OLD), **changes}))


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(KitError, match="larger than the limit of 32 MiB"):
        read_report(saved(tmp_path, b" " * (MAX_BYTES + 1)))


def test_a_damaged_report_is_refused_or_rendered_safely(tmp_path):
    chance, opened = random.Random(1), 0
    for _ in range(150):
        report = json.loads(OLD)
        parent, key = chance.choice(list(places(report)))
        if chance.random() < 0.3:
            del parent[key]
        else:
            parent[key] = chance.choice([None, -1, 1.0, True, "", [], {}, [[]], HOSTILE, HOSTILE, HOSTILE])
        try:
            report = read_report(saved(tmp_path, report))
        except KitError:
            continue
        opened += 1
        assert all(b"\x1b" not in text.encode() for text in every_rendering(report))
    assert 30 < opened < 120
