"""Every format leads with the causes, and `compare` says what changed."""

from xml.etree.ElementTree import fromstring

import pytest
from msgspec import to_builtins
from rich.console import Console

from rummispec.files.schemas import validator
from rummispec.reports import comparison, junit, markdown, page
from rummispec.reports.terminal import print_report
from rummispec.spec.known_failures import updated
from rummispec.stored.files import report_from
from tests.diagnosis.engines import planted, refusing_long_runs
from tests.support import SETS_AND_TURNS, report_on, variant

JOKER = "Your engine counts a joker as 0 in an opening"
LOST = "Your engine accepts a turn after which a table tile is missing"
PAIR = "Your engine accepts a group of two tiles"


def printed(show, *what):
    console = Console(record=True, markup=False, width=200)
    show(console, *what)
    return console.export_text()


FORMATS = {
    "terminal": lambda report: printed(print_report, report),
    "html": lambda report: page.render(report).partition("<body>")[2],
    "markdown": markdown.render,
    "junit": junit.render,
}


@pytest.fixture(scope="module")
def old():
    return report_on(planted("a_joker_counts_nothing", "the_table_is_never_consulted", ops=SETS_AND_TURNS))


@pytest.mark.parametrize("form", FORMATS)
def test_the_causes_come_before_any_area_or_case(old, form):
    text = FORMATS[form](old)
    places = [text.index(words) for words in (f"{len(old.failures)} failures have 2 causes.", JOKER, LOST)]
    assert places[0] < places[1] < text.index("racks") and places[2] < text.index(old.causes[0].cases[0])


@pytest.mark.parametrize("form", FORMATS)
def test_what_a_scenario_catches_is_never_shown(old, form):
    text, catches = FORMATS[form](old), {case.catches for case in old.failures} - {""}
    assert catches and [one for one in catches if one in text] == []


def test_each_failure_says_whose_answer_it_is():
    names = "passing_is_always_allowed", "doing_nothing_is_a_play", "the_rack_is_never_consulted"
    report = report_on(planted(*names, ops=["check_turn", "step"]))
    sources = {case.id: (case.source, case.ruling) for case in report.failures}
    assert sources["last-round-pass-too-soon"] == ("interpretation", "drawing-instead")
    assert sources["turn-lays-tile-not-held"] == ("assumed", "")
    assert sources["turn-only-frees-a-joker"] == ("rulebook", "")
    assert "our interpretation of the rulebook (ruling: drawing-instead)" in FORMATS["terminal"](report)


def test_a_junit_failure_and_a_known_failure_carry_their_cause(old):
    name = next(cause.cases[-1] for cause in old.causes if cause.summary.startswith(JOKER))
    assert (
        fromstring(junit.render(old)).find(f".//testcase[@name='{name}']/failure").get("message")
        == f"{JOKER}."
    )
    assert updated({}, old)[name] == f"{JOKER}."


def test_causes_survive_storing_with_a_null_value_and_a_smaller_position():
    report = report_on(refusing_long_runs(variant(["check_turn", "may_redeal"], redeal_pairs=None)))
    data = to_builtins(report)
    validator("report").validate(data)
    assert [cause.get("value", "none given") for cause in data["causes"]] == ["none given", None]
    assert report_from(data).causes == report.causes


def test_compare_says_what_was_fixed_and_what_broke(old):
    new = report_on(planted("a_pair_is_a_group", "the_table_is_never_consulted", ops=SETS_AND_TURNS))
    table = comparison.compare({"old.json": old, "new.json": new})
    sections = {heading.split(":")[0]: changes for heading, _, changes in table.changes}
    assert {name: [one.words.split(" (")[0] for one in changes] for name, changes in sections.items()} == {
        "Fixed": [JOKER],
        "Broken": [PAIR],
        "Still failing": [LOST],
    }
    for text in (printed(comparison.print_comparison, table), comparison.render(table)):
        assert (
            text.index("Fixed")
            < text.index(JOKER)
            < text.index("Broken")
            < text.index(new.causes[0].cases[0])
        )


def test_a_case_that_is_no_longer_asked_is_not_called_fixed(old):
    table = comparison.compare({"old.json": old, "new.json": report_on(variant(["check_set"]))})
    assert [heading for heading, _, _ in table.changes] == [
        f"Failed before, and not tested now: {len(old.failures)} cases"
    ]


def test_an_expected_answer_names_a_reading_that_it_depends_on():
    report = report_on(planted("a_joker_adds_nothing_to_a_set", ops=["check_set"], run_order="any"))
    under = {case.id: case.expected_under for case in report.failures}
    assert (under["joker-starts-run/value"], under["joker-in-group/value"]) == ({"run_order": "any"}, {})
    assert "expected under run_order: any" in junit.render(report)
