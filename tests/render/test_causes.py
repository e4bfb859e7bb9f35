"""Every format says the same true things about the causes."""

from xml.etree.ElementTree import fromstring

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from rummispec.files.schemas import validator
from rummispec.render.formats import rendered
from rummispec.render.pages.run import run_page
from rummispec.render.text import as_text
from rummispec.spec.known_failures import updated
from rummispec.spec.selection import Selection
from rummispec.stored.files import report_from
from tests.diagnosis.engines import planted, refusing_long_runs
from tests.live.support import played
from tests.render.samples import sample
from tests.support import SETS_AND_TURNS, bent, report_on, variant
from tools.engines.mid_turn import UndoLosesLaidTiles

JOKER = "Your engine counts a joker as 0 in an opening"


FORMATS = {
    "terminal": lambda report: as_text(run_page(report), width=1_000),
    "html": lambda report: rendered(report, "html").partition("<body>")[2],
    "markdown": lambda report: rendered(report, "markdown"),
    "junit": lambda report: rendered(report, "junit"),
}


@pytest.fixture(scope="module")
def old():
    return report_on(planted("a_joker_counts_nothing", "the_table_is_never_consulted", ops=SETS_AND_TURNS))


@pytest.mark.parametrize("form", FORMATS)
def test_what_a_scenario_catches_is_never_shown(old, form):
    text, catches = FORMATS[form](old), {case.catches for case in old.failures} - {""}
    assert catches and [words for words in catches if words in text] == []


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
        fromstring(rendered(old, "junit")).find(f".//testcase[@name='{name}']/failure").get("message")
        == f"{JOKER}."
    )
    assert updated({}, old)[name] == f"{JOKER}."


def test_causes_survive_storing_with_a_null_value_and_a_smaller_position():
    report = report_on(refusing_long_runs(variant(["check_turn", "may_redeal"], redeal_pairs=None)))
    data = to_builtins(report)
    validator("report").validate(data)
    assert [cause.get("value", "none given") for cause in data["causes"]] == ["none given", None]
    assert report_from(data).causes == report.causes


def test_an_expected_answer_names_a_reading_that_it_depends_on():
    report = report_on(planted("a_joker_adds_nothing_to_a_set", ops=["check_set"], run_order="any"))
    under = {case.id: case.expected_under for case in report.failures}
    assert (under["joker-starts-run/value"], under["joker-in-group/value"]) == ({"run_order": "any"}, {})
    assert "expected under run_order: any" in rendered(report, "junit")


@pytest.mark.parametrize("form", FORMATS)
def test_an_error_is_shown_as_one_wherever_it_stands_in_its_cause(old, form):
    last = old.causes[0].cases[-1]
    crash = {"status": "error", "message": "TypeError in value", "differences": []}
    cases = [replace(case, **crash) if case.id == last else case for case in old.cases]
    text = FORMATS[form](replace(old, cases=cases))
    assert "TypeError in value" in text and "1 with an error" in text


@pytest.mark.parametrize("form", FORMATS)
def test_a_malformed_score_shows_the_right_one_and_who_gets_the_odd_point(form):
    engine = bent(variant(["score_game"]), lambda request, reply: {"scores": "none"})
    text = FORMATS[form](report_on(engine, selection=Selection(ids=["score-tie-odd-point"])))
    assert "expected scores" in text and "-6, +6, -5, +5" in text and "one point more: seat 1." in text


def test_a_reading_that_the_run_fixes_is_no_finding():
    assert "run_order=as-laid" in FORMATS["terminal"](sample("partial"))
    text = FORMATS["terminal"](report_on(variant(SETS_AND_TURNS), readings={"run_order": "as-laid"}))
    assert "two_way_set=highest" in text and "run_order" not in text


@pytest.fixture(scope="module")
def live():
    return played(UndoLosesLaidTiles(seed=1), games=1)


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_says_how_far_the_games_got(live, form):
    never = [replace(situation, times=0) for situation in live.live.situations]
    text = FORMATS[form](replace(live, live=replace(live.live, unfinished=7, situations=never)))
    assert "7 not played to the end" in text
    assert "never reached" in text and "an undo" in text


def test_a_card_is_not_all_green_with_a_check_untested():
    report = sample("partial")
    cases = [replace(report.cases[0], status="untested", untested="not-reached", message="never reached: it")]
    report = replace(report, cases=cases + report.cases[1:])
    card = rendered(report, "html").partition('"areas"')[2].split("</li>")[0]
    assert '<i class="untested"' in card and "1\N{NO-BREAK SPACE}untested" in card and "never reached" in card
