import json
import re
from html.parser import HTMLParser
from xml.etree.ElementTree import fromstring

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from rummispec.model.report import Cause
from rummispec.render import badge, markdown
from rummispec.render.blocks import DISCLAIMER, Page, Table
from rummispec.render.formats import rendered
from rummispec.render.pages.comparison import comparison_page
from rummispec.render.pages.run import run_page
from rummispec.render.pages.verdicts import verdict_of
from rummispec.render.text import as_text, show
from rummispec.wording import printable
from tests.render.samples import HOSTILE, KINDS, answering, sample, write_reports, written
from tests.support import report_on, variant

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Parsed(HTMLParser):
    """A page's tags and attributes, all its text, and the text that is not set as code."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.text, self.prose, self._code = [], [], "", "", False
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs
        self._code |= tag == "code"

    def handle_endtag(self, tag):
        self._code &= tag != "code"

    def handle_data(self, data):
        self.text += data
        self.prose += "" if self._code else data


@pytest.mark.parametrize("kind", KINDS)
def test_junit_is_red_just_when_the_exit_status_is(kind):
    report = sample(kind)
    root = fromstring(rendered(report, "junit"))
    red = len(root.findall(".//failure")) + len(root.findall(".//error"))
    assert (
        bool(red) == bool(report.exit_status) == (kind not in ("certified", "partial", "narrowed", "known"))
    )
    assert int(root.get("failures")) + int(root.get("errors")) == red
    names = [test.get("name") for test in root.iter("testcase")]
    assert sorted(names) == sorted(["whole_run", *(case.id for case in report.cases)])
    assert sum(int(suite.get("tests")) for suite in root) == int(root.get("tests")) == len(names)
    assert {element.get("time") for element in (root, *root, *root.iter("testcase"))} == {"0"}


@pytest.mark.parametrize(
    ("kind", "name", "tag", "words"),
    [
        ("failing", "run-of-thirteen", "failure", "R1 R2 R3 R4"),
        ("erroring", "run-of-thirteen", "error", "IndexError: out of range"),
        ("known", "run-of-thirteen", "skipped", "runs stop at twelve tiles"),
        ("explained", "rack-joker-alone", "failure", "a joker costs 30"),
        ("partial", "rack-joker-alone", "skipped", "does not offer rack_value"),
        ("stale", "whole_run", "failure", "no longer failing"),
        ("unmet", "whole_run", "failure", "racks is required"),
        ("interrupted", "whole_run", "failure", "interrupted"),
    ],
)
def test_junit_says_why(kind, name, tag, words):
    assert (
        words in fromstring(rendered(sample(kind), "junit")).find(f".//testcase[@name='{name}']/{tag}").text
    )


def test_junit_does_not_count_failed_cases_twice():
    assert (
        fromstring(rendered(sample("failing"), "junit")).find(".//testcase[@name='whole_run']/failure")
        is None
    )


@pytest.mark.parametrize(
    ("kind", "message", "color"),
    [
        ("certified", "boxed: certified, 4 of 10 areas", badge.GREEN),
        ("partial", "tournament: partial (sets, values, turns)", badge.AMBER),
        ("failing", "tournament: failed", badge.RED),
        ("known", "tournament: failed", badge.RED),
        ("narrowed", "tournament: no verdict", badge.GREY),
        ("interrupted", "tournament: no verdict", badge.GREY),
        ("nothing", "tournament: no certificate", badge.GREY),
    ],
)
def test_the_badge_claims_only_what_the_run_showed(kind, message, color):
    report = sample(kind)
    label = f"rummispec {report.suite.version}"
    endpoint = json.loads(rendered(report, "badge-json"))
    assert endpoint == {"schemaVersion": 1, "label": label, "message": message, "color": color}
    svg = fromstring(rendered(report, "badge"))
    assert [text.text for text in svg.findall(".//{*}text")] == [label, message]
    assert svg.find("{*}path").get("fill") == f"#{color}"


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_and_the_summary_give_the_verdict_and_every_failure(kind):
    report = sample(kind)
    for shown in (Parsed(rendered(report, "html")), Parsed(GITHUB.render(rendered(report, "markdown")))):
        word, _, sentence, problems = verdict_of(report)
        for words in (word, sentence, *problems, DISCLAIMER, *(case.id for case in report.failures)):
            assert words in shown.text


def test_the_page_draws_tiles_and_needs_nothing_else():
    markup = rendered(sample("failing"), "html")
    attributes = Parsed(markup).attributes
    assert ("aria-label", ", ".join(f"red {number}" for number in range(1, 14))) in attributes
    links = {value for name, value in attributes if name in ("href", "src")} - {"data:,"}
    assert links == {f"#{value}" for name, value in attributes if name == "id"} != set()
    assert re.findall(r"url\((?!\"data:)|@import|<script", markup) == []


def test_an_engines_words_stay_text(tmp_path):
    files, said = written(sample("hostile"), tmp_path), printable(HOSTILE)
    for text in files.values():
        assert not re.search(r"[\x00-\x09\x0b-\x1f\u202e]|##\[|^\s*::", text, re.MULTILINE)
    assert said in "".join(fromstring(files["junit"]).itertext())
    on_page, in_summary = Parsed(files["html"]), Parsed(GITHUB.render(files["markdown"]))
    assert said in on_page.text and said in in_summary.text
    assert "img" not in on_page.tags and {"img", "a", "h1"}.isdisjoint(in_summary.tags)
    assert "@me" not in in_summary.prose


@pytest.mark.parametrize(
    "outside",
    [
        "a|b",
        "a\\|b",
        "`",
        "``a`",
        "*a*",
        "_a_",
        "a __b__",
        "~~a~~",
        "<b>",
        "&lt;",
        "[a](b)",
        "\\",
        "- a",
        "# a",
    ],
)
def test_markdown_in_a_table_cell_is_not_markup(outside):
    page = Page("kind", "title", "terms", None, [Table(["head", "end"], [[outside, "last"]])])
    assert f"\n{outside}\nlast\n" in Parsed(GITHUB.render(markdown.as_markdown(page))).text


@pytest.mark.parametrize("outside", ["hi @me", "a #1", "a :smile:", "www.example.com", "a://b", "a $x$"])
def test_what_github_would_link_or_replace_is_set_as_code(outside):
    assert markdown.escaped(outside) == f"` {outside} `"


def test_a_summary_keeps_to_its_limit_and_stays_whole():
    wordy = answering(lambda request: request["op"] != "hello", lambda _: {"error": "틀" * 500}, variant())
    report = report_on(wordy)
    report.causes = [Cause("", "symptom", "Wordy.", [case.id]) for case in report.failures]
    text = rendered(report, "markdown")
    assert markdown.MAX_BYTES / 2 < len(text.encode()) <= markdown.MAX_BYTES
    assert text.count("<details") == text.count("</details>")
    assert "The rest does not fit" in Parsed(GITHUB.render(text)).prose


def test_only_the_step_summary_is_added_to(tmp_path, monkeypatch):
    summary, other = tmp_path / "summary", tmp_path / "other"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    summary.write_text("Built.")
    for path in (summary, other):
        write_reports(sample("partial"), {"markdown": path})
    assert other.read_bytes().startswith(b"## rummispec")
    assert summary.read_bytes() == b"Built.\n\n" + other.read_bytes()


def test_a_narrowed_run_that_fails_has_no_verdict_on_its_badge():
    assert badge.badge_of(replace(sample("failing"), narrowed=True)).color == badge.GREY


@pytest.mark.parametrize("width", [20, 40, 60])
def test_a_narrow_terminal_cuts_nothing(width):
    report = sample("failing")
    wide, narrow = (as_text(run_page(report), width=columns) for columns in (1_000, width))
    assert set(wide.split()) == set(narrow.split())
    table = as_text(comparison_page(dict.fromkeys("abcdefgh", report)), width=width)
    assert len(re.findall(r"sets +fail \d+ of|  fail \d+ of", table)) >= 8
    assert max(map(len, table.splitlines())) <= max(width, 40)


def test_colour_adds_nothing_but_colour(capsys, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "110")
    show(page := run_page(sample("hostile")))
    shown = capsys.readouterr().out
    assert "\x1b[31m" in shown and re.sub("\x1b\\[[0-9;]+m", "", shown) == as_text(page) + "\n"


def test_korean_names_line_up():
    table = Table(["name", "points"], [["김민수", "5"], ["Ann", "12"]], right=(1,))
    assert as_text(table).splitlines() == ["name    points", "김민수       5", "Ann         12"]
