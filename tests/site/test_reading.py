"""Reading the site in Chromium, on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect


def test_from_the_home_page_to_a_clause_its_dispute_and_its_korean(page):
    page.goto("")
    page.get_by_role("link", name="May they take that joker?").click()
    expect(page.locator("h3", has_text="3.3 Freeing a joker")).to_be_in_viewport()
    page.locator('[id="3.3"] ~ .interpretation').first.get_by_role("link", name="Why?").click()
    expect(page.locator("h3", has_text="What does it take to free a joker")).to_be_in_viewport()
    page.locator("header").get_by_role("link", name="한국어").click()
    expect(page).to_have_url(re.compile("/ko/disputes/#joker_release$"))
    expect(page.locator("#joker_release")).to_contain_text("조커")


def test_the_menu_leads_to_the_players_pages(page):
    page.goto("ko/")
    page.locator(".md-header [for=__drawer]").click()
    page.locator(".md-nav--primary").get_by_role("link", name="용어").click()
    expect(page.get_by_role("img", name="검정 7, 빨강 7, 파랑 7")).to_be_visible()


def test_the_language_switch_keeps_the_place_scrolled_to(page):
    def switch_at(place, below):
        heading, was = page.locator(f'[id="{place}"]'), page.locator("html").get_attribute("lang")
        heading.evaluate("(one, below) => scrollBy(0, one.getBoundingClientRect().top - 60 + below)", below)
        page.locator(".other-language").click()
        expect(page.locator("html")).not_to_have_attribute("lang", was)
        expect(heading).to_be_in_viewport()
        assert page.url.endswith(f"#{place}")
        page.wait_for_load_state()

    page.goto("rules/#4.1")
    switch_at("4.3", -200)  # The address is out of date, and the heading is in mid-screen.
    switch_at("3.3", 200)  # The heading has gone off the top.
    page.goto("glossary/")
    switch_at("pool", 0)  # The two languages sort their terms differently.


def test_a_game_begins_with_the_deal_counts_only_its_moves_and_keeps_the_focus(page):
    page.goto("")
    page.get_by_role("link", name="Follow a whole game").click()
    shown, forward = page.locator(".game > figure:visible"), page.get_by_role("button", name="Next")
    expect(shown).to_have_count(1)
    expect(shown).to_contain_text("The deal: each player has 14 tiles, and Player 1 starts")
    forward.click()
    expect(shown).to_contain_text("Refused attempt: The blue run")
    expect(shown).to_contain_text("The opening is worth 21, and needs 30.")
    forward.click()
    expect(shown).to_contain_text("Move 1: The black run opens")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "1 / 9")
    expect(page).to_have_url(re.compile("#game-going-out/2$"))

    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    forward.tap()
    caption, controls = (
        one.bounding_box() for one in (shown.locator("figcaption"), page.locator(".stepper"))
    )
    assert caption["y"] >= controls["y"] + controls["height"]
    expect(page.locator(".md-top")).to_have_css("display", "none")  # It would cover the slider.

    page.evaluate("location.hash = 'game-going-out/9'")
    expect(shown).to_have_id("game-going-out/9")
    for name, text in (("Next", "Player 1 wins"), ("Back", "The deal")):
        button = page.get_by_role("button", name=name, exact=True)
        button.press("Enter")
        page.keyboard.press("Enter")
        expect(shown).to_contain_text(text)
        expect(button).to_be_disabled()
        expect(button).to_be_focused()
        page.get_by_role("slider").fill("1")


SMALL_TEXT = """(article) => [...article.querySelectorAll("*")]
  .filter((one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
  .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 12)
  .map((one) => one.outerHTML.slice(0, 100))"""
BROKEN_WORDS = """(article) => [...article.querySelectorAll(":is(a, p, li):lang(ko)")]
  .filter((one) => getComputedStyle(one).wordBreak !== "keep-all")
  .map((one) => one.outerHTML.slice(0, 100))"""
PAGES = ("rules/", "disputes/", "card/", "tournament-and-boxed/", "glossary/", "suite/5.2/")


@pytest.mark.parametrize("language", ["", "ko/"])
def test_nothing_is_wider_than_a_phone_too_small_to_read_or_broken_in_a_word(page, language):
    for name in PAGES:
        page.goto(language + name)
        assert page.locator("article").evaluate("one => one.scrollWidth - one.clientWidth") <= 16, name
        assert page.locator("article").evaluate(SMALL_TEXT)[:3] == [], name
        assert page.locator("article").evaluate(BROKEN_WORDS)[:3] == [], name


@pytest.mark.parametrize("language", ["", "ko/"])
def test_the_card_prints_on_one_page(page, language):
    page.goto(language + "card/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper
