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
from tools.site.pages.questions import load_questions

SEARCHES = read_yaml(Path(__file__).with_name("searches.yaml")).data
EVERYDAY = read_yaml(Path(__file__).with_name("everyday_questions.yaml")).data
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


def results(page, language, queries):
    queries = list(set(queries))
    page.goto("sources/")
    return dict(zip(queries, json.loads(page.evaluate(SEARCH_ALL, [language, queries])), strict=True))


@pytest.mark.parametrize(("language", "home"), [("en", ""), ("ko", "ko")])
def test_every_word_of_a_heading_finds_it(page, site, language, home):
    words = list(headings(site / home))
    found = results(page, language, (word for word, _, _ in words))
    assert len(words) > 700
    assert [
        (word, name) for word, name, anchor in words if not {name, f"{name}#{anchor}"} & {*found[word]}
    ] == []


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_short_search_leads_to_its_page(page, language):
    wanted = {query: address for address, queries in SEARCHES[language].items() for query in queries}
    clause_of = {f"questions/#{asked.id}": f"rules/#{asked.clause}" for asked in load_questions()}
    missed = {}
    for query, found in results(page, language, wanted).items():
        places = {place for hit in found[:3] for place in (hit, hit.partition("#")[0], clause_of.get(hit))}
        if wanted[query] not in places:
            missed[query] = found[:3]
    assert missed == {}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(("part", "share"), [("fresh", 0.9), ("tuned", 0.97)])
def test_an_everyday_question_has_its_answer_in_the_first_three(page, language, part, share):
    labelled = EVERYDAY[part][language]
    assert {*" ".join(labelled).split()} <= {"unanswered", *(asked.id for asked in load_questions())}
    right = {
        query: {f"questions/#{name}" for name in names.split()}
        for names, queries in labelled.items()
        for query in queries
    }
    missed = [
        query for query, found in results(page, language, right).items() if right[query].isdisjoint(found[:3])
    ]
    assert (len(right) - len(missed)) / len(right) >= share, missed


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


def test_a_question_is_answered_in_the_results_and_leads_to_its_clause(page):
    page.goto("")
    search(page, "Can I pass?")
    first = page.locator(".md-search a").first
    expect(first).to_contain_text(re.compile("Our interpretation.*Not while the pool has tiles"))
    page.locator(".md-search input").fill("we ran out of tiles to pick up, now what")
    expect(first).to_contain_text("Everyone has one more turn")
    first.tap()
    expect(page.locator("#empty-pool")).to_be_in_viewport()
    page.locator("#empty-pool ~ footer").first.get_by_role("link", name="Clause 5.2").click()
    expect(page.locator('[id="5.2"]')).to_be_in_viewport()


def test_escape_gives_the_focus_back_and_tab_skips_the_closed_search(page):
    page.goto("sources/")
    link, inside = page.locator("article p a").first, page.locator(".md-search :focus")
    for keys in (["Escape"], ["ArrowDown", "Escape"]):
        link.focus()
        page.keyboard.press("/")
        page.locator(".md-search input").fill("joker")
        expect(page.locator(".md-search a").first).to_be_visible()
        for key in keys:
            page.keyboard.press(key)
        expect(link).to_be_focused()

    page.reload()  # Now nothing has had the focus.
    search(page, "joker")
    expect(page.locator(".md-search a").first).to_be_visible()
    for key in ("ArrowDown", "Escape"):
        page.keyboard.press(key)
    expect(inside).to_have_count(0)
    expect(page.locator(".md-search a").first).to_be_hidden()
    page.keyboard.press("Tab")
    expect(inside).to_have_count(0)


def test_an_id_that_is_unknown_or_retired_gets_a_message(page):
    for place in ("suite/#no-such-scenario", "suite/0.3/#no-such-scenario/value", "suite/0.2/#nonsense"):
        page.goto(place)
        status = page.locator(".finder [role=status]")
        expect(status).to_have_text("No scenario has that in its id.")
        expect(status).to_be_in_viewport()
        expect(page.get_by_label("The id of a case")).to_have_value(place.partition("#")[2])
    name, why = next(iter(load_suite().retired.items()))
    page.goto(f"suite/2.1b/#{name}")
    expect(page.locator(f"#{name}", has_text=why)).to_be_in_viewport()
    search(page, "[no-such-scenario]")
    expect(page.locator(".md-search [role=status]")).to_have_text("Nothing was found.")
