"""The search box and the id finder, in Chromium."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rummispec.files.yaml_files import read_yaml
from rummispec.spec.suite import load_suite
from tests.site.browsing import phone
from tests.support import ROOT

QUESTIONS = read_yaml(Path(__file__).with_name("questions.yaml")).data
SEARCH_ALL = """async ([language, queries]) => {
  const { searcher } = await import(new URL("../assets/search/engine.js", location.href));
  const search = searcher(await (await fetch(`../search/${language}.json`)).json());
  return JSON.stringify(queries.map((query) => search(query).map((section) => section.address)));
}"""


def headings(home):
    """Each word of each heading as built, with its section. A clause's scenarios only repeat its heading."""
    for path in home.rglob("index.html"):
        name = path.relative_to(home).as_posix().removesuffix("index.html")
        if name.startswith("ko/") or name.removeprefix("suite/").strip("/") in load_suite().clauses:
            continue
        for anchor, title in re.findall(
            r'<h\d id="([^"]+)">(.*?)<a class="headerlink"', path.read_text("utf-8")
        ):
            for word in unescape(re.sub("<[^>]+>", "", title)).split():
                if re.search(r"\w", word):
                    yield word, name, anchor


@pytest.mark.parametrize(("language", "home"), [("en", ""), ("ko", "ko")])
def test_every_word_of_a_heading_finds_it_and_a_question_leads_to_its_clause(page, site, language, home):
    words = list(headings(site / home))
    wanted = {question: address for address, some in QUESTIONS[language].items() for question in some}
    queries = list({*wanted, *(word for word, _, _ in words)})
    page.goto("sources/")
    found = dict(zip(queries, json.loads(page.evaluate(SEARCH_ALL, [language, queries])), strict=True))
    assert len(words) > 700
    assert [
        (word, name) for word, name, anchor in words if not {name, f"{name}#{anchor}"} & {*found[word]}
    ] == []
    assert {question: found[question][0] for question in wanted} == wanted


def test_every_clause_has_its_players_words_and_none_are_left_over(site):
    words = read_yaml(ROOT / "tools/site/search_words.yaml").data
    sections = {one["address"] for one in json.loads((site / "search/en.json").read_bytes())}
    assert {f"rules/#{clause}" for clause in load_suite().clauses} <= words.keys() <= sections


def search(page, query):
    page.locator(".md-header__button[for=__search]").tap()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(query)


def test_a_result_on_the_same_page_is_scrolled_to(browser, address):
    with phone(browser, address, reduced_motion="no-preference") as context:
        page = context.new_page()
        page.goto("ko/rules/")
        page.evaluate("scrollTo(0, 500)")
        search(page, "4.3")
        body = page.locator("body")
        expect(body).to_have_attribute("data-md-scrolllock", "")  # As it is once a person has typed.
        page.locator(".md-search a").first.tap()
        expect(page).to_have_url(f"{address}ko/rules/#4.3")
        expect(page.locator("#__search")).not_to_be_checked()
        expect(body).not_to_have_attribute("data-md-scrolllock", "")
        page.wait_for_function("document.getAnimations().length === 0")
        assert 0 < page.locator('[id="4.3"]').bounding_box()["y"] < 100


def test_results_keep_to_the_pages_language_and_enter_opens_the_first(page, address):
    page.goto("ko/")
    search(page, "badge")  # The manual has no Korean, but its pages keep the Korean menu.
    links = page.locator(".md-search a")
    expect(links.first).to_contain_text("badge")
    assert all(one.startswith(f"{address}ko/") for one in links.evaluate_all("all => all.map(a => a.href)"))
    page.keyboard.press("ArrowDown")
    expect(links.first).to_be_focused()
    page.keyboard.press("Escape")

    search(page, "<qqq>")
    expect(page.locator(".md-search [role=status]")).to_have_text("찾지 못했습니다.")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    search(page, "[run-of-three/value]")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{address}ko/suite/0.3/#run-of-three/value")
    expect(page.locator('[id="run-of-three/value"]')).to_be_visible()


def test_the_finder_lists_the_ids_that_exist_and_says_how_many(page):
    page.goto("suite/")
    finder, links = page.get_by_label("The id of a case"), page.locator(".finder a")
    status = page.locator(".finder [role=status]")
    for typed, ids in {
        " Run-of-three/value ": ["run-of-three/value"],
        "game-going-out/99": ["game-going-out"],
        "<no such id>": [],
        "  A line of a report [game-going-out/3]": ["game-going-out/3"],
        "three eights opening": ["opening-three-eights"],
    }.items():
        finder.fill(typed)
        expect(links.first if ids else links).to_have_text(ids[0] if ids else [])
        assert {*links.all_inner_texts()} <= {
            *load_suite().scenarios,
            *(one.id for one in load_suite().cases),
        }

    count = sum("joker" in name for name in load_suite().scenarios)
    finder.fill("joker")
    expect(status).to_have_text(f"The first 12 of {count}")
    page.get_by_role("button", name="Show all").click()
    expect(links).to_have_count(count)

    finder.fill("[opening-three-eights]")
    finder.press("Enter")
    expect(page.locator("#opening-three-eights")).to_be_in_viewport()
    page.evaluate("location.hash = 'run-of-three/no-such-way'")  # A link to a case that is on another page.
    expect(page.locator("#run-of-three")).to_be_in_viewport()
