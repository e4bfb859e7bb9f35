"""The built site as files: links, anchors, downloads and weight."""

import json
import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from rummispec.files.resources import SCHEMAS
from rummispec.spec.suite import load_suite
from tests.support import rummispec
from tools.site.phrasebook import LANGUAGES

FOR_BEGINNERS = ("play/", "questions/", "rules/", "card/")
PLAYERS_PAGES = ("", *FOR_BEGINNERS, "disputes/", "try/", "score/", "tournament-and-boxed/", "glossary/")


@pytest.fixture(scope="module")
def pages(site):
    """Each page's HTML, by its address from the site's root."""
    return {
        path.relative_to(site).as_posix().removesuffix("index.html"): path.read_text(encoding="utf-8")
        for path in site.rglob("index.html")
    }


def ids_in(html):
    return re.findall(r'<[^<>]* id="([^"]+)"', html)


def article(html):
    return html[html.index("<article") : html.index("</article>")]


def test_every_link_and_anchor_leads_somewhere_within_the_sub_path(site, pages):
    anchors = {name: set(ids_in(html)) for name, html in pages.items()}
    broken = []
    for name, html in pages.items():
        for element, link in set(re.findall(r'<(\w+)[^<>]* (?:href|src)="([^"]*)"', html)):
            if urlsplit(link).scheme and element == "a":
                continue
            target = urlsplit(urljoin(f"/site/{name}", unescape(link)))
            path = target.path.removeprefix("/site/")
            if path in pages:
                found = not target.fragment or unquote(target.fragment) in anchors[path]
            else:
                found = not target.netloc and not path.startswith("/") and (site / path).exists()
            if not found:
                broken.append((name, link))
    assert broken == []


def test_a_page_and_its_translation_have_the_same_anchors(pages):
    for name, html in pages.items():
        if not name.startswith("ko/"):
            assert {*ids_in(article(html))} == {*ids_in(article(pages[f"ko/{name}"]))}, name


def test_no_page_has_an_id_twice(pages):
    for name, html in pages.items():
        assert len(ids := ids_in(html)) == len(set(ids)), name


@pytest.mark.parametrize("language", ["", "ko/"])
def test_every_case_has_its_anchor_and_every_scenario_its_yaml(site, pages, language):
    page_of = json.loads((site / "assets" / "scenarios.json").read_bytes())
    for scenario in load_suite().scenarios.values():
        html = pages[f"{language}suite/{page_of[scenario.id]}/"]
        assert f"id: {scenario.id}" in html
        assert all(f' id="{one.id}"' in html for one in (scenario, *scenario.cases))


def test_the_request_on_a_page_is_the_exported_one(site, pages):
    page_of = json.loads((site / "assets" / "scenarios.json").read_bytes())
    for case in json.loads((site / "cases" / "tournament.json").read_bytes())["cases"]:
        shown = f"<code>{case['id']}</code></p><pre><code>{json.dumps({**case['request'], 'id': 1})}</code>"
        assert shown in pages[f"suite/{page_of[case['id'].split('/')[0]]}/"], case["id"]


def test_clauses_rulings_and_scenarios_link_both_ways(site, pages):
    suite, page_of = load_suite(), json.loads((site / "assets" / "scenarios.json").read_bytes())
    clauses, rulings = (
        dict(re.findall(r'<h3 id="([^"]+)">(.*?)(?=<h3|</article)', pages[name], re.DOTALL))
        for name in ("rules/", "disputes/")
    )
    assert list(clauses) == list(suite.clauses) and list(rulings) == list(suite.rulings)
    for name, ruling in suite.rulings.items():
        for clause in ruling["clauses"]:
            assert f'disputes/#{name}"' in clauses[clause] and f'rules/#{clause}"' in rulings[name]
    for scenario in suite.scenarios.values():
        for name in rulings.keys() & scenario.rulings:
            assert f'#{scenario.id}"' in rulings[name]
            assert f'disputes/#{name}"' in pages[f"suite/{page_of[scenario.id]}/"]
        assert (f'id="{scenario.id}"' in pages["rules/"]) == bool(scenario.written.get("example"))


@pytest.mark.parametrize("name", PLAYERS_PAGES)
def test_the_players_pages_are_wholly_korean(pages, name):
    prose = re.sub(
        r'<code.*?</code>|<span lang="en">.*?</span>', "", article(pages[f"ko/{name}"]), flags=re.DOTALL
    )
    words = set(re.findall("[A-Za-z]{3,}", unescape(re.sub("<[^>]+>", " ", prose))))
    assert words <= {"rummispec", "Lemada", "Pressman", "JavaScript", "Python", "CSV"}


@pytest.mark.parametrize("name", FOR_BEGINNERS)
def test_a_beginner_is_told_the_turn_and_nothing_about_engines(pages, name):
    english, korean = (re.sub("<[^>]+>", "", article(pages[home + name])) for home in ("", "ko/"))
    assert re.search(r"lay tiles.{0,60}draw one", english, re.IGNORECASE | re.DOTALL)
    assert re.search("(내려놓|내거나).{0,60}하나를 가져", korean, re.DOTALL)
    assert re.findall("engine|엔진|or else is refused|or taken as", english + korean) == []


@pytest.mark.parametrize("home", ["", "ko/"])
def test_how_to_play_gives_both_penalties_for_not_opening(pages, home):
    assert re.search(r"\b100\D{1,120}200", article(pages[f"{home}play/"]))


def test_a_clause_has_one_count_of_scenarios(pages):
    in_rules = dict(re.findall(r"All scenarios for (\S+) \((\d+)\)", pages["rules/"]))
    in_index = dict(re.findall(r'suite/(\d[^/]+)/">[^<]+</a> <small>(\d+)', pages["suite/"]))
    shown = {
        clause: str(
            len(re.findall('<figure class="example"|<li><a href="../../suite/', pages[f"suite/{clause}/"]))
        )
        for clause in load_suite().clauses
    }
    assert in_rules == in_index == shown


def test_each_page_says_which_language_it_is_in(pages):
    def languages(name):
        return re.findall(r'<(html|body|article) lang="(\w+)"', pages[name])

    assert languages("tutorial/") == languages("rules/") == [("html", "en")]
    assert languages("ko/rules/") == languages("ko/suite/0.3/") == [("html", "ko")]
    assert languages("ko/tutorial/") == [("html", "en"), ("body", "ko"), ("article", "en")]
    assert re.search(r'lang="en">\s*Tutorial', pages["ko/rules/"])
    assert not re.search(r'lang="en">\s*용어', pages["ko/rules/"])


def test_the_downloads_are_the_kits_own(site):
    assert (site / "cases" / "boxed.json").read_text() == rummispec("export", "--profile", "boxed").stdout
    for schema in SCHEMAS.rglob("*.json"):
        assert (site / "schemas" / schema.relative_to(SCHEMAS)).read_bytes() == schema.read_bytes()


def test_the_site_is_light_enough_for_a_phone(site, pages):
    assert max((site / "search" / f"{language}.json").stat().st_size for language in LANGUAGES) < 400_000
    assert max(len(pages[f"ko/{name}"].encode()) for name in PLAYERS_PAGES) < 250_000
    assert [name for name, html in sorted(pages.items()) if "playground/page.js" in html] == [
        "ko/try/",
        "try/",
    ]
