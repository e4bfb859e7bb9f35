"""Reading the site in Chromium, on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect


def test_from_the_home_page_to_a_clause_its_dispute_and_its_korean(page):
    page.goto("")
    page.get_by_role("link", name="May they take that joker?").click()
    expect(page.get_by_role("heading", name="3.3 Freeing a joker")).to_be_in_viewport()
    page.locator('[id="3.3"] ~ .interpretation').first.get_by_role("link", name="Why?").click()
    expect(page.get_by_role("heading", name="What does it take to free a joker")).to_be_in_viewport()
    page.get_by_role("link", name="한국어").click()
    expect(page).to_have_url(re.compile("/ko/disputes/#joker_release$"))
    expect(page.locator("#joker_release")).to_contain_text("조커")
    page.get_by_role("link", name="English").click()
    expect(page.locator("#joker_release")).to_contain_text("joker")


def test_the_menu_leads_to_the_players_pages(page):
    page.goto("ko/")
    page.locator(".md-header [for=__drawer]").click()
    page.locator(".md-nav--primary").get_by_role("link", name="용어").click()
    expect(page.get_by_role("img", name="검정 7, 빨강 7, 파랑 7")).to_be_visible()


@pytest.mark.parametrize(
    ("home", "query", "found"),
    [
        ("", "joker", "rules/"),
        ("ko/", "조커", "ko/rules/"),
        ("", "run-of-three/value", "suite/0.3/#run-of-three/value"),
    ],
)
def test_search(page, address, home, query, found):
    page.goto(home)
    page.locator(".md-header__button[for=__search]").click()
    page.locator(".md-search__input").press_sequentially(query)
    first = page.locator(".md-search-result a").first
    expect(first).to_have_attribute("href", re.compile(re.escape(address + found)))


def test_a_case_is_found_by_its_id_alone(page):
    page.goto("suite/#opening-three-eights")
    expect(page.locator("#opening-three-eights")).to_be_in_viewport()

    page.goto("ko/suite/")
    finder = page.get_by_label("사례 ID")
    finder.fill("<no such id>")
    expect(page.locator(".finder li")).to_contain_text("없습니다")
    finder.fill(" Run-of-three/value ")
    finder.press("Enter")
    expect(page).to_have_url(re.compile("/ko/suite/0.3/#run-of-three/value$"))
    expect(page.locator('[id="run-of-three/value"]')).to_be_visible()


def test_a_game_opens_at_the_move_asked_for_and_can_be_stepped_through(page):
    page.goto("suite/#game-going-out/9")
    shown = page.locator(".game > figure:visible")
    expect(shown).to_have_count(1)
    expect(shown).to_have_id("game-going-out/9")
    page.get_by_role("button", name="Next").click()
    expect(shown).to_contain_text("Player 1 wins")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    page.get_by_role("slider").fill("1")
    expect(shown).to_contain_text("The opening is worth 21, and needs 30.")
    expect(page).to_have_url(re.compile("#game-going-out/1$"))


@pytest.mark.parametrize("language", ["", "ko/"])
def test_nothing_is_wider_than_a_phone(page, language):
    for name in ("rules/", "disputes/", "card/", "tournament-and-boxed/", "glossary/", "suite/5.2/"):
        page.goto(language + name)
        assert page.locator("article").evaluate("one => one.scrollWidth - one.clientWidth") <= 16, name


@pytest.mark.parametrize("language", ["", "ko/"])
def test_the_card_prints_on_one_page(page, language):
    page.goto(language + "card/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper
